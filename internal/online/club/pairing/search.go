package pairing

import (
	"math/rand/v2"
	"slices"
)

// A step is one exchange of two entrants, tried.
const (
	swissSteps = 1_000_000
	roundSteps = 30_000
	planSteps  = 1_000_000
	planTries  = 40
	// mostShakes ends the search of a small field long before its steps do.
	mostShakes = 300
)

// What each fault of a round costs. Each outweighs all that is below it.
const (
	costOfByeAgain     = 1e15
	costOfPartnerAgain = 1e13
	costOfMeetingAgain = 1e11
	costOfByeByPlace   = 1e8
	costOfGap          = 1e4 // for the square of the gap in wins
)

// A search looks for the cheapest round. It exchanges two entrants for as long
// as that helps and then, while anyone still meets again, shakes a few and goes on.
type search struct {
	*history
	wins   []float64 // nil in a round robin
	random *rand.Rand
	steps  int

	// order has the tables one after another, and then the byes.
	order  []int
	seated int
	// The costs of two entrants at one table, and of one's bye.
	asOpponents, asPartners [][]int64
	asBye                   []int64
}

func (s *search) round(entrants []int) Round {
	s.order, s.seated = slices.Clone(entrants), len(entrants)-len(entrants)%s.Entrants
	s.price(entrants)
	least := s.descend()
	best := slices.Clone(s.order)
	for shakes := 0; shakes < mostShakes && s.steps > 0 && s.repeats(); shakes++ {
		for range 3 {
			s.exchange(s.random.IntN(len(best)), s.random.IntN(len(best)))
		}
		if cost := s.descend(); cost <= least {
			least = cost
			copy(best, s.order)
		}
		copy(s.order, best)
	}
	round := Round{Byes: best[s.seated:]}
	for table := range slices.Chunk(best[:s.seated], s.Entrants) {
		s.seat(table)
		round.Tables = append(round.Tables, table)
	}
	// The leaders have the first table.
	slices.SortStableFunc(round.Tables, func(a, b []int) int { return firstOf(entrants, a) - firstOf(entrants, b) })
	return round
}

func firstOf(entrants, table []int) int {
	return slices.IndexFunc(entrants, func(e int) bool { return slices.Contains(table, e) })
}

func (s *search) price(entrants []int) {
	size := len(s.byes)
	s.asOpponents, s.asPartners, s.asBye = make([][]int64, size), make([][]int64, size), make([]int64, size)
	for place, a := range entrants {
		s.asBye[a] = int64(s.byes[a]) * costOfByeAgain
		if s.wins != nil {
			s.asBye[a] += int64(len(entrants)-place) * costOfByeByPlace
		}
		s.asOpponents[a], s.asPartners[a] = make([]int64, size), make([]int64, size)
		for _, b := range entrants {
			cost := again(s.met[a][b]) * costOfMeetingAgain
			if s.wins != nil {
				gap := s.wins[a] - s.wins[b]
				cost += int64(gap * gap * costOfGap)
			}
			// Two who have had the same seats would now want the same seat.
			for seat, times := range s.seats[a] {
				cost += int64(times * s.seats[b][seat])
			}
			s.asOpponents[a][b], s.asPartners[a][b] = cost, cost+again(s.partnered[a][b])*costOfPartnerAgain
		}
	}
}

// again weighs one more meeting: most of all, that it is not the first.
func again(times int) int64 {
	if times == 0 {
		return 0
	}
	return int64(times) + 3
}

// costAt returns what the entrant at one index adds to the round.
func (s *search) costAt(i int) (cost int64) {
	a := s.order[i]
	if i >= s.seated {
		return s.asBye[a]
	}
	seat := i % s.Entrants
	for other, b := range s.order[i-seat : i-seat+s.Entrants] {
		switch {
		case other == seat:
		case s.hasPartners() && other%s.Sides == seat%s.Sides:
			cost += s.asPartners[a][b]
		default:
			cost += s.asOpponents[a][b]
		}
	}
	return cost
}

func (s *search) exchange(i, j int) { s.order[i], s.order[j] = s.order[j], s.order[i] }

// descend makes every exchange that helps, and returns the round's cost.
func (s *search) descend() (cost int64) {
	for improved := true; improved; {
		improved = false
		for i := range s.order {
			for j := range i {
				s.steps--
				before := s.costAt(i) + s.costAt(j)
				if s.exchange(i, j); s.costAt(i)+s.costAt(j) < before {
					improved = true
				} else {
					s.exchange(i, j)
				}
			}
		}
	}
	for i := range s.order {
		if i < s.seated {
			cost += s.costAt(i) / 2 // both of a pair count it
		} else {
			cost += s.costAt(i)
		}
	}
	return cost
}

func (s *search) repeats() bool {
	// A round robin of partners cannot help meeting again.
	fault := int64(costOfMeetingAgain)
	if s.hasPartners() && s.wins == nil {
		fault = 4 * costOfPartnerAgain
	}
	for i := range s.seated {
		if s.costAt(i) >= fault {
			return true
		}
	}
	return false
}
