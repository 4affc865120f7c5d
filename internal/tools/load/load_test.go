package load

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
)

func TestMain(m *testing.M) {
	BecomeServer()
	os.Exit(m.Run())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// busyRig is one server on SQLite, with a few tables in full swing.
func busyRig(t *testing.T, flags ...string) (*rig, *process) {
	t.Helper()
	r, err := newRig(t.Context(), Crowd{Tables: 3, Interval: 20 * time.Millisecond}, 0)
	must(t, err)
	t.Cleanup(r.close)
	r.flags = flags
	server, err := r.start()
	must(t, err)
	must(t, r.gather())
	return r, server
}

func TestKillingTheServerLosesNoMove(t *testing.T) {
	t.Parallel()
	const tables, kills = 9, 5
	moves, err := Kill(t.Context(), Crowd{Tables: tables, Interval: 5 * time.Millisecond}, kills)
	if err != nil || moves < tables*kills {
		t.Fatalf("%d moves: %v", moves, err)
	}
}

func TestAClusterSurvivesItsFaults(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot freeze a process")
	}
	pgtest.Require(t)
	t.Parallel()
	var report strings.Builder
	moves, err := Cluster(t.Context(), Crowd{Tables: 9, Interval: 50 * time.Millisecond}, 1500*time.Millisecond, &report)
	if t.Log("\n", &report); err != nil || moves < 9*5 {
		t.Fatalf("%d moves: %v", moves, err)
	}
}

func TestADrainLosesNoMoveAndLeavesNoSecretBehind(t *testing.T) {
	t.Parallel()
	r, first := busyRig(t, "--log-level=debug")
	must(t, r.retire(first).stop())
	_, err := r.start()
	must(t, err)
	_, err = r.awaitMoves(time.Now())
	must(t, err)
	_, err = r.finish(t.Context())
	must(t, err)

	log := first.log.String()
	database, err := os.ReadFile(r.database)
	if err != nil || !strings.Contains(log, "/socket") {
		t.Fatalf("nothing to search: %v; the log is %s", err, log)
	}
	for _, p := range r.parties {
		for _, player := range p.players {
			if strings.Contains(log, player.token) || bytes.Contains(database, []byte(player.token)) || strings.Contains(log, p.id) {
				t.Fatalf("the token %q or the code %s was written down", player.token, p.id)
			}
		}
	}
}

func TestLargeThemesFromOneAddressDoNotFillTheMemory(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("peak memory is read on Linux only")
	}
	must(t, Memory(t.Context(), "", "6.7 MB theme", 3*time.Second, func(tally *Tally, peak int64) {
		if peak > MostMemory || peak == 0 || tally.Statuses[http.StatusBadRequest] > 0 {
			t.Errorf("the server took %d bytes, and answered %v", peak, tally.Statuses)
		}
	}))
}

func TestTheAuditSeesAFreeTablesLossesAndForks(t *testing.T) {
	p := newParty(&swarm{}, "T")
	p.free = true
	must(t, p.shown(position{1, 1}, "a"))
	must(t, p.shown(position{1, 2}, ""))
	for log, want := range map[string]string{`{} {"id":"a"} {}`: "<nil>", `{} {"id":"a"}`: "lost moves", `{} {"id":"b"} {"id":"a"}`: "forked"} {
		if err := p.audit(store.Table{Log: bytes.Fields([]byte(log))}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", log, err, want)
		}
	}
}

func TestTheAuditSeesLossesAndForks(t *testing.T) {
	p := newParty(&swarm{}, "T")
	must(t, p.shown(position{1, 1}, "a"))
	must(t, p.shown(position{2, 1}, "b"))
	must(t, p.shown(position{2, 2}, "")) // its mover never heard, but the others saw it
	if p.shown(position{2, 1}, "c") == nil {
		t.Error("two moves were acknowledged in one place")
	}
	for log, want := range map[string]string{
		"--- #a --- #b #c":    "",
		"--- #a --- #b #c #d": "",
		"--- #a --- #b":       "lost moves",
		"--- #a --- --- #c":   "lost moves",
		"--- #a --- #c #b":    "forked",
	} {
		var stored store.Table
		for entry := range strings.FieldsSeq(log) {
			stored.Log = append(stored.Log, []byte(entry+"\n"))
		}
		if err := p.audit(stored); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", log, err, want)
		}
	}
}
