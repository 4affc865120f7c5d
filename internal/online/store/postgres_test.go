package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store/pgtest"
)

func join(t *testing.T, source, address string) *Store {
	return openWith(t, source, Options{Address: address, Lease: time.Hour})
}

// renew is one beat of a store's lease, which tests make long enough to beat by hand.
func renew(t *testing.T, s *Store) {
	t.Helper()
	must(t, s.db.(*postgres).renew(t.Context(), s, true))
}

// wantElsewhere returns the context under which requests would be passed to the holder.
func wantElsewhere(t *testing.T, s *Store, code string, holder *Store) context.Context {
	t.Helper()
	_, _, err := s.Claim(t.Context(), code)
	elsewhere, ok := errors.AsType[*ElsewhereError](err)
	if !ok || elsewhere.Address != holder.options.Address || elsewhere.Key != holder.Key() {
		t.Fatalf("got %v, want the table at %s", err, holder.options.Address)
	}
	return elsewhere.Alive
}

func TestATableLivesInOneProcess(t *testing.T) {
	t.Parallel()
	source := newPostgres(t)
	a, b := join(t, source, "a:1"), join(t, source, "b:1")
	claim := create(t, a, "A", "deal")
	wantElsewhere(t, b, "A", a)
	wantTable(t, b, "A", "new: deal")

	claim.Release()
	must(t, create(t, a, "B", "").Commit(adding("queued after the release")))
	_, _, err := b.Claim(t.Context(), "A")
	must(t, err)
	wantElsewhere(t, a, "A", b)

	must(t, b.Close()) // a clean stop frees its tables at once
	_, _, err = a.Claim(t.Context(), "A")
	must(t, err)
	_, _, err = join(t, source, "a:1").Claim(t.Context(), "A") // and so does a restart
	must(t, err)
}

func TestOneOfManyRacingProcessesWins(t *testing.T) {
	t.Parallel()
	source := newPostgres(t)
	stores := make([]*Store, 4)
	var wg sync.WaitGroup
	for i := range stores { // they race to make the schema, too
		wg.Go(func() { stores[i] = join(t, source, fmt.Sprint("node:", i)) })
	}
	wg.Wait()
	maker := open(t, source)
	for i := range 10 {
		create(t, maker, fmt.Sprint(i), "")
	}
	must(t, maker.Close())
	for i := range 10 {
		var winners atomic.Int32
		for _, s := range stores {
			wg.Go(func() {
				if _, _, err := s.Claim(t.Context(), fmt.Sprint(i)); err == nil {
					winners.Add(1)
				}
			})
		}
		if wg.Wait(); winners.Load() != 1 {
			t.Fatalf("table %d has %d holders", i, winners.Load())
		}
	}
}

func TestAFrozenProcessCannotFork(t *testing.T) {
	t.Parallel()
	source := newPostgres(t)
	frozen, other := join(t, source, "frozen:1"), join(t, source, "other:1")
	taken, idle := create(t, frozen, "taken", "deal"), create(t, frozen, "idle", "")
	passing := wantElsewhere(t, other, "taken", frozen)
	renew(t, other)
	must(t, passing.Err())

	tamper(t, source, `UPDATE nodes SET expires = now() - interval '1 s' WHERE address = 'frozen:1'`)
	renew(t, other)
	if passing.Err() == nil {
		t.Error("sockets passed to the frozen process would stay open")
	}
	claim, _, err := other.Claim(t.Context(), "taken")
	must(t, err)
	wantError(t, taken.Commit(adding("fork")), ErrLost)
	must(t, claim.Commit(adding("one")))
	wantTable(t, frozen, "taken", "new: deal one")

	renew(t, frozen)
	if !isLost(taken) || !isLost(idle) {
		t.Error("the resumed process still thinks that it holds tables")
	}
	wantElsewhere(t, frozen, "taken", other)
	create(t, frozen, "later", "")
	wantElsewhere(t, other, "later", frozen)
}

// deafLink relays connections to a database. While deaf is set, it hangs up
// instead of relaying an answer.
func deafLink(t *testing.T, source string, deaf *atomic.Bool) string {
	target, err := url.Parse(source)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	database := target.Host
	relay := func(client net.Conn) {
		defer client.Close()
		server, err := net.Dial("tcp", database)
		if err != nil {
			return
		}
		go func() { _, _ = io.Copy(server, client); _ = server.Close() }()
		for buffer := make([]byte, 1<<16); ; {
			n, err := server.Read(buffer)
			if err != nil || deaf.Load() {
				return
			}
			_, _ = client.Write(buffer[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	target.Host = listener.Addr().String()
	return target.String()
}

func TestACommitWhoseAnswerIsLostEndsTheClaim(t *testing.T) {
	t.Parallel()
	var deaf atomic.Bool
	s := open(t, deafLink(t, newPostgres(t), &deaf))
	claim := create(t, s, "A", "")
	want := "new:"
	// After a pause the pool tests its connection first, and the move is merely refused.
	eventually(t, "a commit's answer is lost", func() bool {
		must(t, claim.Commit(adding("heard")))
		want += " heard"
		deaf.Store(true)
		defer deaf.Store(false)
		return errors.Is(claim.Commit(adding("unheard")), ErrLost)
	})
	if !isLost(claim) {
		t.Fatal("the claim outlives a commit of unknown outcome")
	}
	wantTable(t, s, "A", want+" unheard")
}

func TestACommitThatPostgresRefusesKeepsTheClaim(t *testing.T) {
	t.Parallel()
	source := newPostgres(t)
	s := open(t, source)
	claim := create(t, s, "A", "")
	tamper(t, source, `ALTER TABLE chunks ADD CONSTRAINT no_room CHECK (false)`)
	wantError(t, claim.Commit(Change{Entries: adding("refused").Entries, Meta: []byte("refused")}), ErrUnavailable)
	tamper(t, source, `ALTER TABLE chunks DROP CONSTRAINT no_room`)
	must(t, claim.Commit(adding("one")))
	wantTable(t, s, "A", "new: one")
}

func TestPlayGoesOnWhenTheDatabaseIsBack(t *testing.T) {
	t.Parallel()
	pgtest.Require(t)
	server, err := pgtest.New()
	must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	source, err := server.NewDatabase()
	must(t, err)
	patient, hasty := open(t, source), openWith(t, source, Options{Lease: 100 * time.Millisecond})
	kept := create(t, patient, "kept", "deal")
	var dropped *Claim
	for i := 0; dropped == nil && i < 100; i++ {
		dropped, _ = hasty.Create(t.Context(), fmt.Sprint("dropped", i), Change{})
	}

	must(t, server.Crash())
	patient.db.(*postgres).writer.Reset() // as its next renewal would
	wantError(t, kept.Commit(adding("refused")), ErrUnavailable)
	_, err = patient.Read(t.Context(), "kept")
	wantError(t, err, ErrUnavailable)
	eventually(t, "a process long cut off lets its tables go", func() bool { return isLost(dropped) && !hasty.Ready() })

	must(t, server.Start())
	must(t, kept.Commit(adding("one")))
	eventually(t, "the process is ready again", hasty.Ready)
	wantTable(t, hasty, "kept", "new: deal one")
}

func TestMigrate(t *testing.T) {
	t.Parallel()
	file, target := newFile(t), newPostgres(t)
	from, to := open(t, file), open(t, target)
	must(t, create(t, from, "played", "deal").Commit(Change{Entries: adding("one").Entries, Meta: []byte("over"), Finished: true}))
	create(t, from, "lobby", "")
	create(t, from, "damaged", "deal")
	create(t, from, "clash", "ours")
	create(t, to, "clash", "theirs")
	_, err := Migrate(t.Context(), file, target)
	wantWords(t, err, "another Baize server is using it")
	_, err = Migrate(t.Context(), file+".typo", target)
	wantWords(t, err, "no such file")
	kill(t, from)
	tamper(t, file, `DELETE FROM chunks WHERE code = 'damaged'; UPDATE tables SET updated = 1000 WHERE code = 'lobby'`)

	migrate := func(want string) {
		t.Helper()
		if m, err := Migrate(t.Context(), file, target); err != nil || fmt.Sprintf("%+v", m) != want {
			t.Fatalf("got %+v, want %s (%v)", m, want, err)
		}
	}
	migrate("{Copied:2 Present:0 Damaged:[damaged] Different:[clash] Games:0 Drafts:0 Rows:0}")
	claim, table, err := to.Claim(t.Context(), "played")
	must(t, err)
	lobby, err := to.Read(t.Context(), "lobby")
	if err != nil || !table.Finished || lobby.Updated.Unix() != 1000 {
		t.Errorf("finished: %v; updated: %v (%v)", table.Finished, lobby.Updated, err)
	}
	must(t, claim.Commit(adding("two")))
	migrate("{Copied:0 Present:2 Damaged:[damaged] Different:[clash] Games:0 Drafts:0 Rows:0}")
	wantTable(t, to, "played", "over: deal one two")
	wantTable(t, to, "clash", "new: theirs")
}
