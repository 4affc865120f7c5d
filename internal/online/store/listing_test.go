package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func wantList(t *testing.T, s *Store, device, want string) {
	t.Helper()
	listings, err := s.Listings(t.Context(), device, 0, 100)
	must(t, err)
	got := ""
	for _, l := range listings {
		got += map[bool]string{false: " ", true: " -"}[l.Hidden] + l.Code
	}
	if got != want {
		t.Fatalf("%s lists %q, want %q", device, got, want)
	}
}

func TestListsHaveTheLatestFirstAndTheHiddenLast(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		for _, code := range []string{"a-old", "b", "c"} {
			create(t, s, code, "")
		}
		long := map[bool]string{false: "1000", true: "to_timestamp(1000)"}[IsPostgres(source)]
		tamper(t, source, `UPDATE tables SET updated = `+long+` WHERE code = 'a-old'`)
		must(t, s.PutListings(t.Context(), []Listing{{"ann", "a-old", false, ""}, {"ann", "b", true, ""}, {"ann", "c", false, ""}, {"ann", "gone", false, ""}, {"bo", "b", false, ""}}))
		wantList(t, s, "ann", " c a-old -b")
		wantList(t, s, "bo", " b")
		must(t, s.PutListings(t.Context(), []Listing{{"ann", "b", false, ""}, {"ann", "c", true, ""}}))
		must(t, s.Close())

		s = open(t, source)
		wantList(t, s, "ann", " b a-old -c")
		if part, err := s.Listings(t.Context(), "ann", 1, 1); err != nil || fmt.Sprint(part) != "[{ann a-old false }]" {
			t.Errorf("the second is %v (%v)", part, err)
		}
		for code, want := range map[string]bool{"b": true, "c": false, "\x00": false} {
			if got, err := s.IsListed(t.Context(), "bo", code); err != nil || got != want {
				t.Errorf("%q is listed: %v (%v)", code, got, err)
			}
		}
	})
}

func TestAListingIsDeletedWithItsTable(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		create(t, s, "abandoned", "")
		must(t, create(t, s, "finished", "").Commit(Change{Finished: true}))
		must(t, s.PutListings(t.Context(), []Listing{{"ann", "abandoned", false, ""}, {"ann", "finished", false, ""}}))
		must(t, s.Close())
		s = openWith(t, source, Options{Lease: time.Hour, KeepAbandoned: time.Hour})
		_, err := s.sweep(t.Context(), time.Now().Add(2*time.Hour))
		must(t, err)
		create(t, s, "abandoned", "") // a stranger's table that draws the same code
		wantList(t, s, "ann", " finished")
	})
}

func TestBackupAndMigrateCarryTheLists(t *testing.T) {
	t.Parallel()
	file, backup := newFile(t), filepath.Join(t.TempDir(), "copy.db")
	from := open(t, file)
	for _, code := range []string{"a", "b", "clash"} {
		create(t, from, code, "ours")
	}
	must(t, from.PutListings(t.Context(), []Listing{{"ann", "a", true, ""}, {"ann", "b", false, ""}, {"bo", "clash", false, ""}}))
	_, err := Backup(t.Context(), file, backup)
	must(t, err)
	restored := open(t, backup)
	wantList(t, restored, "ann", " b -a")
	must(t, restored.Close())

	target := newPostgres(t)
	to := open(t, target)
	create(t, to, "clash", "theirs")
	_, err = Migrate(t.Context(), backup, target)
	must(t, err)
	wantList(t, to, "ann", " b -a")
	wantList(t, to, "bo", "")
	must(t, to.PutListings(t.Context(), []Listing{{"ann", "a", false, ""}, {"ann", "b", true, ""}}))
	_, err = Migrate(t.Context(), backup, target)
	must(t, err)
	wantList(t, to, "ann", " a -b")
}

func TestADatabaseOfTheFirstSchemaGainsLists(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		create(t, s, "old", "deal one")
		must(t, s.Close())
		later, err := plainTables(t.Context(), open(t, newFile(t)).db.(*sqlite))
		must(t, err)
		for _, table := range slices.Backward(append([]string{"device_tables", "games", "drafts"}, later...)) {
			tamper(t, source, `DROP TABLE `+table)
		}
		tamper(t, source, `DELETE FROM baize_schema WHERE version_id > 1`)
		s = open(t, source)
		wantTable(t, s, "old", "new: deal one")
		must(t, s.PutListings(t.Context(), []Listing{{"ann", "old", false, ""}}))
		wantList(t, s, "ann", " old")
	})
}
