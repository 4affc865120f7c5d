package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// longestSuit returns the first suit of those nearest to a set, and how near it is.
func (r *rules) longestSuit(hand *nockwood.Bag) (longest nockwood.Suit, most int) {
	for suit := range nockwood.NoSuit {
		if n := r.towards(hand, suit); n > most {
			longest, most = suit, n
		}
	}
	return longest, most
}

// Easy keeps its longest suit: it swaps for a top card that lengthens it, and
// otherwise plays a card that it does not need.
func (p *position) Easy(_ []game.Move, r *game.Rand) game.Move { return p.Playout(nil, r) }

// Playout is Easy, without the list of moves.
func (p *position) Playout(_ []game.Move, r *game.Rand) game.Move {
	hand := &p.hands[p.player]
	plays, swaps := p.choices()
	suit, _ := p.longestSuit(hand)
	wanted, spare := p.wanted(hand, suit), p.spare(hand, suit)
	var kind game.Kind
	var from nockwood.Set
	switch {
	case wanted.Has(*p.pile.top()) && swaps&spare != 0:
		kind, from = swap, swaps&spare
	case plays&spare != 0:
		kind, from = play, plays&spare
	case swaps&spare != 0:
		kind, from = swap, swaps&spare
	case plays != 0:
		kind, from = play, plays
	case swaps != 0:
		kind, from = swap, swaps
	default:
		return game.NewMove(p.player, out)
	}
	return game.NewMove(p.player, kind).With(0, int(from.Nth(r.IntN(from.Len()))))
}

// wanted returns the cards that would bring the hand nearer to a set of the suit.
func (r *rules) wanted(hand *nockwood.Bag, suit nockwood.Suit) nockwood.Set {
	if r.twinsCount {
		return suit.Cards() | r.joker&^hand.Set()
	}
	return (suit.Cards() | r.joker) &^ hand.Set()
}

// spare returns the cards that the hand can lose and be no further from a set of the suit.
func (r *rules) spare(hand *nockwood.Bag, suit nockwood.Suit) nockwood.Set {
	twins := hand[1]
	if r.twinsCount {
		twins &^= suit.Cards()
	}
	return hand.Set()&^(suit.Cards()|r.joker) | twins
}

// Restock implements game.Restocker.
func (p *position) Restock(r *game.Rand) { p.stock.Shuffle(r) }

// Horizon is short, since longer playouts add more noise than sight. It shrinks
// as a game drags on: two players who each hold the other's last card, and see
// every trap, can go on for ever.
func (p *position) Horizon() int { return max(8-p.turns/100, 0) }

// odds is a seat's weight by its cards towards a set: each adds half as much again.
var odds = [...]float64{1, 1.5, 2.25, 3.38, 5.06, 7.59, 11.39}

// Odds implements game.Evaluator.
func (p *position) Odds(seat game.Seat) float64 {
	if !p.in.Has(seat) {
		return 0
	}
	_, near := p.longestSuit(&p.hands[seat])
	return odds[near]
}
