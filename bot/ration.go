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

// overspent reports that a choice has had far more than its work, as when a few moves are much slower than the rest.
// A small budget is given more room, or it might not try each move once.
func (s *Search) overspent(budget int) bool {
	const leeway = 1000
	return (s.spent()-1)*float64(budget) > leeway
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
	// One playout shows how many moves can be looked at, where the rules are slow.
	first := guess(r)
	before := s.spent()
	s.simulator.tree.clear()
	s.simulator.run(first, s.simulator.tree.add(kept[0]), r.Uint64())
	if each := s.spent() - before; each > 0 {
		kept = kept[:min(len(kept), max(int((1-before)/each/2), fewestMoves))]
	}
	ranked, _ := s.rank(ctx, guess, kept, budget, 0)
	return ranked[0].Move
}
