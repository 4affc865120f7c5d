package cli

import (
	"context"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/bench"
	"github.com/baize-cards/baize/internal/library"
)

type benchCmd struct {
	Game    string        `arg:"" optional:"" help:"One game (default: all)."`
	Players int           `default:"2" help:"How many players."`
	Rules   []string      `sep:"none" placeholder:"\"k=v …\"" help:"Options other than the defaults."`
	Time    time.Duration `default:"1s" help:"How long to spend on each figure."`
	JSON    bool          `help:"Print the figures as JSON."`
}

func (benchCmd) Help() string {
	return `Plays whole games of uniformly random moves, deal included, on one core.

Example:

    baize bench nomino --rules table=26x26`
}

func (c benchCmd) Run(ctx context.Context, streams Streams) error {
	games, err := oneOrAll(c.Game)
	if err != nil {
		return err
	}
	if c.Time <= 0 {
		return usagef("--time must be more than 0, not %s", c.Time)
	}
	all := make([]bench.Speeds, len(games))
	for i, g := range games {
		setup, err := setupOf(g, c.Players, c.Rules)
		if err != nil {
			return err
		}
		if all[i], err = bench.Measure(ctx, setup, c.Time); err != nil {
			return err
		}
	}
	if c.JSON {
		return printJSON(streams.Out, all)
	}
	w := tabwriter.NewWriter(streams.Out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, "A second, on one core\tMoves\tGames\tCopies\tSimulations")
	for i, s := range all {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", games[i].Title, short(s.Moves), short(s.Games), short(s.Copies), short(s.Simulations))
	}
	return w.Flush()
}

// oneOrAll returns the named game, or without a name every game.
func oneOrAll(name string) ([]*game.Game, error) {
	if name == "" {
		return library.BuiltIn(), nil
	}
	g, err := library.Standard.Find(name)
	return []*game.Game{g}, err
}

func short(n float64) string {
	switch {
	case n >= 1e6:
		return fmt.Sprintf("%.1fM", n/1e6)
	case n >= 1e3:
		return fmt.Sprintf("%.0fk", n/1e3)
	case n > 0:
		return fmt.Sprintf("%.0f", n)
	}
	return "-"
}
