package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store/pgtest"
)

var shared struct {
	sync.Once
	server *pgtest.Server
	err    error
}

func TestMain(m *testing.M) {
	status := m.Run()
	if shared.server != nil {
		_ = shared.server.Close()
	}
	os.Exit(status)
}

func newPostgres(t *testing.T) string {
	t.Helper()
	pgtest.Require(t)
	shared.Do(func() { shared.server, shared.err = pgtest.New() })
	must(t, shared.err)
	url, err := shared.server.NewDatabase()
	must(t, err)
	return url
}

// The name has every character that means something in an SQLite URI.
func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "new folder", "100% #1&é.db") }

// onBoth runs a test on an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, source string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, newFile(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, newPostgres(t)) })
}

// open gives a lease that no slow machine lets run out.
func open(t *testing.T, source string) *Store {
	return openWith(t, source, Options{Lease: time.Hour})
}

func openWith(t *testing.T, source string, options Options) *Store {
	t.Helper()
	s, err := Open(t.Context(), source, options)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// tamper runs SQL behind the store's back.
func tamper(t *testing.T, source, query string) {
	t.Helper()
	if IsPostgres(source) {
		must(t, pgtest.Exec(source, query))
		return
	}
	db, err := connectSQLite(source, "")
	must(t, err)
	defer db.Close()
	_, err = db.Exec(query)
	must(t, err)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func wantWords(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error with %q", err, words)
	}
}

// adding is a change that appends each word as an entry.
func adding(words string) Change { return Change{Entries: bytes.Fields([]byte(words))} }

func create(t *testing.T, s *Store, code, words string) *Claim {
	t.Helper()
	first := adding(words)
	first.Meta = []byte("new")
	claim, err := s.Create(t.Context(), code, first)
	must(t, err)
	return claim
}

func describe(table Table) string {
	return string(table.Meta) + ": " + string(bytes.Join(table.Log, []byte(" ")))
}

func wantTable(t *testing.T, s *Store, code, want string) {
	t.Helper()
	table, err := s.Read(t.Context(), code)
	must(t, err)
	if got := describe(table); got != want {
		t.Fatalf("table %s is %q, want %q", code, got, want)
	}
}

func isLost(c *Claim) bool {
	select {
	case <-c.Lost():
		return true
	default:
		return false
	}
}

// eventually waits for something that a lease or a restart takes time to bring about.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}
