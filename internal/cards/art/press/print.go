package press

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/library"
)

// maxOffset, in millimetres, keeps every back on the paper.
const maxOffset = 8

// papers are used on their sides.
var papers = map[string]vec.Point{
	"a4":     {X: 297 * mm, Y: 210 * mm},
	"letter": {X: 11 * art.PerInch, Y: 8.5 * art.PerInch},
}

var deckTitles = map[string]string{theme.NoGame: "NoGame", theme.Nockwood: "Nockwood", theme.Standard: "Standard deck"}

// Printing says how to print a deck. Its zero value is the usual way.
type Printing struct {
	Stock
	// Paper is a4, the default, or letter.
	Paper string `json:"paper"`
	// OffsetX and OffsetY move the backs right and down, in millimetres, as one looks at the backs.
	OffsetX float64 `json:"offsetX"`
	OffsetY float64 `json:"offsetY"`
	NoBacks bool    `json:"noBacks"`
	NoRules bool    `json:"noRules"`
	// Copies says how many to print of each card, if that is more than one.
	Copies map[string]int `json:"-"`
}

// piece is the two sides of one card.
type piece struct{ front, back vec.Node }

// Print lays a deck out on sheets, each followed by its backs.
func Print(t *theme.Theme, p Printing) (vec.Document, error) {
	deck, err := p.deck(t)
	if err != nil {
		return vec.Document{}, err
	}
	paper, err := choose("paper", cmp.Or(p.Paper, "a4"), papers)
	if err != nil {
		return vec.Document{}, err
	}
	if farthest := max(math.Abs(p.OffsetX), math.Abs(p.OffsetY)); farthest > maxOffset || math.IsNaN(farthest) {
		return vec.Document{}, fmt.Errorf("backs can move %d mm at most; if they are further out, check the paper size and that the scale is 100%%", maxOffset)
	}
	name, title := deckTitles[t.Deck], deckTitles[t.Deck]+" · "+t.Name
	if t.Deck == theme.Own {
		name, title = "Cards", t.Name
		if lettering.CanSet(title) {
			name = fmt.Sprintf("%.30s", title)
		}
	}
	doc := vec.Document{Title: title, Width: paper.X, Height: paper.Y, PerInch: art.PerInch, TwoSided: !p.NoBacks}
	layout := sheet{paper, deck.Trim()}
	sheets := slices.Collect(slices.Chunk(pieces(deck, p), columns*rows))
	for i, cards := range sheets {
		label := fmt.Sprintf("%s, sheet %d of %d.", name, i+1, len(sheets))
		doc.Pages = append(doc.Pages, layout.front(cards, label+" Print at 100% (actual size). Cut from cross to cross."))
		if doc.TwoSided {
			label += fmt.Sprintf(" Backs: flip on the short edge. Moved %g mm right and %g mm down.", p.OffsetX, p.OffsetY)
			doc.Pages = append(doc.Pages, layout.back(cards, label, vec.Point{X: p.OffsetX * mm, Y: p.OffsetY * mm}))
		}
	}
	return doc, nil
}

func pieces(deck art.Deck, p Printing) []piece {
	faces := deck.Faces()
	back := faces[len(faces)-1].Node
	var all []piece
	for i, card := range deck.Cards() {
		all = append(all, slices.Repeat([]piece{{faces[i].Node, back}}, max(1, p.Copies[card]))...)
	}
	for _, g := range library.BuiltIn() {
		if !p.NoRules && g.Deck.Name == deck.Theme.Deck {
			for _, rules := range deck.RuleCards(g) {
				all = append(all, piece{rules, deck.Reference()})
			}
		}
	}
	return all
}
