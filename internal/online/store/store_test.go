package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestATableComesBackAsItWasCommitted(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		claim := create(t, s, "A", "deal")
		odd := [][]byte{{}, {0, 0xff, '\n'}, bytes.Repeat([]byte("x"), 100_000)}
		must(t, claim.Commit(Change{Entries: odd, Meta: []byte("seated")}))
		must(t, claim.Commit(Change{Meta: []byte("over"), Finished: true}))
		must(t, claim.Commit(adding("again")))
		want := slices.Concat(adding("deal").Entries, odd, adding("again").Entries)
		for range 2 {
			table, err := s.Read(t.Context(), "A")
			must(t, err)
			if !slices.EqualFunc(table.Log, want, bytes.Equal) || string(table.Meta) != "over" || !table.Finished || time.Since(table.Updated) > time.Hour {
				t.Fatalf("got %.60q, finished %v, updated %v", describe(table), table.Finished, table.Updated)
			}
			must(t, s.Close())
			s = open(t, source)
		}
	})
}

func TestCodes(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		first := create(t, s, "A", "")
		_, err := s.Create(t.Context(), "A", adding("other"))
		wantError(t, err, ErrExists)
		must(t, first.Commit(adding("one")))
		wantTable(t, s, "A", "new: one")
		for _, code := range []string{"a", "", "A\x00", "\xff", "%", "'--"} {
			_, err = s.Read(t.Context(), code)
			wantError(t, err, ErrNotFound)
			_, _, err = s.Claim(t.Context(), code)
			wantError(t, err, ErrNotFound)
		}
	})
}

func TestOnlyTheLatestClaimWrites(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		old := create(t, s, "A", "deal")
		latest, _, err := s.Claim(t.Context(), "A")
		must(t, err)
		wantError(t, old.Commit(adding("fork")), ErrLost)
		old.Release()

		// The database refuses it too, were it already in the queue.
		stale := &write{code: "A", fence: old.fence, first: 1, Change: Change{Meta: []byte("fork"), Entries: adding("fork").Entries}}
		fresh := &write{code: "B", fence: create(t, s, "B", "").fence, Change: adding("fine")}
		must(t, s.db.commit([]*write{stale, {code: "A", fence: old.fence, release: true}, fresh}))
		if stale.applied || !fresh.applied {
			t.Errorf("stale write applied: %v; its neighbour: %v", stale.applied, fresh.applied)
		}
		must(t, latest.Commit(adding("one")))
		wantTable(t, s, "A", "new: deal one")

		latest.Release()
		wantError(t, latest.Commit(adding("late")), ErrLost)
		last := create(t, s, "C", "")
		must(t, s.Close())
		wantError(t, last.Commit(adding("late")), ErrLost)
	})
}

func TestManyTablesShareCommits(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		var wg sync.WaitGroup
		for i := range 40 {
			claim := create(t, s, fmt.Sprint(i), "")
			wg.Go(func() {
				for move := range 3 {
					if err := claim.Commit(adding(fmt.Sprintf("%d.%d", i, move))); err != nil {
						t.Error(err)
					}
				}
			})
		}
		wg.Wait()
		for i := range 40 {
			wantTable(t, s, fmt.Sprint(i), fmt.Sprintf("new: %[1]d.0 %[1]d.1 %[1]d.2", i))
		}
	})
}

func TestWritesThatArriveDuringACommitShareTheNext(t *testing.T) {
	q := newQueue()
	first := q.add(&write{})
	var sizes []int
	failure := errors.New("disk full")
	var second *group
	q.run(func(writes []*write) error {
		if sizes = append(sizes, len(writes)); len(sizes) > 1 {
			return failure
		}
		for range 5 {
			second = q.add(&write{})
		}
		q.close()
		return nil
	})
	must(t, first.wait())
	wantError(t, second.wait(), failure)
	wantError(t, q.add(&write{}).wait(), ErrLost)
	if !slices.Equal(sizes, []int{1, 5}) {
		t.Errorf("groups of %v", sizes)
	}
}

func TestDamageStaysWithItsTable(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		for _, code := range []string{"whole", "garbled", "beheaded", "cut"} {
			must(t, create(t, s, code, "deal").Commit(adding("one")))
		}
		must(t, s.Close())
		garbage := `x'036f6e6600000000'`
		if IsPostgres(source) {
			garbage = `'\x036f6e6600000000'`
		}
		tamper(t, source, `UPDATE chunks SET data = `+garbage+` WHERE code = 'garbled' AND first = 1;
			DELETE FROM chunks WHERE code = 'beheaded' AND first = 0 OR code = 'cut' AND first = 1`)
		s = open(t, source)
		for _, code := range []string{"garbled", "beheaded", "cut"} {
			_, _, err := s.Claim(t.Context(), code)
			wantError(t, err, ErrDamaged)
		}
		wantTable(t, s, "whole", "new: deal one")
	})
}

func TestRetention(t *testing.T) {
	const day = 24 * time.Hour
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		for i := range expireBatch + 1 {
			create(t, s, fmt.Sprint("abandoned", i), "deal")
		}
		create(t, s, "held", "")
		must(t, create(t, s, "finished", "").Commit(Change{Finished: true}))
		sweep := func(after time.Duration, want int) {
			t.Helper()
			if deleted, err := s.sweep(t.Context(), time.Now().Add(after)); err != nil || deleted != want {
				t.Fatalf("after %v: deleted %d, want %d (%v)", after, deleted, want, err)
			}
		}
		must(t, s.Close())
		s = open(t, source)
		sweep(9999*day, 0) // no retention was set
		must(t, s.Close())

		s = openWith(t, source, Options{Lease: time.Hour, KeepAbandoned: 30 * day, KeepFinished: 365 * day})
		_, _, err := s.Claim(t.Context(), "held")
		must(t, err)
		sweep(29*day, 0)
		sweep(31*day, expireBatch+1)
		wantTable(t, s, "finished", "new: ")
		sweep(366*day, 1)
		wantTable(t, s, "held", "new: ")
		create(t, s, "abandoned0", "fresh") // nothing of the old log is in the way
		wantTable(t, s, "abandoned0", "new: fresh")
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		must(t, open(t, source).Close())
		tamper(t, source, `INSERT INTO baize_schema (version_id, is_applied) VALUES (999, true)`)
		before, _ := os.ReadFile(source)
		_, err := Open(t.Context(), source, Options{})
		wantWords(t, err, "newer Baize (schema 999")
		if after, _ := os.ReadFile(source); !bytes.Equal(before, after) {
			t.Error("the file was changed")
		}
	})
}

func TestBothDatabasesHaveTheSameMigrations(t *testing.T) {
	names := func(folder string) (list []string) {
		files, err := migrations.ReadDir("migrations/" + folder)
		must(t, err)
		for _, file := range files {
			list = append(list, file.Name())
		}
		return list
	}
	if a, b := names("sqlite"), names("postgres"); !slices.Equal(a, b) || a[len(a)-1][:4] != fmt.Sprintf("%04d", latestVersion()) {
		t.Errorf("SQLite has %v, PostgreSQL %v", a, b)
	}
}
