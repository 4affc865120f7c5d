// Package art draws the cards of every deck, once, for screens, files and printers.
//
// Lengths are in hundredths of an inch, from the centre of the upright card.
package art

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/art/own"
	"github.com/baize-cards/baize/internal/cards/art/standard"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// The measures of a card.
const (
	PerInch     = 100.0
	PokerWidth  = matrix.CardWidth
	BridgeWidth = 225.0
	Height      = matrix.CardHeight
	// Bleed is how far the ground runs on beyond the cut. Nothing that matters lies nearer than
	// this to the cut on the inside, either.
	Bleed  = 12.5
	corner = 15.0
)

// Back stands for the back wherever a card is named.
const Back = "back"

// Deck is a theme, and the way in which to draw it.
type Deck struct {
	Theme *theme.Theme
	Width float64
	// Screen leaves out the Matrix and the small print, and gives cards an edge.
	Screen bool
	// LowInk leaves most of each card white.
	LowInk bool
}

// New returns the deck as it is printed, at poker size.
func New(t *theme.Theme) Deck { return Deck{Theme: t, Width: PokerWidth} }

// Cards lists the notation of every card in deck order, the Sigil or Joker included.
func (d Deck) Cards() []string {
	var cards []string
	switch d.Theme.Deck {
	case theme.Standard:
		return standard.Cards()
	case theme.Own:
		return slices.Clone(d.Theme.Cards)
	case theme.NoGame:
		for c := range nogame.Card(nogame.Size) {
			cards = append(cards, c.String())
		}
		return cards
	}
	for c := range nockwood.Sigil + 1 {
		cards = append(cards, c.String())
	}
	return cards
}

// Trim is the cut card.
func (d Deck) Trim() vec.Box { return vec.Box{X: -d.Width / 2, Y: -Height / 2, W: d.Width, H: Height} }

// Face draws a card or the Back, out to the Bleed and perhaps beyond: callers clip it.
func (d Deck) Face(card string) (vec.Node, error) {
	switch {
	case slices.Contains(d.Theme.Cards, card):
		return d.own().Face(card), nil
	case card == Back:
		return d.back(), nil
	case d.Theme.Deck == theme.Own:
		return nil, fmt.Errorf("%.40q is not a card of this deck", card)
	case d.Theme.Deck == theme.Standard:
		return d.standard().Face(card)
	case d.Theme.Deck == theme.NoGame:
		c, err := nogame.Parse(card)
		if err != nil {
			return nil, err
		}
		return d.nogameFace(c), nil
	}
	c, err := nockwood.Parse(card)
	if err != nil {
		return nil, err
	}
	return d.nockwoodFace(c), nil
}

// Faces draws every card in deck order, and then the Back.
func (d Deck) Faces() []vec.Symbol {
	var faces []vec.Symbol
	for _, card := range d.Cards() {
		face, _ := d.Face(card) // the deck's own notation always parses
		if d.Theme.Deck == theme.Own {
			card = own.Slug(card)
		}
		faces = append(faces, vec.Symbol{Name: card, Node: face})
	}
	return append(faces, vec.Symbol{Name: Back, Node: d.back()})
}

// Cut trims a face to the finished card, with its round corners.
func (d Deck) Cut(face vec.Node) vec.Node {
	outline := d.Trim().Rounded(corner)
	if d.Screen {
		// The pale edge parts a card from its neighbour in a fan, and from the cloth.
		const edge = 5
		return vec.Group{outline.Fill(d.Theme.Paper), d.Trim().Grow(-edge).Rounded(corner - edge + 1).Clip(face)}
	}
	return outline.Clip(face)
}

// Image renders a finished card, or the Back, so many pixels wide. Its corners are transparent.
func (d Deck) Image(card string, width int) (*image.RGBA, error) {
	const maxWidth = 8000
	if width < 1 || width > maxWidth {
		return nil, fmt.Errorf("a card is 1 to %d pixels wide, not %d", maxWidth, width)
	}
	face, err := d.Face(card)
	if err != nil {
		return nil, err
	}
	return vec.Raster(d.Cut(face), d.Trim(), width, int(float64(width)*Height/d.Width+0.5)), nil
}

// Sprite renders the whole deck as one SVG, in which each card's id is prefix and then its Slug.
func (d Deck) Sprite(prefix string) []byte {
	faces := d.Faces()
	for i, face := range faces {
		faces[i] = vec.Symbol{Name: Slug(face.Name), Node: d.Cut(face.Node)}
	}
	return vec.Sprite(prefix, faces)
}

var slugs = strings.NewReplacer(`\`, "", "/", "-")

// Slug is a card's notation in a form fit for ids and file names: LM for LM\, Di-Co for Di/Co.
func Slug(card string) string { return slugs.Replace(card) }
