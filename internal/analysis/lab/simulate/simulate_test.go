package simulate

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/library"
)

func seriesOf(t *testing.T, g *game.Game, games int, bots ...string) Series {
	setup, err := g.Setup(len(bots), nil)
	if err != nil {
		t.Fatal(err)
	}
	return Series{Config: arena.Config{Setup: setup, Bots: bots, Seed: 3}, Games: games, Workers: 1}
}

func TestTheMeasuresAreThoseOfTheGamesWithAnyWorkers(t *testing.T) {
	for _, g := range library.BuiltIn() {
		// 50 games leave the last deal unfinished.
		s := seriesOf(t, g, 50, "easy", "random", "random")
		a, err := arena.New(s.Config)
		if err != nil {
			t.Fatal(err)
		}
		var easy, first, turns float64
		for n := range s.Games {
			final, err := a.Play(t.Context(), n)
			if err != nil {
				t.Fatal(err)
			}
			easy, first = easy+final.Result().Share(a.SeatOf(n, 0)), first+final.Result().Share(1)
			turns += float64(final.Turns())
		}
		alone, err := s.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if off := math.Abs(alone.Bots[0].WinRate-easy/50) + math.Abs(alone.Seats[0].WinRate-first/50) +
			math.Abs(alone.Turns.Mean-turns/50); off > 1e-9 || alone.Games != 50 {
			t.Errorf("%s: %+v, but easy won %v and seat 1 %v, in %v turns", g.Name, alone, easy, first, turns)
		}
		s.Workers = 5
		if shared, err := s.Run(t.Context()); err != nil || !reflect.DeepEqual(alone, shared) {
			t.Errorf("%s: one worker got %+v, and five %+v (%v)", g.Name, alone, shared, err)
		}
	}
}

func TestASeriesCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	s := seriesOf(t, library.BuiltIn()[0], math.MaxInt32, "random", "random")
	s.Progress = func(int) { stop() }
	if _, err := s.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
