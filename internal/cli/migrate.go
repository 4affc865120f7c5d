package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/text"
)

type migrateCmd struct {
	From string `env:"BAIZE_FROM" placeholder:"FILE" help:"The SQLite file (default: the one in your data folder)."`
	To   string `env:"BAIZE_TO" placeholder:"URL" required:"" help:"The postgres:// URL of an existing database."`
}

func (*migrateCmd) Help() string {
	return `Stop the server first. The file keeps its tables, nothing in PostgreSQL is overwritten, and it is safe to run again.

Example:

    baize migrate --from baize.db --to postgres://baize@localhost/baize`
}

func (c *migrateCmd) Run(ctx context.Context, s Streams) error {
	if store.IsPostgres(c.From) || !store.IsPostgres(c.To) {
		return usagef("--from must be an SQLite file, and --to a postgres:// URL")
	}
	from, err := databaseOrDefault(c.From)
	if err != nil {
		return err
	}
	m, err := store.Migrate(ctx, from, c.To)
	if err != nil {
		return err
	}
	fmt.Fprintf(s.Out, "Copied %s to PostgreSQL; %d already there.\n", text.Count(m.Copied, "table"), m.Present)
	if m.Games+m.Drafts > 0 {
		fmt.Fprintf(s.Out, "Also copied %s, and %s of drafts.\n", text.Count(m.Games, "written game"), text.Count(m.Drafts, "revision"))
	}
	if m.Rows > 0 {
		fmt.Fprintf(s.Out, "Also copied %s of players, results and clubs.\n", text.Count(m.Rows, "row"))
	}
	return errors.Join(leftBehind(m.Damaged, "damaged"), leftBehind(m.Different, "different in PostgreSQL"))
}

func leftBehind(codes []string, why string) error {
	if len(codes) == 0 {
		return nil
	}
	return fmt.Errorf("%s left behind, %s: %s", text.Count(len(codes), "table"), why, strings.Join(codes, " "))
}
