package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/player/playertest"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/drafts"
	"github.com/baize-cards/baize/internal/server/players"
)

func TestTheFirstReleasesTablesFollowTheirPlayer(t *testing.T) {
	t.Parallel()
	const folder = "testdata/kept/v1"
	var tables []keptTable
	list, err := os.ReadFile(filepath.Join(folder, "tables.json"))
	must(t, cmp.Or(err, json.Unmarshal(list, &tables)))
	follow := func(t *testing.T, source string) {
		s, url := serveDatabase(t, source)
		old := newBrowser(t, url)
		old.call("POST /device", wire.Introduction{Tables: []string{tables[1].ID}}, nil, "Authorization: Bearer "+tables[1].Token)
		// This is how lists were kept before there were players.
		_, err := s.config.Store.Exec(t.Context(), `UPDATE device_tables SET alias = ''`)
		must(t, err)
		old.become("Ann")
		fresh := knownBrowser(t, url)
		fresh.joinByLink(old)
		tab, _ := fresh.open(tables[1].ID)
		if w := tab.await(arrived); len(w.You.Seats) != 2 || !w.You.Host || len(fresh.list()) != 1 {
			t.Errorf("the new device is %+v, and lists %+v", w.You, fresh.list())
		}
	}
	t.Run("SQLite", func(t *testing.T) {
		scratch := t.TempDir()
		must(t, os.CopyFS(scratch, os.DirFS(folder)))
		follow(t, filepath.Join(scratch, "baize.db"))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := startPostgres(t)()
		dump, err := os.ReadFile(filepath.Join(folder, "postgres.sql"))
		must(t, cmp.Or(err, pgtest.Exec(url, string(dump))))
		follow(t, url)
	})
}

func TestAPlayerGoesWholeThroughBackupAndMigrate(t *testing.T) {
	t.Parallel()
	file, backup, moved := newDatabase(t), newDatabase(t), startPostgres(t)()
	s, url := serveDatabase(t, file)
	phone, laptop := knownBrowser(t, url), knownBrowser(t, url)
	phone.become("Ann")
	laptop.joinByLink(phone)
	phone.publish(highCard)
	phone.finishGame(nockwoodAlone)
	phone.call("PUT /drafts/onedraft", drafts.DraftSave{Text: "half an idea"}, nil)
	phone.call("POST /me/link", nil, nil)
	key, before := phone.recoveryKey(), laptop.want(http.StatusOK, "GET /me/data", nil)

	_, err := store.Backup(t.Context(), file, backup)
	must(t, err)
	_, err = store.Migrate(t.Context(), backup, moved)
	must(t, err)
	// The journal and the chunks hold the same logs in different parts.
	kept, err := store.Column[string](t.Context(), s.config.Store,
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT IN ('journal', 'chunks', 'baize_schema')`)
	must(t, err)
	for _, source := range []string{backup, moved} {
		var there *Server
		there, laptop.url = serveDatabase(t, source)
		for _, table := range kept {
			if got, want := countRows(t, there.config.Store, table), countRows(t, s.config.Store, table); got != want {
				t.Errorf("%s has %d rows, and had %d", table, got, want)
			}
		}
		if after := laptop.want(http.StatusOK, "GET /me/data", nil); !bytes.Equal(before, after) {
			t.Errorf("Ann was\n%s\nand is\n%s", before, after)
		}
		knownBrowser(t, laptop.url).call("POST /me/recover", players.JoinRequest{Key: key}, nil)
	}
}

func TestResultsComeInPartsWithNoneLostOrRepeated(t *testing.T) {
	t.Parallel()
	s, url := serveDatabase(t, newDatabase(t))
	id := playertest.Seed(t, s.config.Store, 2, 100)[0]
	for _, table := range []string{"results", "result_seats"} { // Many end in one millisecond.
		_, err := s.config.Store.Exec(t.Context(), `UPDATE `+table+` SET ended = ended / 420000`)
		must(t, err)
	}
	seen, parts := 0, 0
	for part := (players.Results{}); parts == 0 || part.Before != 0; parts++ {
		part = got[players.Results](newBrowser(t, url), fmt.Sprintf("GET /players/%s/results?before=%d", id, part.Before))
		seen += len(part.Results)
	}
	if seen != 100 || parts < 4 {
		t.Errorf("%d results came in %d parts", seen, parts)
	}
}

// BenchmarkPlayers asks for each list with 10,000 players and 100,000 games in the
// database. An ordinary player has about 20 games, and the keenest 5,000.
func BenchmarkPlayers(b *testing.B) {
	for _, kind := range []string{"SQLite", "PostgreSQL"} {
		b.Run(kind, func(b *testing.B) {
			db, err := store.Open(b.Context(), databaseKinds[kind](b)(), store.Options{})
			must(b, err)
			defer db.Close()
			ids := playertest.Seed(b, db, 10_000, 100_000)
			_, err = db.Exec(b.Context(), `UPDATE results SET counted = true`)
			must(b, err)
			if kind == "PostgreSQL" { // as it does by itself within a minute
				_, err = db.Exec(b.Context(), `VACUUM ANALYZE`)
				must(b, err)
			}
			s := New(Config{Store: db, LimitScale: 1e6})
			defer s.env.Drain(context.Background())
			for _, c := range []struct {
				name, path string
				reader     int
				want       string
			}{
				{"me", "/me", 7, ids[7]},
				{"devices", "/me/devices", 7, "current"},
				{"page", "/players/" + ids[7], 7, "Nockwood"},
				{"results", "/players/" + ids[7] + "/results", 7, "rank"},
				{"keenest page", "/players/" + ids[0], 7, "Nockwood"},
				{"keenest results", "/players/" + ids[0] + "/results", 0, "before"},
				{"keenest download", "/me/data", 0, "rank"},
			} {
				b.Run(c.name, func(b *testing.B) {
					for b.Loop() {
						if w := ask(s, "GET /api/v1"+c.path, "Authorization: Bearer "+playertest.Token(c.reader)); !strings.Contains(w.Body.String(), c.want) {
							b.Fatal(w.Body)
						}
					}
				})
			}
		})
	}
}
