// Package library answers "which game is this?". It is the only part of the
// binary that knows which games exist.
package library

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"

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

// Ref returns the name by which a game is found for good: a built-in game's
// name, or name@hash for a written one, where the hash is that of its text.
func Ref(g *game.Game) string {
	if g.Text == "" {
		return g.Name
	}
	sum := sha256.Sum256([]byte(g.Text))
	return g.Name + "@" + hex.EncodeToString(sum[:hashBytes])
}

const hashBytes = 8

// Find returns the game with that Ref, name or title, or suggests one.
func (l *Library) Find(ref string) (*game.Game, error) {
	if !strings.Contains(ref, "@") {
		return game.Find(l.games, ref)
	}
	for _, g := range l.games {
		if strings.EqualFold(ref, Ref(g)) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("there is no game %.80q here", ref)
}

// ReadRecords reads a .baize file of any of the library's games.
func (l *Library) ReadRecords(r io.Reader) ([]game.Record, error) {
	return game.ReadRecords(r, l.games)
}

// ParseRecords is ReadRecords for text that is already decoded, of any length.
func (l *Library) ParseRecords(file string) ([]game.Record, error) {
	return game.ParseRecords(file, l.games)
}
