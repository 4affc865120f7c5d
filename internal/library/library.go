// Package library answers "which game is this?". It is the only part of the
// binary that knows which games exist.
package library

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/game/written"
)

// BuiltIn returns the designers' games, which are written in Go and have boards
// of their own, in the order in which they are offered.
func BuiltIn() []*game.Game { return catalog.Games() }

// A Library is a set of games. It is safe for concurrent use.
type Library struct {
	// games come before the shipped ones, which are compiled only when they are wanted.
	games []*game.Game
	// files is nil unless games may be named by their files.
	files *files
	// stored is nil unless there are published games.
	stored *stored
}

// Standard holds the games that come with Baize. It opens no files, so it is safe for a server.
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
	return refOf(g.Name, g.Text)
}

func refOf(name, text string) string {
	sum := sha256.Sum256([]byte(text))
	return name + "@" + hex.EncodeToString(sum[:hashBytes])
}

const hashBytes = 8

// Find returns the game with that Ref, name or title, or suggests one. A shipped
// game is also NAME.game, which tells it from a built-in game of the same name.
func (l *Library) Find(ref string) (*game.Game, error) {
	if l.files != nil && isFileName(ref) {
		if g, err := l.files.open(ref); !errors.Is(err, fs.ErrNotExist) || shipped(ref) == nil {
			return g, err
		}
	}
	name, _, versioned := strings.Cut(ref, "@")
	matches := func(g *game.Game) bool { return !versioned || strings.EqualFold(ref, Ref(g)) }
	if i := slices.IndexFunc(l.games, func(g *game.Game) bool { return strings.EqualFold(g.Name, name) && matches(g) }); i >= 0 {
		return l.games[i], nil
	}
	if compile := shipped(name); compile != nil && matches(compile()) {
		return compile(), l.stored.keep(compile())
	}
	if versioned {
		return l.stored.find(strings.ToLower(ref))
	}
	g, err := game.Find(l.named(), ref)
	if err == nil && !slices.Contains(l.games, g) {
		err = l.stored.keep(g)
	}
	return g, err
}

// named returns the games that a plain name or title finds. A built-in game hides a shipped one of its name.
func (l *Library) named() []*game.Game {
	games := slices.Clone(l.games)
	for _, g := range Shipped() {
		if !slices.ContainsFunc(l.games, func(own *game.Game) bool { return own.Name == g.Name }) {
			games = append(games, g)
		}
	}
	return games
}

// Finder reads a written game's record by the text that it carries, whatever the library holds.
func (l *Library) Finder() game.Finder {
	return written.Finder(func(name, text string) (*game.Game, error) {
		if text == "" {
			// A record from a stranger must not name files.
			return (&Library{games: l.games}).Find(name)
		}
		if compile := shipped(name); compile != nil && compile().Text == text {
			return compile(), nil
		}
		if g := l.stored.compiled(refOf(name, text)); g != nil && g.Text == text {
			return g, nil
		}
		return game.Among(l.games)(name, text)
	})
}

// ReadRecords reads a .baize file of any written game, or of the library's own.
func (l *Library) ReadRecords(r io.Reader) ([]game.Record, error) { return l.Finder().ReadRecords(r) }

// ParseRecords is ReadRecords for text that is already decoded, of any length.
func (l *Library) ParseRecords(file string) ([]game.Record, error) {
	return l.Finder().ParseRecords(file)
}
