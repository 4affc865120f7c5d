package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab/simulate"
	"github.com/baize-cards/baize/internal/text"
)

// maxWorkers is far above any number of cores, and far below what would exhaust memory.
const maxWorkers = 1024

type simulateCmd struct {
	setupFlags
	Bots    string `default:"random,random" placeholder:"A,B,…" help:"A bot for each player: random, easy, medium, hard, hard:N or exec:COMMAND (default: ${default})."`
	Games   int    `default:"1000" help:"How many games to play."`
	Seed    uint64 `default:"1" help:"The same seed gives the same figures."`
	Workers int    `placeholder:"N" help:"How many cores to use (default: all)."`
	JSON    bool   `help:"Print the figures as JSON."`
}

func (simulateCmd) Help() string {
	return `Each deal is played once for each player, with the bots moved one seat on.

Example:

    baize simulate force-majeure --bots medium,easy --games 2000 --rules "hand=5"`
}

func (c simulateCmd) Run(ctx context.Context, streams Streams) error {
	bots := arena.SplitNames(c.Bots)
	switch {
	case c.Games < 1:
		return fmt.Errorf("--games must be at least 1, not %d", c.Games)
	case c.Workers < 0 || c.Workers > maxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d, not %d", maxWorkers, c.Workers)
	case len(bots) < game.MinPlayers || len(bots) > game.MaxPlayers:
		return fmt.Errorf("--bots names one bot for each of %d to %d players, with commas between, not %d",
			game.MinPlayers, game.MaxPlayers, len(bots))
	}
	setup, err := c.setup(len(bots))
	if err != nil {
		return err
	}
	bar := newProgress(streams.Err, c.Games, "games")
	summary, err := simulate.Series{
		Config:   arena.Config{Setup: setup, Bots: bots, Seed: c.Seed, Commands: true, Patience: c.BotTimeout},
		Games:    c.Games,
		Workers:  cmp.Or(c.Workers, runtime.GOMAXPROCS(0)),
		Progress: func(games int) { _ = bar.Add(games) },
	}.Run(ctx)
	_ = bar.Clear()
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(streams.Out, summary)
	}
	return printSummary(streams.Out, setup.Game, summary)
}

func printSummary(out io.Writer, g *game.Game, s simulate.Summary) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "%s, %s, seed %d\n%s\n\n\tWins\t95%% interval\n", g.Title, text.Count(s.Games, "game"), s.Seed, s.Rules)
	for _, row := range append(s.Bots, s.Seats...) {
		fmt.Fprintf(w, "%s\t%5.1f%%\t%.1f to %.1f\n", cmp.Or(row.Name, fmt.Sprintf("seat %d", row.Seat)),
			100*row.WinRate, 100*row.Interval[0], 100*row.Interval[1])
	}
	var ends []string
	for _, end := range g.Ends {
		if n := s.Ends[end.Name]; n > 0 {
			ends = append(ends, fmt.Sprintf("%s %d", end.Name, n))
		}
	}
	fmt.Fprintf(w, "\nTurns: mean %.1f, from %d to %d\nEnds: %s\n", s.Turns.Mean, s.Turns.Min, s.Turns.Max, strings.Join(ends, ", "))
	return w.Flush()
}
