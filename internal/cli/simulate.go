package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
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
	Bots    string `placeholder:"A,B,…" help:"A bot for each player, or for each team: random, easy, medium, hard, hard:N or exec:COMMAND (default: the fewest players, all random)."`
	Games   int    `default:"1000" help:"How many games to play."`
	Seed    uint64 `default:"1" help:"The same seed gives the same results."`
	Workers int    `placeholder:"N" help:"How many cores to use (default: all)."`
	JSON    bool   `help:"Print the results as JSON."`
}

func (simulateCmd) Help() string {
	return `Each deal is played once for each player, with the bots moved one seat on.

Example:

    baize simulate force-majeure --bots medium,easy --games 2000 --rules "hand=5"`
}

func (c simulateCmd) Run(ctx context.Context, streams Streams) error {
	switch {
	case c.Games < 1:
		return usagef("--games must be at least 1, not %d", c.Games)
	case c.Workers < 0 || c.Workers > maxWorkers:
		return usagef("--workers must be from 1 to %d, not %d", maxWorkers, c.Workers)
	}
	setup, bots, err := c.seat()
	if err != nil {
		return err
	}
	config := arena.Config{Setup: setup, Bots: bots, Seed: c.Seed, Commands: true, Patience: c.BotTimeout}
	trial, err := arena.New(config) // which checks the bots' names
	if err != nil {
		return usageError{err}
	}
	trial.Close()
	bar := newProgress(streams.Err, c.Games, "games")
	summary, err := simulate.Series{
		Config:   config,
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
	return printSummary(streams.Out, setup, summary)
}

// seat returns the setup, and a bot for each seat.
func (c simulateCmd) seat() (game.Setup, []string, error) {
	g, err := c.game()
	if err != nil {
		return game.Setup{}, nil, err
	}
	names := arena.SplitNames(cmp.Or(c.Bots, "random"))
	table := game.Setup{Game: g, Players: arena.PlayersFor(g, len(names))}
	if c.Bots != "" && len(names) != table.Sides() && len(names) != table.Players || !slices.Contains(g.PlayerCounts(), table.Players) {
		each := g.DescribePlayers()
		if table.Teams() > 0 {
			each += ", or for each team"
		}
		return game.Setup{}, nil, usagef("--bots names one bot for each of %s, with commas between, not %d", each, len(names))
	}
	setup, err := c.setup(table.Players)
	return setup, arena.Seating(table, names), err
}

func printSummary(out io.Writer, setup game.Setup, s simulate.Summary) error {
	w, g := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0), setup.Game
	fmt.Fprintf(w, "%s, %s, seed %d\n%s\n\n\tWins\t95%% interval", g.Title, text.Count(s.Games, "game"), s.Seed, s.Rules)
	if s.Seats[0].Score != nil {
		fmt.Fprint(w, "\tMean score")
	}
	rows := slices.Concat(s.Bots, s.Teams, s.Seats)
	if setup.Players == 1 || setup.Sides() == 1 && s.Seats[0].Score == nil {
		rows = s.Bots
	}
	for _, row := range rows {
		name := text.Plain(row.Name)
		if row.Team > 0 {
			name = fmt.Sprintf("team %d", row.Team)
		}
		fmt.Fprintf(w, "\n%s\t%5.1f%%\t%.1f to %.1f", cmp.Or(name, fmt.Sprintf("seat %d", row.Seat)),
			100*row.WinRate, 100*row.Interval[0], 100*row.Interval[1])
		if row.Score != nil {
			fmt.Fprintf(w, "\t%.2f", row.Score.Mean)
		} else if s.Seats[0].Score != nil {
			fmt.Fprint(w, "\t")
		}
	}
	fmt.Fprintln(w)
	var ends []string
	for _, end := range g.Ends {
		if n := s.Ends[end.Name]; n > 0 {
			ends = append(ends, fmt.Sprintf("%s %d", end.Name, n))
		}
	}
	fmt.Fprintf(w, "\nTurns: mean %.1f, from %d to %d\nEnds: %s\n", s.Turns.Mean, s.Turns.Min, s.Turns.Max, strings.Join(ends, ", "))
	return w.Flush()
}
