package nomino

import (
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestOptionsAsPeopleTypeThem(t *testing.T) {
	const want = "decks=1 hand=5 table=12x10 obstacles=c3,c10,d3 turn-limit=1000"
	for _, rules := range []string{
		"table=12x10 obstacles=c3,c10,d3",
		"TABLE=12X10 obstacles=D3, C10, c3",
		"table = 12 x 10 obstacles = d3 c3;c10,",
		"table=12×10 obstacles=c3,d3,c3,c10",
		"table=12 × 10 obstacles=c03,d3,c10",
		"table=12x 10 obstacles=c3,d3,c10",
	} {
		setup, err := Game.Setup(2, must(game.ParseOptions(rules)))
		if err != nil || setup.Rules() != want {
			t.Errorf("%q: got %v, %v", rules, setup.Options, err)
		}
	}
	if got := setupOf(2, "obstacles=").Options["obstacles"]; got != "none" {
		t.Errorf("no obstacles are written %q", got)
	}
}

func TestOptionsThatAreRefused(t *testing.T) {
	for rules, want := range map[string]string{
		"table=2x8":                    "from 3x3 to 26x26",
		"table=27x8":                   "from 3x3 to 26x26",
		"table=13":                     "columns x rows",
		"table=1,3x8":                  "columns x rows",
		"obstacles=c27":                "not a cell",
		"obstacles=3c":                 "not a cell",
		"obstacles=n1":                 "off the table, which runs from a1 to m8",
		"table=3x3 obstacles=a1,a2,a3": "2 cells, not 3",
		"hand=12":                      "add a deck or deal at most 11 each",
	} {
		if _, err := Game.Setup(4, must(game.ParseOptions(rules))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rules, err, want)
		}
	}
}
