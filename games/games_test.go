package games_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func source(name string) string { return string(must(games.Files.ReadFile(name + ".game"))) }

func shipped(name string) *game.Game { return must(written.Compile(name, []byte(source(name)))) }

func inEachGame(t *testing.T, test func(*testing.T, *game.Game)) {
	for _, file := range must(fs.Glob(games.Files, "*.game")) {
		name := strings.TrimSuffix(file, ".game")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, shipped(name))
		})
	}
}

func TestEachGameKeepsTheContract(t *testing.T) {
	const positions = 300
	inEachGame(t, func(t *testing.T, g *game.Game) {
		if err := (gametest.Suite{Game: g}).Check(t.Context(), positions); err != nil {
			t.Error(err)
		}
	})
}

func TestEachGameChecksWithoutAWarning(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *game.Game) {
		if report := must(written.Check(t.Context(), g)); report.Mistake != nil || len(report.Warnings) > 0 {
			t.Error(report.Mistake, report.Warnings)
		}
	})
}

func playAtRandom(p game.Position, r *game.Rand) {
	var moves []game.Move
	for p.Deal(r); !p.Result().Over(); {
		moves = p.Moves(moves[:0])
		p.Play(moves[r.IntN(len(moves))], r)
	}
}

func TestRandomGamesEndBeforeTheTurnLimit(t *testing.T) {
	inEachGame(t, func(t *testing.T, g *game.Game) {
		for _, players := range g.PlayerCounts() {
			p, r := must(g.Setup(players, nil)).Position(), game.NewRand(1)
			for range 20 {
				if playAtRandom(p, r); p.Result().End == game.OutOfTurns.Name {
					t.Fatalf("a game for %d reached the limit of %d moves", players, p.Turns())
				}
			}
		}
	})
}

func TestTheManualListsEachGame(t *testing.T) {
	page := string(must(os.ReadFile("../docs/written-games.md")))
	inEachGame(t, func(t *testing.T, g *game.Game) {
		players := strings.TrimSuffix(strings.TrimSuffix(g.DescribePlayers(), "s"), " player")
		if row := "| [" + g.Title + "](../games/" + g.Name + ".game) | " + players + " | "; !strings.Contains(page, row) {
			t.Errorf("no row begins %q", row)
		}
	})
}
