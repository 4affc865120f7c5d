package bot

import (
	"context"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A written game's rules may be of any speed, and its games of any length. So its
// Knowledge counts the work of guesses and playouts, and its guesses play themselves out.

// A rationer is a Knowledge that bounds the work of a choice.
type rationer interface {
	// Ration begins a choice, which may take the work of so many ordinary
	// simulations. Guesses and playouts are cut short if ctx ends.
	Ration(ctx context.Context, simulations int)
	// Spent returns the share of that work which is done. It may pass 1.
	Spent() float64
}

// An appraiser is a guess that plays itself out.
type appraiser interface {
	// Appraise plays on, in place, and returns a seat's payoff or an estimate of it.
	// merit, from 0 to 1, tells a near miss from a rout.
	Appraise(seat game.Seat, r *game.Rand) (payoff, merit float64)
}

const (
	// meritWeight is what merit is worth beside the payoff.
	meritWeight = 0.5
	// A search looks at one move for each simulationsEach of its budget, but at fewestMoves at least.
	simulationsEach, fewestMoves = 16, 12
)

func (s *Search) spent() float64 {
	if ration, ok := s.knowledge.(rationer); ok {
		return ration.Spent()
	}
	return 0
}

func (s *Search) chooseRationed(ctx context.Context, ration rationer, sight game.Sight, moves []game.Move) game.Move {
	budget := s.budget
	if ctx.Err() != nil {
		ctx, budget = context.WithoutCancel(ctx), min(budget, glance)
	}
	// In a random order, so that neither ties nor a cut favour the first.
	r, kept := game.NewRand(s.seed, s.observed), slices.Clone(moves)
	for i := range kept {
		j := r.IntN(i + 1)
		kept[i], kept[j] = kept[j], kept[i]
	}
	kept = kept[:min(len(kept), max(budget/simulationsEach, fewestMoves))]
	ration.Ration(ctx, budget)
	guess := s.knowledge.Guesser(sight.View())
	guess(r) // The first guess is the dearest, and should be this bot's own.
	ranked, _ := s.rank(ctx, guess, kept, budget, 0)
	return ranked[0].Move
}
