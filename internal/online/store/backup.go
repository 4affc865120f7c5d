package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies an SQLite database, which may be in use, as it stood at one
// moment, and returns how many tables it holds. The copy appears under its
// name only once it is whole, checked and on disk. No file is overwritten.
func Backup(ctx context.Context, source, target string) (tables int, err error) {
	version, err := inspect(ctx, source)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err := errors.Join(err, checkVersion(version)); err != nil {
		return 0, named(source, err)
	}
	// SQLite would apply a log left beside the copy to the copy.
	for _, name := range []string{target, target + "-wal"} {
		if _, err := os.Lstat(name); err == nil {
			return 0, fmt.Errorf("%s already exists: give the copy a new name", name)
		}
	}
	partial, err := os.CreateTemp(filepath.Dir(target), ".baize-backup-*")
	if err != nil {
		return 0, fmt.Errorf("cannot write in %s: %w", filepath.Dir(target), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	if err = snapshot(ctx, source, partial.Name()); err == nil {
		tables, err = verify(ctx, partial.Name())
	}
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return 0, fmt.Errorf("copy %s: %w", source, err)
	}
	if err := os.Rename(partial.Name(), target); err != nil {
		return 0, err
	}
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		_ = folder.Sync() // not every system can
		_ = folder.Close()
	}
	return tables, nil
}

func snapshot(ctx context.Context, source, target string) error {
	db, err := connectSQLite(source, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	if target, err = filepath.Abs(target); err == nil {
		_, err = db.ExecContext(ctx, `VACUUM INTO ?`, target)
	}
	return err
}

func verify(ctx context.Context, path string) (tables int, err error) {
	db, err := connectSQLite(path, readOnly)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var verdict string
	err = db.QueryRowContext(ctx, `SELECT quick_check, (SELECT count(*) FROM tables) FROM pragma_quick_check`).Scan(&verdict, &tables)
	if err == nil && verdict != "ok" {
		err = fmt.Errorf("the copy fails its check: %s", verdict)
	}
	return tables, err
}
