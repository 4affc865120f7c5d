package cli

import (
	"cmp"
	"context"
	"runtime"

	"github.com/baize-cards/baize/internal/analysis/env"
)

type envCmd struct {
	Workers int `placeholder:"N" help:"How many cores to use (default: all)."`
}

func (envCmd) Help() string {
	return `The Python package starts this command, and speaks to it on standard input and output. docs/python.md has the protocol.

Example:

    baize env --workers 2`
}

func (c envCmd) Run(ctx context.Context, streams Streams) error {
	if c.Workers < 0 || c.Workers > maxWorkers {
		return usagef("--workers must be from 1 to %d, not %d", maxWorkers, c.Workers)
	}
	return env.Serve(ctx, streams.In, streams.Out, cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), findGame)
}
