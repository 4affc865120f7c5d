package chain_test

import (
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/simulate"
	"github.com/baize-cards/baize/internal/example/chain"
	"github.com/baize-cards/baize/internal/library"
)

var games = []*game.Game{chain.Game}

func TestSuite(t *testing.T) { gametest.Suite{Game: chain.Game}.Run(t) }

func TestACardThatCannotBeFollowedWins(t *testing.T) {
	gametest.Deal(t, chain.Game, "hand=2", "", "He/Co Sp/Sp", "Co/Di Fl/Fl").
		Plays("1 lay He/Co").
		Refuses("2 lay Fl/Fl", "does not connect").
		Plays("2 lay Co/Di").
		Ends("broken", 2)
}

func hardAgainstRandom(t *testing.T) arena.Config {
	setup, err := chain.Game.Setup(2, game.Options{"hand": "10"})
	if err != nil {
		t.Fatal(err)
	}
	return arena.Config{Setup: setup, Bots: []string{"hard", "random"}}
}

func TestItHasRecords(t *testing.T) {
	a, err := arena.New(hardAgainstRandom(t))
	if err != nil {
		t.Fatal(err)
	}
	record, err := a.Record(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	read, err := game.ReadRecords(strings.NewReader(strings.ToUpper(record.String())), games)
	if err != nil {
		t.Fatal(err)
	}
	if s, err := read[0].Replay(nil); err != nil || s.Result().End != "broken" {
		t.Errorf("the record does not replay to its end: %v", err)
	}
}

func TestItHasBots(t *testing.T) {
	summary, err := simulate.Series{Config: hardAgainstRandom(t), Games: 400, Workers: 2}.Run(t.Context())
	if err != nil || summary.Bots[0].Interval[0] < 0.5 {
		t.Errorf("hard does not beat random: %+v, %v", summary.Bots, err)
	}
}

func TestItHasTheLab(t *testing.T) {
	study, err := lab.Parse(`
game = "chain"
games = 400
skill.games = 10
drama.games = 4
sweep.hand = [3, 9]
`, library.With(chain.Game))
	if err != nil {
		t.Fatal(err)
	}
	run := lab.NewRun(study, lab.Shard{Index: 1, Of: 1})
	if err := run.Play(t.Context(), lab.Settings{}); err != nil {
		t.Fatal(err)
	}
	if turns := run.Results().Variants[1].Measure("turns"); turns == nil || turns.Difference.Low <= 0 {
		t.Errorf("larger hands do not make a longer game: %+v", turns)
	}
}
