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
	players  int
	position game.Position
	rand     game.Rand
	tree     tree
	moves    []game.Move
	shares   [game.MaxPlayers]float64
}

func (s *simulator) sit(setup game.Setup, seat game.Seat) {
	s.seat, s.players, s.position = seat, setup.Players, nil
	if s.moves == nil {
		s.moves = make([]game.Move, 0, 1024)
	}
}

// run plays a copy of the guess, beginning with the plan's move. It returns the
// seat's share of the win, and what that is worth with haste counted.
func (s *simulator) run(guess game.Position, plan int32, luck uint64) (won, worth float64) {
	s.position = guess.Copy(s.position)
	s.rand.Seed(luck)
	p := s.position
	p.Play(s.tree.begin(plan), &s.rand)
	for known := true; known && p.Turn() == s.seat && p.Turns() == guess.Turns(); {
		var m game.Move
		s.moves = p.Moves(s.moves[:0])
		m, known = s.tree.descend(s.moves, func() game.Move { return ruleOfThumb(p, s.moves, &s.rand) })
		p.Play(m, &s.rand)
	}
	PlayOut(p, s.moves, &s.rand, s.shares[:s.players])
	won = s.shares[s.seat-1]
	worth = won / (1 + haste*float64((p.Turns()-guess.Turns())*(guess.Turns()+1)))
	s.tree.credit(worth)
	return won, worth
}

// PlayOut plays a position on, in place, by its game's rules of thumb, and writes
// each seat's share of the win to shares, seat n at index n-1. buf is scratch space.
func PlayOut(p game.Position, buf []game.Move, r *game.Rand, shares []float64) {
	horizon := longestPlayout
	evaluator, evaluates := p.(game.Evaluator)
	if evaluates {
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
	if evaluates && p.Turn() != game.Nobody {
		evaluate(evaluator, shares)
		return
	}
	result := p.Result()
	for i := range shares {
		shares[i] = result.Share(game.Seat(i + 1))
	}
}

func evaluate(evaluator game.Evaluator, shares []float64) {
	total := 0.0
	for i := range shares {
		shares[i] = evaluator.Odds(game.Seat(i + 1))
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
}

// ruleOfThumb returns the due seat's move by the best policy that the game has.
func ruleOfThumb(p game.Position, buf []game.Move, r *game.Rand) game.Move {
	if policy, ok := p.(game.PlayoutPolicy); ok {
		return policy.Playout(buf, r)
	}
	return game.SightOf(p, p.Turn()).Easy(game.Due(p.Moves(buf[:0])), r)
}
