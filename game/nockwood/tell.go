package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// The kinds of event that are not moves.
const (
	// eventTurnUp starts the pile.
	eventTurnUp = "turn-up"
	// eventDraw follows a play.
	eventDraw = "draw"
	// eventTurnOver makes the pile the stock.
	eventTurnOver = "turn-over"
	// eventShuffle follows an out, with shuffle-on-out.
	eventShuffle = "shuffle"
)

func (p *position) TellDeal(log *game.Log) {
	log.AddHands(p.players, cards, p)
	top := *p.pile.top()
	log.Add(game.Event{Kind: eventTurnUp, Cards: game.Names(top), Text: game.Say("[%s] was turned up.", top)})
}

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	seat, c := m.Seat(), cardOf(m)
	e := game.Event{Kind: game.VerbOf(verbs, m).Name, Seat: seat}
	switch m.Kind() {
	case play:
		e.Cards, e.Text = game.Names(c), game.Say("{%d} played [%s].", seat, c)
		log.Add(e)
		p.tellDraw(log)
	case swap:
		top := *p.pile.top()
		e.Cards, e.Text = game.Names(c, top), game.Say("{%d} swapped [%s] for [%s].", seat, c, top)
		log.Add(e)
	case out:
		e.Count, e.Text = p.handSize, game.Say("{%d} had no move, and went out.", seat)
		log.AddSecret(e, game.SeatsOf(seat), cards.Names(p.Hand(seat)), e.Text)
	}
	p.Play(m, shuffler)
	if m.Kind() == out && p.shufflesOnOut && !p.result.Over() {
		log.Add(game.Event{Kind: eventShuffle, Text: "The stock was shuffled."})
	}
}

// tellDraw tells the draw that the player is about to make.
func (p *position) tellDraw(log *game.Log) {
	drawn := nockwood.Card(p.stock.At(0))
	e := game.Event{Kind: eventDraw, Seat: p.player, Count: 1}
	log.AddSecret(e, game.SeatsOf(p.player), game.Names(drawn), game.Say("{%d} drew [%s].", p.player, drawn))
	if p.stock.Len() == 1 {
		log.Add(game.Event{
			Kind: eventTurnOver, Count: p.pile.size,
			Text: "The pile was turned over, unshuffled, as the new stock.",
		})
	}
}
