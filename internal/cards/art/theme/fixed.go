package theme

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// The decks of written games that no theme file designs. Their themes have no Spec, and nothing to Check.
const (
	Standard = "standard"
	Own      = "own"
)

var fixedPaper, fixedInk = vec.Hex(0xfffcf4), vec.Hex(0x191c2b)

// Standards lists the themes of the standard deck, the default first. Each
// has the colours of clubs, diamonds, hearts and spades as its first four Suits.
func Standards() []*Theme {
	red := vec.Hex(0xd2232f)
	design := func(id, name string, clubs, diamonds vec.Colour) *Theme {
		return &Theme{ID: id, Name: name, Deck: Standard, Paper: fixedPaper, Ink: fixedInk, Suits: [6]Suit{
			{Shape{Name: "Clubs"}, clubs}, {Shape{Name: "Diamonds"}, diamonds}, {Shape{Name: "Hearts"}, red}, {Shape{Name: "Spades"}, fixedInk},
		}}
	}
	return []*Theme{design("classic", "Classic", fixedInk, red), design("four-colour", "Four-colour", vec.Hex(0x0b8577), vec.Hex(0x1f56d6))}
}

// NamedStandard returns the standard deck's theme with the given ID, in any letter case.
func NamedStandard(id string) (*Theme, error) {
	var ids []string
	for _, t := range Standards() {
		if t.isCalled(id) {
			return t, nil
		}
		ids = append(ids, t.ID)
	}
	return nil, fmt.Errorf("the standard deck has no theme called %.60q; %s", id, text.Suggest(id, ids))
}

func (t *Theme) isCalled(id string) bool {
	return strings.EqualFold(id, t.ID) || strings.EqualFold(id, strings.Replace(t.ID, "colour", "color", 1))
}

// Declared returns the theme of the cards that a game declares for itself.
func Declared(title string, cards []string) *Theme {
	return &Theme{Name: title, Deck: Own, Paper: fixedPaper, Ink: fixedInk, Cards: cards}
}
