package club

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// postgres is started when first needed, and stopped by TestMain.
var postgres *pgtest.Server

func TestMain(m *testing.M) {
	if m.Run(); postgres != nil {
		_ = postgres.Close()
	}
}

var databases = []string{"SQLite", "PostgreSQL"}

func openDatabase(t testing.TB, kind string) *store.Store {
	source, err := filepath.Join(t.TempDir(), "baize.db"), error(nil)
	if kind == "PostgreSQL" {
		if pgtest.Require(t); postgres == nil {
			postgres, err = pgtest.New()
			must(t, err)
		}
		source, err = postgres.NewDatabase()
		must(t, err)
	}
	db, err := store.Open(t.Context(), source, store.Options{Lease: time.Hour})
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// A house is a club of players named a to f, of whom a is its organiser. Its
// clock and its live tables are the test's.
type house struct {
	*testing.T
	*Clubs
	tender  tender
	players *player.Registry
	id      string
	ids     map[string]string
	clock   time.Time
	rooms   map[string]*room
	// broken is the error that each chore gives, after it has been done.
	broken error
	games  int
}

type room struct {
	tag             string
	seats, absent   []string
	over, calledOff bool
}

func inBoth(t *testing.T, test func(*house)) {
	for _, kind := range databases {
		t.Run(kind, func(t *testing.T) {
			db := openDatabase(t, kind)
			h := &house{T: t, players: player.NewRegistry(db), ids: map[string]string{}, clock: time.Now(), rooms: map[string]*room{}}
			h.Clubs = New(db, func() time.Time { return h.clock }, slog.New(slog.DiscardHandler))
			h.tender = tender{h.Clubs, h, h.clock}
			h.players.Attach(h.Part())
			for name := range strings.SplitSeq("abcdef", "") {
				p, err := h.players.Make(t.Context(), tokenOf(name), name, "")
				h.must(err)
				if h.ids[name] = p.ID; name == "a" {
					h.id, err = h.Found(t.Context(), p.ID, Profile{Name: "Thursdays"})
					h.must(err)
				}
				h.pass(time.Second)
				h.must(h.Join(t.Context(), h.id, p.ID))
			}
			test(h)
		})
	}
}

func tokenOf(name string) string { return strings.Repeat(name, 30) }

func (h *house) must(err error) {
	h.Helper()
	must(h.T, err)
}

func (h *house) Arrange(_ context.Context, e *Event, code string, seats []player.Player) error {
	if h.rooms[code] == nil {
		h.rooms[code] = &room{tag: e.ID}
		for _, p := range seats {
			h.rooms[code].seats = append(h.rooms[code].seats, p.Name)
		}
	}
	return h.broken
}

func (h *house) Attendance(_ context.Context, code string) (bool, []string, error) {
	if h.rooms[code] == nil {
		return false, nil, store.ErrNotFound
	}
	return h.rooms[code].over, h.rooms[code].absent, h.broken
}

func (h *house) CallOff(_ context.Context, code string) error {
	if h.rooms[code] == nil {
		return store.ErrNotFound
	}
	h.rooms[code].calledOff = true
	return h.broken
}

// pass moves the clock on, and does all that is then due.
func (h *house) pass(d time.Duration) {
	h.clock = h.clock.Add(d)
	for range 3 {
		if err := h.tender.tendAll(h.Context()); h.broken == nil {
			h.must(err)
		}
	}
}

// hold starts a tournament of two-player games.
func (h *house) hold(format tournament.Format, settings wire.Settings, names string) (id string) {
	id, err := h.Announce(h.Context(), h.id, tournament.Plan{Name: "Cup", Format: format, Setup: wire.Setup{Game: "nomino", Players: 2, Settings: settings}}, "Nomino", 2)
	h.must(err)
	for name := range strings.SplitSeq(names, "") {
		h.must(h.Enter(h.Context(), h.id, id, h.ids[name], ""))
	}
	h.must(h.Start(h.Context(), h.id, id))
	h.pass(0)
	return id
}

// roomOf returns the table at which a player is playing.
func (h *house) roomOf(name string) (string, *room) {
	h.Helper()
	for code, r := range h.rooms {
		if !r.over && !r.calledOff && slices.Contains(r.seats, name) {
			return code, r
		}
	}
	h.Fatalf("%s has no table", name)
	return "", nil
}

// result is a game among the named players, of whom those in capitals win.
func (h *house) result(names string) store.Result {
	h.games++
	r := store.Result{ResultKey: store.ResultKey{Code: fmt.Sprint("T", h.games), Number: 1}, Game: "nomino", Title: "Nomino", Club: h.id, Final: true, Games: 1}
	for name := range strings.SplitSeq(names, "") {
		r.Seats = append(r.Seats, store.ResultSeat{Player: h.ids[strings.ToLower(name)], WonMatch: name != strings.ToLower(name)})
	}
	return r
}

// win ends a player's tournament game in their favour, and returns its result uncounted.
func (h *house) win(name string) store.Result {
	code, room := h.roomOf(name)
	r := h.result(strings.Replace(strings.Join(room.seats, ""), name, strings.ToUpper(name), 1))
	r.Code, r.Tag, room.over = code, room.tag, true
	return r
}

func (h *house) count(results ...store.Result) {
	h.Helper()
	for _, r := range results {
		h.must(h.db.Transact(h.Context(), func(tx *store.Tx) error { return h.Count(h.Context(), tx, r) }))
	}
	h.pass(0)
}

func (h *house) report(event string) Report {
	h.Helper()
	report, err := h.Report(h.Context(), h.id, event, "", 1)
	h.must(err)
	return report
}

// wantSeason takes lines such as "a=1.5/2": points, and games played.
func (h *house) wantSeason(season int, want string) {
	h.Helper()
	standings, err := h.Standings(h.Context(), h.id, season, 0, PageSize)
	h.must(err)
	var lines []string
	for _, s := range standings {
		lines = append(lines, fmt.Sprintf("%s=%v/%d", s.Player.Name, s.Points, s.Played))
	}
	if slices.Sort(lines); strings.Join(lines, " ") != want {
		h.Errorf("season %d has %v, want %s", season, lines, want)
	}
}

func (h *house) ratings() map[string]Rating {
	list, err := h.Ratings(h.Context(), h.id, "nomino", 0)
	h.must(err)
	byName := map[string]Rating{}
	for _, r := range list {
		byName[r.Player.Name] = r.Rating
	}
	return byName
}
