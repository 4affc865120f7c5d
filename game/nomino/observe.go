package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

type observer struct {
	*position
	at *parts
	// lacked is the cards that each seat was last shown not to hold.
	lacked [game.MaxPlayers + 1]nogame.Set
}

// parts has where each part of an observation starts.
type parts struct{ hand, held, table, cells, laid, fits, starter, run, lacked, counts int }

// The planes of the part "cells".
const (
	turnedPlane = iota
	blockedPlane
	openPlane
	runPlane
	planes
)

func (r *rules) indexOf(c Cell) int { return (c.row()-1)*r.columns + c.column() - 1 }

func (p *position) NewObserver(l *observe.Layout) observe.Observer {
	card, way := observe.CardsOf(nogame.Size, theDeck.Format), observe.Listed("way", []string{"upright", "turned"})
	cell := &observe.Sort{Name: "cell", Index: func(_, c int) int { return p.indexOf(Cell(c)) }}
	for i := range p.columns * p.rows {
		cell.Labels = append(cell.Labels, cellAt(i%p.columns+1, i/p.columns+1).String())
	}
	var columns []string
	for _, name := range cell.Labels[:p.columns] {
		columns = append(columns, name[:1])
	}
	l.Verbs = map[string][]observe.Step{
		"stock": observe.Steps(cell), "start": observe.Steps(cell, way),
		"replace": observe.Steps(card, cell, way), "place": observe.Steps(card, cell, way),
		"end": nil, "draw": nil, "pass": nil,
	}
	decks := len(p.cards) / nogame.Size
	return &observer{position: p, at: &parts{
		hand:    l.Add("hand", "The seat's copies of each card.", decks, card.Labels),
		held:    l.Add("held", "The number of cards in each hand.", len(p.cards), l.Players),
		table:   l.Add("table", "The card on each cell, row by row: its number in the deck from 1, or 0.", nogame.Size, columns, p.rows),
		cells:   l.Add("cells", "Four maps of the table: turned cards; obstacles and the stock; free cells that touch a card; this turn's Double Backs and the last card of its run.", 1, columns, planes, p.rows),
		laid:    l.Add("laid", "The copies of each card on the table.", decks, card.Labels),
		fits:    l.Add("fits", "The cards that would fit somewhere.", 1, card.Labels),
		starter: l.Add("starter", "The card that the dealer is about to start with.", 1, card.Labels),
		run:     l.Add("run", "The cards that would carry on this turn's run: as a Scale, and as a trio.", 1, card.Labels, 2),
		lacked:  l.Add("lacked", "For each other player, the cards that they showed they lacked when they last had to draw or pass.", 1, card.Labels, p.setup.Players-1),
		counts:  l.Add("counts", "The cards in the stock and in this turn's run, and the passes in a row.", len(p.cards), []string{"stock", "run", "passes"}),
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
	if m := game.Move(move); m.Kind() == draw || m.Kind() == pass {
		o.lacked[m.Seat()] = o.table.placeable
	}
}

func (o *observer) Observe(seat int, a observe.Array) {
	at, players := o.at, o.setup.Players
	observe.Bag(a, at.hand, &o.hands[seat])
	for other := 1; other <= players; other++ {
		left := observe.From(seat, other, players)
		if a.Set(at.held+left, int(o.held[other])); left > 0 {
			a.Cards(at.lacked+(left-1)*nogame.Size, uint64(o.lacked[other]))
		}
	}
	o.observeTable(a)
	observe.Bag(a, at.laid, &o.table.cards)
	a.Cards(at.fits, uint64(o.table.placeable))
	a.Flag(at.starter+int(o.starter), o.stage == starting)
	a.Cards(at.run, uint64(o.turn.run.scale))
	a.Cards(at.run+nogame.Size, uint64(o.turn.run.trio))
	a.Set(at.counts, o.stock.Len())
	a.Set(at.counts+1, int(o.turn.run.length))
	a.Set(at.counts+2, o.passes)
}

func (o *observer) observeTable(a observe.Array) {
	plane := func(n int) int { return o.at.cells + n*o.columns*o.rows }
	for row := range o.rows {
		for column, there := range o.table.grid[cellAt(1, row+1):][:o.columns] {
			switch i := row*o.columns + column; {
			case there.isCard():
				a.Set(o.at.table+i, int(there.laid().Card)+1)
				a.Flag(plane(turnedPlane)+i, there.laid().Turned)
			case there == open:
				a.Count(plane(openPlane) + i)
			case there != bare:
				a.Count(plane(blockedPlane) + i)
			}
		}
	}
	for _, c := range o.turn.doubleBacks.all() {
		a.Flag(plane(runPlane)+o.indexOf(c), true)
	}
	if o.turn.run.length > 0 {
		a.Flag(plane(runPlane)+o.indexOf(o.turn.run.lastCell), true)
	}
}
