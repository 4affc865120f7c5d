package guess

import (
	"slices"

	"github.com/baize-cards/baize/game"
)

// weave adds a step's actions to the world, without asking the rules. Cards that were
// not seen are taken at random. It tries so many times to account for each that was.
func (w *world) weave(s *step, number, tries int, r *game.Rand) {
	s.start, s.times, w.weaving = w.now(), make([]int, len(s.actions)), int32(number)
	giving := w.giving(s)
	for i := range s.actions {
		a := &s.actions[i]
		next := slot{place: int32(a.from), step: int32(number), seen: a.seen}
		w.work += 20
		switch a.deed {
		case moved:
			p := w.take(a, next, giving[a.from] > 0, tries, r)
			s.times[i], next.place = w.now(), int32(a.to)
			next.gift = giving[a.to] > 0
			if giving[a.from] > 0 {
				giving[a.from]--
			}
			w.arrive(p, next)
			continue
		case shuffled:
			s.times[i], s.shuffles = w.now(), true
			w.shuffle(next, r)
			continue
		case buried:
			pile := w.piles[a.from]
			w.piles[a.from], next.under = pile[:len(pile)-1], true
			w.arrive(w.filler[pile[len(pile)-1]], next)
		case shown:
			var taken []piece
			for _, face := range a.cards {
				p := w.fetch(want{face: face, where: next, height: -1, taken: taken}, tries, r)
				w.sights[p], taken = append(w.sights[p], w.now()), append(taken, p)
			}
		case looked:
			for _, face := range a.cards {
				p := w.fetch(want{face: face, where: next}, tries, r)
				w.piles[a.from] = w.piles[a.from][1:]
				w.arrive(p, next)
			}
		}
		s.times[i] = w.now()
	}
	s.end, w.journal, w.weaving = w.now(), w.journal[:0], -1
}

// giving counts the cards that each fan gives away after choices made at once, if it has so many beforehand.
func (w *world) giving(s *step) map[int]int {
	if !s.atOnce {
		return nil
	}
	giving := map[int]int{}
	for _, a := range s.actions {
		if a.deed == shuffled {
			break
		}
		if a.deed == moved && w.places[a.from].Fan {
			giving[a.from]++
		}
	}
	for place, n := range giving {
		if len(w.lying(&want{where: slot{place: int32(place)}, height: -1}, nil)) < n {
			delete(giving, place)
		}
	}
	return giving
}

// take finds the piece that an action moves, and lifts it from its pile.
func (w *world) take(a *action, from slot, own bool, tries int, r *game.Rand) (p piece) {
	wanted := want{face: a.card, where: from, height: -1, own: own}
	if !w.places[a.from].Fan {
		wanted.height = len(w.piles[a.from]) - 1 - a.depth
	}
	if a.seen {
		p = w.fetch(wanted, tries, r)
	} else {
		there := w.lying(&wanted, make([]piece, 0, 64))
		p = there[r.IntN(len(there))]
	}
	if wanted.height >= 0 {
		w.piles[a.from] = slices.Delete(w.piles[a.from], wanted.height, wanted.height+1)
	}
	return p
}

func (w *world) shuffle(next slot, r *game.Rand) {
	pile := w.piles[next.place]
	w.piles[next.place], next.shuffle, next.seen = pile[:0], int32(w.now()), false
	for i := range pile {
		j := i + r.IntN(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
		w.arrive(w.filler[pile[i]], next)
	}
	w.work += 10 * len(pile)
}

// A want is a face that must now be in some place: at a height in a pile or, if that
// is -1, anywhere in it. The pieces that are taken will not do.
type want struct {
	face   game.Card
	where  slot
	height int
	taken  []piece
	// own is set if a gift that has just come will not do either.
	own bool
}

// lying appends the pieces that are where a face is wanted.
func (w *world) lying(wanted *want, pieces []piece) []piece {
	if wanted.height >= 0 {
		return append(pieces, w.filler[w.piles[wanted.where.place][wanted.height]])
	}
	w.work += len(w.paths)
	for p, path := range w.paths {
		s := &w.slots[path[len(path)-1]]
		if late := wanted.own && s.gift && s.step == w.weaving; s.place == wanted.where.place && !late && !slices.Contains(wanted.taken, p) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// fetch changes the past so that a want is met, and returns the piece that meets it.
func (w *world) fetch(wanted want, tries int, r *game.Rand) piece {
	twins, there := w.withFace[wanted.face], make([]piece, 0, 64)
	for ; ; tries-- {
		there = w.lying(&wanted, there[:0])
		if i := slices.IndexFunc(there, func(p piece) bool { return w.faces[p] == wanted.face }); i >= 0 {
			return there[i]
		}
		var best choice
		for _, p := range twins {
			for _, other := range there {
				if e, ok := w.plan(p, other, w.now()); ok && !slices.Contains(wanted.taken, p) {
					best.consider(e, w.harm(&e), r)
				}
			}
		}
		if best.found {
			w.make(best.exchange)
			return best.a.piece
		}
		p, other := twins[r.IntN(len(twins))], there[r.IntN(len(there))]
		if tries <= 0 {
			p = twins[slices.IndexFunc(twins, func(p piece) bool { return !slices.Contains(wanted.taken, p) })]
			w.conjure(p, other, wanted.where.step)
			return p
		}
		// No one exchange will do, so send one of the two another way, and look again.
		if r.IntN(3) == 0 {
			p = other
		}
		path := w.paths[p]
		w.divert(p, max(path[len(path)-1-recent(len(path), r)]+1, len(w.faces)), r)
	}
}

// recent returns a number below n, of which the small ones are much the likelier.
func recent(n int, r *game.Rand) (back int) {
	for back < n-1 && r.IntN(2) == 0 {
		back++
	}
	return back
}

// conjure has two pieces change places by no rule. No replay will agree with it.
func (w *world) conjure(a, b piece, step int32) {
	last := [2]int{w.paths[b][len(w.paths[b])-1], w.paths[a][len(w.paths[a])-1]}
	for i, p := range [2]piece{a, b} {
		place := w.slots[last[i]].place
		pile := w.piles[place]
		w.arrive(p, slot{place: place, step: step, seen: true})
		if at := slices.Index(pile, last[i]); at >= 0 {
			w.piles[place] = w.piles[place][:len(pile)]
			w.piles[place][at] = w.now() - 1
		}
	}
}
