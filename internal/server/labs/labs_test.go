package labs

import (
	"context"
	"math"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

const (
	quick   = "game = 'nockwood'\ngames = 20\nskill.games = 0\ndrama.games = 0\nsweep.hand = [5, 6]"
	endless = "game = 'nockwood'\ngames = 1e9"
)

type testLab struct {
	t   *testing.T
	env *api.Env
	url string
}

func newLab(t *testing.T, limit time.Duration) testLab {
	env := api.NewEnv(api.Config{Library: library.With(tiny.Games...)})
	mount(env, limit, 50*time.Millisecond)
	server := httptest.NewServer(env)
	t.Cleanup(server.Close)
	return testLab{t, env, server.URL + api.Prefix + "/lab/socket"}
}

type client struct {
	t    *testing.T
	conn *websocket.Conn
}

func (l testLab) start(study string) client {
	l.t.Helper()
	conn, _, err := websocket.Dial(l.t.Context(), l.url, nil)
	if err != nil {
		l.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	l.t.Cleanup(func() { _ = conn.CloseNow() })
	c := client{l.t, conn}
	c.say(study)
	return c
}

func (c client) say(message string) {
	c.t.Helper()
	if err := c.conn.Write(c.t.Context(), websocket.MessageText, []byte(message)); err != nil {
		c.t.Fatal(err)
	}
}

func (c client) await(state string) frame {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), time.Minute)
	defer cancel()
	for {
		var f frame
		if err := wsjson.Read(ctx, c.conn, &f); err != nil || f.State == "failed" && state != "failed" {
			c.t.Fatalf("waiting for %s: %v %s", state, err, f.Error)
		}
		if f.State == state {
			return f
		}
	}
}

func TestAStudyEndsWithItsReport(t *testing.T) {
	f := newLab(t, time.Hour).start("\ufeff" + strings.ReplaceAll(quick, "\n", "\r\n")).await("done")
	if len(f.Files) != 3 || f.Deals != 20 || f.Variants[0].Options["hand"] != "5" || !strings.Contains(f.Detail, "-longest.baize") {
		t.Errorf("%d files, %d deals, variants %+v", len(f.Files), f.Deals, f.Variants)
	}
}

func TestGamesOfOnePlayerAndOfTeamsAreStudied(t *testing.T) {
	l := newLab(t, time.Hour)
	for name, players := range map[string]int{tiny.Patience.Name: 1, tiny.Partners.Name: 4} {
		f := l.start("game = '" + name + "'\ngames = 20\nskill.games = 0\ndrama.games = 0").await("done")
		if v := f.Variants[0]; v.Players != players || v.Estimate == nil || f.Answer == "" {
			t.Errorf("%s: %+v", name, v)
		}
	}
}

func TestRefusals(t *testing.T) {
	l := newLab(t, time.Hour)
	for study, want := range map[string]string{
		endless + "\nsigl = 'wild'":                        `line 3: "sigl"`,
		endless + "\nbots = 'exec:true'":                   "never runs",
		endless + "\nskill.ladder = ['easy', 'exec:true']": "never runs",
		endless + "\nbots = 'hard:900000'":                 "at most 20000",
		endless + "\nskill.ladder = 'hard:15000'":          "at most 20000",
		endless + "\ndrama.search = 900000":                "at most 20000",
		strings.Repeat("#", 70_000):                        "64 KiB",
	} {
		if got := l.start(study).await("failed").Error; !strings.Contains(got, want) {
			t.Errorf("%.60q: got %q, want %q", study, got, want)
		}
	}
}

func TestStudiesQueueAndStop(t *testing.T) {
	l := newLab(t, time.Hour)
	first := l.start(endless)
	first.await("running")
	second := l.start(endless)
	if f := second.await("queued"); f.Ahead != 1 {
		t.Errorf("%d ahead", f.Ahead)
	}
	if f := l.start(quick).await("failed"); f.Error != errGreedy.Error() {
		t.Error(f.Error)
	}
	first.say("stop")
	if f := first.await("done"); !strings.Contains(f.Detail, "Unfinished") || f.OutOfTime {
		t.Error("a stopped study does not say so")
	}
	second.await("running")
	_ = second.conn.CloseNow()
	// A drain waits for the queue, so it returns only if the abandoned study has left it.
	l.env.Drain(t.Context())
}

func TestAQueuedStudyKeepsItsSocketAlive(t *testing.T) {
	l := newLab(t, time.Hour)
	l.start(endless).await("running")
	second := l.start(endless)
	for range 3 {
		if f := second.await("queued"); f.Ahead != 1 {
			t.Errorf("%d ahead", f.Ahead)
		}
	}
}

func TestARefusedStudyLeavesTheRunningOne(t *testing.T) {
	l := newLab(t, time.Hour)
	first := l.start(endless)
	first.await("running")
	l.start(endless + "\nsigl = 'wild'").await("failed")
	// It still holds the head of the queue.
	l.start(quick).await("queued")
	first.say("stop")
	first.await("done")
}

func TestHangingUpGivesUpThePlace(t *testing.T) {
	l := newLab(t, time.Hour)
	first := l.start(endless)
	first.await("running")
	_ = first.conn.CloseNow()
	l.start(quick).await("done")
}

func TestOtherHeavyWorkGetsItsTurn(t *testing.T) {
	l := newLab(t, time.Hour)
	c := l.start(endless + "\nbots = 'hard'")
	c.await("running")
	// It comes from the study's address, and needs all the memory, so it cannot run beside it.
	r := api.WithClient(httptest.NewRequest(http.MethodGet, "/", nil), netip.MustParseAddr("127.0.0.1"))
	other, err := l.env.Queue.Join(r, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Leave()
	for range 3 {
		if err := other.Turn(t.Context(), math.MaxInt64); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTimeRunsOut(t *testing.T) {
	if !newLab(t, time.Millisecond).start(endless).await("done").OutOfTime {
		t.Error("the frame does not say that time ran out")
	}
}

func TestTheQueueIsBounded(t *testing.T) {
	q := newQueue(1)
	for i := range longestQueue + 1 {
		if _, err := q.join(netip.AddrFrom4([4]byte{192, 0, 2, byte(i)})); (err != nil) != (i == longestQueue) {
			t.Errorf("study %d: %v", i, err)
		}
	}
}

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	types.Add(frame{})
	types.Add(offer{})
	types.Check(t, "../../../web/src/api/lab.gen.ts", "./internal/server/labs")
}
