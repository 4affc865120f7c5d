package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// Easy sheds as many cards as it can with each move, and in Musketeers keeps
// its longest Harmonic Scale. It picks at random among equals.
func (p *position) Easy(moves []game.Move, r *game.Rand) game.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	var kept nogame.Set
	if p.musketeers {
		kept = p.hands[p.Turn()].kept()
	}
	return game.Best(moves, r, func(m game.Move) int { return worth(m, kept) })
}

// worth is the number of cards that a move sheds, unless it parts with a kept one.
func worth(m game.Move, kept nogame.Set) int {
	laid := 0
	switch m.Kind() {
	case finish:
		return nogame.Size
	case play, give:
		laid = 1
	case split, join:
		laid = 2
	case chord:
		laid = 3
	}
	for i := range laid {
		if kept.Has(cardAt(m, i)) {
			return -1
		}
	}
	return laid
}

// kept returns the hand's longest Harmonic Scale, less any card of which it has a spare.
func (h *hand) kept() nogame.Set { return longestScale(h.cards.Set()) &^ h.cards[1] }

func longestScale(held nogame.Set) nogame.Set {
	// Each pass wears one card off every Scale; the longest is the last to go.
	starts, length := held&(plain|nogame.Solids), 1
	for ; starts&(starts>>1) != 0; length++ {
		starts &= starts >> 1
	}
	return (starts & -starts) * (1<<length - 1)
}

// Restock implements game.Restocker.
func (p *position) Restock(r *game.Rand) {
	p.stock.Shuffle(r)
	if p.strict {
		careful := *p.rules
		careful.strict = false
		p.rules = &careful
	}
}
