package server

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

// pair is a process that holds a table, and one that passes requests to it for
// as long as it has a lease.
type pair struct {
	front     *httptest.Server
	elsewhere atomic.Pointer[store.ElsewhereError]
	endLease  context.CancelFunc
}

func newPair(t *testing.T) *pair {
	p := &pair{}
	holder := newServer(t, Config{})
	holder.env.HandleTable("POST /held", func(w http.ResponseWriter, r *http.Request) error {
		body, _ := io.ReadAll(r.Body)
		return api.WriteJSON(w, 201, string(body)+" from "+api.ClientAddr(r).String())
	})
	holder.env.HandleTable("GET /held", echo)
	holder.env.HandleTable("POST /moved", func(http.ResponseWriter, *http.Request) error { return p.elsewhere.Load() })
	behind := httptest.NewServer(holder)
	t.Cleanup(behind.Close)

	alive, endLease := context.WithCancel(t.Context())
	p.endLease = endLease
	p.elsewhere.Store(&store.ElsewhereError{Address: behind.Listener.Addr().String(), Key: holder.config.Store.Key(), Alive: alive})
	front := newServer(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
	for _, pattern := range []string{"POST /held", "GET /held", "POST /moved"} {
		front.env.HandleTable(pattern, func(http.ResponseWriter, *http.Request) error { return p.elsewhere.Load() })
	}
	p.front = httptest.NewServer(front)
	t.Cleanup(p.front.Close)
	return p
}

func echo(w http.ResponseWriter, r *http.Request) error {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return nil
	}
	defer func() { _ = conn.CloseNow() }()
	stream := websocket.NetConn(context.Background(), conn, websocket.MessageText)
	_, _ = io.Copy(stream, stream)
	return nil
}

func (p *pair) post(t *testing.T, path string) (*http.Response, string) {
	request, err := http.NewRequest("POST", p.front.URL+api.Prefix+path, strings.NewReader("hello"))
	must(t, err)
	request.Header.Set("X-Forwarded-For", "203.0.113.5")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return response, string(body)
}

func TestARequestIsPassedOnceWithItsSender(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	response, body := p.post(t, "/held")
	if response.StatusCode != 201 || body != "\"hello from 203.0.113.5\"\n" || len(response.Header["Content-Security-Policy"]) != 1 {
		t.Errorf("got %d %s %v", response.StatusCode, body, response.Header)
	}
	if response, body = p.post(t, "/moved"); response.StatusCode != 503 {
		t.Errorf("a table that moved on gave %d %s", response.StatusCode, body)
	}
	restarted := *p.elsewhere.Load()
	restarted.Key = "an earlier process at the same address"
	p.elsewhere.Store(&restarted)
	if response, body = p.post(t, "/held"); response.StatusCode != 503 {
		t.Errorf("the wrong process gave %d %s", response.StatusCode, body)
	}
}

func TestAPassedSocketEndsWithTheHoldersLease(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	conn, _, err := websocket.Dial(t.Context(), p.front.URL+api.Prefix+"/held", nil)
	must(t, err)
	defer func() { _ = conn.CloseNow() }()
	must(t, conn.Write(t.Context(), websocket.MessageText, []byte("draw")))
	if _, message, err := conn.Read(t.Context()); err != nil || string(message) != "draw" {
		t.Fatalf("got %q, %v", message, err)
	}
	p.endLease()
	if _, message, err := conn.Read(t.Context()); err == nil {
		t.Errorf("the socket went on to give %q", message)
	}
}
