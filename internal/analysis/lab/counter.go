package lab

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A counter turns a variant's main games into observations.
type counter struct {
	variant *Variant
	at      layout
	meter   game.Meter
	// counts is scratch space for the meter.
	counts []int
	// kinds holds, for each of the variant's bots, its place among the distinct ones.
	kinds []int

	decisions, offered, forced int
}

func newCounter(variant *Variant) *counter {
	g := variant.Setup.Game
	c := &counter{variant: variant, at: variant.layout(), counts: make([]int, len(g.Measures))}
	if g.Meter != nil {
		c.meter = g.Meter(variant.Setup)
	}
	if len(variant.botMeasures()) > 0 {
		for _, name := range variant.Bots {
			c.kinds = append(c.kinds, slices.Index(distinct(variant.Bots), name))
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
	c.offered += offered
	c.decisions += oneIf(offered > 0)
	c.forced += oneIf(offered == 1)
}

// read adds a table's game n to its deal's observations, and to the variant's totals.
func (c *counter) read(final game.Position, table *arena.Arena, n int, seen []stats.Observation, totals *variantTally) {
	result, turns := final.Result(), final.Turns()
	totals.Lengths.Add(turns, n)
	if len(totals.Heat) > 0 {
		final.(game.Grid).Heat(totals.Heat)
	}
	observe(&seen[atTurns], turns, 1)
	observe(&seen[atMoves], c.offered, c.decisions)
	observe(&seen[atForced], c.forced, c.decisions)
	c.decisions, c.offered, c.forced = 0, 0, 0

	ends := c.variant.Setup.Game.Ends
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
			observe(&seen[c.at.own+i], count, 1)
		}
	}
	var wins [game.MaxPlayers + 1]stats.Observation
	for seat := range game.Table(c.variant.Setup.Players).All() {
		wins[seat] = winOf(c.variant.Setup, result, seat)
	}
	add(&seen[atFirstSeat], wins[1])
	// Seat n is on side n.
	for i := range c.at.scores - c.at.sides {
		add(&seen[c.at.sides+i], wins[i+1])
	}
	for bot, kind := range c.kinds {
		if bot == 0 {
			add(&seen[c.at.bots], wins[table.SeatOf(n, bot)])
		}
		add(&seen[c.at.bots+1+kind], wins[table.SeatOf(n, bot)])
	}
	if scores := seen[c.at.scores:c.at.ends]; len(scores) > 0 {
		for i, score := range result.Scores.List() {
			if scores[0].AddScore(score); len(scores) > 1 {
				scores[1+i].AddScore(score)
			}
		}
	}
}

func observe(o *stats.Observation, x, y int) { o.X, o.Y = o.X+x, o.Y+y }

func add(o *stats.Observation, more stats.Observation) { observe(o, more.X, more.Y) }

// winOf leaves out a game that nobody won, unless that is how the only side loses.
func winOf(setup game.Setup, result game.Result, seat game.Seat) stats.Observation {
	if result.Winners == 0 && setup.Sides() > 1 {
		return stats.Observation{}
	}
	return stats.Observation{X: stats.Payoff(setup, result, seat), Y: stats.Win}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
