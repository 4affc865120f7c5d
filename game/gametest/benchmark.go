package gametest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// Benchmark plays whole games of uniformly random moves, deal included.
func (s Suite) Benchmark(b *testing.B, players int, rules string) {
	b.Run(strings.TrimSpace("players="+strconv.Itoa(players)+" "+rules), func(b *testing.B) {
		p, r := setupOf(b, s.Game, players, rules).Position(), game.NewRand(1)
		buf, moves := make([]game.Move, 0, 4096), 0
		b.ReportAllocs()
		for b.Loop() {
			moves += playAtRandom(p, buf, r)
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
	})
}

func playAtRandom(p game.Position, buf []game.Move, r *game.Rand) (moves int) {
	for p.Deal(r); ; moves++ {
		legal := p.Moves(buf)
		if len(legal) == 0 {
			return moves
		}
		p.Play(legal[r.IntN(len(legal))], r)
	}
}
