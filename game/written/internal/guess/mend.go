package guess

import (
	"math"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A mark is a moment in the search to which it can go back.
type mark struct{ exchanges, repicks int }

func (k *Knowledge) mark() mark { return mark{len(k.journal), len(k.repicks)} }

func (k *Knowledge) backTo(m mark) {
	k.undo(m.exchanges)
	for _, r := range slices.Backward(k.repicks[m.repicks:]) {
		k.steps[r.step].pick, k.changed = r.was, min(k.changed, r.step)
	}
	k.repicks = k.repicks[:m.repicks]
}

// commit gives up the way back.
func (k *Knowledge) commit() { k.journal, k.repicks = k.journal[:0], k.repicks[:0] }

// mend changes the world until it replays to the end. It gives up, and returns the
// miss, once the work passes a limit, or it has got no further for some patience.
func (k *Knowledge) mend(limit, patience int) miss {
	end := len(k.steps)
	at, learnt := k.replay(end, limit), k.now()
	for furthest, since := at.step, k.work; at.distance > 0 && k.work < min(limit, since+patience); {
		before := k.mark()
		taught := k.correct(at, limit)
		if taught {
			learnt = min(learnt, at.time-1)
		} else {
			k.vary(at)
		}
		next := k.replay(end, limit)
		// One worse try in some is kept, to get out of a dead end.
		if taught || next.step > at.step || next.step == at.step && next.distance > 0 && (next.distance <= at.distance || k.r.IntN(32) == 0) {
			k.settle(before, at, next)
			at = next
		} else {
			if next.step < at.step && next.seen == 0 && k.learn(next, nil) != nil {
				learnt = min(learnt, next.time-1)
			}
			k.backTo(before)
		}
		if at.step > furthest {
			furthest, since = at.step, k.work
		}
	}
	if at.step == end && learnt < k.now() {
		k.pardon(learnt)
	}
	return at
}

// settle notes the picks that brought a miss nearer, which are then seldom stirred.
func (k *Knowledge) settle(before mark, at, next miss) {
	if next.step > at.step || next.distance < at.distance {
		for _, r := range k.repicks[before.repicks:] {
			k.steps[r.step].settled = true
		}
	}
}

// The lessons at one step after which other changes are tried too, and after which its bans are taken to be mistaken.
const (
	doubtAfter  = 10
	forgetAfter = 60
)

// learn bans a miss's suspects, and returns them.
func (k *Knowledge) learn(at miss, suspects []piece) []piece {
	if s := &k.steps[at.step]; s.lacks && at.chooser != game.Nobody || s.lessons >= forgetAfter {
		return nil
	}
	for p, face := range k.faces {
		if at.suspects>>face&1 == 0 {
			continue
		}
		place := k.placeOf(p, at.time)
		if seers := k.places[place].SeenBy; !seers.Has(k.seat) && (at.chooser == game.Nobody || seers.Has(at.chooser)) {
			suspects = append(suspects, p)
			k.banAt(place, at.time).faces |= 1 << face
		}
	}
	return suspects
}

// correct changes the world as a miss suggests, and reports whether it could.
func (k *Knowledge) correct(at miss, limit int) bool {
	s := &k.steps[at.step]
	if s.lessons++; s.lessons == forgetAfter {
		k.unban(at.time)
	}
	if s.lessons >= forgetAfter || s.lessons > doubtAfter && s.lessons%3 != 0 {
		return false
	}
	if at.seen != 0 && s.lessons%4 != 0 && k.substitute(at) {
		return true
	}
	if at.chooser != game.Nobody && !s.probed {
		k.probe(at, limit)
	}
	before := len(k.journal)
	for _, p := range k.learn(at, make([]piece, 0, 64)) {
		k.evict(p, at.time, k.r)
	}
	if s.lacks {
		k.supply(at.time, k.r)
	}
	return len(k.journal) > before
}

// vary makes a small change at random that may bear on a miss: to an unseen choice, or to the unseen cards.
func (k *Knowledge) vary(at miss) {
	r := k.r
	choices := make([]int, 0, 64)
	for i := at.step; i > max(k.forced, 0) && i > at.step-farthestPick && len(choices) < cap(choices); i-- {
		// Which cards were chosen mostly follows from the world, so such a pick is seldom worth changing.
		if s := &k.steps[i]; s.hidden() && (s.move == 0 || r.IntN(8) == 0) {
			choices = append(choices, i)
		}
	}
	if k.work += 100; len(choices) > 0 && r.IntN(3) > 0 {
		n := r.IntN(len(choices))
		if r.IntN(4) > 0 {
			n = r.IntN(min(len(choices), k.m.Players))
		}
		k.setPick(choices[n], pick{free: r.IntN(2) == 0})
		if r.IntN(4) > 0 {
			return
		}
	}
	for range 1 + recent(6, r) {
		t := at.time
		switch r.IntN(8) {
		case 0:
			t = k.steps[r.IntN(at.step+1)].end
		case 1, 2:
			t = k.steps[at.step].end
		}
		if p := k.someUnseen(t, k.steps[at.step].seat); p >= 0 {
			if e, ok := k.divert(p, t, r); ok && r.IntN(2) == 0 {
				k.evict(e.b.piece, t, r)
			}
		}
	}
}

// farthestPick is how many steps back an unseen choice may still be changed.
const farthestPick = 400

// someUnseen returns a piece that the seat cannot see at a time, or -1. It favours a chooser's, and then anyone's.
func (k *Knowledge) someUnseen(t int, chooser game.Seat) piece {
	found, total := -1, 0
	k.work += 6 * len(k.faces)
	for p := range k.faces {
		place, weight := &k.places[k.placeOf(p, t)], 1
		switch {
		case place.SeenBy.Has(k.seat):
			continue
		case place.SeenBy.Has(chooser):
			weight = 12
		case place.Owners != 0:
			weight = 4
		}
		if total += weight; k.r.IntN(total) < weight {
			found = p
		}
	}
	return found
}

// stir makes the world another, by exchanges that break no ban. Each is as likely
// as its opposite, so that in the long run all worlds are alike.
func (k *Knowledge) stir() {
	r, now, unseen := k.r, k.now(), k.unseen
	for n := int(math.Ceil(k.vigour * float64(2*len(unseen)))); n > 0; n-- {
		a, b, t := unseen[r.IntN(len(unseen))], unseen[r.IntN(len(unseen))], now
		if r.IntN(4) == 0 {
			a, t = r.IntN(len(k.faces)), now-r.IntN(now-k.lastShuffle)
		}
		if e, ok := k.plan(a, b, t); ok && r.IntN(8) > 0 && k.harm(&e) <= 0 {
			k.make(e)
		}
	}
	for i := len(k.steps) - 1; i > max(k.forced, 0) && i >= len(k.steps)-farthestPick; i-- {
		s, chance := &k.steps[i], k.vigour
		if !s.hidden() || s.pick.move == 0 {
			continue
		}
		if s.settled {
			chance /= 32
		}
		// One from before the last shuffle has mostly done all that it will.
		if s.end < k.lastShuffle {
			chance /= float64(len(k.steps) - i)
		}
		if k.work += 4; r.Float64() < chance {
			k.setPick(i, pick{})
		}
	}
}
