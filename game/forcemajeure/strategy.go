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

// Horizon implements game.Evaluator. Only Musketeers is too long to play out.
func (p *position) Horizon() int {
	if p.musketeers {
		return 3
	}
	return 60
}

// Odds implements game.Evaluator.
func (p *position) Odds(seat game.Seat) float64 {
	if p.musketeers {
		return p.hands[seat].musketeersOdds()
	}
	return 1 / float64(p.hands[seat].size)
}

// musketeersOdds weighs a hand by its longest Harmonic Scale and the cards
// beside it. The figures are fitted to 20,000 games between easy bots.
func (h *hand) musketeersOdds() float64 {
	scale := longestScale(h.cards.Set()).Len()
	spare := float64(h.size - scale)
	switch {
	case scale < 2:
		return 0.34
	case scale == 2:
		return 0.58 + 0.14/(1+spare)
	case spare == 0:
		return 75
	}
	return 1.8 + 5.2/spare
}
