package nomino

import (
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
