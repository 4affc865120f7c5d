package table

import (
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

const (
	standInLevel = "medium"
	hintLevel    = "hard"
)

// Levels lists the bots that can take a seat at some game, weakest first.
func Levels() []string { return bot.Levels() }

// LevelsOf lists those that can play one game. The searching ones need its Knowledge.
func LevelsOf(g *game.Game) []string { return bot.LevelsFor(g) }

// nearestLevel returns a level if the game has it, and otherwise the game's strongest.
func nearestLevel(g *game.Game, level string) string {
	levels := LevelsOf(g)
	if slices.Contains(levels, level) {
		return level
	}
	return levels[len(levels)-1]
}
