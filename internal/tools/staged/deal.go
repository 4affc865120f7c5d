package staged

import (
	"image"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// faceWidth, in pixels, is finer than any generated photo shows a card.
const faceWidth = 600

type faceKey struct {
	deck art.Deck
	card string
}

var faces sync.Map

func face(deck art.Deck, card string) *image.RGBA {
	if known, ok := faces.Load(faceKey{deck, card}); ok {
		return known.(*image.RGBA)
	}
	drawn, err := deck.Image(card, faceWidth)
	if err != nil {
		panic(err)
	}
	faces.Store(faceKey{deck, card}, drawn)
	return drawn
}

// Printed returns a card as a deck prints it. It panics if the deck has no such card.
func Printed(deck art.Deck, card string) Card { return Card{Name: card, Face: face(deck, card)} }

// NoGame returns cards in the default design.
func NoGame(names ...string) []Card {
	cards := make([]Card, len(names))
	for i, name := range names {
		cards[i] = Printed(art.New(theme.Default(theme.NoGame)), name)
	}
	return cards
}

// Rows lays NoGame cards on a grid, as carelessly as people do. In each row, "."
// is a gap and a leading "~" turns a card half round.
func Rows(random *rand.Rand, rows ...string) (cards []Card) {
	for y, row := range rows {
		for x, word := range strings.Fields(row) {
			if word == "." {
				continue
			}
			name, turned := strings.CutPrefix(word, "~")
			card := NoGame(name)[0]
			card.Centre = geom.Point{float64(x-1)*285 + between(random, -12, 12), (float64(y)-0.5)*385 + between(random, -12, 12)}
			card.Angle = between(random, -4, 4)
			if turned {
				card.Angle += 180
			}
			cards = append(cards, card)
		}
	}
	return cards
}

// Deal returns different cards of one deck, in any of the built-in designs.
func Deal(random *rand.Rand, count int) []Card {
	return deal(random, count, anyDeck(random))
}

// Decoys returns things that must not be read: cards drawn without their Matrix,
// as another edition's are, and slips of paper with other black and white grids.
func Decoys(random *rand.Rand, count int) []Card {
	deck := anyDeck(random)
	deck.Screen = true
	cards := deal(random, count, deck)
	for i := range cards {
		cards[i].Name = ""
		if i%2 == 0 {
			cards[i] = slip(random)
		}
	}
	return cards
}

func anyDeck(random *rand.Rand) art.Deck {
	themes := theme.All()
	return art.New(themes[random.IntN(len(themes))])
}

func deal(random *rand.Rand, count int, deck art.Deck) []Card {
	names := deck.Cards()
	cards := make([]Card, count)
	for i, n := range random.Perm(len(names))[:count] {
		cards[i] = Printed(deck, names[n])
	}
	return cards
}
