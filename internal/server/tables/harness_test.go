package tables

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

// site is the tables' routes on loopback, over a real database.
type site struct {
	testing.TB
	env *api.Env
	url string
	ctx context.Context
}

func newSite(t testing.TB, options Options, limitScale int) *site {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "site.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	env := api.NewEnv(api.Config{Store: db, LimitScale: limitScale})
	Mount(env, options)
	server := httptest.NewServer(env)
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(func() {
		server.Close()
		env.Drain(ctx)
		cancel()
		_ = db.Close()
	})
	return &site{t, env, server.URL + api.Prefix, ctx}
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func tokenOf(name string) string { return name + strings.Repeat("-secret", 4) }

func (s *site) call(method, path, token, body string) (int, string) {
	s.Helper()
	request, err := http.NewRequestWithContext(s.ctx, method, s.url+path, strings.NewReader(body))
	s.must(err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(answer)
}

// create makes a table whose host is Ann.
func (s *site) create(body string) string {
	s.Helper()
	status, answer := s.call("POST", "/tables", tokenOf("Ann"), body)
	var created wire.Created
	if err := json.Unmarshal([]byte(answer), &created); err != nil || status != http.StatusCreated {
		s.Fatalf("%d %s", status, answer)
	}
	return created.ID
}

// client is a socket that keeps every byte that reaches it.
type client struct {
	*site
	ws       *websocket.Conn
	received bytes.Buffer
	messages [][]byte
	update   wire.Update
}

type tap struct {
	net.Conn
	into io.Writer
}

func (t tap) Read(p []byte) (int, error) { return io.TeeReader(t.Conn, t.into).Read(p) }

// dial returns a client, or the status of the refusal.
func (s *site) dial(id string) (*client, int) {
	s.Helper()
	c := &client{site: s}
	transport := &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return tap{conn, &c.received}, err
	}}
	ws, response, err := websocket.Dial(s.ctx, s.url+"/tables/"+id+"/socket", &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}})
	if response == nil {
		s.Fatal(err)
	} else if err != nil {
		transport.CloseIdleConnections()
		return nil, response.StatusCode
	}
	ws.SetReadLimit(maxBacklog)
	s.Cleanup(func() { _ = ws.CloseNow() })
	c.ws = ws
	return c, response.StatusCode
}

func (s *site) join(id, name string) *client {
	s.Helper()
	c, status := s.dial(id)
	if c == nil {
		s.Fatalf("the socket was refused with status %d", status)
	}
	c.send(&wire.Hello{Token: tokenOf(name)})
	c.await("welcome")
	return c
}

func (c *client) send(request wire.Request) { c.write(string(wire.Encode(request))) }

func (c *client) write(message string) {
	c.Helper()
	c.must(c.ws.Write(c.ctx, websocket.MessageText, []byte(message)))
}

// notice has the fields of any message that the tests look at.
type notice struct {
	Type, Text, Token string
	Code              wire.Code
	Retry             bool
	N, Step           int
	Update            *wire.Update
}

// await reads up to a message of one type, answering the server on the way.
func (c *client) await(kind string) notice {
	c.Helper()
	for {
		_, message, err := c.ws.Read(c.ctx)
		c.must(err)
		c.messages = append(c.messages, message)
		var n notice
		c.must(json.Unmarshal(message, &n))
		switch n.Type {
		case "ping":
			c.send(&wire.Pong{N: n.N})
		case "closing":
			c.send(&wire.Closed{Step: n.Step})
		case "update":
			n.Update = new(wire.Update)
			c.must(json.Unmarshal(message, n.Update))
		}
		if n.Update != nil {
			c.update = *n.Update
		}
		if n.Type == kind {
			return n
		}
	}
}
