package compile_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/games"
)

func rulesOf(tb testing.TB, source string) *play.Rules {
	tb.Helper()
	rules, err := play.NewRules("", source, func(err *syntax.Error) error { return err })
	if err != nil {
		tb.Fatalf("%v\n%s", err, source)
	}
	return rules
}

// eachGame visits the shipped games, and some trick-taking games in other styles.
func eachGame(visit func(name, source string)) {
	for _, folder := range []fs.FS{games.Files, os.DirFS("testdata")} {
		files, _ := fs.Glob(folder, "*.game")
		for _, file := range files {
			source, _ := fs.ReadFile(folder, file)
			visit(strings.TrimSuffix(file, ".game"), string(source))
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	eachGame(func(name, source string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rulesOf(b, source)
			}
		})
	})
}

func BenchmarkMove(b *testing.B) {
	eachGame(func(name, source string) {
		b.Run(name, func(b *testing.B) {
			g, options := rulesOf(b, source).Game, game.Options{}
			if name == "hearts" {
				options["passing"] = "off"
			}
			setup, _ := g.Setup(g.PlayerCounts()[0], options)
			p, r := setup.Position(), game.NewRand(1)
			var moves []game.Move
			for p.Deal(r); b.Loop(); p.Play(moves[r.IntN(len(moves))], r) {
				for moves = p.Moves(moves[:0]); len(moves) == 0; moves = p.Moves(moves) {
					p.Deal(r)
				}
			}
		})
	})
}
