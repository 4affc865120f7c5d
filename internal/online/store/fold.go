package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"time"

	codes "modernc.org/sqlite/lib"
)

const (
	foldInterval = 30 * time.Second
	// Folding holds up commits, so it goes a few tables or rows at a time.
	foldTables = 32
	trimRows   = 500
)

func (s *sqlite) maintain(ctx context.Context, store *Store) {
	// What the last process left is folded at once, or a server that kept
	// crashing would never fold.
	for now := s.recovered; now || pause(ctx, foldInterval); now = false {
		if err := s.foldAll(func() bool { return pause(ctx, 4*busyInterval) }); err != nil {
			store.options.Log.Warn("cannot fold the journal; it is kept", "error", err)
		}
	}
}

// foldAll moves every tail into its table's rows, and then deletes the journal
// up to where it stood at the start. It calls proceed between steps.
func (s *sqlite) foldAll(proceed func() bool) error {
	s.mu.Lock()
	upTo, dirty := s.journal.last, slices.Sorted(maps.Keys(s.journal.tails))
	s.mu.Unlock()
	if len(dirty) == 0 {
		return nil
	}
	var failure error
	for some := range slices.Chunk(dirty, foldTables) {
		err := s.fold(some)
		if sqliteCode(err)&0xff == codes.SQLITE_CORRUPT {
			// One table's bad page must not keep its neighbours' tails in memory.
			for one := range slices.Chunk(some, 1) {
				failure = errors.Join(failure, s.fold(one))
			}
		} else if err != nil {
			return err
		}
		if !proceed() {
			return nil
		}
	}
	for more := failure == nil; more; more = more && proceed() {
		more, failure = s.trim(upTo)
	}
	return failure
}

func (s *sqlite) fold(some []string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.transact(func(tx *sql.Tx) error {
		update, err := tx.Prepare(`UPDATE tables SET meta = coalesce(?, meta), length = ?, finished = finished OR ?, updated = ? WHERE code = ?`)
		if err != nil {
			return err
		}
		insert, err := tx.Prepare(`INSERT OR REPLACE INTO chunks SELECT code, ?, ? FROM tables WHERE code = ?`)
		if err != nil {
			return err
		}
		for _, code := range some {
			t := s.journal.tails[code]
			if _, err := update.Exec(t.meta, t.length, t.finished, t.updated, code); err != nil {
				return err
			}
			if len(t.fields) == 0 {
				continue
			}
			if _, err := insert.Exec(t.first, t.chunk(), code); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		for _, code := range some {
			delete(s.journal.tails, code)
		}
	}
	return err
}

// trim deletes the oldest rows first, so that what is left always ends with
// each table's latest metadata.
func (s *sqlite) trim(upTo int64) (more bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	result, err := s.db.Exec(`DELETE FROM journal WHERE id <= min(?, (SELECT min(id) FROM journal) + ?)`, upTo, trimRows)
	if err != nil {
		return false, err
	}
	deleted, err := result.RowsAffected()
	return deleted > 0, err
}
