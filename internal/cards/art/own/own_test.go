package own

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

func deckOf(cards ...string) Deck {
	return Deck{Paper: vec.White, Ink: vec.Black, Trim: vec.Box{X: -125, Y: -175, W: 250, H: 350}, Cards: cards}
}

func TestRead(t *testing.T) {
	for card, want := range map[string]string{
		"red/3": "red 3 []", "3/red": "red 3 []", "oval/2/red": "red 2 [oval]", "green/draw-two": "green draw-two []",
		"wild": "wild wild []", "guard/-1": "guard -1 []", "3/4": " 3 [4]", "ship/sky-blue": "sky-blue ship []",
	} {
		if r := read(card); fmt.Sprint(r.suit, " ", r.headline, " ", r.rest) != want {
			t.Errorf("%s is read as %+v, want %s", card, r, want)
		}
	}
}

func TestSuitsDifferInColourAndInEmblem(t *testing.T) {
	for _, deck := range []string{
		"a b c d e f g h i j k l", "ship red fire blue water green yellow wild", "hearts diamonds clubs spades stars", "ship tomato cart royalblue",
	} {
		suits := strings.Fields(deck)
		all := looks(suits)
		for i, suit := range suits {
			for _, other := range suits[:i] {
				if a, b := all[suit], all[other]; distance(a.colour, b.colour) < 50*50 || reflect.DeepEqual(a.emblem, b.emblem) {
					t.Errorf("%s and %s look alike in %q", suit, other, deck)
				}
			}
		}
	}
}

func TestAWordThatNamesAColourOrAShapeGetsIt(t *testing.T) {
	d := deckOf("ship/1", "red/square", "stars/2")
	if colour, _ := d.Colour("red/square"); colour.R < 180 || colour.G > 80 || colour.B > 80 {
		t.Errorf("red is %s", colour)
	}
	for card, shape := range map[string]vec.Path{"red/square": emblem.Square, "stars/2": emblem.Star} {
		if !bytes.Contains(vec.SVG(d.Face(card), d.Trim, 100, ""), []byte(shape.String())) {
			t.Errorf("%s lacks its shape", card)
		}
	}
}

// In low ink the ground is white, so whatever strays from the safe area shows.
func TestTheLongestNamesFit(t *testing.T) {
	wide := strings.Repeat("w", 20)
	d := deckOf(wide, "-4095", "red/"+wide, "a-b-c-d-e-f-g-h-i-j", "1/2/3/4/5/6", strings.Repeat(wide+"/", 5)+"-4095", "a___")
	d.LowInk = true
	for _, card := range d.Cards {
		picture := vec.Raster(d.Face(card), d.Trim, 250, 350)
		for i := 0; i < len(picture.Pix); i += 4 {
			if x, y := i/4%250, i/4/250; min(x, y, 249-x, 349-y) < 12 && picture.Pix[i+1] != 255 {
				t.Errorf("%s reaches (%d, %d)", card, x, y)
				break
			}
		}
	}
}

func TestSlugsDiffer(t *testing.T) {
	slugs := []string{"back"}
	for _, card := range []string{"back", "a/b-c", "a-b/c", "a/b/c", "a-/1", "a/-1"} {
		if slices.Contains(slugs, Slug(card)) {
			t.Errorf("%s takes the slug %s", card, Slug(card))
		}
		slugs = append(slugs, Slug(card))
	}
}
