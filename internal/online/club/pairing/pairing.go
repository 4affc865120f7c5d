// Package pairing says who plays whom in a tournament, and in which seat.
//
// Entrants are numbered from 0. Equal arguments give equal answers, and the
// work is bounded by a count of steps, never by a clock.
package pairing

import (
	"math/rand/v2"
	"slices"
)

// A Shape says how entrants fill one table. The one at index i is on side i mod Sides.
type Shape struct{ Entrants, Sides int }

func (s Shape) hasPartners() bool { return s.Entrants > s.Sides }

// A Round has its tables, each in the order of its seats, and those who sit out.
type Round struct {
	Tables [][]int
	Byes   []int
}

// A Field is a tournament so far.
type Field struct {
	Shape
	// Size counts all entrants, and Active lists those who are still in: at least a table's worth.
	Size   int
	Active []int
	Played []Round
	Seed   uint64
}

func (f Field) random() *rand.Rand { return rand.New(rand.NewPCG(f.Seed, uint64(len(f.Played)))) }

// Swiss pairs the next round. Active is in the order of the standings, and wins
// has each entrant's points. In order of weight: byes go to those who have had
// the fewest; nobody has a partner, or then an opponent, again; byes go to the
// lowest placed; and those with like points play each other.
func Swiss(f Field, wins []float64) Round {
	s := search{history: historyOf(f), wins: wins, random: f.random(), steps: swissSteps}
	return s.round(f.Active)
}

// MostRounds is the length at which a round robin stops, whoever has yet to meet.
const MostRounds = 60

// RoundRobin plans the rounds that remain until all have shared a table or,
// where there are partners, until all have been partners.
func RoundRobin(f Field) []Round {
	if f.Entrants == 2 && len(f.Played) == 0 {
		return circle(f.Active)
	}
	var best []Round
	random := f.random()
	// No rule gives the shortest plan for larger tables, so the best of some tries is taken.
	for steps, tries := planSteps, 0; steps > 0 && tries < planTries; tries++ {
		s := search{history: historyOf(f), random: random}
		var plan []Round
		for order := slices.Clone(f.Active); !s.complete(f.Active) && len(f.Played)+len(plan) < MostRounds; {
			random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
			s.steps = roundSteps
			round := s.round(order)
			steps -= roundSteps - s.steps
			s.add(round)
			plan = append(plan, round)
		}
		if tries == 0 || len(plan) < len(best) {
			best = plan
		}
	}
	return best
}

// circle has everyone meet once: one entrant stays put while the rest move round.
// Nobody has either seat more than once more than the other.
func circle(entrants []int) []Round {
	moving := len(entrants) - 1 + len(entrants)%2
	rounds := make([]Round, moving)
	for r := range rounds {
		round := &rounds[r]
		seat := func(a, b int, swapped bool) {
			if swapped {
				a, b = b, a
			}
			round.Tables = append(round.Tables, []int{entrants[a], entrants[b]})
		}
		if moving == len(entrants) {
			round.Byes = []int{entrants[r]}
		} else {
			seat(r, moving, r%2 == 1)
		}
		for away := 1; away <= moving/2; away++ {
			seat((r+away)%moving, (r-away+moving)%moving, away%2 == 1)
		}
	}
	return rounds
}
