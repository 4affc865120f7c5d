package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestAGroupComesBackInDeckOrderBesideItsArguments(t *testing.T) {
	r := game.NewRand(1)
	for from := range 4 {
		for trial := range 2000 {
			cards := make([]game.Card, trial%(game.GroupRoom(from)+1))
			for i := range cards {
				// The first and last groups of each size come first.
				cards[i] = game.Card([]int{0, 63, r.IntN(64), r.IntN(64)}[min(trial/14, 3)])
			}
			m := game.NewMove(8, 63)
			for i := range from {
				m = m.With(i, game.MaxArg)
			}
			held := m.WithGroup(from, cards)
			slices.Sort(cards)
			if got := held.Group(from, nil); !slices.Equal(got, cards) || held&(1<<(16+12*from)-1) != m {
				t.Fatalf("after %d arguments, %v came back as %v in %x", from, cards, got, held)
			}
		}
	}
}

func TestAGroupIsReadInAnyOrder(t *testing.T) {
	d := setupOf("force-majeure", 2, "").Game.Deck
	g := &game.Game{Verbs: []game.Verb{
		{Kind: 1, Name: "meld", Args: []game.Arg{game.GroupArg("CARD", d), game.NumberArg("ROW")}},
		{Kind: 2, Name: "keep", Args: []game.Arg{game.GroupArg("CARD", d)}},
	}}
	for typed, want := range map[string]string{
		"meld LF1 ln1 LF1 3": "meld LN1 LF1 LF1 3", "meld 3": "meld 3", "keep": "keep",
		"meld":                                   `ROW is missing: write "meld CARD… ROW"`,
		"meld" + strings.Repeat(" LS", 9) + " 1": "this move takes at most 8 cards, not 9",
	} {
		m, err := g.ParseMove(1, typed)
		if err != nil && err.Error() != want || err == nil && g.FormatMove(m) != want {
			t.Errorf("%q: got %x, %v; want %q", typed, m, err, want)
		}
	}
}

func TestOverflowIsRefused(t *testing.T) {
	m := game.NewMove(1, 1)
	for name, overflow := range map[string]func(){
		"a large argument":    func() { m.With(0, game.MaxArg+1) },
		"a negative argument": func() { m.With(0, -1) },
		"a fifth argument":    func() { m.With(4, 1) },
		"a large group":       func() { m.WithGroup(1, make([]game.Card, 9)) },
		"a 65th card":         func() { m.WithGroup(0, []game.Card{64}) },
		"a large stock":       func() { new(game.Stock).Reset(make([]game.Card, 256)) },
		"a full stock":        func() { var s game.Stock; s.Reset(make([]game.Card, 255)); s.PutUnder(1) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.HasPrefix(message, "game: ") {
					t.Error("it was not refused")
				}
			}()
			overflow()
		})
	}
}
