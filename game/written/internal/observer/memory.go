package observer

import (
	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/observe"
)

// recent is how many choices are remembered.
const recent = game.MaxPlayers

// memory is what the players have seen happen.
type memory struct {
	// lastSeen has, for each seat and for the spectators, where it last saw each card go,
	// if that place is hidden from it. Those cards are the seat's tracked.
	lastSeen [game.MaxPlayers + 1][decks.MaxCards]int16
	tracked  [game.MaxPlayers + 1]deck.Set[game.Card]
	// leaving has, for each place, where its cards have gone out of sight since one last
	// came to it: to that place plus 1, or nowhere yet.
	leaving []int16
	// playedBy has the cards that each seat has put in everyone's sight since the last
	// shuffle; playedAs has each card's turn among all of those, which number plays.
	playedBy [game.MaxPlayers + 1]uint64
	playedAs [decks.MaxCards]uint8
	plays    uint8
	// choices has the latest first.
	choices [recent]choice
}

// scattered is a place's leaving once its cards have gone to several others.
const scattered = -1

type choice struct {
	move game.Move
	// verbTo is who was told the move without its cards, and cardsTo who was told those too.
	verbTo, cardsTo game.Seats
}

func (p *plan) declareMemory(l *observe.Layout) {
	for i := range p.Verbs {
		var args []*observe.Sort
		for _, part := range p.Verbs[i].Parts() {
			if part.Kind != types.List {
				args = append(args, p.sortOf(part))
			}
		}
		p.argsOf, p.args = append(p.argsOf, args), max(p.args, len(args))
	}
	p.played = l.Add("played", "For each player, the cards that they have put in everyone's sight since the last shuffle.", 1, p.card.Labels, p.Players)
	p.playedOrder = l.Add("played-order", "The order of those cards, from 1 for the first.", observe.Most, p.card.Labels)
	p.choosers = l.Add("choices-by", "Who made each of the last eight choices, the latest first.", 1, l.Players, recent)
	p.verbs = l.Add("choices-verb", "The verb of each, unless it was secret.", 1, p.verbNames(), recent)
	p.arguments = l.Add("choices-option", "The parts of its option that the seat was told, lists aside: a number plus 1, or else a place from 1 among the cards, players, places or words.",
		observe.Most, observe.Numbered("part ", 1, p.args), recent)
}

// Reset implements observe.Observer.
func (o *Observer) Reset() {
	clear(o.leaving)
	o.memory = memory{leaving: o.leaving}
}

// Forget implements observe.Observer. The other seats are left with what a spectator saw.
func (o *Observer) Forget(seat int) {
	for other := range o.lastSeen {
		if other != seat {
			o.lastSeen[other], o.tracked[other] = o.lastSeen[game.Nobody], o.tracked[game.Nobody]
		}
	}
	for i := range o.choices {
		if c := &o.choices[i]; c.move != 0 && int(c.move.Seat()) != seat {
			if !c.verbTo.Has(game.Seat(seat)) {
				c.move, c.verbTo = game.NewMove(c.move.Seat(), 1), 0
			}
			if !c.cardsTo.Has(game.Seat(seat)) {
				c.cardsTo = 0
			}
		}
	}
}

// Watch implements observe.Observer.
func (o *Observer) Watch(move uint64) {
	m, open := game.Move(move), o.m.Open()
	copy(o.choices[1:], o.choices[:])
	c := &o.choices[0]
	*c = choice{m, game.SeatsOf(m.Seat()), game.SeatsOf(m.Seat())}
	switch {
	case open == nil: // Only in a guess that is not exact.
	case open.All && open.Openly && o.m.DueSeats().Len() == 1:
		c.verbTo, c.cardsTo = game.Everyone, game.Everyone
		for i := 1; i < recent && o.isPick(i); i++ {
			o.choices[i] = choice{o.m.Pick(o.choices[i].move.Seat()), game.Everyone, game.Everyone}
		}
	case open.All || open.Secret:
	case open.Openly:
		c.verbTo, c.cardsTo = game.Everyone, game.Everyone
	default:
		c.verbTo = game.Everyone
	}
}

// isPick reports whether choice i is one of those already made in the open choose_all.
func (o *Observer) isPick(i int) bool {
	picks := 0
	for seat := range game.Table(o.Players).All() {
		if o.m.Pick(seat) != 0 {
			picks++
		}
	}
	return i <= picks && o.m.Pick(o.choices[i].move.Seat()) != 0
}

// Moved implements machine.Watcher.
func (o *Observer) Moved(c game.Card, from, to, _ int, _ bool) {
	source, target := &o.Places[from], &o.Places[to]
	sees := source.SeenBy | target.SeenBy
	o.saw(sees, c, to)
	if sees != game.Everyone {
		o.movedUnseen(from, to, sees)
	} else if source.Seat > 0 && source.SeenBy != game.Everyone {
		o.plays = min(o.plays+1, observe.Most)
		o.playedBy[source.Seat] |= 1 << c
		o.playedAs[c] = o.plays
	}
	o.leaving[to] = 0
}

// saw notes that some seats know a card to be in a place.
func (o *Observer) saw(seats game.Seats, c game.Card, at int) {
	for seat := range (seats & (game.Table(o.Players) | 1<<game.Nobody)).All() {
		if o.tracked[seat] &^= 1 << c; !o.Places[at].SeenBy.Has(seat) {
			o.tracked[seat] |= 1 << c
			o.lastSeen[seat][c] = int16(at)
		}
	}
}

// movedUnseen follows a place's cards once the last has left it, if all went one way. Otherwise they are lost.
func (o *Observer) movedUnseen(from, to int, sees game.Seats) {
	went := int16(to + 1)
	if o.leaving[from] != 0 && o.leaving[from] != went {
		went = scattered
	}
	if o.leaving[from] = went; o.m.Count(from) > 0 {
		return
	}
	for seat := range o.Players + 1 {
		if sees.Has(game.Seat(seat)) {
			continue
		}
		for c := range o.tracked[seat].All() {
			if int(o.lastSeen[seat][c]) != from {
				continue
			}
			if o.lastSeen[seat][c] = int16(to); went == scattered {
				o.tracked[seat] &^= 1 << c
			}
		}
	}
}

// Shown implements machine.Watcher.
func (o *Observer) Shown(cards []game.Card, place int, to game.Seats) {
	for _, c := range cards {
		o.saw(to, c, place)
	}
}

// Shuffled implements machine.Watcher.
func (o *Observer) Shuffled(int) {
	clear(o.playedBy[:])
	clear(o.playedAs[:])
	o.plays = 0
}

// Buried implements machine.Watcher.
func (*Observer) Buried(int) {}

// Turned implements machine.Watcher.
func (*Observer) Turned(int, bool) {}

// Said implements machine.Watcher.
func (*Observer) Said(int64, game.Seats) {}

// Visited implements machine.Watcher.
func (*Observer) Visited(syntax.Pos) {}

func (o *Observer) observeMemory(seat int, a observe.Array) {
	size := o.Deck.Size
	for c := range o.tracked[seat].All() {
		if at := int(o.lastSeen[seat][c]); o.m.Count(at) > 0 {
			f := o.familyOf[at]
			a.Flag(o.rowOf(f, o.seenAs[seat][at]-f.first)+int(c), true)
		}
	}
	for other := 1; other <= o.Players; other++ {
		a.Cards(o.played+observe.From(seat, other, o.Players)*size, o.playedBy[other])
	}
	copy(a[o.playedOrder:], o.playedAs[:size])
	for i := 0; i < recent && o.choices[i].move != 0; i++ {
		o.observeChoice(i, seat, a)
	}
}

func (o *Observer) observeChoice(i, seat int, a observe.Array) {
	c := &o.choices[i]
	if a.Count(o.choosers + i*o.Players + observe.From(seat, int(c.move.Seat()), o.Players)); !c.verbTo.Has(game.Seat(seat)) {
		return
	}
	verb := int(c.move.Kind()) - 1
	a.Count(o.verbs + i*len(o.Verbs) + verb)
	for arg, sort := range o.argsOf[verb] {
		switch at, value := o.arguments+i*o.args+arg, c.move.Arg(arg); {
		case sort == o.number:
			a.Set(at, value+1)
		case sort != o.card || c.cardsTo.Has(game.Seat(seat)):
			a.Set(at, sort.Index(seat, value)+1)
		}
	}
}
