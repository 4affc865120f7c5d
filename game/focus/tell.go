package focus

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

// Every event is public. A "call" says why it was right or wrong, and is followed
// by what came of it: a "take" or two, a "lose", a "lockout", or nothing.

func (p *position) TellDeal(log *game.Log) {
	line := game.Say("{%d} shuffled and dealt %d cards face down.", p.dealer, p.size)
	switch {
	case p.stagger.staggers(p.flips+1, p.deals) && p.stagger != byTurn:
		line += " Stagger is on."
	case p.stagger == byDeal:
		line += " Stagger is off."
	}
	log.Add(game.Event{Kind: "deal", Seat: p.dealer, Count: p.size, Text: line})
}

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	before := *p
	p.Play(m, shuffler)
	switch seat := m.Seat(); {
	case m.Kind() == deal:
		p.TellDeal(log)
	case m.Kind() == call:
		before.tellCall(seat, nameOf(m), log)
		p.tellOutcome(&before, seat, nameOf(m), log)
	case p.flips > before.flips:
		log.Add(game.Event{
			Kind: "flip", Seat: seat, Cards: game.Names(p.top()),
			Text: game.Say("{%d} flipped [%s].", seat, p.top()),
		})
	}
}

func (p *position) tellCall(seat game.Seat, name nogame.Harmony, log *game.Log) {
	log.Add(game.Event{
		Kind: "call", Seat: seat, Where: []string{harmonyWords[name]},
		Text: game.Say("{%d} called %s. ", seat, name) + p.why(seat, name),
	})
}

// why says in one line what made a call right or wrong, before it is played.
func (p *position) why(seat game.Seat, name nogame.Harmony) game.Phrase {
	if p.pile < 2 {
		return "Wrong: the first card of a pile matches nothing."
	}
	lower, upper := "Harmony", "Key"
	if p.staggered() {
		lower, upper = upper, lower
	}
	switch asked, shown := p.sides(); {
	case asked != shown:
		return game.Say("Wrong: the %s below was %s, but the %s on top was %s.", lower, asked, upper, shown)
	case asked != name:
		return game.Say("Wrong name: the %s below and the %s on top were both %s.", lower, upper, asked)
	case p.held[seat].has(name):
		return "Wrong: it was a match, but for a Solid already held."
	}
	return game.Say("Right: the %s below and the %s on top were both %s.", lower, upper, name)
}

func (p *position) tellOutcome(before *position, seat game.Seat, name nogame.Harmony, log *game.Log) {
	switch {
	case p.wonBy == seat:
		if spoils := before.lost.without(name).cards(); len(spoils) > 0 {
			log.Add(game.Event{
				Kind: "take", Seat: seat, Cards: game.Names(spoils...),
				Text: game.Say("{%d} picked up %s, lost on this card.", seat, game.Show(spoils...)),
			})
		}
		holder, from := before.holder(name), game.Phrase("the table")
		if holder != game.Nobody {
			from = game.Say("{%d}", holder)
		}
		log.Add(game.Event{
			Kind: "take", Seat: seat, Other: holder, Cards: game.Names(solidOf(name)),
			Text: game.Say("{%d} took [%s] from %s.", seat, solidOf(name), string(from)),
		})
	case before.held[seat] != 0:
		lost := slices.DeleteFunc(before.held[seat].cards(), func(c nogame.Card) bool {
			return p.held[seat].has(c.Harmony())
		})
		log.Add(game.Event{
			Kind: "lose", Seat: seat, Cards: game.Names(lost...),
			Text: game.Say("{%d} lost %s.", seat, game.Show(lost...)),
		})
	case p.lockout > 0:
		log.Add(game.Event{
			Kind: "lockout", Seat: seat,
			Text: game.Say("{%d} had no Solid to lose, and must sit out %s.", seat, text.Count(p.lockout, "flip")),
		})
	}
}
