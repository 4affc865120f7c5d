package nomino

import (
	"testing"

	"github.com/baize-cards/baize/game"
)

// BenchmarkRandomGames plays whole games through the contract, deal included.
func BenchmarkRandomGames(b *testing.B) {
	for _, c := range []struct {
		name  string
		setup game.Setup
	}{
		{"default", setupOf(2, "")},
		{"26x26", setupOf(2, "table=26x26")},
		{"8-players-4-decks", setupOf(8, "decks=4")},
	} {
		b.Run(c.name, func(b *testing.B) {
			p, r := c.setup.Position(), game.NewRand(1)
			buf, moves := make([]game.Move, 0, 4096), 0
			b.ReportAllocs()
			for b.Loop() {
				for p.Deal(r); p.Turn() != game.Nobody; moves++ {
					buf = p.Moves(buf[:0])
					p.Play(buf[r.IntN(len(buf))], r)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
		})
	}
}
