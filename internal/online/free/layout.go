package free

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// New lays a table, and returns it with the first entry of its log. The cards
// that the layout does not name are shuffled into its face-down places, and any
// that are left go to the pile with the most of those, or else to a new one.
func New(deck Deck, layout wire.FreeLayout, dealer game.Shuffler) (*Table, [][]byte, error) {
	t := &Table{Deck: deck}
	unnamed, err := unnamedIn(layout, deck.faces())
	if err != nil {
		return nil, nil, err
	}
	unnamed = shuffled(unnamed, orderBy(dealer))
	stock, mostHidden := -1, 0
	for i, given := range layout.Piles {
		p, hidden := pile{ID: t.newID(), Version: 1, Angle: degrees(given.Angle), Spread: given.Spread}, 0
		p.putAt(given.X, given.Y)
		for _, face := range given.Cards {
			c := laid(face, true)
			if face == "" {
				c, unnamed = laid(unnamed[0], false), unnamed[1:]
				hidden++
			}
			p.Cards = append(p.Cards, c)
		}
		if t.Piles = append(t.Piles, p); hidden > mostHidden {
			stock, mostHidden = i, hidden
		}
	}
	if stock < 0 && len(unnamed) > 0 {
		stock, t.Piles = len(t.Piles), append(t.Piles, t.besideAll())
	}
	if stock >= 0 {
		t.Piles[stock].Cards = append(allLaid(unnamed, false), t.Piles[stock].Cards...)
	}
	for _, a := range layout.Areas {
		a.ID = 0
		err = cmp.Or(err, t.addArea(a))
	}
	for _, r := range layout.Note {
		err = cmp.Or(err, t.addRule(len(t.Note), r.Text))
	}
	return t, t.logged([][]byte{encode(t)}), err
}

// unnamedIn checks a layout's piles, and returns the cards that do not lie face up in them.
func unnamedIn(layout wire.FreeLayout, all []string) ([]string, error) {
	room := len(all)
	for _, p := range layout.Piles {
		if room -= len(p.Cards); room < 0 {
			return nil, refuse(wire.CodeInvalid, say.New("free.layout-size", "This set-up has more cards than its deck."))
		}
		if len(p.Cards) == 0 {
			return nil, refuse(wire.CodeInvalid, say.New("free.layout-pile", "This set-up has a pile with no cards."))
		}
		for _, face := range p.Cards {
			if i := slices.Index(all, face); i >= 0 {
				all = slices.Delete(all, i, i+1)
			} else if face != "" {
				return nil, errNoCard(face)
			}
		}
	}
	return all, nil
}

// besideAll returns an empty pile to the left of the others.
func (t *Table) besideAll() pile {
	p := pile{ID: t.newID(), Version: 1, X: middle, Y: middle}
	for _, other := range t.Piles {
		p.putAt(min(p.X, other.X-cardHeight), middle)
	}
	return p
}
