package nockwood

import (
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/hidden"
)

// knowledge remembers the pile in order, and so the stock once the pile has
// been turned over, and every card that went from either into a hand.
type knowledge struct {
	rules *rules
	seat  game.Seat
	pile  pile
	hands [game.MaxPlayers + 1]hidden.Cards[nockwood.Card]
	// stock is top first.
	stock hidden.Cards[nockwood.Card]
	// unseen is the cards in the stock and in other hands.
	unseen nockwood.Bag
	// swapped has, for each top card, the cards that the seat has swapped for it
	// since anyone last played.
	swapped [nockwood.Sigil + 1]nockwood.Set
}

func newKnowledge(s game.Setup, seat game.Seat) game.Knowledge {
	k := &knowledge{rules: s.Position().(*position).rules, seat: seat}
	for _, c := range k.rules.pack {
		k.unseen.Add(nockwood.Card(c))
	}
	k.stock.Gain(len(k.rules.pack), k.unseen.Set())
	return k
}

func (k *knowledge) Observe(e game.Event) {
	seen := game.CardsOf[nockwood.Card](cards, e)
	switch e.Kind {
	case "deal", eventDraw:
		k.noteDraws(e.Seat, e.Count, seen)
	case eventTurnUp:
		k.noteDraws(k.seat, 1, seen)
		k.pile.add(seen[0])
	case "play":
		k.lose(e.Seat, seen[0])
		k.pile.add(seen[0])
		clear(k.swapped[:])
	case "swap":
		k.noteSwap(e.Seat, seen[0], seen[1])
	case eventTurnOver:
		k.noteTurnOver()
	case "out":
		k.noteOut(e.Seat, seen)
	case eventShuffle:
		could := k.stock.Any()
		for i := range k.stock {
			k.stock[i] = could
		}
	}
}

func (k *knowledge) noteDraws(seat game.Seat, n int, seen []nockwood.Card) {
	if seat != k.seat {
		k.hands[seat] = append(k.hands[seat], k.stock[:n]...)
	}
	k.stock = k.stock[n:]
	for _, c := range seen {
		k.unseen.Remove(c)
	}
}

func (k *knowledge) lose(seat game.Seat, c nockwood.Card) {
	if seat != k.seat {
		k.hands[seat].Lose(c)
		k.unseen.Remove(c)
	}
}

func (k *knowledge) noteSwap(seat game.Seat, given, taken nockwood.Card) {
	k.lose(seat, given)
	*k.pile.top() = given
	if seat != k.seat {
		k.hide(&k.hands[seat], taken)
	} else {
		k.swapped[taken] |= deck.SetOf(given)
	}
}

// Prune drops a swap that the seat has made before with no play since: it leads round in a circle.
func (k *knowledge) Prune(moves []game.Move) []game.Move {
	circles := func(m game.Move) bool { return m.Kind() == swap && k.swapped[*k.pile.top()].Has(cardOf(m)) }
	if !slices.ContainsFunc(moves, func(m game.Move) bool { return !circles(m) }) {
		return moves
	}
	return slices.DeleteFunc(moves, circles)
}

// hide notes a known card going face down.
func (k *knowledge) hide(place *hidden.Cards[nockwood.Card], c nockwood.Card) {
	place.Gain(1, deck.SetOf(c))
	k.unseen.Add(c)
}

// noteTurnOver uses the moment when the stock is empty: every unseen card is in a hand.
func (k *knowledge) noteTurnOver() {
	for _, h := range k.hands {
		h.RuleOut(nockwood.All &^ k.unseen.Set())
	}
	k.pile.turnOver(func(c nockwood.Card) { k.hide(&k.stock, c) })
}

func (k *knowledge) noteOut(seat game.Seat, seen []nockwood.Card) {
	for _, c := range seen {
		k.hide(&k.stock, c)
	}
	h := k.hands[seat]
	h.RuleOut(k.pile.plays())
	if k.rules.swapSaves {
		h.RuleOut(k.pile.swaps())
	}
	if slices.ContainsFunc(h, func(could nockwood.Set) bool { return could.Len() > 1 }) {
		k.stock.Gain(len(h), h.Any())
	} else {
		// Sets of one card sort as their cards do, into deck order.
		k.stock = append(k.stock, slices.Sorted(slices.Values(h))...)
	}
	k.hands[seat] = nil
}

func (k *knowledge) Guesser(view game.View) func(*game.Rand) game.Position {
	v := view.(*View)
	seen, guess := position{rules: k.rules, player: k.seat, turns: v.Turns, pile: k.pile}, new(position)
	seen.hands[k.seat] = deck.BagOf(v.Hand...)
	for i, held := range v.Counts {
		if held > 0 {
			seen.in |= game.SeatsOf(game.Seat(i + 1))
		}
	}
	dealer := hidden.NewDealer(k.unseen, slices.Concat(append(k.hands[:], k.stock)...))
	return func(r *game.Rand) game.Position {
		*guess = seen
		dealt := dealer.Deal(r)
		for seat, h := range k.hands {
			for _, c := range dealt[:len(h)] {
				guess.hands[seat].Add(c)
			}
			dealt = dealt[len(h):]
		}
		for _, c := range dealt {
			guess.putUnder(c)
		}
		return guess
	}
}
