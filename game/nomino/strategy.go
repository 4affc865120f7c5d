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

// Playout is Easy, except that it begins a run with a card that others of the
// hand could follow.
func (p *position) Playout(buf []game.Move, r *game.Rand) game.Move {
	moves := p.Moves(buf[:0])
	if len(moves) == 1 {
		return moves[0]
	}
	var leadsScale, leadsTrio nogame.Set
	if p.turn.run.length == 0 {
		leadsScale, leadsTrio = leaders(&p.hands[p.due])
	}
	return game.Best(moves, r, func(m game.Move) int {
		worth := 4 * p.sheds(m)
		if m.Kind() == place && leadsTrio.Has(cardOf(m)) {
			worth += 2
		}
		if m.Kind() == place && leadsScale.Has(cardOf(m)) {
			worth++
		}
		return worth
	})
}

// leaders returns the cards of a hand that have followers, for each sort of run.
func leaders(hand *nogame.Bag) (scale, trio nogame.Set) {
	for card := range hand.Set().All() {
		scale |= card.HarmonicSteps()
	}
	for note := range nogame.NoNote {
		if hand.Count(note.Cards()) >= 3 {
			trio |= note.Cards()
		}
	}
	return scale & hand.Set(), trio & hand.Set()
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
