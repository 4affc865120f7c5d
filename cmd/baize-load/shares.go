package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/internal/tools/load"
)

type serving struct {
	Server string `type:"existingfile" placeholder:"FILE" help:"A baize program to start, for comparison, in place of this checkout's."`
}

type exportCmd struct {
	Duration time.Duration `default:"45s" help:"How long the exports go on."`
	Common   serving       `embed:""`
}

func (c *exportCmd) Run(ctx context.Context) error {
	tallies, err := load.Export(ctx, c.Common.Server, c.Duration)
	for _, t := range tallies {
		fmt.Printf("%-30s slowest %4.1f s  %s\n", t.Name, t.Slowest.Seconds(), statuses(t))
	}
	return err
}

func statuses(t *load.Tally) string {
	var counts []string
	for _, status := range slices.Sorted(maps.Keys(t.Statuses)) {
		counts = append(counts, fmt.Sprintf("%d × %d", t.Statuses[status], status))
	}
	return strings.Join(counts, ", ")
}

type memoryCmd struct {
	Duration time.Duration `default:"15s" help:"The longest that each flood goes on."`
	Only     string        `placeholder:"WORD" help:"Send only the floods with this in their name."`
	Common   serving       `embed:""`
}

func (c *memoryCmd) Run(ctx context.Context) error {
	var most int64
	err := load.Memory(ctx, c.Common.Server, c.Only, c.Duration, func(t *load.Tally, peak int64) {
		fmt.Printf("%-46s %5d MB  %s\n", t.Name, peak/1e6, statuses(t))
		most = max(most, peak)
	})
	if err == nil && most > load.MostMemory {
		return fmt.Errorf("one address took the server past %d MB", load.MostMemory/1_000_000)
	}
	return err
}

type botsCmd struct {
	Tables   int           `default:"50" help:"Tables of four hard bots, beside one of easy bots."`
	Duration time.Duration `default:"20s" help:"How long they play."`
	Common   serving       `embed:""`
}

func (c *botsCmd) Run(ctx context.Context) error {
	play, err := load.Bots(ctx, c.Common.Server, c.Tables, c.Duration)
	if err == nil {
		fmt.Printf("%d moves, of which a bot failed to choose %d. The easy bots made %d.\n", play.Moves, play.Failures, play.EasyMoves)
	}
	return err
}

type slowCmd struct {
	Tables   int           `default:"100" help:"Ordinary tables of four players, each moving once a second."`
	Slow     int           `default:"40" help:"Tables of the slow game, played by bots with no pauses."`
	Bot      string        `default:"easy" help:"The level of those bots."`
	Duration time.Duration `default:"15s" help:"How long to measure, without the slow tables and then with them."`
}

func (c *slowCmd) Run(ctx context.Context) error {
	run, err := load.Slow(ctx, load.Crowd{Tables: c.Tables, Interval: time.Second}, c.Slow, c.Bot, c.Duration)
	if err != nil {
		return err
	}
	for i, m := range []load.Measurement{run.Alone, run.Beside} {
		fmt.Printf("%-22s p50 %5.1f ms, p99 %5.1f ms, %.2f cores, %.0f MB\n", []string{"Alone:", "Beside the slow game:"}[i],
			m.Percentile(50).Seconds()*1000, m.Percentile(99).Seconds()*1000, m.CPU.Seconds()/m.Elapsed.Seconds(), m.Memory/1e6)
	}
	fmt.Printf("The slow tables made %d moves.\n", run.SlowMoves)
	return nil
}
