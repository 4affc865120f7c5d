package nomino

import (
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// Easy sheds whatever it can, anywhere, without looking ahead.
func (p *position) Easy(moves []game.Move, r *game.Rand) game.Move {
	return game.Best(moves, r, p.sheds)
}

// sheds ranks a move by how well it gets rid of cards.
func (p *position) sheds(m game.Move) int {
	held := p.held[p.due]
	switch m.Kind() {
	case replace:
		// The Double Back can go down again at once, so the card is a free one,
		// unless that leaves too few to go on with.
		return [...]int{1: -1, 2: 1, 3: 4}[min(held, 3)]
	case place:
		if cardOf(m) == nogame.DoubleBack {
			return 3
		}
		return 2
	}
	return 0
}

// Playout is Easy, except that it lays the cards that are hardest to place
// first. Transitions go last: they fit most, and open a new Note to everyone.
func (p *position) Playout(buf []game.Move, r *game.Rand) game.Move {
	moves := p.Moves(buf[:0])
	if len(moves) == 1 {
		return moves[0]
	}
	return game.Best(moves, r, func(m game.Move) int { return 3*p.sheds(m) + awkwardness(m) })
}

// awkwardness ranks the card that a move places, from 0 to 2.
func awkwardness(m game.Move) int {
	switch card := cardOf(m); {
	case m.Kind() != place || nogame.Transitions.Has(card):
		return 0
	case nogame.Quantum.Has(card):
		return 2
	}
	return 1
}

// Prune keeps one of each sort of the dealer's choices. Cells differ little
// except in how hemmed in they leave the first card.
func (p *position) Prune(moves []game.Move) []game.Move {
	if p.stage == playing {
		return moves
	}
	// Starting from a place that depends on the hand makes games differ.
	from := int(p.hands[p.due].Set() % nogame.Set(len(moves)))
	slices.Reverse(moves[:from])
	slices.Reverse(moves[from:])
	var seen uint32
	return slices.DeleteFunc(moves, func(m game.Move) bool {
		sort := uint32(1) << p.sortOf(m)
		again := seen&sort != 0
		seen |= sort
		return again
	})
}

// sortOf tells the dealer's choices apart, by a number below 32.
func (p *position) sortOf(m game.Move) int {
	grid, at := &p.table.grid, Cell(m.Arg(0))
	if m.Kind() == start {
		return int(grid.freeSides(at))<<1 | m.Arg(1)
	}
	fewest := 4
	for _, c := range at.around() {
		if grid[c].isFree() {
			fewest = min(fewest, bits.OnesCount8(grid.freeSides(c)))
		}
	}
	return fewest
}

// Restock implements game.Restocker.
func (p *position) Restock(r *game.Rand) { p.stock.Shuffle(r) }
