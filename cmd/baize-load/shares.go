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
	return load.Memory(ctx, c.Common.Server, c.Only, c.Duration, func(t *load.Tally, peak int64) {
		fmt.Printf("%-46s %5d MB  %s\n", t.Name, peak/1e6, statuses(t))
	})
}

type botsCmd struct {
	Tables   int           `default:"20" help:"Tables of four hard bots."`
	Duration time.Duration `default:"20s" help:"How long they play."`
	Common   serving       `embed:""`
}

func (c *botsCmd) Run(ctx context.Context) error {
	moves, failures, err := load.Bots(ctx, c.Common.Server, c.Tables, c.Duration)
	if err == nil {
		fmt.Printf("%d tables of hard bots made %d moves, of which a bot failed to choose %d.\n", c.Tables, moves, failures)
	}
	return err
}
