package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

const turnedWord = "turned"

func (p *position) TellDeal(log *game.Log) { log.AddHands(p.setup.Players, theDeck, p) }

// Tell logs one event for each move. Its Where is the cell, and then "turned"
// if the card was.
func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	e := game.Event{Kind: game.VerbOf(verbs, m).Name, Seat: m.Seat()}
	if m.Kind() == draw {
		card := nogame.Card(p.stock.At(0))
		e.Count, e.Text = 1, game.Say("{%d} drew a card.", e.Seat)
		log.AddSecret(e, game.SeatsOf(e.Seat), game.Names(card), game.Say("{%d} drew [%s].", e.Seat, card))
		p.Play(m, shuffler)
		return
	}
	p.Play(m, shuffler)
	switch m.Kind() {
	case stock:
		e.Cards, e.Where = game.Names(p.starter), []string{p.stockCell.String()}
		e.Text = game.Say("{%d} put the stock on %s and turned up [%s].", e.Seat, p.stockCell, p.starter)
	case start:
		e = withLaying(e, Laid{p.starter, m.Arg(1) != 0}, Cell(m.Arg(0)), "started with", "")
	case replace:
		l, at := laidBy(m)
		e = withLaying(e, l, at, "laid", ", and took the Double Back from there")
	case place:
		l, at := laidBy(m)
		e = withLaying(e, l, at, "laid", p.remarkOn(l.Card))
	case pass:
		e.Text = game.Say("{%d} passed.", e.Seat)
	}
	log.Add(e)
}

func withLaying(e game.Event, l Laid, at Cell, did, remark string) game.Event {
	e.Cards, e.Where = game.Names(l.Card), []string{at.String()}
	way := ""
	if l.Turned {
		e.Where, way = append(e.Where, turnedWord), ", turned,"
	}
	e.Text = game.Say("{%d} %s [%s]%s on %s%s.", e.Seat, did, l.Card, way, at, remark)
	return e
}

// remarkOn names the run that a card just placed is part of.
func (p *position) remarkOn(card nogame.Card) string {
	switch run := &p.turn.run; {
	case card == nogame.DoubleBack || run.length < 2:
		return ""
	case run.isScale:
		return string(game.Say(": a Harmonic Scale of %d", run.length))
	case run.isOpenTrio():
		return ", to begin a trio"
	}
	return ": a trio"
}
