// Package own draws the cards that a written game declares for itself, from their names alone.
// A name is a card's values with slashes between them: red/3, green/draw-two, wild.
//
// Lengths are as in package art. An author's words become outlines, and never reach a drawing as text.
package own

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// MaxCards is the most different cards that a game may declare.
const MaxCards = 64

const value = `([a-z][a-z0-9_-]{0,19}|-?[0-9]{1,4})`

var wellFormed = regexp.MustCompile(`^` + value + `(/` + value + `){0,5}$`)

// Check refuses any list of cards that a game could not declare.
func Check(cards []string) error {
	if len(cards) > MaxCards {
		return fmt.Errorf("a deck has at most %d different cards", MaxCards)
	}
	for i, card := range cards {
		if !wellFormed.MatchString(card) {
			return fmt.Errorf("%.40q is not the name of a declared card, such as red/3", card)
		}
		if slices.Contains(cards[:i], card) {
			return fmt.Errorf("the card %s is given twice", card)
		}
	}
	return nil
}

// Slug is a card's name in a form fit for ids and files, which no other card and no back has: red.3.
func Slug(card string) string {
	if card == "back" {
		return "_back"
	}
	return strings.ReplaceAll(card, "/", ".")
}

// A reading is a card's values, by the part that each plays on its face.
type reading struct {
	// suit gives the colour and the emblem: the first colour word, or else the first word. Numbers have none.
	suit string
	// headline is set large: the first number, or else the first word but the suit, or else the suit.
	headline string
	rest     []string
	// shaped is set if a value other than the suit names the emblem.
	shaped bool
}

func isNumber(value string) bool { return value < "a" }

func read(card string) reading {
	r := reading{rest: strings.Split(card, "/")}
	take := func(wanted ...func(string) bool) string {
		for _, is := range wanted {
			if i := slices.IndexFunc(r.rest, is); i >= 0 {
				taken := r.rest[i]
				r.rest = slices.Delete(r.rest, i, i+1)
				return taken
			}
		}
		return ""
	}
	isWord := func(value string) bool { return !isNumber(value) }
	r.suit = take(func(value string) bool { _, is := colourOf(value); return is }, isWord)
	if r.headline = take(isNumber, isWord); r.headline == "" {
		r.headline = r.suit
	}
	return r
}

// Deck is a game's cards, and a way to draw them.
type Deck struct {
	Paper, Ink vec.Colour
	Trim       vec.Box
	LowInk     bool
	Cards      []string
}

// Colour returns the colour of a card's ground.
func (d Deck) Colour(card string) (colour vec.Colour, known bool) {
	return looks(d.Cards)[read(card).suit].colour, slices.Contains(d.Cards, card)
}
