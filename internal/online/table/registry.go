// Package table runs live tables: seats, clocks, bots and fair calls.
//
// One goroutine owns each table that somebody is at. Whatever changes a table
// is checked, then committed to the store, and only then shown. A table that
// nobody is at leaves memory, and comes back from what was stored: for a
// visitor or, at a slow table, for a deadline.
//
// A table hands each request to the part whose job it is, and only the table
// itself commits. The parts do not know it:
//
//	state      what is stored: the setup, the score, the chat, and the seating
//	seating    who holds which seat, and who may take one
//	room       who is connected, and who acts as host
//	play       the game being played, and who has played each seat
//	clocks     each seat's time, and its stand-in
//	bots       what the bots are thinking
//	race       a real-time game's calls, on their way through the referee
//	readiness  who wants the next game
//	showing    what each connection is sent
package table

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// Config is what tables need from the server.
type Config struct {
	Store   *store.Store
	Library *library.Library
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// MaxSpectators is the most connections without a seat at one table.
	MaxSpectators int
	// BotWorkers is the most bots that search at once.
	BotWorkers int
	// Joined, if set, is called once for each connection whose token holds a seat
	// or is the host, as soon as it does. It must not block.
	Joined func(token, code string)
	// Notify, if set, sends a player a message. It must not block.
	Notify func(player string, m push.Message)
	// Clubs says what a club allows a player or, with no ID, a stranger. Without it there are no clubs.
	Clubs func(ctx context.Context, club, player string) (Access, error)
	// Now is the calendar of slow games. Nil means [time.Now].
	Now func() time.Time
}

// A Registry holds the tables that live in this process.
type Registry struct {
	Config
	metrics metrics
	bots    *botPool
	players *player.Registry
	watched watchList
	// claim is Store.Claim, which tests wrap to make commits fail.
	claim func(ctx context.Context, code string) (claim, store.Table, error)

	// waking guards unopened: since when each table that is due has failed to open.
	waking   sync.Mutex
	unopened map[string]time.Time

	mu       sync.Mutex
	tables   map[string]*table
	stopping chan struct{}
	running  sync.WaitGroup
}

// claim is what a table uses of a [store.Claim].
type claim interface {
	Commit(store.Change) error
	Lost() <-chan struct{}
	Release()
}

// NewRegistry returns a registry with no tables in memory.
func NewRegistry(config Config) *Registry {
	if config.Now == nil {
		config.Now = time.Now
	}
	r := &Registry{
		Config: config, metrics: newMetrics(config.Metrics), bots: newBotPool(config.BotWorkers),
		players: player.NewRegistry(config.Store), watched: watchList{visits: map[string][]*Visit{}},
		tables: map[string]*table{}, stopping: make(chan struct{}), unopened: map[string]time.Time{},
		claim: func(ctx context.Context, code string) (claim, store.Table, error) {
			return config.Store.ClaimPart(ctx, code, neededLog)
		},
	}
	if config.Store != nil {
		r.players.Watch(r.deviceChanged)
	}
	return r
}

// Visit brings a table into memory, and keeps it there until the visit ends.
// It fails with the store's errors, or with a [*Refusal] if the library lacks
// the table's game or the registry is closed.
func (r *Registry) Visit(ctx context.Context, code string) (*Visit, error) {
	t, err := r.pin(code)
	if err != nil {
		return nil, err
	}
	select {
	case <-t.loaded:
		err = t.loadErr
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		t.visits.Add(-1)
		return nil, err
	}
	return &Visit{table: t}, nil
}

func (r *Registry) pin(code string) (*table, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-r.stopping:
		return nil, deny(wire.CodeUnavailable, say.Message{Key: byeStopping.Key, Text: byeStopping.Text})
	default:
	}
	t := r.tables[code]
	if t == nil {
		t = newTable(r, code)
		r.tables[code] = t
		r.running.Go(t.live)
	}
	t.visits.Add(1)
	return t, nil
}

// retire forgets a table, unless it is to stay for a visit and has one.
func (r *Registry) retire(t *table, unlessVisited bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if unlessVisited && t.visits.Load() > 0 {
		return false
	}
	if r.tables[t.code] == t {
		delete(r.tables, t.code)
		if t.claim != nil {
			t.claim.Release()
		}
	}
	return true
}

// Close sends everyone away, to come back later, and gives every table up. It
// returns when that is done or the context ends.
func (r *Registry) Close(ctx context.Context) {
	r.mu.Lock()
	select {
	case <-r.stopping:
	default:
		close(r.stopping)
	}
	r.mu.Unlock()
	done := make(chan struct{})
	go func() { r.running.Wait(); close(done) }()
	select {
	case <-done:
	case <-ctx.Done():
	}
}
