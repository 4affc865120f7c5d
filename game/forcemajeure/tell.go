package forcemajeure

import (
	"strconv"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

// The kinds of event that are not moves.
const (
	// eventTurnUp starts a pile from the stock.
	eventTurnUp = "turn-up"
	// eventReshuffle makes the covered cards the stock.
	eventReshuffle = "reshuffle"
	// eventFoul is the play of an unannounced last card, which stays unseen.
	eventFoul = "foul"
	// eventExcused is a foul that costs nothing.
	eventExcused = "excused"
)

func (p *position) TellDeal(log *game.Log) {
	log.AddHands(p.players, cards, p)
	p.tellTurnUp(log)
}

func (p *position) tellTurnUp(log *game.Log) {
	n := p.piles.count
	top := p.piles.row[n-1].top
	log.Add(game.Event{Kind: eventTurnUp, Cards: game.Names(top), Where: pileNames(n)}.
		Saying(say.New("majeure.turned-up", "{card} was turned up as pile {pile}.", top, n)))
}

func pileNames(numbers ...int) []string {
	names := make([]string, len(numbers))
	for i, n := range numbers {
		names[i] = strconv.Itoa(n)
	}
	return names
}

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	seat := m.Seat()
	e := game.Event{Kind: game.VerbOf(verbs, m).Name, Seat: seat}
	held, pileCount := p.hands[seat], p.piles.count
	switch {
	case m.Kind() == draw || m.Kind() == take:
		p.tellDraw(m, e, shuffler, log)
		return
	case m.Kind() == early || m.Kind() == play && p.isUnannounced(seat):
		p.tellFoul(m, e, log)
		return
	case m.Kind() == give:
		e.Other, e.Count = p.fouls.offender, 1
		c := cardAt(m, 0)
		e = e.Saying(say.New("majeure.gave-unseen", "{who, seat} gave a card to {whom, seat}.", seat, e.Other))
		terms.Secret(log, e, game.SeatsOf(seat, e.Other), game.Names(c), say.New("majeure.gave", "{who, seat} gave {card} to {whom, seat}.", seat, c, e.Other))
	default:
		log.Add(p.describe(m, e))
	}
	p.Play(m, shuffler)
	if p.piles.count == pileCount+2 {
		p.tellTurnUp(log)
	}
	if !p.strict && held.size > 1 && p.hands[seat].size == 1 {
		log.Add(game.Event{Kind: "announce", Seat: seat}.
			Saying(say.New("majeure.one-left", "{who, seat} announced: one card left!", seat)))
	}
}

// describe fills in the event of a public move that is about to be played.
func (p *position) describe(m game.Move, e game.Event) game.Event {
	var laid []nogame.Card
	switch seat := m.Seat(); m.Kind() {
	case play:
		laid, e.Where = []nogame.Card{cardAt(m, 0)}, pileNames(m.Arg(1))
		// Translators: {pile} is the pile's number, and 0 where there is only one.
		e = e.Saying(say.New("majeure.played", "{who, seat} played {card}{pile, plural, =0 {} other { on pile #}}.", seat, laid[0], p.amongPiles(m.Arg(1))))
	case chord:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1), cardAt(m, 2)}, pileNames(m.Arg(3))
		// Translators: {pile} is the pile's number, and 0 where there is only one.
		e = e.Saying(say.New("majeure.chord", "{who, seat} laid the Phase Chord {cards}{pile, plural, =0 {} other { on pile #}}.",
			seat, terms.Show(laid...), p.amongPiles(m.Arg(3))))
	case split:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1)}, pileNames(p.piles.count+1)
		e = e.Saying(say.New("majeure.split", "{who, seat} split off pile {pile} with {card}, covered by {cover}.", seat, p.piles.count+1, laid[0], laid[1]))
	case join:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1)}, pileNames(1)
		if laid[0] == nogame.DoubleBack {
			e = e.Saying(say.New("majeure.joined-all", "{who, seat} joined all the piles with {card}, covered by {cover}.", seat, laid[0], laid[1]))
			break
		}
		e.Where = pileNames(m.Arg(2), m.Arg(3))
		e = e.Saying(say.New("majeure.joined", "{who, seat} joined pile {pile} to pile {keptPile} with {card}, covered by {cover}.",
			seat, m.Arg(3), m.Arg(2), laid[0], laid[1]))
	case finish:
		laid = p.hands[seat].cards.Append(nil)
		e = e.Saying(say.New("majeure.finished", "{who, seat} finished on the Harmonic Scale {cards}.", seat, terms.Show(laid...)))
	case pass:
		e = e.Saying(say.New("majeure.passed", "{who, seat} passed, with nothing to play or draw.", seat))
	case announce:
		e = e.Saying(say.New("majeure.announced", "{who, seat} announced a last card.", seat))
	}
	if laid != nil {
		e.Cards = game.Names(laid...)
	}
	return e
}

// amongPiles returns a pile's number, or 0 if there is no choice.
func (p *position) amongPiles(number int) int {
	if p.piles.count == 1 {
		return 0
	}
	return number
}

func (p *position) tellDraw(m game.Move, e game.Event, shuffler game.Shuffler, log *game.Log) {
	if p.stock.Len() == 0 {
		n := p.piles.buried.Len()
		log.Add(game.Event{Kind: eventReshuffle, Count: n}.
			Saying(say.New("majeure.reshuffled", "The covered cards were shuffled into a new stock.")))
	}
	p.Play(m, shuffler)
	c := nogame.Card(p.stock.Drawn())
	unseen, seen := terms.DrewUnseen(e.Seat), terms.Drew(e.Seat, c)
	if m.Kind() == take {
		unseen = say.New("majeure.took-unseen", "{who, seat} took a card instead of discarding.", e.Seat)
		seen = say.New("majeure.took", "{who, seat} took {card} instead of discarding.", e.Seat, c)
	}
	e.Count = 1
	terms.Secret(log, e.Saying(unseen), game.SeatsOf(e.Seat), game.Names(c), seen)
}

func (p *position) tellFoul(m game.Move, e game.Event, log *game.Log) {
	e = e.Saying(say.New("majeure.foul-early", "Foul: {who, seat} played too early.", e.Seat))
	if m.Kind() == play {
		e.Kind = eventFoul
		e = e.Saying(say.New("majeure.foul-silent", "Foul: {who, seat} tried to play a last card without announcing it.", e.Seat))
	}
	log.Add(e)
	p.Play(m, nil)
	if p.fouls.givers == 0 {
		log.Add(game.Event{Kind: eventExcused, Seat: e.Seat}.
			Saying(say.New("majeure.excused", "Nobody gave a card, since someone has only one.")))
	}
}
