package nomino

import "github.com/baize-cards/baize/deck/nogame"

// A piece is what a cell holds: one of the constants below, or a card.
type piece uint8

const (
	offTable piece = iota
	obstacle
	theStock
	// A free cell is bare until it touches a card, and then open.
	bare
	open

	turnedBit piece = 1 << 6
	cardBit   piece = 1 << 7
)

func pieceOf(l Laid) piece {
	if l.Turned {
		return cardBit | turnedBit | piece(l.Card)
	}
	return cardBit | piece(l.Card)
}

func (p piece) isCard() bool { return p&cardBit != 0 }
func (p piece) isFree() bool { return p-bare <= open-bare }
func (p piece) laid() Laid   { return Laid{nogame.Card(p % turnedBit), p&turnedBit != 0} }

type grid [gridSize]piece

// choiceAt returns the cards that fit all that touches a cell.
func (g *grid) choiceAt(c Cell) choice {
	beside := allowedBy[g[c-1]][left].and(allowedBy[g[c+1]][right])
	return beside.and(allowedBy[g[c-stride]][above]).and(allowedBy[g[c+stride]][below])
}

func (g *grid) hasFreeSide(c Cell) bool {
	return g[c+1].isFree() || g[c-1].isFree() || g[c+stride].isFree() || g[c-stride].isFree()
}

// freeSides returns a bit for each side of a cell that is free.
func (g *grid) freeSides(c Cell) (sides uint8) {
	for s, neighbour := range c.around() {
		if g[neighbour].isFree() {
			sides |= 1 << s
		}
	}
	return sides
}

// An opening is an open cell, and what fits there.
type opening struct {
	choice
	cell Cell
}

// A layout is the table and all that is on it. It keeps a list of the open
// cells, so that a move costs no more on a large table than on a small one.
type layout struct {
	grid     grid
	openings []opening
	// placeable is the cards that fit at any of the openings.
	placeable   nogame.Set
	doubleBacks cellList
	// cards is those on the table.
	cards nogame.Bag
}

// cellList has room for the cells of every Double Back.
type cellList struct {
	cells [maxDecks]Cell
	n     uint8
}

func (l *cellList) all() []Cell { return l.cells[:l.n] }

func (l *cellList) add(c Cell) {
	l.cells[l.n] = c
	l.n++
}

func (l *cellList) remove(c Cell) {
	for i, other := range l.all() {
		if other == c {
			l.n--
			l.cells[i] = l.cells[l.n]
			return
		}
	}
}

// lay puts a card on a free cell, or in the place of a Double Back.
func (t *layout) lay(l Laid, at Cell) {
	if t.grid[at].isCard() {
		t.doubleBacks.remove(at)
		t.cards.Remove(nogame.DoubleBack)
	}
	if l.Card == nogame.DoubleBack {
		t.doubleBacks.add(at)
	}
	t.grid[at] = pieceOf(l)
	t.cards.Add(l.Card)
	for _, c := range at.around() {
		if t.grid[c] == bare {
			t.grid[c] = open
			t.openings = append(t.openings, opening{anyCard, c})
		}
	}
	t.narrow(at)
}

// narrow brings the openings up to date with a card just laid. It allows no
// more than did the free cell or the Double Back that was there.
func (t *layout) narrow(laidAt Cell) {
	openings, allowed := t.openings, &allowedBy[t.grid[laidAt]]
	closed, placeable := -1, nogame.Set(0)
	for i := range openings {
		o := &openings[i]
		if o.cell == laidAt {
			closed = i
		}
		o.choice = o.and(allowed[o.cell.sideOf(laidAt)])
		placeable |= o.cards()
	}
	if last := len(openings) - 1; closed >= 0 {
		openings[closed], t.openings = openings[last], openings[:last]
	}
	t.placeable = placeable
}
