// Package device keeps what the server knows of each device: the tables at
// which it has played. A device is a token, of which only a hash is stored.
//
// A player's list is those of all their devices. Its owner is then the player's
// ID, and otherwise the device's hash.
//
// A list only says where to look. Who holds a seat is known to the table alone.
package device

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
)

const (
	// gatherTime lets the additions of a busy moment share a commit.
	gatherTime = 50 * time.Millisecond
	retryTime  = 2 * time.Second
	// batchSize bounds one commit, which moves may have to wait for.
	batchSize = 200
)

// Hash is what is stored of a device. It differs from what any table keeps of the same token.
func Hash(token string) string {
	sum := sha256.Sum256([]byte("device " + token))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Alias is what a table calls the holder of a secret. It differs from table to table.
func Alias(code, secret string) string {
	sum := sha256.Sum256([]byte(code + " " + secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

func listing(token, code string) store.Listing {
	return store.Listing{Device: Hash(token), Code: code, Alias: Alias(code, token)}
}

// Lists holds every device's list of tables. It is safe for concurrent use.
type Lists struct {
	store *store.Store
	log   *slog.Logger

	// writing is held through a flush, so that one that returns leaves nothing under way.
	writing sync.Mutex

	mu      sync.Mutex
	waiting map[store.Listing]bool
	due     *time.Timer // nil unless a flush is to come
	closed  bool
}

// NewLists returns the lists that a database holds.
func NewLists(db *store.Store, log *slog.Logger) *Lists {
	return &Lists{store: db, log: log, waiting: map[store.Listing]bool{}}
}

// Add puts a table on a device's list, or brings it out of hiding. It never
// waits: this process shows the change at once, and stores it in a moment.
func (l *Lists) Add(token, code string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[listing(token, code)] = true
	l.flushAfter(gatherTime)
}

func (l *Lists) flushAfter(wait time.Duration) {
	if l.due != nil || l.closed {
		return
	}
	l.due = time.AfterFunc(wait, func() {
		l.mu.Lock()
		l.due = nil
		l.mu.Unlock()
		if err := l.Flush(context.Background()); err != nil {
			l.log.Warn("cannot add tables to their players' lists; trying again", "error", err)
		}
	})
}

// Flush stores all that has been added. What it cannot store is tried again later.
func (l *Lists) Flush(ctx context.Context) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.mu.Lock()
	all := slices.Collect(maps.Keys(l.waiting))
	l.mu.Unlock()
	for some := range slices.Chunk(all, batchSize) {
		err := l.store.PutListings(ctx, some)
		l.settle(some, err)
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Lists) settle(some []store.Listing, failure error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if failure != nil {
		l.flushAfter(retryTime)
		return
	}
	for _, stored := range some {
		delete(l.waiting, stored)
	}
}

// Close stores what is waiting, and tries no more.
func (l *Lists) Close(ctx context.Context) error {
	l.mu.Lock()
	l.closed = true
	if l.due != nil {
		l.due.Stop()
	}
	l.mu.Unlock()
	return l.Flush(ctx)
}

// Tables returns part of a list, in the order of [store.Store.Listings].
func (l *Lists) Tables(ctx context.Context, owner string, from, most int) ([]store.Listing, error) {
	_ = l.Flush(ctx) // a database that takes no writes may still be read
	return l.store.Listings(ctx, owner, from, most)
}

// Has reports whether a table is on the list of a token and its owner, hidden or not.
func (l *Lists) Has(ctx context.Context, token, owner, code string) (bool, error) {
	l.mu.Lock()
	waiting := l.waiting[listing(token, code)]
	l.mu.Unlock()
	if waiting {
		return true, nil
	}
	return l.store.IsListed(ctx, owner, code)
}

// Hide hides a table of a list, or shows it again. It fails with
// [store.ErrNotFound] if the table is not on the list.
func (l *Lists) Hide(ctx context.Context, owner, code string, hidden bool) error {
	if err := l.Flush(ctx); err != nil {
		return err
	}
	listed, err := l.store.HideListing(ctx, owner, code, hidden)
	if err == nil && !listed {
		return store.ErrNotFound
	}
	return err
}
