package lab

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A counter turns an arm's main games into observations.
type counter struct {
	arm   *Arm
	at    layout
	meter game.Meter
	// counts is scratch space for the meter.
	counts []int
	// kinds holds, for each of the arm's bots, its place among the distinct ones.
	kinds []int

	decisions, offered, forced int
}

func newCounter(arm *Arm) *counter {
	g := arm.Setup.Game
	c := &counter{arm: arm, at: arm.layout(), counts: make([]int, len(g.Measures))}
	if g.Meter != nil {
		c.meter = g.Meter(arm.Setup)
	}
	if arm.mixed() {
		for _, name := range arm.Bots {
			c.kinds = append(c.kinds, slices.Index(distinct(arm.Bots), name))
		}
	}
	return c
}

// watch sees a move before it is played. offered is the number of moves from
// which it was chosen, or 0 if it was not chosen in turn.
func (c *counter) watch(p game.Position, m game.Move, offered int) {
	if c.meter != nil {
		c.meter.Watch(p, m)
	}
	// Without branches: whether a move is forced is hard to predict.
	c.offered += offered
	c.decisions += min(offered, 1)
	c.forced += 2*min(offered, 1) - min(offered, 2)
}

// read adds a table's game n to its deal's observations, and to the arm's totals.
func (c *counter) read(final game.Position, table *arena.Arena, n int, seen []stats.Observation, totals *armTally) {
	result, turns := final.Result(), final.Turns()
	totals.Lengths.Add(turns, n)
	if len(totals.Heat) > 0 {
		final.(game.Grid).Heat(totals.Heat)
	}
	observe(&seen[atTurns], turns, 1)
	observe(&seen[atMoves], c.offered, c.decisions)
	observe(&seen[atForced], c.forced, c.decisions)
	c.decisions, c.offered, c.forced = 0, 0, 0

	ends := c.arm.Setup.Game.Ends
	for i := range ends {
		seen[c.at.ends+i].Y++
		if ends[i].Name == result.End {
			seen[c.at.ends+i].X++
			observe(&seen[atStalls], oneIf(ends[i].Stall), 1)
		}
	}
	if c.meter != nil {
		c.meter.Read(final, c.counts)
		for i, count := range c.counts {
			observe(&seen[c.at.measures+i], count, 1)
		}
	}
	observeWin(&seen[atFirstSeat], result, 1)
	for i := range c.arm.Setup.Players {
		observeWin(&seen[c.at.seats+i], result, game.Seat(i+1))
	}
	for bot, kind := range c.kinds {
		if bot == 0 {
			observeWin(&seen[c.at.bots], result, table.SeatOf(n, bot))
		}
		observeWin(&seen[c.at.bots+1+kind], result, table.SeatOf(n, bot))
	}
}

func observe(o *stats.Observation, x, y int) { o.X, o.Y = o.X+x, o.Y+y }

// observeWin leaves out a game that nobody won.
func observeWin(o *stats.Observation, result game.Result, seat game.Seat) {
	if winners := result.Winners.Len(); winners > 0 {
		observe(o, oneIf(result.Winners.Has(seat))*stats.Win/winners, stats.Win)
	}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
