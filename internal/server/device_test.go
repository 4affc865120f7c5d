package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/store/pgtest"
	"github.com/baize-cards/baize/internal/online/wire"
)

var annAndAFriend = wire.NewTable{Setup: wire.Setup{Game: "nockwood", Players: 2}, Seats: []wire.Sitter{{Name: "Ann"}}}

func newDatabase(t *testing.T) string { return filepath.Join(t.TempDir(), "baize.db") }

func TestACookieAloneKeepsSeatsAndTablesThroughARestart(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	s, url := serveDatabase(t, database)
	ann, bo := newBrowser(t, url), knownBrowser(t, url)
	var first, second wire.Introduced
	cookie := ann.call("POST /device", wire.Introduction{}, &first)[0]
	renewed := ann.call("POST /device", wire.Introduction{}, &second)[0]
	if !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge < 365*24*3600 || cookie.String() != renewed.String() {
		t.Errorf("the cookie is %s, and then %s", cookie, renewed)
	}
	created := ann.create(annAndAFriend)
	host, _ := ann.open(created.ID)
	welcome := host.await(arrived)
	if first.Token == "" || second.Token+created.Token+welcome.Token != "" || !welcome.You.Host {
		t.Errorf("scripts are told %q, %q, %q and %q, and are %+v", first.Token, second.Token, created.Token, welcome.Token, welcome.You)
	}
	guest, _ := bo.open(created.ID)
	guest.await(arrived)
	if list := bo.list(); len(list) > 0 {
		t.Errorf("a spectator lists %+v", list)
	}
	guest.send(&wire.Sit{Name: "Bo"})
	guest.await(seated)

	_, _ = host.conn.CloseNow(), guest.conn.CloseNow()
	s.env.Drain(context.Background())
	must(t, s.config.Store.Close())
	stored, err := os.ReadFile(database)
	if err != nil || bytes.Contains(stored, []byte(first.Token)) {
		t.Errorf("the database holds a token (%v)", err)
	}
	_, bo.url = serveDatabase(t, database)
	if list := bo.list(); len(list) != 1 || fmt.Sprint(list[0].You.Seats) != "[2]" {
		t.Errorf("Bo lists %+v", list)
	}
}

func TestOtherSitesCannotUseTheCookie(t *testing.T) {
	t.Parallel()
	_, url := serveDatabase(t, newDatabase(t))
	ann := knownBrowser(t, url)
	code := ann.create(annAndAFriend).ID
	// Another port of the same host is the same site, so a browser does send it the cookie.
	for _, from := range []string{"Origin: https://other.example", "Origin: http://127.0.0.1:1", "Origin: null", "Sec-Fetch-Site: cross-site"} {
		for route, body := range map[string]any{
			"POST /device": wire.Introduction{}, "POST /tables": annAndAFriend, "PATCH /device/tables/" + code: wire.Hiding{Hidden: true},
		} {
			if status, _, set := ann.try(route, body, from); status != http.StatusForbidden || len(set) > 0 {
				t.Errorf("%s with %s: %d, setting %v", route, from, status, set)
			}
		}
		if _, status := ann.open(code, from); status != http.StatusForbidden {
			t.Errorf("a socket with %s: %d", from, status)
		}
	}
}

func TestOverHTTPSTheCookieIsSecureAndCannotBePlanted(t *testing.T) {
	t.Parallel()
	s := newServer(t, Config{})
	request := httptest.NewRequest("POST", "/api/v1/device", strings.NewReader("{}"))
	request.Header = headersOf([]string{"Origin: https://example.com", "Cookie: baize=planted-by-a-neighbouring-domain"})
	w := httptest.NewRecorder()
	s.ServeHTTP(w, request)
	cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	if err != nil || cookie.Name != "__Host-baize" || !cookie.Secure || cookie.Path != "/" || strings.Contains(cookie.Value, "planted") {
		t.Errorf("the cookie is %v (%v)", cookie, err)
	}
}

func TestAnyTokenFitsTheCookieAndNoneOverwritesAnother(t *testing.T) {
	t.Parallel()
	_, url := serveDatabase(t, newDatabase(t))
	const odd, other = `Authorization: Bearer a"program's";own,\token+%41`, "Authorization: Bearer the-token-of-another-port"
	b := newBrowser(t, url)
	var created wire.Created
	var answer wire.Introduced
	if set := b.call("POST /tables", annAndAFriend, &created, odd); len(set) > 0 || !strings.HasSuffix(odd, " "+created.Token) {
		t.Errorf("a program is given %v and %q", set, created.Token)
	}
	b.call("POST /device", wire.Introduction{}, nil, odd)
	b.call("POST /device", wire.Introduction{Tables: []string{created.ID}}, &answer, other)
	var others wire.MyTables
	b.call("GET /device/tables", nil, &others, other)
	if list := b.list(); len(list) != 1 || len(others.Tables) > 0 || answer.Token == "" {
		t.Errorf("the cookie lists %+v; the other token %+v, and is told %+v", list, others, answer)
	}
}

func TestAProxysPasswordDoesNotHideTheCookie(t *testing.T) {
	t.Parallel()
	_, url := serveDatabase(t, newDatabase(t))
	ann := knownBrowser(t, url)
	var summary wire.Summary
	if ann.call("GET /tables/"+ann.create(annAndAFriend).ID, nil, &summary, "Authorization: Basic Y2x1Yjp4"); !summary.You.Host {
		t.Errorf("Ann is %+v", summary.You)
	}
}

func TestALongListComesInPartsWithTheHiddenLast(t *testing.T) {
	t.Parallel()
	_, url := serveDatabase(t, newDatabase(t))
	ann := knownBrowser(t, url)
	var code string
	for range wire.MaxSummaries + 1 {
		code = ann.create(annAndAFriend).ID
	}
	ann.call("PATCH /device/tables/"+code, wire.Hiding{Hidden: true}, nil)
	var first, rest wire.MyTables
	ann.call("GET /device/tables", nil, &first)
	ann.call(fmt.Sprint("GET /device/tables?from=", first.Next), nil, &rest)
	if len(first.Tables) != wire.MaxSummaries || len(rest.Tables) != 1 || rest.Tables[0].ID != code || !rest.Tables[0].Hidden || rest.Next != 0 {
		t.Fatalf("%d tables, and then %+v", len(first.Tables), rest)
	}
}

func TestWrongCodesDoNotShutPlayersOutOfTheirOwnTables(t *testing.T) {
	t.Parallel()
	_, url := serveDatabase(t, newDatabase(t))
	ann, eve := knownBrowser(t, url), knownBrowser(t, url)
	code := ann.create(annAndAFriend).ID
	// The limit lets a guess through now and then, so Ann is tried only between two refusals of Eve.
	for tries, shutOut := 0, 0; shutOut < 3; tries++ {
		if tries > 500 {
			t.Fatal("Eve is never shut out")
		}
		eve.try("GET /tables/00000000", nil)
		if status, _, _ := eve.try("GET /tables/"+code, nil); status != http.StatusTooManyRequests {
			continue
		}
		shutOut++
		ann.call("GET /tables/"+code, nil, nil)
		if tab, status := ann.open(code); tab == nil {
			t.Fatalf("Ann's socket gets %d", status)
		}
	}
}

func TestSeveralServersShareTheCookieAndTheList(t *testing.T) {
	t.Parallel()
	pgtest.Require(t)
	postgres, err := pgtest.New()
	must(t, err)
	t.Cleanup(func() { _ = postgres.Close() })
	database, err := postgres.NewDatabase()
	must(t, err)
	serve := func() string {
		listening := httptest.NewUnstartedServer(nil)
		db, err := store.Open(t.Context(), database, store.Options{Lease: time.Hour, Address: listening.Listener.Addr().String()})
		must(t, err)
		s := newServer(t, Config{Store: db})
		listening.Config.Handler = s
		listening.Start()
		t.Cleanup(func() {
			s.env.Drain(context.Background())
			listening.Close()
			_ = db.Close()
		})
		return listening.URL
	}
	one, two := serve(), serve()
	ann, bo := knownBrowser(t, one), knownBrowser(t, two)
	code := ann.create(annAndAFriend).ID
	host, _ := ann.open(code)
	host.await(arrived)
	guest, _ := bo.open(code) // passed on to the first server
	guest.await(arrived)
	guest.send(&wire.Sit{Name: "Bo"})
	guest.await(seated)
	for began := time.Now(); len(bo.list()) == 0; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			t.Fatal("the second server never lists Bo's table")
		}
	}
	bo.call("PATCH /device/tables/"+code, wire.Hiding{Hidden: true}, nil)
	if bo.url = one; !bo.list()[0].Hidden || ann.list()[0].Hidden {
		t.Errorf("Bo lists %+v, and Ann %+v", bo.list(), ann.list())
	}
}
