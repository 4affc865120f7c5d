// Package standard draws the 52 cards of the common deck, its Joker and its back.
//
// Lengths are as in package art.
package standard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	ranks, suits = "23456789TJQKA", "CDHS"
	joker        = "Joker"
)

const (
	clubs = iota
	diamonds
	hearts
	spades
)

var pips = [...]vec.Path{emblem.Club, emblem.Diamond, emblem.Heart, emblem.Spade}

// Cards lists the notation of every card in deck order, the Joker last.
func Cards() (cards []string) {
	for _, suit := range suits {
		for _, rank := range ranks {
			cards = append(cards, string(rank)+string(suit))
		}
	}
	return append(cards, joker)
}

// Deck is a way to draw the cards.
type Deck struct {
	Theme *theme.Theme
	Trim  vec.Box
	// Screen makes the index large enough for a phone.
	Screen bool
	LowInk bool
}

// Colour returns the colour of a card's suit.
func (d Deck) Colour(card string) (colour vec.Colour, known bool) {
	i := slices.Index(Cards(), card)
	if i < 0 || card == joker {
		return plum, i >= 0
	}
	return d.Theme.Suits[i/len(ranks)].Colour, true
}

// Face draws a card, out beyond its bleed.
func (d Deck) Face(card string) (vec.Node, error) {
	colour, known := d.Colour(card)
	if !known {
		return nil, fmt.Errorf("%.30q is not a card of the standard deck: they are written like 2C, TD, QS and AH", card)
	}
	ground := theme.Field.Path().Fill(d.paper())
	if card == joker {
		return vec.Group{ground, d.jester(), bothWays(d.jokerIndex())}, nil
	}
	rank, suit := card[:1], strings.IndexByte(suits, card[1])
	var picture vec.Node
	switch rank {
	case "A":
		picture = d.ace(suit, colour)
	case "J", "Q", "K":
		picture = d.court(courts[card], suit, colour)
	default:
		picture = d.spots(strings.Index(ranks, rank)+2, pips[suit], colour)
	}
	return vec.Group{ground, picture, bothWays(d.index(strings.Replace(rank, "T", "10", 1), pips[suit], colour))}, nil
}

func (d Deck) paper() vec.Colour {
	if d.LowInk {
		return vec.White
	}
	return d.Theme.Paper
}

// bothWays repeats a drawing for whoever sits opposite.
func bothWays(nodes ...vec.Node) vec.Node {
	return vec.Group{vec.Group(nodes), vec.Rotate(180).Draw(nodes...)}
}

// corner is the room that the index takes, at the top left.
func (d Deck) corner() vec.Box {
	if d.Screen {
		return vec.Box{X: d.Trim.X + 10, Y: d.Trim.Y + 15, W: 56, H: 122}
	}
	return vec.Box{X: d.Trim.X + 14, Y: d.Trim.Y + 17, W: 36, H: 80}
}

func (d Deck) index(rank string, pip vec.Path, colour vec.Colour) vec.Node {
	box := d.corner()
	style := lettering.Style{Display: true, Size: box.W * 1.55, Tracking: -0.03, MaxWidth: box.W * 1.04, Colour: colour}
	return vec.Group{
		style.Centred(rank, box.Centre().X, box.Y+style.Size*lettering.CapHeight),
		emblem.At(pip, box.Centre().X, box.Y+box.H-box.W*0.46, box.W*0.92, colour),
	}
}

func (d Deck) jokerIndex() vec.Node {
	box := d.corner()
	style := lettering.Style{Display: true, Size: box.W * 0.82, MaxWidth: box.H * 0.72, Colour: plum}
	word := vec.Rotate(90).Then(vec.Place(box.Centre().X, box.Y+box.W*0.9, 1))
	return vec.Group{
		emblem.At(emblem.Star, box.Centre().X, box.Y+box.W*0.4, box.W*0.86, plum),
		word.Draw(style.Left("JOKER", 0, style.Size*lettering.CapHeight/2)),
	}
}

// layouts has, for each number, the heights of its pairs of pips and of those in the middle, from -1 to 1.
var layouts = map[int]struct{ pairs, middle []float64 }{
	2:  {nil, []float64{-1, 1}},
	3:  {nil, []float64{-1, 0, 1}},
	4:  {[]float64{-1, 1}, nil},
	5:  {[]float64{-1, 1}, []float64{0}},
	6:  {[]float64{-1, 0, 1}, nil},
	7:  {[]float64{-1, 0, 1}, []float64{-0.5}},
	8:  {[]float64{-1, 0, 1}, []float64{-0.5, 0.5}},
	9:  {[]float64{-1, -1.0 / 3, 1.0 / 3, 1}, []float64{0}},
	10: {[]float64{-1, -1.0 / 3, 1.0 / 3, 1}, []float64{-2.0 / 3, 2.0 / 3}},
}

// spots lays out a number's pips. Those below the middle stand on their heads.
func (d Deck) spots(number int, pip vec.Path, colour vec.Colour) vec.Node {
	room := -d.corner().X - d.corner().W
	size, reach := min(room*0.8, 54), 112.0
	column := room - size/2 - 3
	if number <= 3 {
		size, reach = size*1.35, 100
	}
	var all vec.Group
	put := func(x, height float64) {
		spot := emblem.At(pip, x, -max(height, -height)*reach, size, colour)
		if height > 0 {
			spot = vec.Rotate(180).Draw(spot)
		}
		all = append(all, spot)
	}
	for _, height := range layouts[number].pairs {
		put(-column, height)
		put(column, height)
	}
	for _, height := range layouts[number].middle {
		put(0, height)
	}
	return all
}
