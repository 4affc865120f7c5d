package tiny_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/example/tiny"
)

func TestSuite(t *testing.T) {
	for _, g := range tiny.Games {
		t.Run(g.Name, gametest.Suite{Game: g, Shows: []string{"whisper"}}.Run)
	}
}

func TestEachFeatureSurvivesARecord(t *testing.T) {
	someMove := func(is func(game.Entry) bool) func(*game.Session) bool {
		return func(s *game.Session) bool { return slices.ContainsFunc(s.Record().Moves, is) }
	}
	twoShuffles := someMove(func(e game.Entry) bool { return len(e.Shuffles()) == 2 })
	winners := func(n int) func(*game.Session) bool {
		return func(s *game.Session) bool { return s.Result().Winners.Len() == n }
	}
	for _, c := range []struct {
		feature string
		game    *game.Game
		shows   func(*game.Session) bool
	}{
		{"a patience won", tiny.Patience, winners(1)},
		{"a patience lost", tiny.Patience, winners(0)},
		{"two shuffles in a move", tiny.Patience, twoShuffles},
		{"partners who win", tiny.Partners, winners(2)},
		{"scores by seat", tiny.Partners, func(s *game.Session) bool { return s.Result().Scores.Len() == 4 }},
		{"all winning", tiny.Together, winners(2)},
		{"all losing", tiny.Together, winners(0)},
		{"no shuffle", tiny.Bids, func(s *game.Session) bool { return s.Record().Deal.Shuffle == nil }},
		{"seats out of order", tiny.Bids, func(s *game.Session) bool { return s.Record().Moves[0].Move.Seat() == 2 }},
		{"eight cards in a move", tiny.Shed, someMove(func(e game.Entry) bool { return len(e.Move.Group(0, nil)) == 8 })},
	} {
		t.Run(c.feature, func(t *testing.T) {
			setup, err := c.game.Setup(c.game.PlayerCounts()[0], nil)
			if err != nil {
				t.Fatal(err)
			}
			shown := false
			for seed := range uint64(200) {
				r := game.NewRand(seed)
				s, _ := game.NewSession(setup, r)
				for !s.Result().Over() {
					if _, err := s.Play(s.Moves()[r.IntN(len(s.Moves()))]); err != nil {
						t.Fatal(err)
					}
				}
				read, err := game.ReadRecords(strings.NewReader(s.Record().String()), tiny.Games)
				if err != nil {
					t.Fatal(err)
				}
				again, err := read[0].Replay(nil)
				if err != nil || again.Result() != s.Result() || again.Record().String() != s.Record().String() {
					t.Fatalf("%v in replaying\n%s", err, s.Record())
				}
				shown = shown || c.shows(again)
			}
			if !shown {
				t.Error("no game showed it")
			}
		})
	}
}
