// Package ending keeps a result in a third of the room, for games without scores
// by seat: a search copies a position for every simulation.
package ending

import "github.com/baize-cards/baize/game"

// An Ending is a game.Result without its Scores.
type Ending struct {
	End     string
	Winners game.Seats
	Points  int
}

// Over reports whether the game has ended.
func (e *Ending) Over() bool { return e.End != "" }

// Result returns the whole result.
func (e *Ending) Result() game.Result {
	return game.Result{End: e.End, Winners: e.Winners, Points: e.Points}
}
