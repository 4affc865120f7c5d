package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	codes "modernc.org/sqlite/lib"
)

// macOS needs fullfsync for a flush to reach the disk.
const writable = "_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
	"&_pragma=foreign_keys(1)&_pragma=journal_size_limit(16777216)&_txlock=immediate"

// sqlite is a file that one process has to itself, so its fences live in memory.
type sqlite struct {
	db        *sql.DB
	unlock    func() error
	recovered bool // the journal was not empty at the start

	mu        sync.Mutex
	fences    map[string]int64
	lastFence int64
	journal   journal
}

func openSQLite(ctx context.Context, name string, log *slog.Logger) (_ *sqlite, err error) {
	defer func() {
		if err != nil {
			err = named(name, err)
		}
	}()
	path, err := touch(name)
	if err != nil {
		return nil, err
	}
	version, err := inspect(ctx, path)
	if err := errors.Join(err, checkVersion(version)); err != nil {
		return nil, err
	}
	s := &sqlite{fences: map[string]int64{}}
	if s.unlock, err = lockFile(ctx, path); err != nil {
		return nil, err
	}
	if s.db, err = connectSQLite(path, writable); err != nil {
		return nil, errors.Join(err, s.unlock())
	}
	if version < latestVersion() {
		err = upgrade(ctx, s.db, goose.DialectSQLite3, "sqlite")
	}
	if err == nil {
		err = s.journal.open(s.db, log)
	}
	if err != nil {
		return nil, errors.Join(err, s.db.Close(), s.unlock())
	}
	s.recovered = len(s.journal.tails) > 0
	return s, nil
}

func (s *sqlite) close() error {
	// What cannot be folded now is safe in the journal.
	_ = s.foldAll(func() bool { return true })
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(s.db.Close(), s.unlock())
}

func (s *sqlite) readPart(_ context.Context, code string, part Part) (Table, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.load(code, part)
}

func (s *sqlite) claim(_ context.Context, code string, part Part) (Table, int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t, err := s.load(code, part)
	if err != nil {
		return Table{}, 0, err
	}
	return t, s.raiseFence(code), nil
}

func (s *sqlite) raiseFence(code string) int64 {
	s.lastFence++
	s.fences[code] = s.lastFence
	return s.lastFence
}

func (s *sqlite) load(code string, part Part) (Table, error) {
	t, err := s.loadRows(code, part)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return Table{}, ErrNotFound
	case errors.Is(err, ErrDamaged):
		return Table{}, err
	case sqliteCode(err)&0xff == codes.SQLITE_CORRUPT:
		return Table{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	case err != nil:
		return Table{}, unavailable(err)
	}
	return t, nil
}

// loadRows returns what has been folded of a table, followed by its tail.
func (s *sqlite) loadRows(code string, part Part) (Table, error) {
	t, tail := Table{Code: code}, s.journal.tails[code]
	var updated int64
	err := s.db.QueryRow(`SELECT meta, length, finished, updated FROM tables WHERE code = ?`, code).
		Scan(&t.Meta, &t.Length, &t.Finished, &updated)
	if err != nil {
		return t, err
	}
	if tail != nil {
		if tail.meta != nil {
			t.Meta = bytes.Clone(tail.meta)
		}
		t.Length, t.Finished, updated = tail.length, t.Finished || tail.finished, tail.updated
	}
	t.Updated = time.Unix(updated, 0)
	from, to := part(t.Meta, t.Length)
	if tail == nil || from < tail.first {
		err = s.loadChunks(&t, from, to)
	}
	if err == nil && tail != nil && tail.first < to {
		err = t.gather(from, tail.first, tail.chunk())
	}
	if err != nil {
		return t, err
	}
	return t, t.checkPart(from, to)
}

func (s *sqlite) loadChunks(t *Table, from, to int) error {
	rows, err := s.db.Query(selectChunks, t.Code, from, to)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var first int
		var chunk []byte
		if err := rows.Scan(&first, &chunk); err != nil {
			return err
		}
		if err := t.gather(from, first, chunk); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (s *sqlite) create(_ context.Context, code string, first Change) (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO tables VALUES (?, ?, ?, ?, unixepoch())`, code, first.Meta, len(first.Entries), first.Finished)
		if err == nil && len(first.Entries) > 0 {
			_, err = tx.Exec(`INSERT INTO chunks VALUES (?, 0, ?)`, code, pack(first.Entries))
		}
		if err == nil {
			err = addRows(tx, code, first)
		}
		return err
	})
	if sqliteCode(err) == codes.SQLITE_CONSTRAINT_PRIMARYKEY {
		return 0, ErrExists
	} else if err != nil {
		return 0, unavailable(err)
	}
	return s.raiseFence(code), nil
}

func (s *sqlite) commit(writes []*write) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	changes := make([]*write, 0, len(writes))
	for _, w := range writes {
		switch w.applied = s.fences[w.code] == w.fence; {
		case w.applied && w.release:
			delete(s.fences, w.code)
		case w.applied:
			changes = append(changes, w)
		}
	}
	if err := s.journal.append(changes, s.withRows); err != nil {
		return unavailable(err)
	}
	return nil
}

// addRows stores what a change has beside its table's own rows.
func addRows(tx *sql.Tx, code string, c Change) error {
	if err := addResult(tx, code, c.Result); err != nil {
		return err
	}
	return putLabel(tx, code, c.Label)
}

// withRows runs the statement that makes some changes durable, in one commit with their results and labels.
func (s *sqlite) withRows(changes []*write, statement *sql.Stmt, args ...any) error {
	if !slices.ContainsFunc(changes, func(w *write) bool { return w.Result != nil || w.Label != nil }) {
		_, err := statement.Exec(args...)
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		for _, w := range changes {
			if err := addRows(tx, w.code, w.Change); err != nil {
				return err
			}
		}
		_, err := tx.Stmt(statement).Exec(args...)
		return err
	})
}

func (s *sqlite) expire(_ context.Context, finished bool, before time.Time) (deleted []string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, err := s.codes(`SELECT code FROM tables WHERE finished = ? AND updated < ? AND NOT `+awake+` LIMIT ?`,
		finished, before.Unix(), expireBatch+len(s.fences)+len(s.journal.tails))
	if err != nil {
		return nil, err
	}
	err = s.transact(func(tx *sql.Tx) error {
		for _, code := range old {
			if s.fences[code] == 0 && s.journal.tails[code] == nil && len(deleted) < expireBatch {
				if _, err := tx.Exec(`DELETE FROM tables WHERE code = ?`, code); err != nil {
					return err
				}
				deleted = append(deleted, code)
			}
		}
		return nil
	})
	return deleted, err
}

func (s *sqlite) codes(query string, args ...any) (list []string, err error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var code string
		if err := rows.Scan(&code); err != nil {
			return nil, err
		}
		list = append(list, code)
	}
	return list, rows.Err()
}

func (s *sqlite) transact(f func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	// A panic must not keep the one connection. After a commit, or some errors, there is nothing to undo.
	defer func() { _ = tx.Rollback() }()
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}
