package store

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// kill leaves the file as a killed process would: nothing is folded.
func kill(t *testing.T, s *Store) {
	t.Helper()
	must(t, s.db.(*sqlite).db.Close())
	must(t, s.Close())
}

// openUnfolded opens a file and leaves all folding to the test.
func openUnfolded(t *testing.T, file string) *Store {
	db, err := openSQLite(t.Context(), file, slog.Default())
	must(t, err)
	db.recovered = false
	s := newStore(Options{})
	s.start(t.Context(), db)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestTheJournalSurvivesAKillAtAnyStageOfFolding(t *testing.T) {
	t.Parallel()
	file, random := newFile(t), rand.New(rand.NewPCG(1, 2))
	s := open(t, file)
	const tables = foldTables + 5
	var logs, metas [tables]string
	for i := range tables {
		create(t, s, fmt.Sprint(i), "deal")
		logs[i], metas[i] = "deal", "new"
	}
	for round := range 12 {
		for _, i := range random.Perm(tables)[round%3*2:] {
			claim, _, err := s.Claim(t.Context(), fmt.Sprint(i))
			must(t, err)
			words := strings.Repeat(fmt.Sprintf(" %d", round), random.IntN(3))
			change := adding(words)
			if logs[i] += words; random.IntN(3) == 0 {
				metas[i] = fmt.Sprint("meta", round)
				change.Meta = []byte(metas[i])
			}
			must(t, claim.Commit(change))
		}
		if steps := round % 4; steps > 0 {
			must(t, s.db.(*sqlite).foldAll(func() bool { steps--; return steps > 0 }))
		}
		if round%5 != 1 {
			kill(t, s)
			s = openUnfolded(t, file)
		}
		for i := range tables {
			wantTable(t, s, fmt.Sprint(i), metas[i]+": "+logs[i])
		}
	}
	db := s.db.(*sqlite)
	must(t, db.foldAll(func() bool { return true }))
	if left, err := db.codes(`SELECT id FROM journal`); err != nil || len(left)+len(db.journal.tails) > 0 {
		t.Errorf("%d rows and %d tails outlive a fold (%v)", len(left), len(db.journal.tails), err)
	}
}

func TestADamagedCommitNeverSplicesALog(t *testing.T) {
	t.Parallel()
	file := newFile(t)
	s := open(t, file)
	hit, spared := create(t, s, "hit", ""), create(t, s, "spared", "")
	must(t, hit.Commit(adding("one")))
	must(t, hit.Commit(adding("two")))
	must(t, hit.Commit(adding("three")))
	must(t, spared.Commit(adding("one")))
	kill(t, s)
	tamper(t, file, `UPDATE journal SET data = x'00' WHERE id = 2`)
	for range 2 { // from the journal, then folded
		s = open(t, file)
		_, err := s.Read(t.Context(), "hit")
		wantError(t, err, ErrDamaged)
		wantTable(t, s, "spared", "new: one")
		must(t, s.Close())
	}
}

func TestAFullDiskRefusesMovesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	file := newFile(t)
	s := open(t, file)
	claim := create(t, s, "A", "deal")
	limit := func(pages int) {
		_, err := s.db.(*sqlite).db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
		must(t, err)
	}
	limit(1)
	large := Change{Entries: [][]byte{make([]byte, 50_000)}, Meta: []byte("refused")}
	wantError(t, claim.Commit(large), ErrUnavailable)
	_, err := s.Create(t.Context(), "B", large)
	wantError(t, err, ErrUnavailable)
	if isLost(claim) || s.Ready() {
		t.Fatalf("claim lost: %v; ready: %v", isLost(claim), s.Ready())
	}
	wantTable(t, s, "A", "new: deal")
	limit(1 << 20)
	must(t, claim.Commit(adding("one")))
	if !s.Ready() {
		t.Error("not ready after a good commit")
	}
	kill(t, s)
	wantTable(t, open(t, file), "A", "new: deal one")
}

func TestOpenSaysWhatIsWrongAndChangesNothing(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	letter, foreign, busy := filepath.Join(folder, "letter.txt"), filepath.Join(folder, "other.db"), filepath.Join(folder, "busy.db")
	must(t, os.WriteFile(letter, bytes.Repeat([]byte("Dear club,\n"), 100), 0o600))
	tamper(t, foreign, `CREATE TABLE recipes (name)`)
	open(t, busy)
	for source, words := range map[string]string{
		letter:                          "not a Baize database",
		foreign:                         "not a Baize database",
		"host=db password=secret":       "postgres:// URL",
		":memory:":                      "postgres:// URL",
		folder:                          "is a folder",
		"mysql://ann:secret@host/db":    "postgres:// URL",
		"postgres://ann:secret%zz@/x":   "cannot read the PostgreSQL URL",
		filepath.Join(letter, "sub.db"): letter,
	} {
		before, _ := os.ReadFile(source)
		_, err := Open(t.Context(), source, Options{})
		wantWords(t, err, words)
		if after, _ := os.ReadFile(source); !bytes.Equal(before, after) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s was changed, or its password shown: %v", source, err)
		}
	}
	_, err := Open(t.Context(), busy, Options{})
	wantWords(t, err, "another Baize server is using it")
}

func TestBackupOfALiveDatabase(t *testing.T) {
	t.Parallel()
	file, target := newFile(t), filepath.Join(t.TempDir(), "copy.db")
	s := open(t, file)
	must(t, create(t, s, "idle", "deal").Commit(adding("one")))
	busy := create(t, s, "busy", "")
	var wg sync.WaitGroup
	wg.Go(func() {
		for n := 1; busy.Commit(Change{Entries: adding("x").Entries, Meta: fmt.Append(nil, n)}) == nil; {
			n++
		}
	})
	tables, err := Backup(t.Context(), file, target)
	must(t, s.Close())
	wg.Wait()
	if err != nil || tables != 2 {
		t.Fatalf("copied %d tables: %v", tables, err)
	}
	restored := open(t, target)
	wantTable(t, restored, "idle", "new: deal one")
	table, err := restored.Read(t.Context(), "busy")
	if err != nil || len(table.Log) > 0 && string(table.Meta) != fmt.Sprint(len(table.Log)) {
		t.Errorf("a commit was torn: %d entries, metadata %q (%v)", len(table.Log), table.Meta, err)
	}

	_, err = Backup(t.Context(), file, target)
	wantWords(t, err, "already exists")
	_, err = Backup(t.Context(), file+".typo", target+"2")
	wantWords(t, err, "no such file")
	_, err = Backup(t.Context(), file, filepath.Join(target+"3", "copy.db"))
	wantWords(t, err, "cannot write in")
}

// Whatever is in a journal row, reading it does not panic or invent a change.
func FuzzJournalRow(f *testing.F) {
	h := header(&write{first: 3, Change: Change{Meta: []byte("m"), Entries: make([][]byte, 1)}}, 1)
	whole := pack([][]byte{h[:], []byte("A"), []byte("meta"), []byte("draw")})
	f.Add(whole[:len(whole)-4])
	f.Add(whole[:len(whole)-9])
	f.Add([]byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01})
	f.Fuzz(func(t *testing.T, fields []byte) {
		row := seal(bytes.Clone(fields))
		if changes, ok := parseRow(row); !ok && changes != nil {
			t.Fatalf("a bad row gave %v", changes)
		}
		row[0] ^= 1
		if _, ok := parseRow(row); ok {
			t.Fatal("a flipped bit went unnoticed")
		}
	})
}
