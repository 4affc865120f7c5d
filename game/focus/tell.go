package focus

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

// Every event is public. A "call" says why it was right or wrong, and is followed
// by what came of it: a "take" or two, a "lose", a "lockout", or nothing.

func (p *position) TellDeal(log *game.Log) {
	stagger := ""
	switch {
	case p.stagger.staggers(p.flips+1, p.deals) && p.stagger != byTurn:
		stagger = "on"
	case p.stagger == byDeal:
		stagger = "off"
	}
	log.Add(game.Event{Kind: "deal", Seat: p.dealer, Count: p.size}.Saying(say.New("focus.dealt",
		"{who, seat} shuffled and dealt {n} cards face down.{stagger, select, on { Stagger is on.} off { Stagger is off.} other {}}",
		p.dealer, p.size, stagger)))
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
		log.Add(game.Event{Kind: "flip", Seat: seat, Cards: game.Names(p.top())}.
			Saying(say.New("focus.flipped", "{who, seat} flipped {card}.", seat, p.top())))
	}
}

func (p *position) tellCall(seat game.Seat, name nogame.Harmony, log *game.Log) {
	log.Add(game.Event{Kind: "call", Seat: seat, Where: []string{harmonyWords[name]}}.
		Saying(say.New("focus.called-out", "{who, seat} called {harmony}. {verdict}", seat, name, p.why(seat, name))))
}

// why says in one line what made a call right or wrong, before it is played.
func (p *position) why(seat game.Seat, name nogame.Harmony) say.Message {
	if p.pile < 2 {
		return say.New("focus.wrong-first", "Wrong: the first card of a pile matches nothing.")
	}
	// Translators: what is compared on a card, as {lower} or {upper}.
	lower, upper := say.New("focus.harmony", "Harmony"), say.New("focus.key", "Key")
	if p.staggered() {
		lower, upper = upper, lower
	}
	switch asked, shown := p.sides(); {
	case asked != shown:
		return say.New("focus.wrong", "Wrong: the {lower} below was {harmony}, but the {upper} on top was {otherHarmony}.", lower, asked, upper, shown)
	case asked != name:
		return say.New("focus.wrong-name", "Wrong name: the {lower} below and the {upper} on top were both {harmony}.", lower, upper, asked)
	case p.held[seat].has(name):
		return say.New("focus.wrong-held", "Wrong: it was a match, but for a Solid already held.")
	}
	return say.New("focus.right", "Right: the {lower} below and the {upper} on top were both {harmony}.", lower, upper, name)
}

func (p *position) tellOutcome(before *position, seat game.Seat, name nogame.Harmony, log *game.Log) {
	switch {
	case p.wonBy == seat:
		if spoils := before.lost.without(name).cards(); len(spoils) > 0 {
			log.Add(game.Event{Kind: "take", Seat: seat, Cards: game.Names(spoils...)}.
				Saying(say.New("focus.picked-up", "{who, seat} picked up {cards}, lost on this card.", seat, terms.Show(spoils...))))
		}
		holder := before.holder(name)
		words := say.New("focus.took", "{who, seat} took {card} from the table.", seat, solidOf(name))
		if holder != game.Nobody {
			words = say.New("focus.took-from", "{who, seat} took {card} from {holder, seat}.", seat, solidOf(name), holder)
		}
		log.Add(game.Event{Kind: "take", Seat: seat, Other: holder, Cards: game.Names(solidOf(name))}.Saying(words))
	case before.held[seat] != 0:
		lost := slices.DeleteFunc(before.held[seat].cards(), func(c nogame.Card) bool {
			return p.held[seat].has(c.Harmony())
		})
		log.Add(game.Event{Kind: "lose", Seat: seat, Cards: game.Names(lost...)}.
			Saying(say.New("focus.lost", "{who, seat} lost {cards}.", seat, terms.Show(lost...))))
	case p.lockout > 0:
		log.Add(game.Event{Kind: "lockout", Seat: seat}.
			Saying(say.New("focus.sits-out", "{who, seat} had no Solid to lose, and must sit out {n, plural, one {# flip} other {# flips}}.", seat, p.lockout)))
	}
}
