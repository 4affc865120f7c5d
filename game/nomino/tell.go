package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

const turnedWord = "turned"

func (p *position) TellDeal(log *game.Log) { log.AddHands(p.setup.Players, theDeck, p) }

// Tell logs one event for each move. Its Where is the cell, and then "turned"
// if the card was.
func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	e := game.Event{Kind: game.VerbOf(verbs, m).Name, Seat: m.Seat()}
	if m.Kind() == draw {
		card := nogame.Card(p.stock.At(0))
		e.Count = 1
		terms.Secret(log, e.Saying(terms.DrewUnseen(e.Seat)), game.SeatsOf(e.Seat), game.Names(card), terms.Drew(e.Seat, card))
		p.Play(m, shuffler)
		return
	}
	p.Play(m, shuffler)
	switch m.Kind() {
	case stock:
		e.Cards, e.Where = game.Names(p.starter), []string{p.stockCell.String()}
		e = e.Saying(say.New("nomino.stock", "{who, seat} put the stock on {cell} and turned up {card}.", e.Seat, p.stockCell, p.starter))
	case start:
		l, at := Laid{p.starter, m.Arg(1) != 0}, Cell(m.Arg(0))
		// Translators: a turned card lies half a turn round. {cell} is such as c3.
		e = withLaying(e, l, at).Saying(say.New("nomino.first", "{who, seat} started with {card}{turned, select, yes {, turned,} other {}} on {cell}.",
			e.Seat, l.Card, l.Turned, at))
	case replace:
		l, at := laidBy(m)
		e = withLaying(e, l, at).Saying(say.New("nomino.replaced",
			"{who, seat} laid {card}{turned, select, yes {, turned,} other {}} on {cell}, and took the Double Back from there.", e.Seat, l.Card, l.Turned, at))
	case place:
		l, at := laidBy(m)
		// Translators: a turned card lies half a turn round. {run} is what the card is part of.
		e = withLaying(e, l, at).Saying(say.New("nomino.laid", "{who, seat} laid {card}{turned, select, yes {, turned,} other {}} on {cell}"+
			"{run, select, scale {: a Harmonic Scale of {n}} begun {, to begin a trio} trio {: a trio} other {}}.",
			e.Seat, l.Card, l.Turned, at, p.runWith(l.Card), p.turn.run.length))
	case pass:
		e = e.Saying(say.New("nomino.passed", "{who, seat} passed.", e.Seat))
	}
	log.Add(e)
}

func withLaying(e game.Event, l Laid, at Cell) game.Event {
	e.Cards, e.Where = game.Names(l.Card), []string{at.String()}
	if l.Turned {
		e.Where = append(e.Where, turnedWord)
	}
	return e
}

// runWith names the run that a card just placed is part of.
func (p *position) runWith(card nogame.Card) string {
	switch run := &p.turn.run; {
	case card == nogame.DoubleBack || run.length < 2:
		return "none"
	case run.isScale:
		return "scale"
	case run.isOpenTrio():
		return "begun"
	}
	return "trio"
}
