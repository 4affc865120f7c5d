// Package library answers "which game is this?". It is the only part of the
// binary that knows which games exist.
package library

import (
	"io"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
)

// BuiltIn returns the designers' games, which are written in Go and have boards
// of their own, in the order in which they are offered.
func BuiltIn() []*game.Game { return catalog.Games() }

// A Library is a set of games. It is safe for concurrent use.
type Library struct {
	games []*game.Game
}

// Standard holds the games that come with Baize.
var Standard = With()

// With returns a library of the games that come with Baize, and some more.
func With(more ...*game.Game) *Library {
	return &Library{games: slices.Concat(BuiltIn(), more)}
}

// Find returns the game with that name or title, or suggests one.
func (l *Library) Find(ref string) (*game.Game, error) { return game.Find(l.games, ref) }

// ReadRecords reads a .baize file of any of the library's games.
func (l *Library) ReadRecords(r io.Reader) ([]game.Record, error) {
	return game.ReadRecords(r, l.games)
}

// ParseRecords is ReadRecords for text that is already decoded, of any length.
func (l *Library) ParseRecords(file string) ([]game.Record, error) {
	return game.ParseRecords(file, l.games)
}
