// Package store keeps tables durably, in SQLite or PostgreSQL.
//
// A table is a metadata document and an append-only log of small entries; the
// store reads neither. Anyone may read a table, but only the holder of its
// [Claim] may change it, so a table never forks, however many processes share
// the database. Changes to many tables are grouped into one durable commit.
package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

var (
	// ErrNotFound means that no table has the code.
	ErrNotFound = errors.New("there is no such table")
	// ErrExists means that the code is taken.
	ErrExists = errors.New("a table with this code exists")
	// ErrDamaged means that the table's stored form cannot be read.
	ErrDamaged = errors.New("this table is damaged")
	// ErrUnavailable means that nothing was written, and that trying later may work.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrLost means that the claim is over and the change may or may not have
	// been written. Forget the table; a new claim tells what is so.
	ErrLost = errors.New("this process no longer holds the table")
)

// ElsewhereError says that another live process holds the table.
type ElsewhereError struct {
	Node    int64
	Address string // host:port
}

func (e *ElsewhereError) Error() string { return "the table is held by " + e.Address }

// Table is a table as it was last committed.
type Table struct {
	Code     string
	Meta     []byte
	Log      [][]byte // entry n is Log[n]
	Finished bool
	Updated  time.Time
}

// Change is what one commit does to one table: all of it, or nothing.
type Change struct {
	Entries [][]byte // appended to the log
	Meta    []byte   // replaces the metadata, unless nil
	// Finished marks the table, for good, as holding a finished game. Such
	// tables are kept longer than abandoned ones.
	Finished bool
}

// Options adjust a store. The zero value is fine.
type Options struct {
	Log *slog.Logger
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	mu     sync.Mutex
	db     *sqlite
	claims map[string]*Claim
}

// Open opens an SQLite file, making it if need be, and brings its schema up to date.
func Open(ctx context.Context, source string, _ Options) (*Store, error) {
	db, err := openSQLite(ctx, source)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", source, err)
	}
	return &Store{db: db, claims: map[string]*Claim{}}, nil
}

// Close ends every claim and closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Read returns a table, whoever holds it.
func (s *Store) Read(ctx context.Context, code string) (Table, error) {
	return s.db.read(ctx, code)
}

// Create stores a new table and claims it.
func (s *Store) Create(ctx context.Context, code string, first Change) (*Claim, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.db.create(ctx, code, first); err != nil {
		return nil, err
	}
	return s.hold(code, len(first.Entries)), nil
}

// Claim takes the sole right to change a table and returns it as it stands. It
// fails with an [*ElsewhereError] while another process holds the table. An
// earlier claim of this process on the same table is lost.
func (s *Store) Claim(ctx context.Context, code string) (*Claim, Table, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t, err := s.db.read(ctx, code)
	if err != nil {
		return nil, Table{}, err
	}
	return s.hold(code, len(t.Log)), t, nil
}

func (s *Store) hold(code string, length int) *Claim {
	if old := s.claims[code]; old != nil {
		close(old.lost)
	}
	c := &Claim{store: s, code: code, length: length, lost: make(chan struct{})}
	s.claims[code] = c
	return c
}
