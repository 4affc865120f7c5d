package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations
var migrations embed.FS

type sqlite struct{ *sql.DB }

func openSQLite(ctx context.Context, path string) (*sqlite, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", path+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	files, _ := fs.Sub(migrations, "migrations/sqlite")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &sqlite{db}, nil
}

func (db *sqlite) read(ctx context.Context, code string) (Table, error) {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return Table{}, err
	}
	defer func() { _ = tx.Rollback() }()
	t, updated := Table{Code: code}, int64(0)
	err = tx.QueryRow(`SELECT meta, finished, updated FROM tables WHERE code = ?`, code).Scan(&t.Meta, &t.Finished, &updated)
	if errors.Is(err, sql.ErrNoRows) {
		return Table{}, ErrNotFound
	} else if err != nil {
		return Table{}, err
	}
	t.Updated = time.Unix(updated, 0)
	rows, err := tx.Query(`SELECT data FROM entries WHERE code = ? ORDER BY n`, code)
	if err != nil {
		return Table{}, err
	}
	defer rows.Close()
	for rows.Next() {
		var entry []byte
		if err := rows.Scan(&entry); err != nil {
			return Table{}, err
		}
		t.Log = append(t.Log, entry)
	}
	return t, rows.Err()
}

func (db *sqlite) create(ctx context.Context, code string, first Change) error {
	if _, err := db.read(ctx, code); err == nil {
		return ErrExists
	}
	return db.commit(code, 0, first)
}

func (db *sqlite) commit(code string, length int, change Change) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if _, err := tx.Exec(`INSERT INTO tables VALUES (?1, ?2, ?3, unixepoch()) ON CONFLICT DO UPDATE
		SET meta = coalesce(?2, meta), finished = finished OR ?3, updated = unixepoch()`, code, change.Meta, change.Finished); err != nil {
		return err
	}
	for i, entry := range change.Entries {
		if _, err := tx.Exec(`INSERT INTO entries VALUES (?, ?, ?)`, code, length+i, entry); err != nil {
			return err
		}
	}
	return tx.Commit()
}
