package game

import "github.com/baize-cards/baize/internal/say"

// PlayerCounts returns the numbers of players that the game takes, ascending.
// The slice must not be changed.
func (g *Game) PlayerCounts() []int {
	if len(g.Players) > 0 {
		return g.Players
	}
	return usualCounts
}

var usualCounts = []int{2, 3, 4, 5, 6, 7, 8}

// DescribePlayers puts those numbers into words: "2 to 8 players", "4 or 6 players".
func (g *Game) DescribePlayers() string { return say.Players(g.PlayerCounts()).Text }

// Teams returns the number of teams, or 0 if each plays alone.
func (s Setup) Teams() int {
	if s.Game.Teams == nil {
		return 0
	}
	return s.Game.Teams(s.Players)
}

// Sides returns how many compete: the teams or, without teams, the players. It
// is 1 in a patience, and where all co-operate.
func (s Setup) Sides() int {
	if teams := s.Teams(); teams > 0 {
		return teams
	}
	return s.Players
}

// Side returns a seat and its partners. Seat n is in team (n-1) mod Teams + 1.
func (s Setup) Side(seat Seat) Seats {
	var side Seats
	sides := s.Sides()
	for partner := int(seat-1)%sides + 1; partner <= s.Players; partner += sides {
		side |= 1 << partner
	}
	return side
}

// Payoff returns what a result is worth to a seat, from 0 to 1: its side's part
// of the win. Partners are each paid in full, and sides that tie divide it.
// Without the win it is 0, also where nobody else won.
func (s Setup) Payoff(r Result, seat Seat) float64 {
	if s.Game.Teams == nil {
		return r.Share(seat)
	}
	if s.Side(seat)&r.Winners == 0 {
		return 0
	}
	return 1 / float64(s.sidesAmong(r.Winners))
}

func (s Setup) sidesAmong(seats Seats) int {
	n := 0
	for ; seats != 0; n++ {
		first := seats.After(Nobody)
		seats &^= s.Side(first) | SeatsOf(first)
	}
	return n
}
