package bot

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A Search is a Listener that plays each of its moves out on guesses at the
// hidden cards. All moves meet the same guesses and the same luck, so that
// their differences show early; round by round the worse half is dropped.
type Search struct {
	budget    int
	seed      uint64
	knowledge game.Knowledge
	// observed counts the events since the search sat down.
	observed  uint64
	simulator simulator
}

// A Ranking is what a Search makes of one move.
type Ranking struct {
	Move game.Move
	// Chance estimates the seat's payoff after the move, from 0 to 1.
	Chance float64
	// Simulations is the number of games on which the estimate rests.
	Simulations int
}

// NewSearch returns a search that is seated at a game with Knowledge, and has a
// budget of simulations for each choice.
func NewSearch(setup game.Setup, seat game.Seat, simulations int, seed uint64) *Search {
	s := &Search{budget: simulations}
	s.Sit(setup, seat, seed)
	return s
}

// Sit implements Bot.
func (s *Search) Sit(setup game.Setup, seat game.Seat, seed uint64) {
	s.seed, s.knowledge, s.observed = seed, setup.Game.Know(setup, seat), 0
	s.simulator.sit(setup, seat)
}

// Observe implements Listener.
func (s *Search) Observe(events []game.Event) {
	for _, e := range events {
		s.knowledge.Observe(e)
		s.observed++
	}
}

// Choose implements Bot. If ctx ends before the budget is spent, it makes the easy
// bot's move unless another has done clearly better; in a written game, the best
// so far. It fails only if it was not told of the deal.
func (s *Search) Choose(ctx context.Context, sight game.Sight, moves []game.Move) (game.Move, error) {
	if s.observed == 0 {
		return 0, errors.New("bot: a searching bot is a Listener, and must Observe every event of its seat from the deal on")
	}
	if len(moves) == 1 {
		return moves[0], nil
	}
	if ration, ok := s.knowledge.(rationer); ok {
		return s.chooseRationed(ctx, ration, sight, moves), nil
	}
	if ctx.Err() != nil {
		return s.easy(sight, moves), nil
	}
	guess := s.knowledge.Guesser(sight.View())
	kept := slices.Clone(moves)
	for _, source := range []any{s.knowledge, guess(game.NewRand(s.seed))} {
		if pruner, ok := source.(game.Pruner); ok {
			kept = pruner.Prune(kept)
		}
	}
	if len(kept) == 1 {
		return kept[0], nil
	}
	ranked, whole := s.rank(ctx, guess, kept, s.budget, 0)
	if !whole {
		return unlessBeaten(s.easy(sight, moves), ranked), nil
	}
	return ranked[0].Move, nil
}

// easy draws its luck from what the seat has seen, or a bot that is always short
// of time would break every tie the same way.
func (s *Search) easy(sight game.Sight, moves []game.Move) game.Move {
	return sight.Easy(moves, game.NewRand(s.seed, s.observed))
}

// unlessBeaten returns m, or the best of the ranked moves if that leads it by more
// than luck is likely to explain: after n simulations, by 1/√n.
func unlessBeaten(m game.Move, ranked []Ranking) game.Move {
	// A move that was pruned is taken to be as bad as the worst that was not.
	own := ranked[len(ranked)-1]
	if i := slices.IndexFunc(ranked, func(r Ranking) bool { return r.Move == m }); i >= 0 {
		own = ranked[i]
	}
	if lead := ranked[0].Chance - own.Chance; lead*lead*float64(own.Simulations) > 1 {
		return ranked[0].Move
	}
	return m
}

// Rank estimates some or all of the moves of the seat, which must be due, best
// first. The budget goes mostly to the better ones: to compare two moves
// closely, rank those two alone. Each move gets at least one simulation, even
// past the budget or the end of ctx. Without the seat's events it ranks nothing.
func (s *Search) Rank(ctx context.Context, view game.View, moves []game.Move) []Ranking {
	if len(moves) == 0 || s.observed == 0 {
		return nil
	}
	if ration, ok := s.knowledge.(rationer); ok {
		ration.Ration(ctx, s.budget)
	}
	ranked, _ := s.rank(ctx, s.knowledge.Guesser(view), moves, s.budget, 1)
	return ranked
}

// A candidate is a move, and how it has done so far.
type candidate struct {
	Ranking
	// won sums its payoffs, and worth the same with haste counted.
	won, worth float64
	// lastWon and lastWorth are from the guess in hand, which counts once all have met it.
	lastWon, lastWorth float64
	// plan is its node in the simulator's tree.
	plan int32
	// leader is who led when it was dropped, and behind is by what chance.
	leader *candidate
	behind float64
}

// rank gives each move at least so many simulations, whatever ctx says. whole
// reports that it was not cut short.
func (s *Search) rank(ctx context.Context, guess func(*game.Rand) game.Position, moves []game.Move, budget, least int) (ranked []Ranking, whole bool) {
	// Seeding by the position lets a search that is rebuilt from events choose alike.
	r := game.NewRand(s.seed, uint64(guess(game.NewRand()).Turns()), uint64(moves[0]), uint64(len(moves)))
	s.simulator.tree.clear()
	all := make([]*candidate, len(moves))
	for i, m := range moves {
		all[i] = &candidate{Ranking: Ranking{Move: m}, plan: s.simulator.tree.add(m)}
	}
	left, whole := all, true
	for rounds := max(bits.Len(uint(len(all)-1)), 1); rounds > 0; rounds-- {
		spent := s.spent()
		for n := max(budget/rounds/len(left), 1); n > 0 && whole; n-- {
			if left[0].Simulations > 0 && s.spent() >= spent+(1-spent)/float64(rounds) {
				break
			}
			owed := left[0].Simulations < least
			stop := func() bool { return !owed && (ctx.Err() != nil || s.overspent(budget)) }
			whole = !stop() && s.try(stop, left, guess(r), r.Uint64())
			budget -= len(left)
		}
		left = dropWorseHalf(left)
	}
	return rankings(all), whole
}

// try plays each candidate out on one guess, with the same luck, unless it must stop first.
func (s *Search) try(stop func() bool, candidates []*candidate, guess game.Position, luck uint64) bool {
	for _, c := range candidates {
		if stop() {
			return false
		}
		c.lastWon, c.lastWorth = s.simulator.run(guess, c.plan, luck)
	}
	for _, c := range candidates {
		c.won, c.worth, c.Simulations = c.won+c.lastWon, c.worth+c.lastWorth, c.Simulations+1
	}
	return true
}

// dropWorseHalf sorts candidates that have met the same guesses, best first.
func dropWorseHalf(candidates []*candidate) []*candidate {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.worth, a.worth) })
	kept, leader := (len(candidates)+1)/2, candidates[0]
	for _, c := range candidates[kept:] {
		c.leader, c.behind = leader, max(leader.won-c.won, 0)/float64(max(c.Simulations, 1))
	}
	return candidates[:kept]
}

// rankings takes candidates in the reverse of the order in which they were
// dropped. A dropped one is placed by its distance from its leader on the
// guesses that both met, which is far steadier than its own mean.
func rankings(candidates []*candidate) []Ranking {
	ranked := make([]Ranking, len(candidates))
	for i, c := range candidates {
		c.Chance = c.won / float64(max(c.Simulations, 1))
		if c.leader != nil {
			c.Chance = max(c.leader.Chance-c.behind, 0)
		}
		ranked[i] = c.Ranking
	}
	slices.SortStableFunc(ranked, func(a, b Ranking) int { return cmp.Compare(b.Chance, a.Chance) })
	return ranked
}
