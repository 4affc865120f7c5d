// Package decks describes each deck as the language sees it: its cards'
// names and attributes, and its functions.
package decks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

// MaxCards is the most different cards in a deck.
const MaxCards = 64

// A Deck is immutable.
type Deck struct {
	game.Deck
	// Size counts every card, and Listed the first of them, which "deck" lists.
	Size, Listed int
	Attributes   []Attribute
	// Extras names the cards that are not listed.
	Extras map[string]game.Card
	// Relations are functions of two cards, as the cards that go with each.
	Relations map[string]*[MaxCards]uint64
	// Groups are functions of a list of cards.
	Groups map[string]func([]game.Card) bool
	// Suit is the attribute that the cards of a run share, unless the author says otherwise.
	Suit string
}

// An Attribute is something that cards have.
type Attribute struct {
	Name string
	Type *types.Type
	// Of returns a card's int, string or []string, or nil if the card lacks it.
	Of func(game.Card) any
}

// Attribute returns the index of the attribute of that name, or -1.
func (d *Deck) Attribute(name string) int {
	return slices.IndexFunc(d.Attributes, func(a Attribute) bool { return a.Name == name })
}

// Words lists the words that an attribute can be or hold, in deck order.
func (d *Deck) Words(attribute int) (words []string) {
	for c := range game.Card(d.Size) {
		var some []string
		switch value := d.Attributes[attribute].Of(c).(type) {
		case string:
			some = []string{value}
		case []string:
			some = value
		}
		for _, word := range some {
			if !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}

// withName adds the attribute that every card has. It comes last, so that the
// words of the others are numbered first.
func (d *Deck) withName() *Deck {
	d.Attributes = append(d.Attributes, Attribute{"name", types.WordType, func(c game.Card) any { return d.Format(c) }})
	return d
}

// byNames gives notation to a deck whose cards are read by their names, in any letter case.
func byNames(deck, hint string, names []string) game.Deck {
	return game.Deck{
		Name:   deck,
		Format: func(c game.Card) string { return names[c] },
		Parse: func(word string) (game.Card, error) {
			for c, name := range names {
				if strings.EqualFold(word, name) {
					return game.Card(c), nil
				}
			}
			if near, ok := text.Nearest(word, names); ok && len(word) > 3 {
				return 0, fmt.Errorf("%.30q is not a card of this game: did you mean %q?", word, near)
			}
			return 0, fmt.Errorf("%.30q is not a card of this game: they are written like %s", word, hint)
		},
	}
}

// Names lists the decks that a game may name.
var Names = []string{"standard", "nogame", "nockwood"}

// Named returns the deck of that name, or nil.
func Named(name string) *Deck {
	return map[string]*Deck{"standard": standardDeck, "nogame": nogameDeck, "nockwood": nockwoodDeck}[name]
}
