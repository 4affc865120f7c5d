package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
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
	log.Add(game.Event{Kind: eventTurnUp, Cards: game.Names(top)}.Saying(say.New("nockwood.turned-up", "{card} was turned up.", top)))
}

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	seat, c := m.Seat(), cardOf(m)
	e := game.Event{Kind: game.VerbOf(verbs, m).Name, Seat: seat}
	switch m.Kind() {
	case play:
		e.Cards = game.Names(c)
		log.Add(e.Saying(say.New("log.played", "{who, seat} played {card}.", seat, c)))
		p.tellDraw(log)
	case swap:
		top := *p.pile.top()
		e.Cards = game.Names(c, top)
		// Translators: the player left {card} on the pile, and took {top}.
		log.Add(e.Saying(say.New("nockwood.swapped", "{who, seat} swapped {card} for {top}.", seat, c, top)))
	case out:
		e.Count = p.handSize
		// Translators: to go out is to be eliminated.
		words := say.New("nockwood.out", "{who, seat} had no move, and went out.", seat)
		terms.Secret(log, e.Saying(words), game.SeatsOf(seat), cards.Names(p.Hand(seat)), words)
	}
	p.Play(m, shuffler)
	if m.Kind() == out && p.shufflesOnOut && !p.result.Over() {
		log.Add(game.Event{Kind: eventShuffle}.Saying(say.New("nockwood.shuffled", "The stock was shuffled.")))
	}
}

// tellDraw tells the draw that the player is about to make.
func (p *position) tellDraw(log *game.Log) {
	drawn := nockwood.Card(p.stock.At(0))
	e := game.Event{Kind: eventDraw, Seat: p.player, Count: 1}
	terms.Secret(log, e, game.SeatsOf(p.player), game.Names(drawn), terms.Drew(p.player, drawn))
	if p.stock.Len() == 1 {
		e := game.Event{Kind: eventTurnOver, Count: p.pile.size}
		log.Add(e.Saying(say.New("nockwood.turned-over", "The pile was turned over, unshuffled, as the new stock.")))
	}
}
