package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

// faceDown stands for a card that nobody has seen.
const faceDown game.Card = 255

// An observer remembers only what everyone saw.
type observer struct {
	*position
	at *parts
	// known is the cards that went into each hand in sight.
	known [game.MaxPlayers + 1]nockwood.Bag
	// bottom is the end of the stock, from the first card that was ever put under it.
	bottom game.Stock
}

// parts has the length of a row of cards, and where each part of an observation starts.
type parts struct{ row, hand, held, top, below, pile, known, next, stock, counts int }

func (p *position) NewObserver(l *observe.Layout) observe.Observer {
	row := int(p.pack[len(p.pack)-1]) + 1
	card, decks := observe.CardsOf(row, cards.Format), len(p.pack)/row
	l.Verbs = map[string][]observe.Step{"play": observe.Steps(card), "swap": observe.Steps(card), "out": nil}
	return &observer{position: p, at: &parts{
		row:    row,
		hand:   l.Add("hand", "The seat's copies of each card.", decks, card.Labels),
		held:   l.Add("held", "The number of cards in each hand: 0 for a player who is out.", p.handSize, l.Players),
		top:    l.Add("top", "The pile's top card.", 1, card.Labels),
		below:  l.Add("below", "The card under it.", 1, card.Labels),
		pile:   l.Add("pile", "Each card's place in the pile, from 1 at the bottom.", len(p.pack), card.Labels),
		known:  l.Add("known", "For each player, the cards that everyone knows they hold, from swaps and the turned-over stock.", decks, card.Labels, p.players),
		next:   l.Add("next", "The stock's top card, if it is known from the turned-over pile.", 1, card.Labels),
		stock:  l.Add("stock", "Each such card's place in the stock, from 1 at the top.", len(p.pack), card.Labels),
		counts: l.Add("counts", "The cards in the stock and in the pile.", len(p.pack), []string{"stock", "pile"}),
	}}
}

func (p *position) CopyObserver(from observe.Observer) observe.Observer {
	o := *from.(*observer)
	o.position = p
	return &o
}

func (o *observer) Reset() {
	clear(o.known[:])
	o.bottom.Reset(nil)
}

func (*observer) Forget(int) {}

func (o *observer) Watch(move uint64) {
	m := game.Move(move)
	known := &o.known[m.Seat()]
	switch m.Kind() {
	case swap:
		known.Remove(cardOf(m))
		known.Add(*o.pile.top())
	case play:
		if known.Remove(cardOf(m)); o.bottom.Len() == o.stock.Len() {
			if c := o.bottom.Draw(); c != faceDown {
				known.Add(nockwood.Card(c))
			}
		}
		if o.stock.Len() == 1 {
			for _, c := range o.pile.cards[:o.pile.size] {
				o.bottom.PutUnder(game.Card(c))
			}
		}
	case out:
		*known = nockwood.Bag{}
		for range o.handSize {
			o.bottom.PutUnder(faceDown)
		}
		if o.shufflesOnOut {
			o.bottom.Reset(nil)
		}
	}
}

func (o *observer) Observe(seat int, a observe.Array) {
	at := o.at
	observe.Bag(a, at.hand, &o.hands[seat])
	for other := 1; other <= o.players; other++ {
		left := observe.From(seat, other, o.players)
		a.Set(at.held+left, o.hands[other].Len())
		observe.Bag(a, at.known+left*at.row, &o.known[other])
	}
	if a.Count(at.top + int(*o.pile.top())); o.pile.size > 1 {
		a.Count(at.below + int(o.pile.cards[o.pile.size-2]))
	}
	for i, c := range o.pile.cards[:o.pile.size] {
		a.Set(at.pile+int(c), i+1)
	}
	above := o.stock.Len() - o.bottom.Len()
	for i := o.bottom.Len() - 1; i >= 0; i-- {
		if c := o.bottom.At(i); c != faceDown {
			a.Set(at.stock+int(c), above+i+1)
			a.Flag(at.next+int(c), above+i == 0)
		}
	}
	a.Set(at.counts, o.stock.Len())
	a.Set(at.counts+1, o.pile.size)
}
