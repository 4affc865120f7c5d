// Package simulate plays one series of games between bots on several cores,
// and says who won.
package simulate

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A Series is games 0 to Games-1 of an arena.
type Series struct {
	arena.Config
	Games, Workers int
	// Progress is told, by any worker, of each further number of games played. Optional.
	Progress func(games int)
}

// batchTime keeps workers off the shared counter, and the progress lively.
const batchTime = 20 * time.Millisecond

// Run plays the series. Its results do not depend on the number of workers.
func (s Series) Run(ctx context.Context) (Summary, error) {
	var (
		next  atomic.Int64
		mu    sync.Mutex
		total = newTally(s.Setup)
	)
	group, ctx := errgroup.WithContext(ctx)
	for range max(min(s.Workers, s.deals()), 1) {
		group.Go(func() error {
			own, err := s.work(ctx, &next)
			mu.Lock()
			defer mu.Unlock()
			total.merge(own)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Summary{}, err
	}
	return s.summarise(total), nil
}

func (s Series) deals() int { return (s.Games-1)/s.Setup.Players + 1 }

// work takes batches of deals until there are none left.
func (s Series) work(ctx context.Context, next *atomic.Int64) (tally, error) {
	own := newTally(s.Setup)
	a, err := arena.New(s.Config)
	if err != nil {
		return own, err
	}
	defer a.Close()
	for size := 1; ; {
		began, before := time.Now(), own.games
		to := int(next.Add(int64(size)))
		if to-size >= s.deals() {
			return own, nil
		}
		for deal := to - size; deal < min(to, s.deals()); deal++ {
			if err := s.playDeal(ctx, a, deal, &own); err != nil {
				return own, err
			}
		}
		if s.Progress != nil {
			s.Progress(own.games - before)
		}
		if time.Since(began) < batchTime/2 {
			size *= 2
		}
	}
}

// playDeal counts a deal's games as one observation, since they share their luck.
func (s Series) playDeal(ctx context.Context, a *arena.Arena, deal int, t *tally) error {
	var bots, seats [game.MaxPlayers]int
	var botScores, seatScores [game.MaxPlayers]stats.Observation
	players, turns := s.Setup.Players, 0
	games := min(players, s.Games-deal*players)
	for n := deal * players; n < deal*players+games; n++ {
		final, err := a.Play(ctx, n)
		if err != nil {
			return err
		}
		result := final.Result()
		for i := range players {
			seat := a.SeatOf(n, i)
			payoff := stats.Payoff(s.Setup, result, seat)
			bots[i] += payoff
			seats[seat-1] += payoff
			if result.Scores.Len() > 0 {
				botScores[i].AddScore(result.Scores.Of(seat))
				seatScores[seat-1].AddScore(result.Scores.Of(seat))
			}
		}
		turns += final.Turns()
		t.count(s.Setup.Game, result, final.Turns())
	}
	for i := range players {
		t.bots[i].add(stats.Observation{X: bots[i], Y: games * stats.Win}, botScores[i])
		t.seats[i].add(stats.Observation{X: seats[i], Y: games * stats.Win}, seatScores[i])
	}
	t.turns.Add(stats.Observation{X: turns, Y: games})
	return nil
}
