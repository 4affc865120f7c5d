// Package judge says how well the seats stand in a position of a written game, for a
// playout that is cut short, and to tell a near miss from a rout. It learns what
// counts from random games, and so from the rules alone.
package judge

import (
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// A Judge serves the positions of one Program. It does not change, so they share it.
type Judge struct {
	// Horizon is the number of moves after which a playout is judged.
	Horizon int
	// weight turns a side's tally into its strength, of which 1 is a usual lead. It is
	// negative if low is good, and 0 if the tally says nothing. par is the usual tally.
	weight, par float64
	// habits has how fond a playout is of each kind of move.
	habits [64]int
	// dealt is the number of cards that are shuffled for a deal, in a game that keeps scores, or else 0.
	dealt int
}

const (
	// The random games stop at whichever of these comes first.
	mostGames, mostSteps = 64, 3_000_000
	// longest is the most moves of one of them, and of a playout.
	longest = 300
)

type sides = [game.MaxPlayers]float64

// tally returns a number for each side: by the author's standing, or else the
// scores, or else the cards that its players hold. It also returns the steps that it took.
func tally(m *machine.Machine) (of sides, steps int) {
	steps = 40
	share := float64(m.Teams) / float64(m.Players)
	if m.Program.Standing != nil {
		for seat := range game.Table(m.Players).All() {
			if standing, ok := m.Standing(seat); ok {
				of[m.TeamOf(seat)-1] += share * float64(standing)
			}
			steps += m.Cost()
		}
	} else if scores := m.Scores(); scores.Len() > 0 {
		for seat := range game.Table(m.Players).All() {
			of[m.TeamOf(seat)-1] += share * float64(scores.Of(seat))
		}
	} else {
		for i := range m.Places {
			if owners := m.Places[i].Owners; owners != 0 {
				of[m.TeamOf(owners.After(game.Nobody))-1] += float64(m.Count(i))
			}
		}
		steps += len(m.Places)
	}
	return of, steps
}

// New plays some random games, the same ones each time.
func New(program *machine.Program) *Judge {
	m, r := program.New(longest), game.NewRand()
	var all, won, opening moments
	var moves []game.Move
	games, finished := 0, 0
	for steps := 0; games < mostGames && steps < mostSteps; games++ {
		m.Deal(r)
		first, _ := tally(m)
		opening.add(first[0])
		for steps += m.Cost(); m.Turn() != game.Nobody && steps < mostSteps; steps += m.Cost() + len(moves) {
			moves = m.MovesOf(moves[:0], m.Turn())
			m.Play(moves[r.IntN(len(moves))], r)
		}
		last, work := tally(m)
		if steps += work; m.Turn() == game.Nobody && m.Result().End != game.OutOfTurns.Name {
			finished++
		}
		middle := 0.0
		for _, v := range last[:m.Teams] {
			if m.Teams > 1 {
				middle += v / float64(m.Teams)
			}
		}
		for side, v := range last[:m.Teams] {
			if all.add(v - middle); m.Result().Winners&m.SeatsOfTeam(side+1) != 0 {
				won.add(v - middle)
			}
		}
	}
	j := &Judge{Horizon: longest, par: all.mean()}
	j.weight = direction(m, all, won, opening) / max(all.deviation(), 0.5)
	if program.Standing != nil && finished < games*3/4 && m.Scores().Len() == 0 {
		j.Horizon = 4 * program.Players
	}
	if m.Scores().Len() > 0 {
		dealer := counter{Rand: r}
		m.Deal(&dealer)
		j.dealt = dealer.most
	}
	j.learnHabits(program)
	return j
}

// A counter notes the largest shuffle.
type counter struct {
	*game.Rand
	most int
}

func (c *counter) Shuffle(cards []game.Card) {
	c.most = max(c.most, len(cards))
	c.Rand.Shuffle(cards)
}

// IsDeal reports whether a shuffle of so many cards begins another deal, in a game that keeps scores.
func (j *Judge) IsDeal(shuffled int) bool { return j.dealt > 0 && shuffled >= j.dealt }

// direction returns 1 if a high tally is good, -1 if a low one is, and 0 if neither seems to be.
func direction(m *machine.Machine, all, won, opening moments) float64 {
	lead := won.mean() - all.mean()
	switch {
	case m.Program.Standing != nil:
		return 1
	case lead*lead*won.n > 4*all.deviation()*all.deviation():
		return math.Copysign(1, lead)
	case m.Scores().Len() == 0:
		return 0
	}
	// Too few games were won to tell. The text may name the winners as lowest(…) or highest(…).
	for _, in := range m.Code {
		if in.Op == machine.Best {
			return float64(m.Register(in.C))
		}
	}
	if won.n > 0 && lead != 0 {
		return math.Copysign(1, lead)
	}
	// A patience whose score counts down towards 0 is counting what is left to do.
	if m.Teams == 1 && all.mean() >= 0 && all.mean() < opening.mean() {
		return -1
	}
	return 1
}

type moments struct{ n, sum, squares float64 }

func (s *moments) add(v float64) { s.n, s.sum, s.squares = s.n+1, s.sum+v, s.squares+v*v }
func (s moments) mean() float64  { return s.sum / max(s.n, 1) }

func (s moments) deviation() float64 {
	return math.Sqrt(max(s.squares/max(s.n, 1)-s.mean()*s.mean(), 0))
}

// A Verdict is how one side stands. Both figures are from 0 to 1.
type Verdict struct {
	// Chance is its chance of winning, if the game is not over.
	Chance float64
	// Merit grows with its lead over the best of the others, or over par if there are none.
	Merit float64
	Steps int
}

// Weigh judges a seat's side. It may run the author's code on the machine.
func (j *Judge) Weigh(m *machine.Machine, seat game.Seat) Verdict {
	of, steps := tally(m)
	own := m.TeamOf(seat) - 1
	if m.Teams == 1 {
		merit := squash(j.weight * (of[0] - j.par) / 4)
		return Verdict{merit * merit, merit, steps}
	}
	lead, against := math.Inf(1), 0.0
	for side, v := range of[:m.Teams] {
		if ahead := j.weight * (of[own] - v); side != own {
			lead, against = min(lead, ahead), against+1/squash(ahead)-1
		}
	}
	return Verdict{1 / (1 + against), squash(lead / 2), steps}
}

// squash maps any number into (0, 1), and still tells large ones apart.
func squash(x float64) float64 {
	x = max(min(x, 1e6), -1e6)
	return 0.5 + 0.5*x/(1+math.Abs(x))
}
