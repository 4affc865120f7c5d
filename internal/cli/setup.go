package cli

import (
	"strings"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

// setupFlags are what the commands that deal a game have in common.
type setupFlags struct {
	Game       string        `arg:"" help:"The game, as \"baize games\" lists it."`
	Rules      []string      `sep:"none" placeholder:"\"k=v …\"" help:"Options, as \"baize games GAME\" lists them."`
	BotTimeout time.Duration `default:"10s" help:"How long an exec: bot may take to answer."`
}

func (f setupFlags) setup(players int) (game.Setup, error) {
	g, err := library.Standard.Find(f.Game)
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
