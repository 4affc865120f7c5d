package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/press"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/text"
)

// deckFlags choose the cards to print or export.
type deckFlags struct {
	Deck   string `arg:"" help:"nogame, nockwood or standard; or a game's name or .game file, for its deck."`
	Theme  string `placeholder:"THEME" help:"A theme file, or the name of a built-in theme. The standard deck has classic and four-colour."`
	Size   string `default:"poker" help:"poker (63.5 × 88.9 mm) or bridge (57.2 × 88.9 mm)."`
	LowInk bool   `help:"Leave most of each card white."`
}

func (f deckFlags) stock() press.Stock { return press.Stock{Size: f.Size, LowInk: f.LowInk} }

// A chosenDeck is what deckFlags come to.
type chosenDeck struct {
	// name is the deck's, or that of the game that declares it.
	name  string
	theme *theme.Theme
	// copies counts the twins in a declared deck.
	copies map[string]int
}

var deckNames = []string{theme.NoGame, theme.Nockwood, theme.Standard}

func (f deckFlags) load(s Streams) (chosenDeck, error) {
	name := strings.ToLower(strings.TrimSpace(f.Deck))
	if !slices.Contains(deckNames, name) {
		g, err := findGame(f.Deck)
		switch {
		case err != nil && !strings.Contains(name, "."):
			return chosenDeck{}, fmt.Errorf("unknown deck %.40q; %s", f.Deck, text.Suggest(name, deckNames))
		case err != nil:
			return chosenDeck{}, err
		case g.Deck.Name == theme.Own && f.Theme != "":
			return chosenDeck{}, usagef("%s declares its own cards, which have no themes: leave out --theme", printable(g.Title))
		case g.Deck.Name == theme.Own:
			return chosenDeck{g.Name, art.ThemeOf(g), written.Copies(g)}, nil
		}
		name = g.Deck.Name
	}
	t, err := f.loadTheme(s, name)
	return chosenDeck{name: name, theme: t}, err
}

// loadTheme warns of a theme that fails a check: better before the paper is spent.
func (f deckFlags) loadTheme(s Streams, deck string) (*theme.Theme, error) {
	if deck == theme.Standard {
		return theme.NamedStandard(cmp.Or(f.Theme, theme.Standards()[0].ID))
	}
	t, err := theme.Load(cmp.Or(f.Theme, theme.Default(deck).ID))
	if err != nil {
		return nil, err
	}
	if t.Deck != deck {
		return nil, fmt.Errorf("%s is a theme for %s, not for %s", f.Theme, t.Deck, deck)
	}
	if failed := failures(t.Check()); failed > 0 {
		fmt.Fprintf(s.Err, "Warning: %s fails %s; \"baize deck check\" says how to mend it.\n", t.Name, text.Count(failed, "check"))
	}
	return t, nil
}
