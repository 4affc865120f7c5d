package bench

import (
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

func BenchmarkGames(b *testing.B) {
	for _, g := range library.BuiltIn() {
		b.Run(g.Name, func(b *testing.B) {
			setup, err := g.Setup(2, nil)
			if err != nil {
				b.Fatal(err)
			}
			p, r, buf, moves := setup.Position(), game.NewRand(1), make([]game.Move, 0, 4096), 0
			for b.Loop() {
				moves += Game(p, buf, r)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(moves), "ns/move")
		})
	}
}
