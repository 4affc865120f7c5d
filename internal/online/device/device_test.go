package device

import (
	"database/sql"
	"errors"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newLists opens a database that has one table, "T".
func newLists(t *testing.T) (lists *Lists, file string) {
	file = filepath.Join(t.TempDir(), "baize.db")
	db, err := store.Open(t.Context(), file, store.Options{})
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	_, err = db.Create(t.Context(), "T", store.Change{})
	must(t, err)
	return NewLists(db, slog.New(slog.DiscardHandler)), file
}

func TestReturningToATableBringsItOutOfHiding(t *testing.T) {
	lists, _ := newLists(t)
	wantHidden := func(want bool) {
		t.Helper()
		if got, err := lists.Tables(t.Context(), Hash("ann"), 0, 9); err != nil || len(got) != 1 || got[0].Hidden != want {
			t.Fatalf("got %+v (%v), want hidden to be %v", got, err, want)
		}
	}
	lists.Add("ann", "T")
	must(t, lists.Hide(t.Context(), Hash("ann"), "T", true))
	wantHidden(true)
	lists.Add("ann", "T")
	wantHidden(false)
	if err := lists.Hide(t.Context(), "eve", "T", false); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a stranger gets %v", err)
	}
}

func TestWhatTheDatabaseRefusesIsStoredLater(t *testing.T) {
	lists, file := newLists(t)
	behind, err := sql.Open("sqlite", file+"?_pragma=busy_timeout(10000)")
	must(t, err)
	defer behind.Close()
	_, err = behind.Exec(`CREATE TRIGGER refuse BEFORE INSERT ON device_tables BEGIN SELECT RAISE(ABORT, 'full'); END`)
	must(t, err)
	lists.Add("ann", "T")
	if err := lists.Flush(t.Context()); !errors.Is(err, store.ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
	if has, err := lists.Has(t.Context(), "ann", Hash("ann"), "T"); err != nil || !has {
		t.Errorf("meanwhile it is listed: %v (%v)", has, err)
	}
	_, err = behind.Exec(`DROP TRIGGER refuse`)
	must(t, err)
	for began, stored := time.Now(), false; !stored; time.Sleep(20 * time.Millisecond) {
		if stored, err = lists.store.IsListed(t.Context(), Hash("ann"), "T"); err != nil || time.Since(began) > time.Minute {
			t.Fatalf("it is never stored (%v)", err)
		}
	}
}
