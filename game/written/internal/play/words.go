package play

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/say"
)

// A part is one argument of a move: some cards, or another value.
type part struct {
	kind  types.Kind
	cards []game.Card
	value int
}

func (p *Position) partsOf(m game.Move) (parts []part) {
	of, arg := p.Verbs[m.Kind()-1].Parts(), 0
	for _, t := range of {
		if t.Kind == types.List {
			parts = append(parts, part{kind: types.Card, cards: m.Group(len(of)-1, nil)})
			continue
		}
		next := part{kind: t.Kind, value: m.Arg(arg)}
		if arg++; t.Kind == types.Card {
			next.cards = []game.Card{game.Card(next.value)}
		}
		parts = append(parts, next)
	}
	return parts
}

// CardsOf returns the cards that a move names.
func (p *Position) CardsOf(m game.Move) (cards []game.Card) {
	for _, part := range p.partsOf(m) {
		cards = append(cards, part.cards...)
	}
	return cards
}

// optionWords puts all that a move chooses into words.
func (p *Position) optionWords(m game.Move) any { return p.partsWords(m, true) }

// partsWords is an argument for a message, or nil if the move is only its verb.
// It gives only the number of the cards, unless they are to be named.
func (p *Position) partsWords(m game.Move, named bool) (words any) {
	parts := p.partsOf(m)
	for i, part := range parts {
		if next := p.partWords(m, part, named); i == 0 {
			words = next
		} else {
			words = link(p.verbWords(m), words, parts[i-1], next, part)
		}
	}
	return words
}

func (p *Position) partWords(m game.Move, part part, named bool) any {
	switch part.kind {
	case types.Card:
		return p.cardsWords(part.cards, named)
	case types.Place:
		return p.placeByCode(m, part.value)
	case types.Word:
		return machine.Plain(p.Words.Text(int64(part.value)))
	case types.Player:
		// Translators: a player who is the object of a move, as in "Ann asked you".
		return say.New("written.player", "{whom_is, select, you {you} other {{whom}}}", say.Seat(part.value))
	}
	return part.value
}

// link joins two parts of a move with the word, if any, that its verb needs: "gave [AS] to {2}".
func link(verb string, first any, before part, second any, after part) any {
	is := func(verbs ...string) bool { return slices.Contains(verbs, verb) }
	takes := is("take", "draw", "steal", "buy", "pick", "remove", "borrow", "capture", "ask")
	switch {
	case before.kind == types.Player && is("ask"):
		// Translators: the {what} of a move, as in "asked Ann for kings".
		return say.New("written.asked-for", "{player} for {thing}", first, second)
	case before.kind != types.Card:
	case after.kind == types.Player && takes:
		// Translators: the {what} of a move, as in "took 2 cards from Ann".
		return say.New("written.from-player", "{cards} from {whom, seat}", first, say.Seat(after.value))
	case after.kind == types.Player:
		// Translators: the {what} of a move, as in "gave 2 cards to Ann".
		return say.New("written.to-player", "{cards} to {whom, seat}", first, say.Seat(after.value))
	case after.kind == types.Place && takes:
		// Translators: the {what} of a move, as in "took a card from the stock".
		return say.New("written.from-place", "{cards} from {place}", first, second)
	case after.kind == types.Place && is("add", "move", "give", "pass", "return", "send"):
		// Translators: the {what} of a move, as in "added a card to the meld".
		return say.New("written.to-place", "{cards} to {place}", first, second)
	case after.kind == types.Place:
		// Translators: the {what} of a move, as in "played a card on the pile".
		return say.New("written.on-place", "{cards} on {place}", first, second)
	}
	return say.Spaced(first, second)
}

func (p *Position) placeByCode(m game.Move, code int) any {
	at, exists := p.PlaceOfCode[code]
	if !exists {
		return say.New("written.no-place", "a place that this game does not have")
	}
	return p.placeWords(int(at), m.Seat())
}

// placeWords names a place in a sentence about a seat, to whom its own need no owner.
func (p *Position) placeWords(at int, seat game.Seat) any {
	place := &p.Places[at]
	switch name := machine.Plain(place.Title()); {
	case isOnlyOne(place):
		// Translators: a {place} for cards. Its name is the author's, in any language and of unknown gender.
		return say.New("written.the-place", "the {name}", name)
	case place.Owners.Has(seat):
		return name
	default:
		return withOwner(name, place)
	}
}

func isOnlyOne(place *machine.Place) bool {
	return place.Index == 0 && place.Column == 0 && place.Owners == 0
}

func withOwner(name game.Phrase, place *machine.Place) any {
	switch {
	case place.Seat > 0:
		// Translators: a {place} for cards, and whose it is.
		return say.New("written.players-place", "{name} ({owner, seat})", name, say.Seat(place.Seat))
	case place.Team > 0:
		// Translators: a {place} for cards, and whose it is.
		return say.New("written.teams-place", "{name} (team {team})", name, place.Team)
	}
	return name
}

const mostNamed = 13

func (p *Position) cardsWords(cards []game.Card, named bool) any {
	if named && len(cards) > 0 && len(cards) <= mostNamed {
		return say.Cards(p.Deck.Names(cards))
	}
	// Translators: the {cards} of a move, when they are not shown.
	return say.New("written.cards", "{n, plural, =0 {no cards} one {a card} other {# cards}}", len(cards))
}

// openingCards is cardsWords at the start of a sentence, for one card or more.
func (p *Position) openingCards(cards []game.Card, named bool) any {
	if named && len(cards) <= mostNamed {
		return p.cardsWords(cards, named)
	}
	// Translators: the {cards} that begin a sentence, when they are not shown.
	return say.New("written.cards-first", "{n, plural, one {A card} other {# cards}}", len(cards))
}
