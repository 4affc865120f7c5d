package guess

import (
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A ban is a lesson from a replay that went wrong: some faces seem not to have been in
// a place at a time, as when a player did not follow suit. It only guides the search.
type ban struct {
	place, time int
	faces       uint64
	// needs, if not empty, has faces of which one seems to have been there.
	needs uint64
}

// bansFrom returns the index of a place's first ban at or after a time.
func (w *world) bansFrom(place, t int) int {
	bans := w.bans[place]
	low, high := 0, len(bans)
	for low < high {
		if middle := (low + high) / 2; bans[middle].time < t {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// banAt returns a place's ban of some time, which may be new.
func (w *world) banAt(place, t int) *ban {
	i := w.bansFrom(place, t)
	if i == len(w.bans[place]) || w.bans[place][i].time != t {
		w.bans[place] = slices.Insert(w.bans[place], i, ban{place: place, time: t})
	}
	return &w.bans[place][i]
}

// unban forgets the bans of one time.
func (w *world) unban(t int) {
	for place, bans := range w.bans {
		if i := w.bansFrom(place, t); i < len(bans) && bans[i].time == t {
			bans[i].faces, bans[i].needs = 0, 0
		}
	}
}

// meet calls visit for each ban on the places where a piece is after one time, and until another.
func (w *world) meet(p piece, from, until int, visit func(*ban)) {
	path := w.paths[p]
	for i := w.stage(p, from+1); i < len(path) && path[i] < until; i++ {
		place := int(w.slots[path[i]].place)
		bans, leaves := w.bans[place], min(slotAfter(path, i, until), until)
		w.work += 4
		for j := w.bansFrom(place, max(path[i], from)+1); j < len(bans) && bans[j].time <= leaves; j++ {
			w.work += 2
			visit(&bans[j])
		}
	}
}

// pardon lifts the bans since a time that the world breaks, once a replay has proved it.
func (w *world) pardon(from int) {
	for p, face := range w.faces {
		w.meet(p, from, w.now(), func(b *ban) {
			if b.faces &^= 1 << face; b.needs != 0 && w.supplied(b) == 0 {
				b.needs = 0
			}
		})
	}
}

// harm returns how many more bans would be broken after an exchange.
func (w *world) harm(e *exchange) (harm int) {
	a, b := w.faces[e.a.piece], w.faces[e.b.piece]
	w.meet(e.a.piece, e.from, e.until, func(n *ban) { harm += w.harmTo(n, a, b) })
	w.meet(e.b.piece, e.from, e.until, func(n *ban) { harm += w.harmTo(n, b, a) })
	return harm
}

// harmTo is harm for one ban, in whose place one face would stand for another.
func (w *world) harmTo(b *ban, out, in game.Card) int {
	harm := int(b.faces>>in&1) - int(b.faces>>out&1)
	if lost := int(b.needs>>out&1) - int(b.needs>>in&1); lost != 0 && w.supplied(b) == max(lost, 0) {
		harm += lost
	}
	return harm
}

// supplied counts the pieces that meet a ban's need, up to 2.
func (w *world) supplied(b *ban) (n int) {
	for faces := b.needs; faces != 0 && n < 2; faces &= faces - 1 {
		for _, p := range w.withFace[bits.TrailingZeros64(faces)] {
			if w.work += 4; w.placeOf(p, b.time) == b.place {
				n++
			}
		}
	}
	return n
}

// supply meets the needs of a time, where one exchange can.
func (w *world) supply(t int, r *game.Rand) {
	for place, bans := range w.bans {
		i := w.bansFrom(place, t)
		if i == len(bans) || bans[i].time != t || bans[i].needs == 0 || w.supplied(&bans[i]) > 0 {
			continue
		}
		var best choice
		for p := range w.faces {
			if w.placeOf(p, t) != place {
				continue
			}
			for other, face := range w.faces {
				if bans[i].needs>>face&1 == 0 {
					continue
				}
				if e, ok := w.plan(p, other, t); ok {
					best.consider(e, w.harm(&e), r)
				}
			}
		}
		if best.found {
			w.make(best.exchange)
		}
	}
}

// A choice keeps the least harmful of some exchanges, or now and then one that is nearly so.
type choice struct {
	exchange
	found bool
	least float64
}

func (c *choice) consider(e exchange, harm int, r *game.Rand) {
	if cost := float64(harm) + 1.2*r.Float64(); !c.found || cost < c.least {
		*c = choice{e, true, cost}
	}
}

// divert sends a piece another way at a time, if it can go one.
func (w *world) divert(p piece, t int, r *game.Rand) (exchange, bool) {
	var best choice
	place := w.placeOf(p, t)
	for other := range w.faces {
		if e, ok := w.plan(p, other, t); ok && (len(w.bans[place]) == 0 || w.placeOf(other, t) != place) {
			best.consider(e, w.harm(&e), r)
		}
	}
	if best.found {
		w.make(best.exchange)
	}
	return best.exchange, best.found
}

// evict moves a piece from where it is banned at a time, and then any that this puts in the wrong.
func (w *world) evict(p piece, t int, r *game.Rand) {
	const longestChain = 12
	type breach struct{ piece, time int }
	queue := append(make([]breach, 0, 2*longestChain+1), breach{p, t})
	for i := 0; i < len(queue) && i < longestChain; i++ {
		p, t, banned := queue[i].piece, queue[i].time, false
		if w.meet(p, t-1, t, func(b *ban) { banned = b.faces>>w.faces[p]&1 != 0 }); !banned {
			continue
		}
		e, ok := w.divert(p, t, r)
		if !ok {
			continue
		}
		for _, p := range [2]piece{e.a.piece, e.b.piece} {
			last := 0
			w.meet(p, e.from, e.until, func(b *ban) {
				if b.faces>>w.faces[p]&1 != 0 {
					last = b.time
				}
			})
			if last > 0 {
				queue = append(queue, breach{p, last})
			}
		}
	}
}
