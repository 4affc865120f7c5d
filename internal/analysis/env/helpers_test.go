package env

import (
	"bytes"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

// A rig is a batch that a test steps.
type rig struct {
	*batch
	tb      testing.TB
	crew    *crew
	actions []byte
}

func find(name string) (*game.Game, error) {
	return library.Standard.WithFiles(filepath.Join("..", "agent", "testdata")).Find(name)
}

func newRig(tb testing.TB, c Config, threads int, seed uint64) *rig {
	tb.Helper()
	g, err := find(c.Game)
	if err != nil {
		tb.Fatal(err)
	}
	rules, err := c.rules(g)
	if err != nil {
		tb.Fatal(err)
	}
	b, err := rules.newBatch(c.Games)
	if err != nil {
		tb.Fatal(err)
	}
	r := &rig{tb: tb, crew: newCrew(threads)}
	tb.Cleanup(r.crew.dismiss)
	if err := b.reset(tb.Context(), r.crew, &seed); err != nil {
		tb.Fatal(err)
	}
	return r.with(b)
}

func (r *rig) with(b *batch) *rig { return &rig{b, r.tb, r.crew, make([]byte, 4*len(b.slots))} }

// wander takes a legal action in each game, which depends on n and on that game's mask alone.
func (r *rig) wander(n int) {
	for i := range r.slots {
		mask, action := row(r.mask, i, len(r.Actions)), -1
		var luck game.Rand
		luck.Seed(uint64(n), r.slots[i].index)
		for skip := luck.IntN(bytes.Count(mask, []byte{1})); skip >= 0; skip-- {
			action += 1 + bytes.IndexByte(mask[action+1:], 1)
		}
		little.PutUint32(r.actions[4*i:], uint32(action))
	}
	if err := r.step(r.tb.Context(), r.crew, r.actions); err != nil {
		r.tb.Fatal(err)
	}
}

// rows returns all that is sent of one game.
func (r *rig) rows(i int) []byte {
	players := 4 * r.Setup.Players
	return bytes.Join([][]byte{
		row(r.reward, i, 4), row(r.payoffs, i, players), row(r.scores, i, players), row(r.observation, i, r.Size),
		row(r.mask, i, len(r.Actions)), {r.seat[i], r.terminated[i], r.truncated[i], r.end[i]},
	}, nil)
}

func BenchmarkStep(b *testing.B) {
	for _, name := range []string{"force-majeure", "hearts"} {
		for _, games := range []int{16, 1024} {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				r, n := newRig(b, Config{Game: name, Games: games, SkipForced: true}, 1, 1), 0
				for range 200 {
					r.wander(0)
				}
				for ; b.Loop(); n++ {
					r.wander(n)
				}
				b.ReportMetric(float64(n*len(r.slots))/b.Elapsed().Seconds(), "steps/s")
			})
		}
	}
}
