package tournament

import (
	"cmp"
	"math"
	"slices"
)

// Points are counted in parts of a win, so that equal scores are exactly equal.
type Points int64

// Win can be divided among any number of sides up to eight.
const Win Points = 840

// Wins returns points as people count them, to three places.
func (p Points) Wins() float64 { return math.Round(1000*float64(p)/float64(Win)) / 1000 }

// A Standing is how one entrant has done.
type Standing struct {
	Entrant int
	// Place counts from 1, and is shared by those whom nothing parts.
	Place  int
	Points Points
	// Opponents (Buchholz) and Beaten (Sonneborn–Berger) break ties. Each game adds
	// its opponents' mean points to the first, and that times what it scored to the second.
	Opponents, Beaten Points
	// Played counts games, and Won those that scored. Byes include games that others forfeited.
	Played, Won, Byes int
}

// Standings returns all entrants, the best first.
func (t *Tournament) Standings() []Standing {
	all := make([]Standing, len(t.Entrants))
	for e := range all {
		all[e].Entrant = e
	}
	for _, round := range t.Rounds[:t.Opened] {
		for _, e := range round.Byes {
			// In a round robin with two at a table, everyone has one.
			if t.Plan.Format == Swiss || t.shape().Entrants > 2 {
				all[e].Points += t.unplayed()
			}
			all[e].Byes++
		}
	}
	for _, table := range t.Tables() {
		for _, e := range table.Entrants {
			s, worth := &all[e], t.Worth(table, e)
			if s.Points += worth; table.contested() {
				s.Played++
				if worth > 0 {
					s.Won++
				}
			} else if worth > 0 {
				s.Byes++
			}
		}
	}
	t.breakTies(all)
	slices.SortStableFunc(all, t.compare)
	for i := range all {
		if all[i].Place = i + 1; i > 0 && t.compare(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

func (table *Table) contested() bool {
	return table.Outcome != nil && table.Outcome.How != Forfeited && len(table.Outcome.Winners) > 0
}

// unplayed is the worth of a bye: a win against one side, and an even share against several.
func (t *Tournament) unplayed() Points {
	if t.Sides == 2 {
		return Win
	}
	return Win / Points(t.Sides)
}

// Worth returns what a table has scored for one of its entrants.
func (t *Tournament) Worth(table *Table, entrant int) Points {
	switch {
	case table.Outcome == nil || !slices.Contains(table.Outcome.Winners, entrant):
		return 0
	case table.Outcome.How == Forfeited:
		return t.unplayed()
	}
	return Win / Points(len(table.Outcome.Winners)*t.Sides/len(table.Entrants))
}

func (t *Tournament) breakTies(all []Standing) {
	// Sums are divided last, which keeps ties exact.
	opponents := Points(t.shape().Entrants - t.shape().Entrants/t.Sides)
	for _, table := range t.Tables() {
		for i, e := range table.Entrants {
			for j, other := range table.Entrants {
				if i%t.Sides == j%t.Sides {
					continue
				}
				if all[e].Beaten += t.Worth(table, e) * all[other].Points; table.contested() {
					all[e].Opponents += all[other].Points
				}
			}
		}
	}
	for e := range all {
		s := &all[e]
		// A bye counts as a game against one's equal.
		s.Opponents = s.Opponents/opponents + Points(s.Byes)*s.Points
		s.Beaten /= opponents * Win
	}
}

// compare leaves Opponents out of a round robin, where all have the same ones.
func (t *Tournament) compare(a, b Standing) int {
	if t.Plan.Format == RoundRobin {
		a.Opponents = b.Opponents
	}
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Opponents, a.Opponents), cmp.Compare(b.Beaten, a.Beaten))
}
