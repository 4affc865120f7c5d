package play

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// Sentence puts a move into words for its maker, without what would follow from it.
func (p *Position) Sentence(m game.Move) say.Message { return p.choiceSentence(m, p.optionWords(m)) }

// choiceSentence tells a move, given the words for its parts, or nil. The commonest
// verbs have cases of their own, so that other languages can inflect them too.
func (p *Position) choiceSentence(m game.Move, what any) say.Message {
	seat, verb := m.Seat(), p.verbWords(m)
	switch did, isVerb := past(verb); {
	case isVerb && what == nil:
		// Translators: a move in a written game. {verb_past} is the author's English {verb} in the past tense:
		// show {verb} instead, as in "Ann chose “{verb}”."
		return say.New("written.did", "{who, seat} {verb, select, pass {passed} draw {drew} fold {folded} call {called} raise {raised} "+
			"end {ended} out {went out} other {{verb_past}}}.", seat, verb, did)
	case isVerb:
		// Translators: a move in a written game, with {what} cards, places, players or words. {verb_past} is the author's
		// English {verb} in the past tense: show {verb} instead, as in "Ann chose “{verb}”: {what}."
		return say.New("written.did-what", "{who, seat} {verb, select, play {played} draw {drew} discard {discarded} take {took} give {gave} "+
			"keep {kept} lead {led} bid {bid} ask {asked} name {named} other {{verb_past}}} {what}.", seat, verb, did, what)
	case what == nil:
		// Translators: {word} is the author's name for a move.
		return say.New("written.chose", "{who, seat} chose {word}.", seat, verb)
	}
	// Translators: {word} is the author's name for a move.
	return say.New("written.chose-what", "{who, seat} chose {word}: {what}.", seat, verb, what)
}

func (p *Position) transferSentence(moved transfer, named bool) say.Message {
	giver, taker := game.Seat(p.Places[moved.from].Seat), game.Seat(p.Places[moved.to].Seat)
	switch {
	case giver == 0 && moved.under:
		return say.New("written.went-under", "{cards} went from {place} to the bottom of {otherPlace}.",
			p.openingCards(moved.cards, named), p.placeWords(moved.from, 0), p.placeWords(moved.to, 0))
	case giver == 0 && taker == 0:
		// Translators: {cards} may be one or several.
		return say.New("written.went", "{cards} went from {place} to {otherPlace}.",
			p.openingCards(moved.cards, named), p.placeWords(moved.from, 0), p.placeWords(moved.to, 0))
	}
	switch cards := p.cardsWords(moved.cards, named); {
	case moved.under:
		return say.New("written.put-under", "{who, seat} put {cards} under {place}.", giver, cards, p.placeWords(moved.to, giver))
	case giver == 0:
		return say.New("written.got", "{who, seat} got {cards} from {place}.", taker, cards, p.placeWords(moved.from, taker))
	case taker == 0:
		return say.New("written.put", "{who, seat} put {cards} on {place}.", giver, cards, p.placeWords(moved.to, giver))
	case giver == taker:
		return say.New("written.moved", "{who, seat} moved {cards} from {place} to {otherPlace}.",
			giver, cards, p.placeWords(moved.from, giver), p.placeWords(moved.to, giver))
	default:
		return say.New("written.got-from", "{who, seat} got {cards} from {whom, seat}.", taker, cards, giver)
	}
}

func (p *Position) shuffleSentence(at int) say.Message {
	place := &p.Places[at]
	name := machine.Plain(place.Title())
	if isOnlyOne(place) {
		// Translators: {name} is the author's name for a place for cards.
		return say.New("written.shuffled-the", "The {name} was shuffled.", name)
	}
	return say.New("written.shuffled", "{place} was shuffled.", withOwner(game.Phrase(text.Capital(string(name))), place))
}

func (p *Position) showSentence(cards any, at int, to game.Seats) say.Message {
	audience := "some"
	switch to {
	case game.Everyone:
		audience, to = "all", 0
	case 0:
		audience = "none"
	}
	if owner := game.Seat(p.Places[at].Seat); owner != 0 {
		return say.New("written.showed", "{who, seat} showed {cards}{audience, select, all {} none { to nobody} other { to {whom, seats}}}.",
			owner, cards, audience, to)
	}
	return say.New("written.table-showed", "From {place}, the table showed {cards}{audience, select, all {} none { to nobody} other { to {whom, seats}}}.",
		p.placeWords(at, 0), cards, audience, to)
}
