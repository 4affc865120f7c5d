package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

// browser is a client that keeps cookies, and nothing else.
type browser struct {
	t      *testing.T
	url    string
	client *http.Client
}

func newBrowser(t *testing.T, url string) *browser {
	jar, err := cookiejar.New(nil)
	must(t, err)
	return &browser{t, url, &http.Client{Jar: jar}}
}

func knownBrowser(t *testing.T, url string) *browser {
	b := newBrowser(t, url)
	b.call("POST /device", wire.Introduction{}, nil)
	return b
}

func headersOf(lines []string) http.Header {
	header := http.Header{}
	for _, line := range lines {
		name, value, _ := strings.Cut(line, ": ")
		header.Set(name, value)
	}
	return header
}

// try sends "METHOD /path" with "Name: value" headers. A body that is not text goes as JSON.
func (b *browser) try(route string, body any, headers ...string) (status int, answer []byte, set []*http.Cookie) {
	b.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	var encoded []byte
	if text, is := body.(string); is {
		encoded = []byte(text)
	} else if body != nil {
		encoded, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+api.Prefix+path, bytes.NewReader(encoded))
	must(b.t, err)
	request.Header = headersOf(headers)
	response, err := b.client.Do(request)
	must(b.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	must(b.t, err)
	return response.StatusCode, answer, response.Cookies()
}

// call is try for a request that must succeed.
func (b *browser) call(route string, body, into any, headers ...string) []*http.Cookie {
	b.t.Helper()
	status, answer, set := b.try(route, body, headers...)
	if status >= http.StatusBadRequest {
		b.t.Fatalf("%s: %d %s", route, status, answer)
	}
	if into != nil {
		must(b.t, json.Unmarshal(answer, into))
	}
	return set
}

func (b *browser) create(table wire.NewTable) (created wire.Created) {
	b.t.Helper()
	b.call("POST /tables", table, &created)
	return created
}

func (b *browser) list() []wire.Listed {
	b.t.Helper()
	var list wire.MyTables
	b.call("GET /device/tables", nil, &list)
	return list.Tables
}

type tab struct {
	t    *testing.T
	conn *websocket.Conn
}

// open returns a tab that has said hello with no token, or else the status of the refusal.
func (b *browser) open(code string, headers ...string) (*tab, int) {
	b.t.Helper()
	opened, status := b.dial(code, headers...)
	if opened != nil {
		opened.send(&wire.Hello{})
	}
	return opened, status
}

func (b *browser) dial(code string, headers ...string) (*tab, int) {
	b.t.Helper()
	conn, response, err := websocket.Dial(b.t.Context(), b.url+api.Prefix+"/tables/"+code+"/socket",
		&websocket.DialOptions{HTTPClient: b.client, HTTPHeader: headersOf(headers)})
	if response == nil {
		b.t.Fatal(err)
	} else if err != nil {
		return nil, response.StatusCode
	}
	b.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(1 << 20)
	return &tab{b.t, conn}, response.StatusCode
}

func (tab *tab) send(request wire.Request) {
	must(tab.t, tab.conn.Write(tab.t.Context(), websocket.MessageText, wire.Encode(request)))
}

// await reads up to a welcome or a room that is as wanted.
func (tab *tab) await(wanted func(wire.Welcome) bool) wire.Welcome {
	tab.t.Helper()
	for {
		_, message, err := tab.conn.Read(tab.t.Context())
		must(tab.t, err)
		var notice struct {
			wire.Welcome
			Type string
		}
		must(tab.t, json.Unmarshal(message, &notice))
		switch notice.Type {
		case "refused", "bye":
			tab.t.Fatalf("%s", message)
		case "welcome", "room":
			if wanted(notice.Welcome) {
				return notice.Welcome
			}
		}
	}
}

func arrived(wire.Welcome) bool  { return true }
func seated(w wire.Welcome) bool { return len(w.You.Seats) > 0 }
