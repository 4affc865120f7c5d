// Package written makes a game of a page of text. The language is a small, typed
// subset of Python, described in docs/language.md.
//
// What [Compile] returns is an ordinary [game.Game]: sessions, records, bots and
// package gametest take it like any other. A text can reach nothing outside its
// game, and a fault in play ends that game alone, as [game.Faulted].
package written

import (
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// MaxSize is the longest text, in bytes.
const MaxSize = 128 << 10

// Compile reads a game as people save it. file names it in errors, and gives the
// game its Name: "games/hearts.game" is "hearts". If it is empty, the title does that.
// A mistake in the text is an [*Error].
func Compile(file string, source []byte) (*game.Game, error) {
	if len(source) > MaxSize {
		return nil, &Error{File: file, Line: 1, Column: 1, Message: "The game is larger than the limit of " + text.Size(MaxSize) + "."}
	}
	decoded, err := text.Decode(source)
	if err != nil {
		return nil, &Error{File: file, Line: 1, Column: 1, Message: text.Sentence(err.Error())}
	}
	name, _, _ := strings.Cut(filepath.Base(file), ".")
	return compile(file, text.Slug(name), decoded)
}

func compile(file, name, source string) (*game.Game, error) {
	source = strings.TrimRight(source, "\n") + "\n"
	locate := func(err *syntax.Error) error { return locate(file, source, err) }
	rules, err := play.NewRules(name, source, locate)
	if err != nil {
		return nil, locate(err)
	}
	return rules.Game, nil
}

// Finder reads the records of any written game, which carry its text, and of the games that others knows.
func Finder(others game.Finder) game.Finder {
	// The games of a match repeat one text, and are of one game.
	var last atomic.Pointer[game.Game]
	return func(name, source string) (*game.Game, error) {
		if g := last.Load(); g != nil && g.Text == source {
			return g, nil
		}
		if g, err := others(name, source); err == nil || source == "" {
			return g, err
		}
		// Text that was saved as Windows-1252 may have grown threefold.
		if len(source) > 3*MaxSize {
			return nil, say.Error("game.too-large", "the game's text is larger than the limit of {size}", text.Size(MaxSize))
		}
		g, err := compile("the game's text", text.Slug(name), source)
		last.Store(g)
		return g, err
	}
}

// Prose returns a game's docstring as it was typed, or "" for a game in Go.
func Prose(g *game.Game) string {
	if rules := play.RulesOf(g); rules != nil {
		return rules.Tree.Doc
	}
	return ""
}

// A View is what one seat may see of a written game: the [game.View] of its positions.
type (
	View = play.View
	// A PlaceView is one pile or fan of a View.
	PlaceView = play.PlaceView
	// A MarkerView is one marker of a View.
	MarkerView = play.MarkerView
)
