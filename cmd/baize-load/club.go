package main

import (
	"context"
	"fmt"
	"os"

	"github.com/baize-cards/baize/internal/tools/load"
)

type clubCmd struct {
	Members  int  `default:"30" help:"The club's members, up to 40."`
	Kills    int  `default:"8" help:"How many times to kill a server in each tournament."`
	Postgres bool `help:"Use two servers on PostgreSQL, in place of one on SQLite."`
}

func (c *clubCmd) Run(ctx context.Context) error {
	err := load.PlaySeason(ctx, load.Season(*c), os.Stdout)
	if err == nil {
		fmt.Println("Standings and ratings count each game once, as its players saw it end.")
	}
	return err
}
