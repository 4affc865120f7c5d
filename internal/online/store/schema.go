package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// A released migration is never edited: a change is a new file in each folder.
//
//go:embed migrations
var migrations embed.FS

const (
	versionTable = "baize_schema"
	versionQuery = `SELECT coalesce(max(version_id), 0) FROM ` + versionTable
)

// latestVersion counts the migrations, which are numbered from 1.
func latestVersion() int {
	files, _ := migrations.ReadDir("migrations/sqlite")
	return len(files)
}

func checkVersion(version int) error {
	if version > latestVersion() {
		return fmt.Errorf("it was written by a newer Baize (schema %d; this one knows up to %d) and has been left untouched: upgrade Baize",
			version, latestVersion())
	}
	return nil
}

func upgrade(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
