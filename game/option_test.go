package game_test

import (
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/nomino"
)

func rulesFrom(typed string) (string, error) {
	options, err := game.ParseOptions(typed)
	if err != nil {
		return "", err
	}
	setup, err := nomino.Game.Setup(2, options)
	if err != nil {
		return "", err
	}
	return setup.Rules(), nil
}

func TestOptionsHaveOneWrittenForm(t *testing.T) {
	const want = "decks=2 hand=5 table=9x6 obstacles=c3,d3 turn-limit=1000"
	for _, typed := range []string{
		want,
		"obstacles=D3,c3 TABLE=9X6 Decks=02",
		"decks = 2, table = 9 x 6; obstacles = c3, d3,",
		"decks\u00a0=\u00a02\ttable=9×6 obstacles=c3 d3 c3",
	} {
		if got, err := rulesFrom(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestBadOptionsAreExplained(t *testing.T) {
	for typed, want := range map[string]string{
		"decks":                        "write options as name=value",
		"=2":                           "has no name",
		"decks=":                       `decks cannot be "": it takes 1 to 4`,
		"decks=2 DECKS=3":              `"decks" is given twice`,
		"deks=2":                       `did you mean "decks"?`,
		"decks=5":                      "it takes 1 to 4",
		"decks=1.5":                    "it takes 1 to 4",
		"turn-limit=99999999999999999": "it takes 1 to 10000",
		"table=2x2":                    "table: ",
		"table=3x3 obstacles=z9":       "off the table",
	} {
		if _, err := rulesFrom(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
	fouls := must(setupOf("force-majeure", 2, "").Game.Option("Fouls"))
	if _, err := fouls.Check("strcit"); err == nil || !strings.Contains(err.Error(), `did you mean "strict"?`) {
		t.Errorf("a misspelt choice: %v", err)
	}
	for _, players := range []int{1, 9} {
		if _, err := nomino.Game.Setup(players, nil); err == nil || !strings.Contains(err.Error(), "2 to 8 players") {
			t.Errorf("%d players: %v", players, err)
		}
	}
}

func TestTheRulebookHoldsOnlyRulesInForce(t *testing.T) {
	setup := setupOf("focus", 2, "stagger=on lockout=2")
	g := *setup.Game
	g.Rulebook = []game.Passage{
		{Text: "a"}, {Text: "b", When: "stagger=off"}, {Text: "c", When: "stagger=turn|on lockout=2"},
		{Text: "d", When: "stagger=on lockout=0"},
	}
	setup.Game = &g
	if book := setup.Rulebook(); len(book) != 2 || book[0].Text != "a" || book[1].Text != "c" {
		t.Errorf("got %v", book)
	}
}
