package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/text"
)

type backupCmd struct {
	To string `arg:"" help:"A new file, or a folder in which to make a dated one."`
	DB string `name:"db" env:"BAIZE_DB" placeholder:"FILE" help:"The SQLite file to copy (default: the one in your data folder)."`
}

func (*backupCmd) Help() string {
	return `The server can go on running. To restore a copy, serve it with --db.

Example:

    baize backup copy.db
    baize backup --db club.db backups/`
}

func (c *backupCmd) Run(ctx context.Context, s Streams) error {
	if store.IsPostgres(c.DB) {
		return usagef("backup copies SQLite files; for PostgreSQL, use pg_dump")
	}
	source, err := databaseOrDefault(c.DB)
	if err != nil {
		return err
	}
	target := c.To
	if target == "-" {
		return usagef("a backup is checked after it is written, so it needs a file's name, not standard output")
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() || target != "" && os.IsPathSeparator(target[len(target)-1]) {
		if err := os.MkdirAll(target, 0o700); err != nil {
			return err
		}
		target = filepath.Join(target, time.Now().UTC().Format("baize-20060102-150405.db"))
	}
	tables, err := store.Backup(ctx, source, target)
	if err != nil {
		return err
	}
	fmt.Fprintf(s.Out, "Copied %s to %s.\n", text.Count(tables, "table"), target)
	return nil
}
