package cli

import (
	"context"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/baize-cards/baize/internal/analysis/bench"
	"github.com/baize-cards/baize/internal/library"
)

type benchCmd struct {
	Game    string        `arg:"" optional:"" help:"One game, or a .game file (default: the designers' four)."`
	Shipped bool          `help:"Measure the shipped written games too."`
	Players *int          `help:"How many players (default: 2, or the nearest that the game takes)."`
	Rules   []string      `sep:"none" placeholder:"\"k=v …\"" help:"Options other than the defaults."`
	Time    time.Duration `default:"1s" help:"How long to spend on each measure."`
	JSON    bool          `help:"Print the speeds as JSON."`
}

func (benchCmd) Help() string {
	return `Plays whole games of uniformly random moves, deal included, on one core.

Example:

    baize bench nomino --rules table=26x26`
}

func (c benchCmd) Run(ctx context.Context, streams Streams) error {
	games, err := oneOrAll(c.Game, c.Shipped)
	if err != nil {
		return err
	}
	if c.Time <= 0 {
		return usagef("--time must be more than 0, not %s", c.Time)
	}
	all := make([]bench.Speeds, len(games))
	for i, g := range games {
		players := usualPlayers(g)
		if c.Players != nil {
			players = *c.Players
		}
		setup, err := setupOf(g, players, c.Rules)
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
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", games[i].Title+map[bool]string{true: ", written"}[library.ShortName(games[i]) != games[i].Name], short(s.Moves), short(s.Games), short(s.Copies), short(s.Simulations))
	}
	return w.Flush()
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
