// Package bench measures the rules and the search on one core, through the
// public contract.
package bench

import (
	"context"
	"slices"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

// Speeds is what was measured of one setup. A game without a search has 0 simulations.
type Speeds struct {
	Game        string  `json:"game"`
	Moves       float64 `json:"moves_per_second"`
	Games       float64 `json:"games_per_second"`
	Copies      float64 `json:"copies_per_second"`
	Simulations float64 `json:"simulations_per_second"`
}

// Measure spends about the given time on each of games, copies and simulations.
func Measure(ctx context.Context, setup game.Setup, each time.Duration) (Speeds, error) {
	speeds := Speeds{Game: setup.Game.Name}
	p, r := setup.Position(), game.NewRand(1)
	buf, games, moves := make([]game.Move, 0, 4096), 0, 0
	speeds.Games = rate(ctx, each, func() int {
		const batch = 200
		for range batch {
			moves += Game(p, buf, r)
		}
		games += batch
		return batch
	})
	speeds.Moves = speeds.Games * float64(moves) / float64(max(games, 1))
	speeds.Copies = rate(ctx, each/4, copier(p))
	if setup.Game.Know != nil {
		speeds.Simulations = rate(ctx, each, searcher(ctx, setup))
	}
	return speeds, ctx.Err()
}

// Game deals and plays one game of uniformly random moves, and returns their number.
func Game(p game.Position, buf []game.Move, r *game.Rand) (moves int) {
	p.Deal(r)
	for buf = p.Moves(buf[:0]); len(buf) > 0; buf = p.Moves(buf[:0]) {
		p.Play(buf[r.IntN(len(buf))], r)
		moves++
	}
	return moves
}

// rate repeats work, which says how much it did, and returns the amount for each CPU-second.
func rate(ctx context.Context, span time.Duration, work func() int) float64 {
	began := CPUTime()
	for done := 0; ; {
		done += work()
		if spent := CPUTime() - began; spent > span || ctx.Err() != nil {
			return float64(done) / spent.Seconds()
		}
	}
}

// copier copies a position as a game left it, when it holds the most.
func copier(p game.Position) func() int {
	spare := p.Copy(nil)
	return func() int {
		const batch = 20_000
		for range batch {
			p.Copy(spare)
		}
		return batch
	}
}

// searcher has seat 1 rank every choice of a random game, so that openings and endings both count.
func searcher(ctx context.Context, setup game.Setup) func() int {
	const seat, budget = 1, 1000
	r := game.NewRand(2)
	return func() (simulations int) {
		search := bot.NewSearch(setup, seat, budget, r.Uint64())
		session, log := game.NewSession(setup, r)
		for !session.Result().Over() && ctx.Err() == nil {
			search.Observe(log.For(seat))
			due := slices.Clone(game.Due(session.Moves()))
			if session.Turn() == seat && len(due) > 1 {
				for _, ranking := range search.Rank(ctx, session.View(seat), due) {
					simulations += ranking.Simulations
				}
			}
			log, _ = session.Play(due[r.IntN(len(due))])
		}
		return simulations
	}
}
