package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/push/pushtest"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

// A town is servers on loopback that share a calendar and a push service.
type town struct {
	*testing.T
	service *pushtest.Service
	ahead   atomic.Int64
}

type host struct {
	*town
	*Server
	url  string
	stop func()
}

func newTown(t *testing.T) *town { return &town{T: t, service: pushtest.New(t)} }

func (w *town) start(source string) host {
	listener := httptest.NewUnstartedServer(nil)
	db, err := store.Open(w.Context(), source, store.Options{Address: listener.Listener.Addr().String(), Lease: time.Hour})
	must(w.T, err)
	s := New(Config{
		Store: db, PushTransport: w.service.Transport, LimitScale: 100,
		Now: func() time.Time { return time.Now().Add(time.Duration(w.ahead.Load())) },
	})
	listener.Config.Handler = s
	listener.Start()
	stop := sync.OnceFunc(func() {
		listener.Close()
		s.env.Drain(context.Background())
		_ = db.Close()
	})
	w.Cleanup(stop)
	return host{w, s, listener.URL, stop}
}

func secretOf(name string) string { return name + strings.Repeat("-secret", 4) }

// want sends "METHOD /path" as somebody, or with "" as nobody, and returns the answer.
func (h host) want(status int, name, request string, body any) []byte {
	h.Helper()
	method, path, _ := strings.Cut(request, " ")
	encoded, raw := body.([]byte)
	if !raw {
		encoded, _ = json.Marshal(body)
	}
	r, w := httptest.NewRequest(method, api.Prefix+path, bytes.NewReader(encoded)), httptest.NewRecorder()
	if name != "" {
		r.Header.Set("Authorization", "Bearer "+secretOf(name))
	}
	if h.ServeHTTP(w, r); w.Code != status {
		h.Fatalf("%s as %q: got %d %s, want %d", request, name, w.Code, w.Body, status)
	}
	return w.Body.Bytes()
}

func decoded[T any](h host, answer []byte) (value T) {
	h.Helper()
	must(h.T, json.Unmarshal(answer, &value))
	return value
}

// enrol makes a player whose device takes notifications.
func (h host) enrol(name string) (id string, browser *pushtest.Browser) {
	p, err := h.env.Players.Make(h.Context(), secretOf(name), name, "")
	must(h.T, err)
	browser = h.service.Subscribe(decoded[wire.Push](h, h.want(200, name, "GET /push", nil)).Key, nil)
	h.want(204, name, "PUT /push", subscriptionOf(browser))
	return p.ID, browser
}

func subscriptionOf(b *pushtest.Browser) wire.Subscription {
	return wire.Subscription{Endpoint: b.Endpoint, Keys: wire.SubscriptionKeys{P256dh: b.P256dh, Auth: b.Auth}}
}

var slowNockwood = wire.Setup{Game: "nockwood", Players: 2, Settings: wire.Settings{TurnHours: 1, Pace: wire.PaceInstant}}

func TestDeadlinesPassOnceAcrossMigrationAndTwoServers(t *testing.T) {
	pgtest.Require(t)
	t.Parallel()
	database, err := pgtest.New()
	must(t, err)
	t.Cleanup(func() { _ = database.Close() })
	url, err := database.NewDatabase()
	must(t, err)
	w, file, copied := newTown(t), filepath.Join(t.TempDir(), "baize.db"), filepath.Join(t.TempDir(), "copy.db")

	first := w.start(file)
	ann, annsPhone := first.enrol("Ann")
	ben, bensPhone := first.enrol("Ben")
	codes := make([]string, 12)
	for i := range codes {
		codes[i] = table.NewCode()
		setup := wire.Setup{Game: "leduc", Settings: slowNockwood.Settings}
		must(t, first.env.Tables.Arrange(t.Context(), table.Arrangement{Code: codes[i], Setup: setup, Seats: []table.Entrant{{Player: ann, Name: "Ann"}, {Player: ben, Name: "Ben"}}}))
		must(t, first.env.Tables.Wake(t.Context()))
		annsPhone.Next()
		bensPhone.Next()
	}
	_, err = store.Backup(t.Context(), file, copied)
	must(t, err)
	first.stop()
	_, err = store.Migrate(t.Context(), copied, url)
	must(t, err)

	hosts := []host{w.start(url), w.start(url)}
	w.ahead.Add(int64(time.Hour))
	var waking sync.WaitGroup
	for _, h := range hosts {
		waking.Go(func() { _ = h.env.Tables.Wake(t.Context()) })
	}
	waking.Wait()
	told := map[string]bool{}
	for range codes {
		told[bensPhone.Next().Path] = true
	}
	for i, code := range codes {
		h := hosts[i%2]
		row, err := h.env.Store.Read(t.Context(), code)
		must(t, err)
		if passed := bytes.Count(bytes.Join(row.Log, nil), []byte(`"why":"clock"`)); passed != 1 || !told["/t/"+code] {
			t.Errorf("a deadline passed %d times, and Ben was told of %v", passed, told)
		}
		// Half of these are asked of the server that does not hold the table.
		h.want(403, "Ben", "POST /tables/"+code+"/reservations", wire.Reservation{Player: ann})
		must(t, h.env.Tables.CallOff(t.Context(), code))
	}
	for _, h := range hosts {
		must(t, h.env.Tables.Wake(t.Context()))
	}
	for _, listed := range decoded[wire.MyTables](hosts[0], hosts[0].want(200, "Ben", "GET /device/tables", nil)).Tables {
		if delete(told, "/t/"+listed.ID); !listed.CalledOff {
			t.Errorf("%s was not called off", listed.ID)
		}
	}
	hosts[0].stop()
	hosts[1].stop()
	if extra := len(annsPhone.Messages) + len(bensPhone.Messages); extra > 0 || len(told) > 0 {
		t.Errorf("%d notifications too many; %d tables are not on Ben's list", extra, len(told))
	}
}

func TestFindingAGameAsTheWrongPerson(t *testing.T) {
	t.Parallel()
	h := newTown(t).start(filepath.Join(t.TempDir(), "baize.db"))
	ann, _ := h.enrol("Ann")
	ben, bensPhone := h.enrol("Ben")
	eve, evesPhone := h.enrol("Eve")
	h.env.Tables.Clubs = func(_ context.Context, club, id string) (table.Access, error) {
		member := club == "bridge" && (id == ann || id == ben)
		return table.Access{See: member, Sit: member}, nil
	}
	challenge := func(by, player, club string) wire.NewTable {
		return wire.NewTable{Setup: slowNockwood, Seats: []wire.Sitter{{Name: by}, {Player: player}}, Club: club}
	}
	h.want(403, "", "POST /tables", challenge("Nobody", ben, ""))
	h.want(404, "Ann", "POST /tables", challenge("Ann", "\x00", ""))
	h.want(404, "Eve", "POST /tables", challenge("Eve", ben, "bridge"))
	h.want(403, "Ann", "POST /tables", challenge("Ann", eve, "bridge"))
	open := "/tables/" + decoded[wire.Created](h, h.want(201, "Ann", "POST /tables", challenge("Ann", ben, ""))).ID
	if got := bensPhone.Next(); got.Title != "Nockwood" || got.Body != "Ann challenges you to a game." {
		t.Errorf("Ben was sent %+v", got)
	}
	closed := "/tables/" + decoded[wire.Created](h, h.want(201, "Ann", "POST /tables", challenge("Ann", ben, "bridge"))).ID
	bensPhone.Next()

	for _, name := range []string{"", "Stranger", "Eve"} {
		h.want(403, name, "POST "+open+"/reservations", wire.Reservation{Player: eve})
		h.want(409, name, "POST "+open+"/decline", wire.Declining{Block: true})
		h.want(404, name, "POST "+closed+"/reservations", wire.Reservation{Player: eve})
		h.want(404, name, "POST "+closed+"/decline", wire.Declining{})
		for _, path := range []string{closed, closed + "/record", closed + "/match", closed + "/history", "/open-tables?club=bridge"} {
			h.want(404, name, "GET "+path, nil)
		}
		if name != "Eve" {
			h.want(401, name, "PUT /push", subscriptionOf(bensPhone))
		}
		h.want(204, name, "DELETE /push", nil)
	}
	h.want(409, "Ann", "POST "+open+"/decline", wire.Declining{})
	h.want(404, "Ann", "POST /tables/AAAAAAAA/decline", wire.Declining{})
	h.want(400, "Ann", "GET /open-tables?after=x", nil)
	h.want(400, "Ann", "PUT /push", wire.Subscription{Endpoint: "https://push.invalid/a", Keys: subscriptionOf(bensPhone).Keys})

	listed := func() int {
		return len(decoded[wire.MyTables](h, h.want(200, "Ben", "GET /device/tables", nil)).Tables)
	}
	before := listed()
	h.want(204, "Ben", "POST "+open+"/decline", wire.Declining{})
	if after := listed(); before != 2 || after != 1 {
		t.Errorf("Ben's list had %d challenges, and %d after he declined one", before, after)
	}
	h.want(204, "Ann", "POST "+open+"/reservations", wire.Reservation{Player: eve})
	subscribed := decoded[wire.Push](h, h.want(200, "Ben", "GET /push", nil)).Subscribed
	if h.stop(); !subscribed || len(evesPhone.Messages) > 0 {
		t.Errorf("Ben is subscribed: %v; Eve, who is not, was sent %d messages", subscribed, len(evesPhone.Messages))
	}
}

// BenchmarkListsOfTables reads each list with 10,000 slow tables in the database, 50 of them the caller's.
func BenchmarkListsOfTables(b *testing.B) {
	db, err := store.Open(b.Context(), filepath.Join(b.TempDir(), "baize.db"), store.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	s := New(Config{Store: db, LimitScale: 1e6})
	defer s.env.Drain(context.Background())
	for i := range 10_000 {
		request := wire.NewTable{Setup: slowNockwood, Seats: []wire.Sitter{{Name: "Ann"}}, Start: true}
		if request.Setup.Settings.Listed = true; i%200 == 0 {
			request.Seats = append(request.Seats, wire.Sitter{Bot: "easy"})
		}
		body, _ := json.Marshal(request)
		r := httptest.NewRequest(http.MethodPost, api.Prefix+"/tables", bytes.NewReader(body))
		r.Header.Set("Authorization", "Bearer "+secretOf(fmt.Sprint(i%200)))
		s.ServeHTTP(httptest.NewRecorder(), r)
	}
	for _, path := range []string{"/device/tables", "/open-tables"} {
		b.Run(path[1:], func(b *testing.B) {
			for b.Loop() {
				if w := ask(s, "GET "+api.Prefix+path, "Authorization: Bearer "+secretOf("0")); strings.Count(w.Body.String(), `"phase"`) < 20 {
					b.Fatal(w.Body)
				}
			}
		})
	}
}
