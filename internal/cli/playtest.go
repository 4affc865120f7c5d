package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/playtest"
)

type playtestCmd struct {
	File    string   `arg:"" help:"A .game file, or a game as \"baize games\" lists it."`
	Against string   `placeholder:"OLD.game" help:"Also playtest an earlier version, and say what changed."`
	Players []int    `placeholder:"N" help:"The numbers of players to try (default: all that the game takes)."`
	Rules   []string `sep:"none" placeholder:"\"k=v …\"" help:"Options, as \"baize games GAME\" lists them."`
	Seed    uint64   `default:"1" help:"The same seed gives the same verdict."`
	Effort  float64  `default:"1" help:"Play this many times as long, for narrower intervals."`
	Out     string   `short:"o" placeholder:"FOLDER" help:"Where to write the page and the records (default: NAME-playtest, but nowhere with --json)."`
	JSON    bool     `help:"Print the report as JSON."`
}

func (playtestCmd) Help() string {
	return `Bots play the game for about ten seconds. The verdict has the worst news first: faults,
games that never end, ties, unfair seats, forced moves, luck, and rules that are never used.
Only a fault makes the status 1.

Example:

    baize playtest my-game.game --against yesterday.game`
}

func (c playtestCmd) Validate() error {
	const least, most = 0.001, 1000
	if !(c.Effort >= least && c.Effort <= most) {
		return fmt.Errorf("--effort must be from %v to %v", least, most)
	}
	if info, err := os.Stat(c.Out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, and --out takes a folder", c.Out)
	}
	return nil
}

func (c playtestCmd) Run(ctx context.Context, streams Streams) error {
	configs, err := c.configs()
	if err != nil {
		return err
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps*len(configs), progressbar.OptionSetWriter(streams.Err),
		progressbar.OptionSetVisibility(isTerminal(streams.Err)), progressbar.OptionSetDescription("Playing"), progressbar.OptionClearOnFinish())
	reports := make([]*playtest.Report, len(configs))
	for i, config := range configs {
		config.Progress = func(done float64) { _ = bar.Set(int(steps * (float64(i) + done))) }
		if reports[i], err = playtest.Run(ctx, config); err != nil {
			break
		}
	}
	_ = bar.Clear()
	if err != nil && ctx.Err() == nil && !errors.As(err, new(*written.Error)) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	if len(reports) > 1 {
		reports[0].CompareWith(reports[1])
	}
	return c.publish(reports[0], streams)
}

// configs returns the playtest of the game, and then that of the old version if there is one.
func (c playtestCmd) configs() ([]playtest.Config, error) {
	g, err := openGame(c.File)
	if err != nil {
		return nil, err
	}
	options, err := game.ParseOptions(strings.Join(c.Rules, " "))
	if err != nil {
		return nil, usagef("--rules: %w", err)
	}
	config := playtest.Config{Game: g, Players: slices.Compact(slices.Sorted(slices.Values(c.Players))), Options: options, Seed: c.Seed, Effort: c.Effort}
	if c.Against == "" {
		return []playtest.Config{config}, nil
	}
	old := config
	if old.Game, err = openGame(c.Against); err != nil {
		return nil, err
	}
	// The edit may have added an option, or a number of players.
	old.Options = maps.Clone(options)
	maps.DeleteFunc(old.Options, func(name, value string) bool {
		o, err := old.Game.Option(name)
		if err == nil {
			_, err = o.Check(value)
		}
		return err != nil
	})
	old.Players = slices.DeleteFunc(slices.Clone(old.Players), func(n int) bool { return !slices.Contains(old.Game.PlayerCounts(), n) })
	return []playtest.Config{config, old}, nil
}

// publish prints the report even if its files cannot be written.
func (c playtestCmd) publish(report *playtest.Report, streams Streams) error {
	if c.Out == "" && !c.JSON {
		c.Out = report.Game + "-playtest"
	}
	files := map[string]string{}
	words := report.Text(func(f playtest.Finding) string {
		path := filepath.Join(c.Out, fmt.Sprintf("%s.baize", f.Kind))
		for n := 2; files[path] != ""; n++ {
			path = filepath.Join(c.Out, fmt.Sprintf("%s-%d.baize", f.Kind, n))
		}
		files[path] = f.Record
		return path
	})
	var err error
	if c.JSON {
		err = printJSON(streams.Out, report)
	} else {
		_, err = io.WriteString(streams.Out, words)
	}
	if err != nil {
		return err
	}
	if c.Out != "" {
		page := filepath.Join(c.Out, "report.html")
		files[page] = report.Page()
		for path, contents := range files {
			if err := replaceFile(path, []byte(contents)); err != nil {
				return err
			}
		}
		fmt.Fprintf(streams.Err, "Plots: %s\n", page)
	}
	if slices.ContainsFunc(report.Findings, func(f playtest.Finding) bool { return f.Kind == playtest.Fault }) {
		return errTold
	}
	return nil
}
