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
