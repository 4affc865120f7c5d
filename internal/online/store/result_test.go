package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"sync/atomic"
	"testing"
	"time"
)

func resultAt(code string, number int) *Result {
	return &Result{
		ResultKey: ResultKey{Ended: int64(1000 + number), Code: code, Number: number}, Game: "hearts@1", Club: "C", Tag: "t'1", Final: true,
		Match: 1, Games: 1, Title: "Hearts", End: "out", Bots: true,
		Seats: []ResultSeat{{Player: "ANN", Won: true, Rank: 1, Score: -3}, {Name: `Bo "♥"`, Rank: 2, StoodIn: true}, {Bot: "easy", Rank: 2}},
	}
}

func ending(code string, number int) Change {
	return Change{Entries: [][]byte{[]byte("last")}, Result: resultAt(code, number)}
}

func wantResults(t *testing.T, s *Store, code string, count int) {
	t.Helper()
	got, err := s.ResultsAt(t.Context(), code)
	if must(t, err); len(got) != count {
		t.Fatalf("got %d results, want %d", len(got), count)
	}
	for i := range got {
		if want := resultAt(code, i+1); !reflect.DeepEqual(&got[i], want) {
			t.Fatalf("got %+v, want %+v", got[i], want)
		}
	}
}

func TestAResultIsStoredWithItsMoveOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		stale, err := s.Create(t.Context(), "T", ending("T", 1))
		must(t, err)
		claim, _, err := s.Claim(t.Context(), "T")
		must(t, err)
		must(t, claim.Commit(ending("T", 2)))
		must(t, s.db.commit([]*write{{code: "T", fence: stale.fence, first: 2, Change: ending("T", 3)}}))
		wantResults(t, s, "T", 2)

		tamper(t, source, `ALTER TABLE result_seats RENAME TO away`)
		wantError(t, claim.Commit(ending("T", 3)), ErrUnavailable)
		tamper(t, source, `ALTER TABLE away RENAME TO result_seats`)
		wantTable(t, s, "T", ": last last")
		wantResults(t, s, "T", 2)

		must(t, s.Close())
		tamper(t, source, `DELETE FROM tables`)
		wantResults(t, open(t, source), "T", 2)
	})
}

func TestAResultIsOnDiskBeforeItsMoveIsFolded(t *testing.T) {
	t.Parallel()
	file, copied := newFile(t), filepath.Join(t.TempDir(), "copy.db")
	must(t, create(t, open(t, file), "T", "deal").Commit(ending("T", 1)))
	_, err := Backup(t.Context(), file, copied)
	must(t, err)
	url := newPostgres(t)
	for _, want := range []int{3, 0} {
		if m, err := Migrate(t.Context(), copied, url); err != nil || m.Rows != want {
			t.Fatalf("copied %d rows (%v), want %d", m.Rows, err, want)
		}
	}
	for _, source := range []string{copied, url} {
		s := open(t, source)
		wantTable(t, s, "T", "new: deal last")
		wantResults(t, s, "T", 1)
	}
}

func TestEachResultIsCountedOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		const games = 30
		servers := []*Store{open(t, source)}
		if IsPostgres(source) {
			servers = append(servers, open(t, source))
		}
		tamper(t, source, `CREATE TABLE tally (result text NOT NULL)`)
		var calls atomic.Int32
		var claims []*Claim
		for i, s := range servers {
			claims = append(claims, create(t, s, fmt.Sprint("T", i), ""))
			s.CountResults(func(ctx context.Context, tx *Tx, r Result) error {
				_, err := tx.Exec(ctx, `INSERT INTO tally VALUES ($1)`, fmt.Sprint(r.Code, " ", r.Number))
				switch n := calls.Add(1); {
				case r.Number > games:
					return errors.New("this one never counts")
				case n == 3:
					panic("cut off")
				case n == 5:
					return errors.New("cut off")
				}
				return err
			})
		}
		// The later that a result is stored, the earlier it ended.
		for n := games + 1; n > 0; n-- {
			for _, claim := range claims {
				must(t, claim.Commit(ending(claim.code, n)))
			}
		}
		tally := func(what string) int {
			n, err := Column[int](t.Context(), servers[0], `SELECT count(`+what+`) FROM tally`)
			must(t, err)
			return n[0]
		}
		eventually(t, "all are counted", func() bool { return tally("DISTINCT result") == games*len(servers) })
		if got := tally("*"); got != games*len(servers) {
			t.Errorf("%d results were counted %d times", games*len(servers), got)
		}
	})
}

func TestTransactionsTakeTurnsAndAreHeardOnlyIfCommitted(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		here := open(t, source)
		there, ctx := here, t.Context()
		if IsPostgres(source) {
			there = open(t, source)
		}
		tamper(t, source, `CREATE TABLE counter (n bigint NOT NULL); INSERT INTO counter VALUES (0)`)
		var ready, heard atomic.Int32
		there.Listen("ready", func(payload string) { ready.Add(int32(len(payload))) })
		there.Listen("count", func(payload string) { heard.Add(int32(len(payload))) })
		eventually(t, "it listens", func() bool { return here.Notify(ctx, "ready", "1") == nil && ready.Load() > 0 })
		add := func(s *Store, outcome error) error {
			return s.Transact(ctx, func(tx *Tx) error {
				n, err := Column[int](ctx, tx, `SELECT n FROM counter`)
				if err == nil {
					_, err = tx.Exec(ctx, `UPDATE counter SET n = $1`, n[0]+1)
				}
				tx.Notify("count", "1")
				return errors.Join(err, outcome)
			})
		}
		wantError(t, add(here, ErrExists), ErrExists)
		done := make(chan error)
		for i := range 20 {
			go func() { done <- add([]*Store{here, there}[i%2], nil) }()
		}
		for range 20 {
			must(t, <-done)
		}
		eventually(t, "all are heard", func() bool { return heard.Load() >= 20 })
		if n, err := Column[int](ctx, here, `SELECT n FROM counter`); err != nil || n[0] != 20 || heard.Load() != 20 {
			t.Errorf("counted %v (%v), and heard %d", n, err, heard.Load())
		}
	})
}

func TestOnlyAPlayersOrAClubsResultOutlivesItsTable(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := open(t, source)
		for _, code := range []string{"player", "club", "guests"} {
			change := ending(code, 1)
			if code != "club" {
				change.Result.Club = ""
			}
			if code != "player" {
				change.Result.Seats[0] = ResultSeat{Name: "Ann"}
			}
			must(t, create(t, s, code, "deal").Commit(change))
		}
		must(t, s.Close())
		s = openWith(t, source, Options{Lease: time.Hour, KeepAbandoned: time.Hour})
		_, err := s.sweep(t.Context(), time.Now().Add(2*time.Hour))
		must(t, err)
		for _, table := range []string{"results", "result_seats"} {
			if left, err := Column[string](t.Context(), s, `SELECT DISTINCT code FROM `+table+` ORDER BY code`); fmt.Sprint(left) != "[club player]" {
				t.Errorf("%s keeps %v (%v)", table, left, err)
			}
		}
	})
}
