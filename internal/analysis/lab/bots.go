package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
)

// ErrCommands is the refusal of a study that would run programs.
var ErrCommands = errors.New("the study has an exec: bot, which would run a program")

// checkBot returns a typed name in its one written form, if that bot can play the game.
func checkBot(name string, g *game.Game) (string, error) {
	if g.RealTime != nil {
		_, err := bot.NewReflex(name, 0)
		return strings.ToLower(name), err
	}
	if arena.IsCommand(name) {
		return name, nil
	}
	level, err := bot.ParseLevel(g, name)
	return level.Name, err
}

// searchable reports whether a search can play the game, and so estimate chances in it.
func searchable(g *game.Game) bool { return g.RealTime == nil && g.Know != nil }

// levelOf returns the zero Level for a bot that is not a level of ours.
func levelOf(name string, g *game.Game) bot.Level {
	if !searchable(g) {
		return bot.Level{}
	}
	level, _ := bot.ParseLevel(g, name)
	return level
}

// doubled names the bot that searches twice as long as one that searches.
func doubled(name string, g *game.Game) (string, bool) {
	twice := fmt.Sprintf("hard:%d", 2*levelOf(name, g).Simulations)
	return twice, levelOf(twice, g).Simulations > 0
}

func mostSimulations(g *game.Game, bots []string) (most int) {
	for _, name := range bots {
		most = max(most, levelOf(name, g).Simulations)
	}
	return most
}

// seated returns the bots of the variant's own games and of its ladder.
func (a *Variant) seated() []string {
	bots := slices.Clone(a.Bots)
	for _, r := range slices.Concat(a.rungs[:]...) {
		bots = append(bots, r.bots(a.Setup)...)
	}
	return bots
}

// MostSimulations returns the longest search that the study makes for one move.
func (s *Study) MostSimulations() (most int) {
	for _, variant := range s.Variants {
		most = max(most, mostSimulations(variant.Setup.Game, variant.seated()))
		if len(variant.measures[dramaPart]) > 0 {
			most = max(most, s.Drama.Search)
		}
	}
	return most
}

// CheckCommands returns ErrCommands if the study has an exec: bot and those are not allowed.
func (s *Study) CheckCommands(allowed bool) error {
	for _, variant := range s.Variants {
		if !allowed && slices.ContainsFunc(variant.seated(), arena.IsCommand) {
			return ErrCommands
		}
	}
	return nil
}
