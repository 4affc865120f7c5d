package forcemajeure

import (
	"strconv"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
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
	log.Add(game.Event{
		Kind: eventTurnUp, Cards: game.Names(top), Where: pileNames(n),
		Text: game.Say("[%s] was turned up as pile %d.", top, n),
	})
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
		e.Other, e.Count, e.Text = p.fouls.offender, 1, game.Say("{%d} gave a card to {%d}.", seat, p.fouls.offender)
		c := cardAt(m, 0)
		log.AddSecret(e, game.SeatsOf(seat, e.Other), game.Names(c), game.Say("{%d} gave [%s] to {%d}.", seat, c, e.Other))
	default:
		log.Add(p.describe(m, e))
	}
	p.Play(m, shuffler)
	if p.piles.count == pileCount+2 {
		p.tellTurnUp(log)
	}
	if !p.strict && held.size > 1 && p.hands[seat].size == 1 {
		log.Add(game.Event{Kind: "announce", Seat: seat, Text: game.Say("{%d} announced: one card left!", seat)})
	}
}

// describe fills in the event of a public move that is about to be played.
func (p *position) describe(m game.Move, e game.Event) game.Event {
	var laid []nogame.Card
	switch seat := m.Seat(); m.Kind() {
	case play:
		laid, e.Where = []nogame.Card{cardAt(m, 0)}, pileNames(m.Arg(1))
		e.Text = game.Say("{%d} played %s%s.", seat, game.Show(laid...), p.onPile(m.Arg(1)))
	case chord:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1), cardAt(m, 2)}, pileNames(m.Arg(3))
		e.Text = game.Say("{%d} laid the Phase Chord %s%s.", seat, game.Show(laid...), p.onPile(m.Arg(3)))
	case split:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1)}, pileNames(p.piles.count+1)
		e.Text = game.Say("{%d} split off pile %d with [%s], covered by [%s].", seat, p.piles.count+1, laid[0], laid[1])
	case join:
		laid, e.Where = []nogame.Card{cardAt(m, 0), cardAt(m, 1)}, pileNames(1)
		what := game.Phrase("all the piles")
		if laid[0] != nogame.DoubleBack {
			e.Where, what = pileNames(m.Arg(2), m.Arg(3)), game.Say("pile %d to pile %d", m.Arg(3), m.Arg(2))
		}
		e.Text = game.Say("{%d} joined %s with [%s], covered by [%s].", seat, what, laid[0], laid[1])
	case finish:
		laid = p.hands[seat].cards.Append(nil)
		e.Text = game.Say("{%d} finished on the Harmonic Scale %s.", seat, game.Show(laid...))
	case pass:
		e.Text = game.Say("{%d} passed, with nothing to play or draw.", seat)
	case announce:
		e.Text = game.Say("{%d} announced a last card.", seat)
	}
	if laid != nil {
		e.Cards = game.Names(laid...)
	}
	return e
}

// onPile names a pile only where there is a choice.
func (p *position) onPile(number int) string {
	if p.piles.count == 1 {
		return ""
	}
	return " on pile " + strconv.Itoa(number)
}

func (p *position) tellDraw(m game.Move, e game.Event, shuffler game.Shuffler, log *game.Log) {
	if p.stock.Len() == 0 {
		n := p.piles.buried.Len()
		log.Add(game.Event{Kind: eventReshuffle, Count: n, Text: "The covered cards were shuffled into a new stock."})
	}
	p.Play(m, shuffler)
	c := nogame.Card(p.stock.Drawn())
	format := "{%d} drew %s."
	if m.Kind() == take {
		format = "{%d} took %s instead of discarding."
	}
	e.Count, e.Text = 1, game.Say(format, e.Seat, "a card")
	log.AddSecret(e, game.SeatsOf(e.Seat), game.Names(c), game.Say(format, e.Seat, game.Show(c)))
}

func (p *position) tellFoul(m game.Move, e game.Event, log *game.Log) {
	e.Text = game.Say("Foul: {%d} played too early.", e.Seat)
	if m.Kind() == play {
		e.Kind, e.Text = eventFoul, game.Say("Foul: {%d} tried to play a last card without announcing it.", e.Seat)
	}
	log.Add(e)
	p.Play(m, nil)
	if p.fouls.givers == 0 {
		log.Add(game.Event{Kind: eventExcused, Seat: e.Seat, Text: "Nobody gave a card, since someone has only one."})
	}
}
