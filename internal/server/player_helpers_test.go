package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/players"
	"github.com/baize-cards/baize/internal/server/published"
)

// databaseKinds has, for each kind, a function that starts it and returns a maker of empty databases.
var databaseKinds = map[string]func(testing.TB) func() string{
	"SQLite":     func(tb testing.TB) func() string { return func() string { return tb.TempDir() + "/baize.db" } },
	"PostgreSQL": startPostgres,
}

func startPostgres(tb testing.TB) (empty func() string) {
	pgtest.Require(tb)
	postgres, err := pgtest.New()
	must(tb, err)
	tb.Cleanup(func() { _ = postgres.Close() })
	return func() string {
		url, err := postgres.NewDatabase()
		must(tb, err)
		return url
	}
}

func countRows(t *testing.T, db *store.Store, from string) int {
	t.Helper()
	n, err := store.Column[int](t.Context(), db, `SELECT count(*) FROM `+from)
	must(t, err)
	return n[0]
}

// nockwoodAlone is short enough to be played at once, within the messages that a socket may send.
var nockwoodAlone = wire.NewTable{
	Setup: wire.Setup{Game: "nockwood", Options: map[string]string{"turn-limit": "10"}, Settings: wire.Settings{Pace: wire.PaceInstant}},
	Seats: []wire.Sitter{{Name: "Ann"}, {Bot: "easy"}}, Start: true,
}

func (b *browser) want(status int, route string, body any) []byte {
	b.t.Helper()
	got, answer, _ := b.try(route, body)
	if got != status {
		b.t.Fatalf("%s: got %d %s, want %d", route, got, answer, status)
	}
	return answer
}

func got[T any](b *browser, route string) (answer T) {
	b.t.Helper()
	b.call(route, nil, &answer)
	return answer
}

func (b *browser) me() player.Player {
	return *cmp.Or(got[players.Me](b, "GET /me").Player, &player.Player{})
}

func (b *browser) become(name string) player.Player {
	b.t.Helper()
	b.call("POST /me", players.NewPlayer{Name: name}, nil)
	return b.me()
}

func (b *browser) recoveryKey() string {
	return got[players.RecoveryKey](b, "POST /me/recovery-key").Key
}

func (b *browser) resultsOf(p player.Player) []players.GameResult {
	return got[players.Results](b, "GET /players/"+p.ID+"/results").Results
}

// joinByLink adds the browser to another's player, and returns the request that did it.
func (b *browser) joinByLink(old *browser) players.JoinRequest {
	b.t.Helper()
	request := players.JoinRequest{Key: got[player.Link](old, "POST /me/link").Key, Join: true}
	var joining player.Joining
	b.call("POST /me/join", request, &joining)
	old.call("PATCH /me/link", players.Approval{Digits: joining.Digits}, nil)
	if b.call("POST /me/join", request, &joining); !joining.Joined {
		b.t.Fatalf("it has not joined: %+v", joining)
	}
	return request
}

func (b *browser) publish(text string) (ref string) {
	b.t.Helper()
	var answer published.Published
	b.call("POST /library", text, &answer)
	return answer.Ref
}

// finishGame makes a table, plays its first seat to the end, and returns its code.
func (b *browser) finishGame(table wire.NewTable) string {
	b.t.Helper()
	code := b.create(table).ID
	tab, _ := b.open(code)
	for answered := -1; ; {
		var notice struct {
			wire.Update
			Welcomed *wire.Update `json:"update"`
		}
		tab.read(&notice)
		update := cmp.Or(notice.Welcomed, &notice.Update)
		if update.Result != nil {
			b.list() // which waits until the table is on the list
			return code
		}
		if len(update.Sights) > 0 && len(update.Sights[0].Legal) > 0 && update.Ply > answered {
			legal := update.Sights[0].Legal
			answered = update.Ply
			tab.send(&wire.Move{ID: fmt.Sprint(update.Ply), Seat: 1, Game: 1, Step: update.Step, Move: legal[len(legal)-1]})
		}
	}
}

func (tab *tab) read(into any) {
	tab.t.Helper()
	_, message, err := tab.conn.Read(tab.t.Context())
	must(tab.t, cmp.Or(err, json.Unmarshal(message, into)))
}

func (tab *tab) awaitBye() wire.Code {
	tab.t.Helper()
	for {
		var notice struct {
			Type string
			Code wire.Code
		}
		if tab.read(&notice); notice.Type == "bye" {
			return notice.Code
		}
	}
}
