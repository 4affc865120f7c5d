package library

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/games"
)

// Extension ends the name of a written game's file.
const Extension = ".game"

var compilers = func() map[string]func() *game.Game {
	files, _ := fs.Glob(games.Files, "*"+Extension) // The pattern is sound.
	compilers := map[string]func() *game.Game{}
	for _, file := range files {
		compilers[strings.TrimSuffix(file, Extension)] = sync.OnceValue(func() *game.Game {
			source, _ := games.Files.ReadFile(file) // It was just listed.
			g, err := written.Compile(file, source)
			if err != nil {
				panic("library: a shipped game does not compile: " + err.Error())
			}
			return g
		})
	}
	return compilers
}()

// shipped returns the way to a shipped game, named with or without the Extension, or nil.
func shipped(name string) func() *game.Game {
	return compilers[strings.TrimSuffix(strings.ToLower(name), Extension)]
}

// Shipped returns the written games that come with Baize, by name.
func Shipped() (all []*game.Game) {
	for _, name := range slices.Sorted(maps.Keys(compilers)) {
		all = append(all, compilers[name]())
	}
	return all
}

// ShortName returns the shortest name by which the standard library finds one of its games.
func ShortName(g *game.Game) string {
	if g.Text != "" && slices.ContainsFunc(BuiltIn(), func(other *game.Game) bool { return other.Name == g.Name }) {
		return g.Name + Extension
	}
	return g.Name
}
