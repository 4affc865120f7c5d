package guess

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// A piece is one card of the game. Twins are two pieces with one face.
type piece = int

// A slot is one arrival of some card at a place: at the start, by a move or by a
// shuffle. The seat knows every slot, but not always which piece fills it.
// Slots are numbered in order, and time t is the moment before slot t.
type slot struct {
	place, step int32
	// shuffle is the first slot of the shuffle that it belongs to, or 0.
	shuffle int32
	// seen is set if the seat saw the card, which must then stay.
	seen bool
	// under is set if it is at the bottom of a pile.
	under bool
	// gift is set if it is in a fan that gives away cards in the same step, chosen before this one came.
	gift bool
}

// A world is one account of where each card has been. It agrees with every card
// that the seat saw. Whether the rules would have played so is for a replay to say.
type world struct {
	places []machine.Place
	faces  []game.Card
	// withFace lists the pieces of each face.
	withFace [64][]piece
	slots    []slot
	// filler has each slot's piece, and paths each piece's slots, in order.
	filler []piece
	paths  [][]int
	// sights has the times at which each piece was shown where it lay.
	sights [][]int
	// piles has the slots of the cards that now lie in each pile, from the bottom.
	piles [][]int
	// bans has those of each place, in order of time.
	bans [][]ban

	// weaving is the step that is being added, or -1.
	weaving int32
	// changed is the first step that differs from its last replay.
	changed int
	// journal has the exchanges that may yet be undone.
	journal []exchange
	// work counts steps like a machine's.
	work  int
	spare []int
	laid  layout
}

func newWorld(start *machine.Machine) world {
	n := len(start.Places)
	w := world{places: start.Places, piles: make([][]int, n), bans: make([][]ban, n)}
	for place := range n {
		for _, face := range start.AppendCards(nil, place) {
			p := len(w.faces)
			w.faces, w.withFace[face] = append(w.faces, face), append(w.withFace[face], p)
			w.paths, w.sights = append(w.paths, make([]int, 0, 8)), append(w.sights, nil)
			w.arrive(p, slot{place: int32(place), seen: true})
		}
	}
	return w
}

func (w *world) now() int { return len(w.slots) }

// arrive puts a piece in a new slot.
func (w *world) arrive(p piece, s slot) {
	if s.under {
		w.piles[s.place] = slices.Insert(w.piles[s.place], 0, w.now())
	} else if !w.places[s.place].Fan {
		w.piles[s.place] = append(w.piles[s.place], w.now())
	}
	w.paths[p] = append(w.paths[p], w.now())
	w.slots, w.filler = append(w.slots, s), append(w.filler, p)
}

// stage returns the index in a piece's path of its last slot before a time.
func (w *world) stage(p piece, t int) int {
	path := w.paths[p]
	if path[len(path)-1] < t {
		return len(path) - 1
	}
	i, _ := slices.BinarySearch(path, t)
	return i - 1
}

func (w *world) placeOf(p piece, t int) int { return int(w.slots[w.paths[p][w.stage(p, t)]].place) }

// find returns a piece of some face that is in a place at a time, or -1.
func (w *world) find(face game.Card, place, t int) piece {
	for _, p := range w.withFace[face] {
		if w.placeOf(p, t) == place {
			return p
		}
	}
	return -1
}

// An exchange has two pieces take each other's way between two times. At both, nobody
// could tell which goes where: they lie in one fan, or are about to be shuffled together.
// So it spoils nothing before or after. The second time may also be now.
type exchange struct {
	a, b        leg
	from, until int
}

// A leg is the part of a piece's path from index start to just before end.
type leg struct {
	piece      piece
	start, end int
}

// plan returns the shortest exchange of two pieces that spans a time, if the seat would not have noticed it.
func (w *world) plan(a, b piece, t int) (e exchange, ok bool) {
	w.work += 12
	if w.faces[a] == w.faces[b] {
		return e, false
	}
	pa, pb, i, j := w.paths[a], w.paths[b], w.stage(a, t), w.stage(b, t)
	if w.mingle(pa[i:], pb[j:]) {
		return e, false
	}
	for x, y := i, j; ; w.work += 3 {
		if w.mingle(pa[x:], pb[y:]) {
			e.a.start, e.b.start, e.from = x+1, y+1, max(pa[x], pb[y])+1
			break
		}
		if w.inOneShuffle(pa[x], pb[y]) {
			e.a.start, e.b.start, e.from = x, y, int(w.slots[pa[x]].shuffle)
			break
		}
		switch {
		case w.slots[max(pa[x], pb[y])].seen:
			return e, false
		case pa[x] > pb[y]:
			x--
		default:
			y--
		}
	}
	for now := w.now(); ; w.work += 3 {
		nextA, nextB := slotAfter(pa, i, now), slotAfter(pb, j, now)
		if w.mingle(pa[i:], pb[j:]) {
			e.until = max(pa[i], pb[j]) + 1
			break
		}
		if e.until = min(nextA, nextB); e.until == now || max(nextA, nextB) < now && w.inOneShuffle(nextA, nextB) {
			break
		}
		switch {
		case w.slots[e.until].seen:
			return e, false
		case nextA < nextB:
			i++
		default:
			j++
		}
	}
	e.a.piece, e.a.end, e.b.piece, e.b.end = a, i+1, b, j+1
	return e, w.keepsSights(a, b, &e) && w.keepsSights(b, a, &e)
}

func slotAfter(path []int, i, now int) int {
	if i+1 < len(path) {
		return path[i+1]
	}
	return now
}

// mingle reports whether two paths begin in one fan, from which either piece could go on by either.
func (w *world) mingle(a, b []int) bool {
	if !w.inOneFan(a[0], b[0]) {
		return false
	}
	later := &w.slots[max(a[0], b[0])]
	leaves := func(path []int) bool { return len(path) > 1 && w.slots[path[1]].step == later.step }
	return !later.gift || later.step != w.weaving && !leaves(a) && !leaves(b)
}

func (w *world) inOneFan(a, b int) bool {
	return w.slots[a].place == w.slots[b].place && w.places[w.slots[a].place].Fan
}

func (w *world) inOneShuffle(a, b int) bool {
	return w.slots[a].shuffle != 0 && w.slots[a].shuffle == w.slots[b].shuffle
}

// keepsSights reports whether a piece would still be where it was shown.
func (w *world) keepsSights(p, other piece, e *exchange) bool {
	for _, t := range slices.Backward(w.sights[p]) {
		if w.work++; t <= e.from {
			break
		}
		if t <= e.until && w.placeOf(p, t) != w.placeOf(other, t) {
			return false
		}
	}
	return true
}

func (w *world) make(e exchange) {
	w.swap(e)
	e.a.end, e.b.end = e.a.start+e.b.end-e.b.start, e.b.start+e.a.end-e.a.start
	w.journal = append(w.journal, e)
}

// undo takes back all but the first n exchanges of the journal.
func (w *world) undo(n int) {
	for _, e := range slices.Backward(w.journal[n:]) {
		w.swap(e)
	}
	w.journal = w.journal[:n]
}

func (w *world) swap(e exchange) {
	a, b := e.a.piece, e.b.piece
	w.spare = append(w.spare[:0], w.paths[a][e.a.start:e.a.end]...)
	w.fill(e.a, w.paths[b][e.b.start:e.b.end])
	w.fill(e.b, w.spare)
}

// fill gives a leg's piece other slots in its stead.
func (w *world) fill(l leg, slots []int) {
	w.work += 10 + 2*len(slots)
	for _, s := range slots {
		w.filler[s], w.changed = l.piece, min(w.changed, int(w.slots[s].step))
	}
	w.paths[l.piece] = slices.Replace(w.paths[l.piece], l.start, l.end, slots...)
}

// A layout lists the pieces with their faces and places, each pile from the bottom.
type layout struct {
	pieces []piece
	faces  []game.Card
	places []int
}

func (w *world) layoutAt(t int, l *layout) {
	w.work += 40 * len(w.faces)
	last := w.spare[:0]
	for p := range w.faces {
		s := w.paths[p][w.stage(p, t)]
		if w.slots[s].under {
			s = -s
		}
		last = append(last, s)
	}
	slices.Sort(last)
	w.spare, *l = last, layout{l.pieces[:0], l.faces[:0], l.places[:0]}
	for _, s := range last {
		s = max(s, -s)
		l.pieces, l.faces, l.places = append(l.pieces, w.filler[s]), append(l.faces, w.faces[w.filler[s]]), append(l.places, int(w.slots[s].place))
	}
}

// lay puts a machine's cards as they lie at a time.
func (w *world) lay(m *machine.Machine, t int) {
	w.layoutAt(t, &w.laid)
	m.Lay(w.laid.faces, w.laid.places)
}
