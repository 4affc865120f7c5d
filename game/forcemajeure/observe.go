package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

// observedPiles is how many piles are observed one by one. Few games have more.
const observedPiles = 6

type observer struct {
	*position
	at *parts
	// lacked is the cards that each seat was last shown not to hold.
	lacked [game.MaxPlayers + 1]nogame.Set
}

// parts has where each part of an observation starts.
type parts struct{ hand, held, tops, piles, laid, covered, lacked, counts, turn int }

func (p *position) NewObserver(l *observe.Layout) observe.Observer {
	card := observe.CardsOf(nogame.Size, cards.Format)
	// A pile that is left out of a move is 0, and is never a choice.
	pile := &observe.Sort{Name: "pile", Labels: observe.Numbered("", 1, len(p.pack)), Index: func(_, n int) int { return max(n-1, 0) }}
	l.Verbs = map[string][]observe.Step{
		"play": observe.Steps(card, pile), "chord": observe.Steps(card, card, card, pile),
		"split": observe.Steps(card, card), "join": observe.Steps(card, card, pile, pile),
		"end": nil, "draw": nil, "finish": nil, "take": nil, "pass": nil,
	}
	if p.strict {
		l.Verbs["give"] = observe.Steps(card)
	}
	return &observer{position: p, at: &parts{
		hand:    l.Add("hand", "The seat's copies of each card.", p.decks, card.Labels),
		held:    l.Add("held", "The number of cards in each hand.", len(p.pack), l.Players),
		tops:    l.Add("tops", "The copies of each card that are on top of a pile.", p.decks, card.Labels),
		piles:   l.Add("piles", "The top card of each of the first six piles.", 1, card.Labels, observedPiles),
		laid:    l.Add("laid", "What each of those piles has taken this turn: one card, a Scale, or a Chord.", 1, []string{"card", "rising", "falling", "chord"}, observedPiles),
		covered: l.Add("covered", "The copies of each card that lie beneath the tops.", p.decks, card.Labels),
		lacked:  l.Add("lacked", "For each other player, the cards that they showed they lacked when they last had to draw or pass.", 1, card.Labels, p.players-1),
		counts:  l.Add("counts", "The cards in the stock, the piles, and the passes in a row.", len(p.pack), []string{"stock", "piles", "passes"}),
		turn:    l.Add("turn", "What the player has done this turn.", 1, []string{"discarded", "drawn"}),
	}}
}

func (p *position) CopyObserver(from observe.Observer) observe.Observer {
	o := *from.(*observer)
	o.position = p
	return &o
}

func (o *observer) Reset() { clear(o.lacked[:]) }

// Forget has nothing to do: all that is remembered was public.
func (*observer) Forget(int) {}

func (o *observer) Watch(move uint64) {
	m := game.Move(move)
	if m.Kind() != draw && m.Kind() != pass {
		return
	}
	var lacked nogame.Set
	for _, on := range o.piles.all() {
		fits := opens[on.top]
		if o.hands[m.Seat()].size == 1 {
			fits &= o.lastCards(on.top)
		}
		lacked |= fits
	}
	o.lacked[m.Seat()] = lacked
}

func (o *observer) Observe(seat int, a observe.Array) {
	at := o.at
	observe.Bag(a, at.hand, &o.hands[seat].cards)
	for other := 1; other <= o.players; other++ {
		left := observe.From(seat, other, o.players)
		if a.Set(at.held+left, o.hands[other].size); left > 0 {
			a.Cards(at.lacked+(left-1)*nogame.Size, uint64(o.lacked[other]))
		}
	}
	for i, on := range o.piles.all() {
		if a.Count(at.tops + int(on.top)); i >= observedPiles {
			continue
		}
		if a.Count(at.piles + i*nogame.Size + int(on.top)); !o.isFresh(on) {
			a.Count(at.laid + 4*i + on.manner())
		}
	}
	observe.Bag(a, at.covered, &o.piles.buried)
	a.Set(at.counts, o.stock.Len())
	a.Set(at.counts+1, o.piles.count)
	a.Set(at.counts+2, o.passes)
	a.Flag(at.turn, o.discarded)
	a.Flag(at.turn+1, o.drawn)
}

// manner numbers what was last laid on the pile, as the part "laid" labels it.
func (p pile) manner() int {
	switch {
	case p.from == closed:
		return 3
	case p.from > p.top:
		return 2
	case p.from < p.top:
		return 1
	}
	return 0
}
