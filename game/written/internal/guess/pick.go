package guess

import (
	"math"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A pick is a guess at a choice that the seat did not see, or not all of.
type pick struct {
	// move is no move until a replay has chosen one.
	move game.Move
	// free is set if its cards need not be those that the world has leaving next.
	free bool
}

// A repick is what a step's pick was before it changed.
type repick struct {
	step int
	was  pick
}

func (k *Knowledge) setPick(i int, p pick) {
	k.repicks = append(k.repicks, repick{i, k.steps[i].pick})
	k.steps[i].pick, k.changed = p, min(k.changed, i)
}

// split is form.split, into scratch space.
func (k *Knowledge) split(m game.Move) (outline game.Move, _ []game.Card) {
	f := &k.forms[m.Kind()-1]
	if k.work += 6; f.group {
		k.work += 40
	}
	outline, k.cards = f.split(m, k.cards[:0])
	return outline, k.cards
}

// moveAt returns a legal move that agrees with what the seat was told of a step. The deal has none.
func (k *Knowledge) moveAt(i int) (move game.Move, ok bool) {
	s := &k.steps[i]
	if k.refused = false; i == 0 || !k.m.DueSeats().Has(s.seat) {
		return 0, i == 0
	}
	k.moves = k.m.MovesOf(k.moves[:0], s.seat)
	if k.work += 2 * len(k.moves); !s.hidden() {
		return s.move, slices.Contains(k.moves, s.move)
	}
	if s.pick.free && slices.Contains(k.moves, s.pick.move) {
		return s.pick.move, true
	}
	leaving := k.leaving(i)
	if m := k.obvious(s, leaving); m != 0 && !s.pick.free {
		if k.refused = !slices.Contains(k.moves, m); !k.refused {
			return m, true
		}
	}
	var fit [64]int
	for n, c := range slices.Backward(leaving) {
		fit[c] = 4*mostLeaving - n
	}
	best, equals := math.MinInt, 0
	for _, m := range k.moves {
		outline, cards := k.split(m)
		if s.move != 0 && (outline != s.move || len(cards) != s.unseen) {
			continue
		}
		score := 0
		for _, c := range cards {
			if !s.pick.free {
				score += 2*fit[c] - 4*mostLeaving
			}
		}
		// The last replay's pick stands if it is as good as any.
		if score *= 2; m == s.pick.move {
			score++
		}
		if score > best {
			best, equals = score, 0
		}
		if score == best {
			if equals++; k.r.IntN(equals) == 0 {
				move = m
			}
		}
	}
	if move != 0 && move != s.pick.move {
		k.setPick(i, pick{move, s.pick.free})
	}
	return move, move != 0
}

const mostLeaving = 32

// leaving lists, in order, the faces that next leave places which a step's chooser
// can see, or else that move at once. They are likely to be what was chosen.
func (k *Knowledge) leaving(i int) []game.Card {
	seat, last, faces := k.steps[i].seat, k.lastAtOnce(i), k.soon[:0]
	for _, own := range [2]bool{true, false} {
		for j := i; j < len(k.steps) && len(faces) == 0 && (j <= last || own && j <= i+2*k.m.Players); j++ {
			s := &k.steps[j]
			k.work += 4 + 3*len(s.actions)
			for n := range s.actions {
				a := &s.actions[n]
				if from := &k.places[a.from]; a.deed == moved && len(faces) < mostLeaving && (!own || from.SeenBy.Has(seat) && (j == i || from.Owners.Has(seat))) {
					faces = append(faces, k.faces[k.filler[s.times[n]]])
				}
			}
		}
	}
	return faces
}

// obvious returns the move whose cards are the first to leave, if its outline and size are known.
func (k *Knowledge) obvious(s *step, leaving []game.Card) game.Move {
	move, n := s.move, s.unseen
	if move == 0 {
		if s.pick.move == 0 || len(k.m.Open().Offers) > 1 {
			return 0
		}
		outline, cards := k.split(s.pick.move)
		move, n = outline, len(cards)
	}
	if n == 0 || n > len(leaving) {
		return 0
	}
	f, cards := &k.forms[move.Kind()-1], leaving[:n]
	for i := range f.args {
		if f.isCard[i] {
			move, cards = move.With(i, int(cards[0])), cards[1:]
		}
	}
	if f.group {
		move = move.WithGroup(f.args, cards)
	}
	return move
}
