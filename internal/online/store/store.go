// Package store keeps tables durably, in SQLite or PostgreSQL.
//
// A table is a metadata document and an append-only log of small entries; the
// store reads neither. Anyone may read a table, but only the holder of its
// [Claim] may change it, so a table never forks, however many processes share
// the database. Changes to many tables are grouped into one durable commit.
//
// Beside the tables it keeps each device's list of them ([Listing]), published
// games ([Game]), games that are being written ([Draft]) and how each game ended
// ([Result]). Other packages keep their own rows through [DB] and [Store.Transact].
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strings"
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
	Address string          // host:port
	Key     string          // that process's [Store.Key]
	Alive   context.Context // ends when that process loses its lease
}

func (e *ElsewhereError) Error() string { return "the table is held by " + e.Address }

// Table is a table as it was last committed.
type Table struct {
	Code     string
	Meta     []byte
	Log      [][]byte // entry n is Log[n-First]
	First    int      // 0, unless only a [Part] was read
	Length   int      // of the whole log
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
	// Result is that of a game which the change ends.
	Result *Result
	// Label replaces the table's, unless nil.
	Label *Label
}

// Options adjust a store. The zero value is fine.
type Options struct {
	Log *slog.Logger
	// Address is where other processes on the same PostgreSQL reach this one.
	Address string
	// Lease is how long a silent process keeps its tables. Zero means 5 s.
	Lease time.Duration
	// Tables are deleted this long after their last change. Zero means never.
	KeepAbandoned, KeepFinished time.Duration
}

// backend is one kind of database. Every claim gets a new fence number, and a
// write is applied only if it carries its table's latest.
type backend interface {
	read(ctx context.Context, code string) (Table, error)
	create(ctx context.Context, code string, first Change) (fence int64, err error)
	readPart(ctx context.Context, code string, part Part) (Table, error)
	claim(ctx context.Context, code string, part Part) (t Table, fence int64, err error)
	// commit durably applies the writes whose fences hold, and marks them
	// applied. Its error wraps ErrUnavailable or ErrLost.
	commit(writes []*write) error
	// expire deletes some tables that nobody holds, and says how many.
	expire(ctx context.Context, finished bool, before time.Time) (codes []string, err error)
	// notElsewhere is a condition, after AND, that the table in a relation's column "code" is held by no other process.
	notElsewhere(relation, key string) string
	querier
	// atomically runs f, while no other process does, and commits unless it fails.
	atomically(ctx context.Context, f func(querier) error) error
	writeListings(ctx context.Context, listings []Listing, onConflict string) error
	// maintain does the database's background work until ctx ends.
	maintain(ctx context.Context, s *Store)
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db      backend
	options Options
	key     string
	queue   *queue
	health  health
	metrics metrics

	listeners listeners

	running    context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
	closing    sync.Once

	mu     sync.Mutex
	claims map[string]*Claim
	term   int // how many times every claim has been lost at once
}

// IsPostgres reports whether a source is a PostgreSQL URL, not a file's name.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open opens a PostgreSQL URL or an SQLite file, making the file if need be,
// and brings the schema up to date. A newer schema is refused untouched.
func Open(ctx context.Context, source string, options Options) (*Store, error) {
	s := newStore(options)
	var db backend
	var err error
	if IsPostgres(source) {
		db, err = joinPostgres(ctx, source, s.options, s.key)
	} else {
		db, err = openSQLite(ctx, source, s.options.Log)
	}
	if err != nil {
		return nil, err
	}
	s.start(ctx, db)
	return s, nil
}

func newStore(options Options) *Store {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.Lease = cmp.Or(options.Lease, 5*time.Second)
	return &Store{options: options, key: rand.Text(), queue: newQueue(), metrics: newMetrics(), claims: map[string]*Claim{}}
}

func (s *Store) start(ctx context.Context, db backend) {
	s.db = db
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.running = ctx
	if p, ok := db.(*postgres); ok {
		s.background.Go(func() { p.listen(ctx, &s.listeners) })
	}
	s.background.Go(func() { s.queue.run(s.commit) })
	s.background.Go(func() { db.maintain(ctx, s) })
	s.background.Go(func() { s.retain(ctx) })
}

// Close finishes the commits under way, ends every claim, so that other
// processes may take the tables at once, and closes the database.
func (s *Store) Close() (err error) {
	s.closing.Do(func() {
		s.stop()
		s.queue.close()
		s.background.Wait()
		s.loseAll()
		err = s.db.close()
	})
	return err
}

// Key is a secret that only processes sharing this database can learn. With it,
// one proves that a request which it passes to this one comes from a peer.
func (s *Store) Key() string { return s.key }

// Read returns a table, whoever holds it.
func (s *Store) Read(ctx context.Context, code string) (Table, error) {
	if !storable(code) {
		return Table{}, ErrNotFound
	}
	return s.db.read(ctx, code)
}

// Create stores a new table and claims it.
func (s *Store) Create(ctx context.Context, code string, first Change) (*Claim, error) {
	if !storable(code) {
		return nil, fmt.Errorf("%q cannot be a table's code", code)
	}
	term := s.currentTerm()
	fence, err := s.db.create(ctx, code, first)
	if errors.Is(err, ErrUnavailable) && ctx.Err() == nil {
		s.report(err)
	}
	if err != nil {
		return nil, err
	}
	s.announceResult(first)
	return s.hold(code, fence, len(first.Entries), term)
}

// ClaimPart takes the sole right to change a table and returns it as it stands. It
// fails with an [*ElsewhereError] while another process holds the table. An
// earlier claim of this process on the same table is lost.
func (s *Store) ClaimPart(ctx context.Context, code string, part Part) (*Claim, Table, error) {
	if !storable(code) {
		return nil, Table{}, ErrNotFound
	}
	term := s.currentTerm()
	t, fence, err := s.db.claim(ctx, code, part)
	if err != nil {
		return nil, Table{}, err
	}
	claim, err := s.hold(code, fence, t.Length, term)
	return claim, t, err
}

// storable keeps from the database the codes that it would answer with an error.
func storable(code string) bool {
	return code != "" && len(code) <= 128 && !strings.ContainsFunc(code, func(r rune) bool { return r <= ' ' || r > '~' })
}

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }

// pause waits, and reports whether ctx is still going.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
