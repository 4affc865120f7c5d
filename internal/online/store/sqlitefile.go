package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	errForeign = errors.New("it is not a Baize database")
	// notAFile matches what other programs take for a database, and a mistyped URL.
	notAFile = regexp.MustCompile(`(?i)^(:memory:$|(postgres|postgresql|sqlite3?|file):|(host|dbname|user|password)=)|://`)
)

// connectSQLite gives one connection, which is opened when first used.
func connectSQLite(path, query string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if path = filepath.ToSlash(path); !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

const readOnly = "mode=ro&_pragma=busy_timeout(5000)"

// sqliteCode returns an error's extended result code, whose low byte is its kind.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*driver.Error](err); ok {
		return e.Code()
	}
	return 0
}

// touch makes a file that only its owner can read, since it will hold every
// hand, unless there is one. It returns the path without symbolic links.
func touch(path string) (string, error) {
	if notAFile.MatchString(path) {
		return "", errors.New("a database is a file's name or a postgres:// URL")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// inspect returns the schema version of an existing file, without writing to it.
func inspect(ctx context.Context, path string) (version int, err error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, errors.New("there is no such file")
	} else if err == nil && info.IsDir() {
		return 0, errors.New("it is a folder; name a file in it")
	}
	db, err := connectSQLite(path, readOnly)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var all, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = ?) FROM sqlite_schema`, versionTable).Scan(&all, &ours)
	switch {
	case sqliteCode(err) == codes.SQLITE_READONLY_ROLLBACK:
		return 0, nil // its maker was killed before the first commit
	case sqliteCode(err) == codes.SQLITE_NOTADB, all > 0 && ours == 0:
		return 0, errForeign
	case err != nil || all == 0:
		return 0, err
	}
	err = db.QueryRowContext(ctx, versionQuery).Scan(&version)
	return version, err
}

// lockFile keeps every other server off a database until unlock is called or
// the process dies. It holds SQLite's own lock on an empty file beside it, which
// works on every system and leaves the database itself open to backups.
func lockFile(ctx context.Context, path string) (unlock func() error, err error) {
	db, err := connectSQLite(path+"-lock", "_pragma=busy_timeout(500)&_pragma=journal_mode(OFF)")
	if err != nil {
		return nil, err
	}
	if _, err = db.ExecContext(ctx, `BEGIN EXCLUSIVE`); err == nil {
		return db.Close, nil
	}
	if sqliteCode(err)&0xff == codes.SQLITE_BUSY {
		err = errors.New("another Baize server is using it (stop that one, or choose another file; only PostgreSQL can be shared)")
	}
	return nil, errors.Join(err, db.Close())
}

// named puts a file's name before its error. What is no file's name may hold a password.
func named(path string, err error) error {
	if notAFile.MatchString(path) {
		return err
	}
	return fmt.Errorf("%s: %w", path, err)
}
