package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// FirstMoves returns the moves with which seat 1, holding a hand, could begin a turn
// on piles with the given tops, under the default options. It is for advising a game
// played with real cards; there must be from 1 to 220 tops.
func FirstMoves(cards nogame.Bag, tops []nogame.Card) []game.Move {
	p := position{rules: new(rules), progress: progress{player: 1, turn: 1}}
	p.hands[1] = hand{cards, cards.Len()}
	for _, top := range tops {
		p.piles.start(pile{top: top})
	}
	return p.Moves(nil)
}
