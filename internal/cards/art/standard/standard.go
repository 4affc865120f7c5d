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
		picture = d.spots(strings.Index(ranks, rank)+2, suit, colour)
	}
	return vec.Group{ground, picture, bothWays(d.index(strings.Replace(rank, "T", "10", 1), pips[suit], colour))}, nil
}

func (d Deck) paper() vec.Colour {
	if d.LowInk {
		return vec.White
	}
	return d.Theme.Paper
}

// wash is the pale ground of a suit's pictures, which differs even between suits of one colour.
func wash(suit int) vec.Colour {
	return [...]vec.Colour{cream.Mix(teal, 0.16), cream.Mix(gold, 0.24), cream.Mix(crimson, 0.13), cream.Mix(blue, 0.17)}[suit]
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

// The typeface's Q is narrow, with a stub of a tail: on a phone it passes for a 0.
var (
	roundQ = vec.MustParsePath("M-28-35C-28-60-18-71-1-71C16-71 26-60 26-35C26-10 16 1-1 1C-18 1-28-10-28-35z" +
		"M-14-35C-14-19-10-12-1-12C8-12 12-19 12-35C12-51 8-58-1-58C-10-58-14-51-14-35z")
	tailOfQ = vec.MustParsePath("M-4-22L5-30L33 0L23 8z")
)

func (d Deck) index(rank string, pip vec.Path, colour vec.Colour) vec.Node {
	box := d.corner()
	style := lettering.Style{Display: true, Size: box.W * 1.55, Tracking: -0.03, MaxWidth: box.W * 1.04, Colour: colour}
	x, baseline := box.Centre().X, box.Y+style.Size*lettering.CapHeight
	letter := style.Centred(rank, x, baseline)
	if rank == "Q" {
		letter = vec.Place(x, baseline, style.Size/100).Draw(roundQ.Fill(colour), tailOfQ.Fill(colour))
	}
	return vec.Group{letter, emblem.At(pip, x, box.Y+box.H-box.W*0.46, box.W*0.92, colour)}
}

func (d Deck) jokerIndex() vec.Node {
	box := d.corner()
	style := lettering.Style{Display: true, Size: box.W * 0.7, MaxWidth: box.H - box.W*0.76, Colour: plum}
	word := vec.Rotate(90).Then(vec.Place(box.Centre().X, box.Y+box.W*0.76, 1))
	return vec.Group{
		emblem.At(emblem.Star, box.Centre().X, box.Y+box.W*0.3, box.W*0.7, plum),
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
func (d Deck) spots(number, suit int, colour vec.Colour) vec.Node {
	room := -d.corner().X - d.corner().W
	size, reach := min(room*0.74, 54), 118.0
	column := room - size/2 - 3
	var all vec.Group
	if d.Screen {
		// The index is as large as the pips, and must not be counted with them.
		column -= 5
		all = vec.Group{vec.Box{X: 3 - room, Y: d.Trim.Y + 16, W: 2*room - 6, H: d.Trim.H - 32}.Rounded(8).Fill(wash(suit))}
	}
	switch {
	case number <= 3:
		size, reach = max(size*1.25, 64), 100
	case number >= 9:
		size, reach = size*0.92, 122
	}
	put := func(x, height float64) {
		spot := emblem.At(pips[suit], x, -max(height, -height)*reach, size, colour)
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
