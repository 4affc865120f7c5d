package bot

import "github.com/baize-cards/baize/game"

const (
	// haste takes this much off a win's worth for each further turn that it needs,
	// times the turns already played. A bot that cannot lose gets on with winning,
	// and two that block each other begin to take chances.
	haste = 0.0002
	// longestPlayout stops, after that many turns, a playout that goes in circles.
	longestPlayout = 200
)

// A simulator plays guesses to their end. Once warm it allocates nothing.
type simulator struct {
	seat     game.Seat
	setup    game.Setup
	side     game.Seats
	position game.Position
	rand     game.Rand
	tree     tree
	moves    []game.Move
}

func (s *simulator) sit(setup game.Setup, seat game.Seat) {
	s.seat, s.setup, s.side, s.position = seat, setup, setup.Side(seat), nil
	if s.moves == nil {
		s.moves = make([]game.Move, 0, 1024)
	}
}

// run plays a copy of the guess, beginning with the plan's move. It returns the
// seat's payoff, and what that is worth with haste counted.
func (s *simulator) run(guess game.Position, plan int32, luck uint64) (won, worth float64) {
	s.position = guess.Copy(s.position)
	s.rand.Seed(luck)
	p := s.position
	p.Play(s.tree.begin(plan), &s.rand)
	for known := true; known && p.Turn() == s.seat && p.Turns() == guess.Turns(); {
		var m game.Move
		s.moves = game.Due(p.Moves(s.moves[:0]))
		m, known = s.tree.descend(s.moves, func() game.Move { return ruleOfThumb(p, s.moves, &s.rand) })
		p.Play(m, &s.rand)
	}
	self, appraises := p.(appraiser)
	merit := 0.0
	if appraises {
		won, merit = self.Appraise(s.seat, &s.rand)
	} else {
		playOn(p, s.moves, &s.rand)
		won = payoff(&s.setup, p, s.side)
	}
	worth = won/(1+haste*float64((p.Turns()-guess.Turns())*(guess.Turns()+1))) + meritWeight*merit
	s.tree.credit(worth)
	return won, worth
}

// PlayOut is Payoffs for a game without teams, of as many players as there are shares.
func PlayOut(p game.Position, buf []game.Move, r *game.Rand, shares []float64) {
	Payoffs(game.Setup{Game: &teamless, Players: len(shares)}, p, buf, r, shares)
}

var teamless game.Game

// Payoffs plays a position on, in place, by its game's rules of thumb, and writes
// each seat's [game.Setup.Payoff] to payoffs, seat n at index n-1. buf is scratch space.
func Payoffs(setup game.Setup, p game.Position, buf []game.Move, r *game.Rand, payoffs []float64) {
	playOn(p, buf, r)
	for i := range payoffs {
		payoffs[i] = payoff(&setup, p, setup.Side(game.Seat(i+1)))
	}
}

func playOn(p game.Position, buf []game.Move, r *game.Rand) {
	horizon := longestPlayout
	if evaluator, ok := p.(game.Evaluator); ok {
		horizon = evaluator.Horizon()
	}
	policy, hasPolicy := p.(game.PlayoutPolicy)
	for last := p.Turns() + horizon; p.Turn() != game.Nobody && p.Turns() < last; {
		if hasPolicy {
			p.Play(policy.Playout(buf, r), r)
		} else {
			p.Play(ruleOfThumb(p, buf, r), r)
		}
	}
}

// payoff estimates a side's payoff by its odds, if the game is not over and has them.
func payoff(setup *game.Setup, p game.Position, side game.Seats) float64 {
	evaluator, evaluates := p.(game.Evaluator)
	if !evaluates || p.Turn() == game.Nobody {
		return setup.Payoff(p.Result(), side.After(game.Nobody))
	}
	ours, total := 0.0, 0.0
	for s := game.Seat(1); int(s) <= setup.Players; s++ {
		odds := evaluator.Odds(s)
		if total += odds; side.Has(s) {
			ours += odds
		}
	}
	if side == game.Table(setup.Players) {
		total++ // The only opponent is the game itself, whose odds are 1.
	}
	return ours / total
}

// ruleOfThumb returns the due seat's move by the best policy that the game has.
func ruleOfThumb(p game.Position, buf []game.Move, r *game.Rand) game.Move {
	if policy, ok := p.(game.PlayoutPolicy); ok {
		return policy.Playout(buf, r)
	}
	// Not by a Sight, whose asking who is due would take a tenth of the search's time.
	moves := game.Due(p.Moves(buf[:0]))
	if policy, ok := p.(game.EasyPolicy); ok {
		return policy.Easy(moves, r)
	}
	return moves[r.IntN(len(moves))]
}
