package forcemajeure

import (
	"slices"
	"strconv"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/hidden"
)

// knowledge follows the cards that have been seen, and narrows down the others.
type knowledge struct {
	rules *rules
	seat  game.Seat
	// unseen is the cards in the stock and in other hands.
	unseen nogame.Bag
	hands  [game.MaxPlayers + 1]hidden.Cards[nogame.Card]
	// inStock is what a card of the stock could be.
	inStock nogame.Set
	piles   piles
}

func newKnowledge(s game.Setup, seat game.Seat) game.Knowledge {
	r := *s.Position().(*position).rules
	// Careful players never foul, so a guess needs no announcements.
	r.strict = false
	k := &knowledge{rules: &r, seat: seat, inStock: nogame.All}
	for _, c := range r.pack {
		k.unseen.Add(nogame.Card(c))
	}
	return k
}

func (k *knowledge) Observe(e game.Event) {
	seen := game.CardsOf[nogame.Card](cards, e)
	switch e.Kind {
	case "draw", "pass":
		k.noteStuck(e.Seat)
		k.gain(e.Seat, seen, e.Count, k.inStock)
	case "deal", "take":
		k.gain(e.Seat, seen, e.Count, k.inStock)
	case "give":
		k.noteGift(e, seen)
	case eventFoul:
		k.hands[e.Seat].RuleOut(nogame.All &^ k.opened())
	case eventTurnUp:
		k.unseen.Remove(seen[0])
		k.piles.start(pile{top: seen[0]})
	case eventReshuffle:
		k.noteReshuffle()
	case "play", "chord", "split", "join":
		k.lose(e.Seat, seen)
		k.noteDiscard(e, seen)
	}
}

// gain notes cards that come to a hand from among the unseen.
func (k *knowledge) gain(seat game.Seat, seen []nogame.Card, n int, could nogame.Set) {
	if seat != k.seat {
		k.hands[seat].Gain(n, could)
		return
	}
	for _, c := range seen {
		k.unseen.Remove(c)
	}
}

// lose notes cards that are seen to leave a hand.
func (k *knowledge) lose(seat game.Seat, seen []nogame.Card) {
	if seat == k.seat {
		return
	}
	for _, c := range seen {
		k.hands[seat].Lose(c)
		k.unseen.Remove(c)
	}
}

// noteStuck rules out every card with which the seat could have discarded.
func (k *knowledge) noteStuck(seat game.Seat) {
	h := k.hands[seat]
	for _, on := range k.piles.all() {
		fits := opens[on.top]
		if len(h) == 1 {
			fits &= k.rules.lastCards(on.top)
		}
		h.RuleOut(fits)
	}
	// Double Back always has a power, unless the rest of the hand is Quantum too.
	if len(h) > 2 {
		h.RuleOut(1 << nogame.DoubleBack)
	}
}

func (k *knowledge) opened() (fits nogame.Set) {
	for _, on := range k.piles.all() {
		fits |= opens[on.top]
	}
	return fits
}

func (k *knowledge) noteGift(e game.Event, seen []nogame.Card) {
	switch k.seat {
	case e.Seat:
		k.unseen.Add(seen[0])
		k.hands[e.Other].Gain(1, deck.SetOf(seen...))
	case e.Other:
		k.lose(e.Seat, seen)
	default:
		k.hands[e.Other].Gain(1, k.hands[e.Seat].LoseUnseen())
	}
}

// noteReshuffle uses the moment when the stock is empty: every unseen card is
// in a hand, and the new stock is exactly the covered cards.
func (k *knowledge) noteReshuffle() {
	for _, h := range k.hands {
		h.RuleOut(nogame.All &^ k.unseen.Set())
	}
	k.inStock = k.piles.buried.Set()
	for _, c := range k.piles.buried.Append(nil) {
		k.unseen.Add(c)
	}
	k.piles.buried = nogame.Bag{}
}

func (k *knowledge) noteDiscard(e game.Event, laid []nogame.Card) {
	last := len(laid) - 1
	for _, c := range laid[:last] {
		k.piles.buried.Add(c)
	}
	where := func(i int) int {
		number, _ := strconv.Atoi(e.Where[i])
		return number - 1
	}
	switch top := (pile{top: laid[last]}); {
	case e.Kind == "split":
		k.piles.start(top)
	case e.Kind == "join" && laid[0] == nogame.DoubleBack:
		k.piles.joinAll()
		k.piles.cover(0, top)
	case e.Kind == "join":
		k.piles.cover(k.piles.join(where(0), where(1)), top)
	default:
		k.piles.cover(where(0), top)
	}
}

func (k *knowledge) Guesser(view game.View) func(*game.Rand) game.Position {
	v := view.(*View)
	seen, guess := k.seenPart(v), new(position)
	places := slices.Concat(k.hands[:]...)
	places.Gain(v.Stock, k.inStock)
	dealer := hidden.NewDealer(k.unseen, places)
	return func(r *game.Rand) game.Position {
		seen.Copy(guess)
		dealt := dealer.Deal(r)
		for seat, h := range k.hands {
			for _, c := range dealt[:len(h)] {
				guess.hands[seat].add(c)
			}
			dealt = dealt[len(h):]
		}
		for _, c := range dealt {
			guess.stock.PutUnder(game.Card(c))
		}
		return guess
	}
}

// seenPart returns the position without its stock and the other hands.
func (k *knowledge) seenPart(v *View) *position {
	p := &position{rules: k.rules, piles: k.piles, progress: progress{
		player: v.Player, turn: uint16(v.Turns + 1), discarded: v.Discarded, drawn: v.Drawn, passes: v.Passes,
		fouls: fouls{givers: v.Givers, offender: v.Offender},
	}}
	for _, c := range v.Hand {
		p.hands[k.seat].add(c)
	}
	for i, on := range v.Piles {
		if on.Closed {
			p.piles.row[i] = pile{top: on.Top, from: closed, turn: p.turn}
		} else if on.Laid != nil {
			p.piles.row[i] = pile{top: on.Top, from: on.Laid[0], turn: p.turn}
		}
	}
	return p
}
