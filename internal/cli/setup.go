package cli

import (
	"os"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/library"
)

// setupFlags are what the commands that deal a game have in common.
type setupFlags struct {
	Game       string        `arg:"" help:"The game, as \"baize games\" lists it, or a .game file."`
	Rules      []string      `sep:"none" placeholder:"\"k=v …\"" help:"Options, as \"baize games GAME\" lists them."`
	BotTimeout time.Duration `default:"10s" help:"How long an exec: bot may take to answer."`
}

// findGame knows a game by its name or by its file.
func findGame(name string) (*game.Game, error) { return library.Standard.WithFiles(".").Find(name) }

// openGame is findGame where a file is expected, and so may have any name.
func openGame(name string) (*game.Game, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return library.Open(name)
	}
	return findGame(name)
}

func (f setupFlags) game() (*game.Game, error) { return findGame(f.Game) }

func (f setupFlags) setup(players int) (game.Setup, error) {
	g, err := f.game()
	if err != nil {
		return game.Setup{}, err
	}
	if f.BotTimeout <= 0 {
		return game.Setup{}, usagef("--bot-timeout must be more than 0, not %s", f.BotTimeout)
	}
	return setupOf(g, players, f.Rules)
}

func setupOf(g *game.Game, players int, rules []string) (game.Setup, error) {
	options, err := game.ParseOptions(strings.Join(rules, " "))
	if err != nil {
		return game.Setup{}, usagef("--rules: %w", err)
	}
	setup, err := g.Setup(players, options)
	if err != nil {
		return setup, usageError{err}
	}
	return setup, nil
}

// oneOrAll returns the named game or, without a name, the built-in ones and perhaps the shipped.
func oneOrAll(name string, shipped bool) ([]*game.Game, error) {
	switch {
	case name != "":
		g, err := findGame(name)
		return []*game.Game{g}, err
	case shipped:
		return slices.Concat(library.BuiltIn(), library.Shipped()), nil
	}
	return library.BuiltIn(), nil
}

// usualPlayers is two, or the nearest number that the game takes.
func usualPlayers(g *game.Game) int { return min(arena.PlayersFor(g, 2), slices.Max(g.PlayerCounts())) }
