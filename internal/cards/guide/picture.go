package guide

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// perRow is half the ring, so that a Harmony fills two rows.
	perRow = 9
	gap    = 16.0
	// A PNG has 300 dots an inch, unless that would pass maxPixels.
	finest    = 3.0
	maxPixels = 2400.0
)

// Picture is a drawing of some cards, in rows, on a transparent ground.
type Picture struct {
	drawing vec.Group
	view    vec.Box
	title   string
}

// Draw lays out the cards in the order given. Printed cards have their Matrix and small print.
func (h Hand) Draw(t *theme.Theme, printed bool) (Picture, error) {
	if t.Deck != h.Deck() {
		return Picture{}, fmt.Errorf("%s is a theme for %s, and these cards are %s's", t.Name, t.Deck, h.Deck())
	}
	deckArt := art.New(t)
	deckArt.Screen = !printed
	cards := h.Cards()
	columns := perRow
	if h.Deck() == Nockwood {
		columns = nockwoodHand
	}
	across, down := deckArt.Width+gap, art.Height+gap
	p := Picture{title: strings.Join(cards, " "), view: vec.Box{
		X: -across / 2, Y: -down / 2,
		W: across * float64(min(len(cards), columns)), H: down * float64((len(cards)+columns-1)/columns),
	}}
	for i, card := range cards {
		face, err := deckArt.Face(card)
		if err != nil {
			return Picture{}, err
		}
		// The line round the edge shows a pale card on a white page.
		const radius = 15
		edge := deckArt.Trim().Rounded(radius).Stroke(2, t.Paper.Mix(vec.Black, 0.35))
		p.drawing = append(p.drawing, vec.Place(across*float64(i%columns), down*float64(i/columns), 1).Draw(edge, deckArt.Cut(face)))
	}
	return p, nil
}

// SVG renders the cards at their true size.
func (p Picture) SVG() []byte { return vec.SVG(p.drawing, p.view, art.PerInch, p.title) }

// PNG renders the cards at most 2400 pixels wide or high.
func (p Picture) PNG() ([]byte, error) {
	scale := min(finest, maxPixels/max(p.view.W, p.view.H))
	var file bytes.Buffer
	err := png.Encode(&file, vec.Raster(p.drawing, p.view, int(p.view.W*scale), int(p.view.H*scale)))
	return file.Bytes(), err
}
