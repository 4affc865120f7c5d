package game

import "maps"

// A Match is a series of games at one table.
type Match struct {
	// Setup is what was agreed, with the dealer of the first game.
	Setup Setup
	// Goal is the points or wins that take the match. With 0 it never ends.
	Goal int
	// Results holds the finished games; the caller appends to it.
	Results []Result
}

// Next returns the Setup of the game that follows the Results.
func (m Match) Next() Setup {
	s := m.Setup
	for _, r := range m.Results {
		if !s.Game.ByPoints {
			s.Dealer = s.Dealer.Left(s.Players)
		} else if r.Winners.Len() == 1 {
			s.Dealer = r.Winners.After(Nobody)
		}
	}
	if s.Game.Round != nil {
		s.Options = maps.Clone(s.Options)
		s.Game.Round(s.Options, len(m.Results)+1)
	}
	return s
}

// Scores returns each seat's points or wins, seat n at index n-1. A shared win
// counts in full for each winner.
func (m Match) Scores() []int {
	scores := make([]int, m.Setup.Players)
	for _, r := range m.Results {
		for seat := range r.Winners.All() {
			if m.Setup.Game.ByPoints {
				scores[seat-1] += r.Points
			} else {
				scores[seat-1]++
			}
		}
	}
	return scores
}

// Winners returns the seats that have reached the goal: none while the match is on.
func (m Match) Winners() Seats {
	var winners Seats
	for i, score := range m.Scores() {
		if m.Goal > 0 && score >= m.Goal {
			winners |= SeatsOf(Seat(i + 1))
		}
	}
	return winners
}
