package play

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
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

// optionPhrase puts all that a move chooses into words.
func (p *Position) optionPhrase(m game.Move) game.Phrase { return p.partsPhrase(m, true) }

// partsPhrase gives only the number of the cards, unless they are to be named.
func (p *Position) partsPhrase(m game.Move, named bool) game.Phrase {
	var words []string
	parts := p.partsOf(m)
	for i, part := range parts {
		if i > 0 {
			words = append(words, link(p.verbWords(m), parts[i-1].kind, part.kind)...)
		}
		switch part.kind {
		case types.Card:
			words = append(words, p.cardsPhrase(part.cards, named))
		case types.Place:
			words = append(words, p.placeByCode(m, part.value))
		case types.Word:
			words = append(words, string(machine.Plain(p.Words.Text(int64(part.value)))))
		case types.Player:
			words = append(words, string(p.Phrase(int64(part.value), types.PlayerType)))
		default:
			words = append(words, string(p.Phrase(int64(part.value), types.NumberType)))
		}
	}
	return game.Phrase(strings.Join(words, " "))
}

// link returns the word, if any, that English puts between two parts of a move: "gave [AS] to {2}".
func link(verb string, before, after types.Kind) []string {
	is := func(verbs ...string) bool { return slices.Contains(verbs, verb) }
	switch owner := after == types.Place || after == types.Player; {
	case before == types.Player && is("ask"):
		return []string{"for"}
	case before == types.Card && owner && is("take", "draw", "steal", "buy", "pick", "remove", "borrow", "capture", "ask"):
		return []string{"from"}
	case before == types.Card && (after == types.Player || owner && is("add", "move", "give", "pass", "return", "send")):
		return []string{"to"}
	case before == types.Card && after == types.Place:
		return []string{"on"}
	}
	return nil
}

func (p *Position) placeByCode(m game.Move, code int) string {
	at, exists := p.PlaceOfCode[code]
	if !exists {
		return "a place that this game does not have"
	}
	return p.placePhrase(int(at), m.Seat())
}

// placePhrase names a place in a sentence about a seat, to whom its own need no owner.
func (p *Position) placePhrase(at int, seat game.Seat) string {
	place := &p.Places[at]
	name := string(place.Phrase())
	if place.Owners.Has(seat) {
		name = string(machine.Plain(place.Title()))
	}
	if place.Index == 0 && place.Column == 0 && place.Owners == 0 {
		return "the " + name
	}
	return name
}

func (p *Position) cardsPhrase(cards []game.Card, named bool) string {
	const mostNamed = 13
	switch {
	case len(cards) == 0:
		return "no cards"
	case named && len(cards) <= mostNamed:
		return drawn(p.Deck.Names(cards))
	case len(cards) == 1:
		return "a card"
	}
	return text.Count(len(cards), "card")
}
