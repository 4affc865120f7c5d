package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

func briefOf(t *testing.T, g *game.Game, options game.Options) []string {
	t.Helper()
	setup, err := g.Setup(2, options)
	if err != nil {
		t.Fatal(err)
	}
	return setup.Brief()
}

func TestTheRulesInShortFollowTheOptions(t *testing.T) {
	for _, c := range []struct {
		game        string
		options     game.Options
		says, omits string
	}{
		{"nockwood", game.Options{"hand": "5"}, "hold five cards with one large symbol. Deal five each", "six"},
		{"nockwood", game.Options{"decks": "2"}, "six different cards", "all six"},
		{"nockwood", game.Options{"sigil": "wild"}, "Sigil connects", "any set"},
		{"nockwood", game.Options{"swap-saves": "off"}, "even if you could swap", "With no move"},
		{"force-majeure", game.Options{"musketeers": "on"}, "take one card instead", "empty your hand"},
		{"force-majeure", game.Options{"hand": "12", "fouls": "strict"}, "Deal twelve each", "seven"},
		{"nomino", game.Options{"hand": "3"}, "Deal three each", "five"},
		{"focus", game.Options{"stagger": "on"}, "under Stagger", "is filled with"},
		{"focus", game.Options{"stagger": "turn", "lockout": "2"}, "sit out 2 flips", "under Stagger"},
		{"focus", game.Options{"wrong-call": "all"}, "all your Solids", "you a Solid"},
	} {
		g, _ := library.Standard.Find(c.game)
		if got := strings.Join(briefOf(t, g, c.options), " "); !strings.Contains(got, c.says) || strings.Contains(got, c.omits) {
			t.Errorf("%s with %v should say %q and not %q:\n%s", c.game, c.options, c.says, c.omits, got)
		}
		if usual := briefOf(t, g, nil); !slices.Equal(usual, g.Brief) {
			t.Errorf("%s has two usual briefs:\n%q\n%q", c.game, usual, g.Brief)
		}
	}
}
