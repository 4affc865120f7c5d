package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Each folder of testdata/kept holds what one version wrote, and is never edited:
// a database, the records of its finished games, a list of its tables and, if it had
// them, a [keptClub] and a [keptInventor]. A postgres.sql is pg_dump's copy of the same, after that version's migrate.
var keep = flag.String("keep", "", "make a folder of this name in testdata/kept, from this version")

// keptTable is a table with two seats, as the holder of its token last saw it.
type keptTable struct {
	ID, Token, Game string
	Ply, Turn       int
	Legal           []string     `json:",omitempty"`
	Result          *game.Result `json:",omitempty"`
}

func TestEveryKeptVersionStillOpens(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob("testdata/kept/*")
	if len(folders) == 0 {
		t.Fatal("nothing is kept")
	}
	for _, folder := range folders {
		copyOf := func(t *testing.T) string {
			scratch := t.TempDir()
			must(t, os.CopyFS(scratch, os.DirFS(folder)))
			return filepath.Join(scratch, "baize.db")
		}
		t.Run(filepath.Base(folder), func(t *testing.T) { checkKept(t, folder, copyOf(t)) })
		t.Run(filepath.Base(folder)+" moved to PostgreSQL", func(t *testing.T) {
			url := startPostgres(t)()
			_, err := store.Migrate(t.Context(), copyOf(t), url)
			must(t, err)
			checkKept(t, folder, url)
		})
		t.Run(filepath.Base(folder)+" in PostgreSQL", func(t *testing.T) {
			url := startPostgres(t)()
			dump, err := os.ReadFile(filepath.Join(folder, "postgres.sql"))
			must(t, cmp.Or(err, pgtest.Exec(url, string(dump))))
			checkKept(t, folder, url)
		})
	}
}

func checkKept(t *testing.T, folder, database string) {
	var tables []keptTable
	list, err := os.ReadFile(filepath.Join(folder, "tables.json"))
	must(t, cmp.Or(err, json.Unmarshal(list, &tables)))
	w, club := newTown(t), readKept[keptClub](t, filepath.Join(folder, "club.json"))
	if club != nil {
		w.ahead.Store(int64(time.Until(club.Date)))
	}
	h := w.start(database)
	if club != nil {
		club.check(h)
	}
	if inventor := readKept[keptInventor](t, filepath.Join(folder, "inventor.json")); inventor != nil {
		inventor.check(h)
	}
	records, _ := filepath.Glob(filepath.Join(folder, "*.baize"))
	for _, path := range records {
		record, err := os.ReadFile(path)
		must(t, err)
		replayed(t, string(record))
	}
	s, url := h.Server, h.url
	for _, want := range tables {
		checkTakenUp(t, url, want)
		v := visit(t, url, want)
		got, _ := json.Marshal(v.keptTable)
		if wanted, _ := json.Marshal(want); !bytes.Equal(got, wanted) {
			t.Fatalf("got %s, want %s", got, wanted)
		}
		if want.Result == nil {
			v.move()
			continue
		}
		kept, err := os.ReadFile(filepath.Join(folder, want.Game+".baize"))
		must(t, err)
		if ended, now := replayed(t, string(kept)), replayed(t, ask(s, "GET /api/v1/tables/"+want.ID+"/record").Body.String()); ended != now {
			t.Errorf("the kept record is\n%s\nand the database gives\n%s", ended, now)
		}
	}
}

// checkTakenUp checks that a browser which has only a token and a list of its
// own can go on with nothing but the cookie.
func checkTakenUp(t *testing.T, url string, want keptTable) {
	b := newBrowser(t, url)
	b.call("POST /device", wire.Introduction{Tables: []string{want.ID}}, nil, "Authorization: Bearer "+want.Token)
	if list := b.list(); len(list) != 1 || list[0].ID != want.ID || !list[0].You.Host || (list[0].Games == 1) != (want.Result != nil) {
		t.Errorf("the list is %+v, want %s", list, want.ID)
	}
}

// replayed checks that a record is a whole game, and writes it as this version does.
func replayed(t *testing.T, text string) string {
	records, err := library.Standard.ParseRecords(text)
	must(t, err)
	session, err := records[0].Replay(nil)
	if err != nil || !session.Result().Over() {
		t.Fatalf("the record does not play to its end (%v):\n%s", err, text)
	}
	return records[0].String()
}

func TestKeepThisVersion(t *testing.T) {
	if *keep == "" {
		return
	}
	folder, database := filepath.Join("testdata/kept", *keep), filepath.Join(t.TempDir(), "baize.db")
	must(t, os.Mkdir(folder, 0o755))
	h := newTown(t).start(database)
	keepClub(h, folder)
	keepInventor(h, folder)
	s, url := h.Server, h.url
	var tables []keptTable
	for _, g := range library.BuiltIn() {
		over := visit(t, url, newTable(t, s, g, wire.Sitter{Bot: "easy"}))
		for over.Result == nil {
			over.next()
		}
		record := ask(s, "GET /api/v1/tables/"+over.ID+"/record").Body.Bytes()
		must(t, os.WriteFile(filepath.Join(folder, g.Name+".baize"), record, 0o644))
		going := visit(t, url, newTable(t, s, g, wire.Sitter{Name: "Player"}))
		for range 4 {
			going.move()
		}
		tables = append(tables, over.keptTable, going.keptTable)
	}
	// A copy of a live database has moves in its journal as well as in its tables.
	_, err := store.Backup(t.Context(), database, filepath.Join(folder, "baize.db"))
	must(t, err)
	writeKept(t, filepath.Join(folder, "tables.json"), tables)
}

func writeKept(t *testing.T, path string, kept any) {
	text, _ := json.MarshalIndent(kept, "", " ")
	must(t, os.WriteFile(path, append(text, '\n'), 0o644))
}

// readKept returns nil for a version that had no such thing.
func readKept[T any](t *testing.T, path string) (kept *T) {
	text, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		must(t, cmp.Or(err, json.Unmarshal(text, &kept)))
	}
	return kept
}

func serveDatabase(t *testing.T, source string) (*Server, string) {
	db, err := store.Open(t.Context(), source, store.Options{Lease: time.Hour})
	must(t, err)
	s := newServer(t, Config{Store: db})
	listening := httptest.NewServer(s)
	t.Cleanup(func() {
		s.env.Drain(context.Background())
		listening.Close()
		_ = db.Close()
	})
	return s, listening.URL
}

func newTable(t *testing.T, s *Server, g *game.Game, both wire.Sitter) (kept keptTable) {
	settings := wire.Settings{Pace: wire.PaceInstant, OpenMillis: 200}
	body, _ := json.Marshal(wire.NewTable{Setup: wire.Setup{Game: g.Name, Settings: settings}, Seats: []wire.Sitter{both, both}, Start: true})
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest("POST", "/api/v1/tables", bytes.NewReader(body)))
	if err := json.Unmarshal(w.Body.Bytes(), &kept); err != nil || kept.ID == "" {
		t.Fatal(w.Body)
	}
	kept.Game = g.Name
	return kept
}

type visitor struct {
	keptTable
	t    *testing.T
	conn *websocket.Conn
	step int
}

func visit(t *testing.T, url string, table keptTable) *visitor {
	conn, _, err := websocket.Dial(t.Context(), url+"/api/v1/tables/"+table.ID+"/socket", nil)
	must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(1 << 20)
	v := &visitor{keptTable: keptTable{ID: table.ID, Token: table.Token, Game: table.Game}, t: t, conn: conn}
	v.send(&wire.Hello{Token: table.Token})
	v.next()
	return v
}

func (v *visitor) send(request wire.Request) {
	must(v.t, v.conn.Write(v.t.Context(), websocket.MessageText, wire.Encode(request)))
}

// move makes a legal move for the seat whose turn it is.
func (v *visitor) move() {
	v.send(&wire.Move{ID: fmt.Sprint(v.Ply), Seat: v.Turn, Game: 1, Step: v.step, Move: v.Legal[len(v.Legal)-1]})
	v.next()
}

// next waits for the next update.
func (v *visitor) next() {
	for {
		_, message, err := v.conn.Read(v.t.Context())
		var notice struct {
			wire.Update
			Type     string
			N        int
			Welcomed *wire.Update `json:"update"`
		}
		must(v.t, cmp.Or(err, json.Unmarshal(message, &notice)))
		switch notice.Type {
		case "ping":
			v.send(&wire.Pong{N: notice.N})
		case "closing":
			v.send(&wire.Closed{Step: notice.Step})
		case "refused", "bye":
			v.t.Fatalf("%s: %s", v.Game, message)
		case "welcome", "update":
			v.see(cmp.Or(notice.Welcomed, &notice.Update))
			return
		}
	}
}

func (v *visitor) see(update *wire.Update) {
	v.Ply, v.Turn, v.Result, v.step, v.Legal = update.Ply, update.Turn, update.Result, update.Step, nil
	for _, sight := range update.Sights {
		if sight.Seat == update.Turn {
			v.Legal = slices.Sorted(slices.Values(sight.Legal))
		}
	}
}
