package server

import (
	"compress/gzip"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

var script = strings.Repeat("play();", 200)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newServer adds routes that tell the sender's address and send a long text.
func newServer(t *testing.T, config Config) *Server {
	t.Helper()
	if config.Store == nil {
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "baize.db"), store.Options{})
		must(t, err)
		t.Cleanup(func() { _ = db.Close() })
		config.Store = db
	}
	config.Client = fstest.MapFS{"index.html": {Data: []byte("<title>Baize")}, "assets/main-ABCD2345.js": {Data: []byte(script)}}
	s := New(config)
	who := func(w http.ResponseWriter, r *http.Request) error { return api.WriteJSON(w, 200, api.ClientAddr(r)) }
	s.env.Handle("GET /who", who)
	s.env.Handle("POST /who", who)
	s.env.Handle("GET /long", func(w http.ResponseWriter, _ *http.Request) error { return api.WriteJSON(w, 200, script) })
	return s
}

// ask sends "METHOD /path" to example.com from 192.0.2.1, with "Name: value" headers.
func ask(s *Server, request string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	s.ServeHTTP(w, r)
	return w
}

func TestRoutes(t *testing.T) {
	s := newServer(t, Config{LANURL: "http://192.168.1.9:8080", NoLab: true, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}})
	s.env.Handle("GET /bug", func(http.ResponseWriter, *http.Request) error { panic("a bug") })
	for _, c := range []struct {
		request       string
		status        int
		body, caching string
	}{
		{"GET /", 200, "<title>", "no-cache"},
		{"GET /t/ABCD2345", 200, "<title>", "no-cache"},
		{"GET /assets/main-ABCD2345.js", 200, script, "immutable"},
		{"GET /assets/main-GONE2345.js", 404, "no such file", "no-store"},
		{"GET /../go.mod", 404, "no such file", "no-store"},
		{"POST /", 405, "only be read", "no-store"},
		{"GET /api/v2/tables", 404, `{"error":`, "no-store"},
		{"GET /api/v1/bug", 500, `{"error":"Something went wrong`, "no-store"},
		{"GET /healthz", 200, "ok", "no-store"},
		{"GET /readyz", 200, "ready", "no-store"},
		{"GET /api/v1/server", 200, `{"inviteOrigin":"http://192.168.1.9:8080","lab":false}`, "no-store"},
		{"GET /api/v1/qr.svg?text=%3Cscript%3E", 200, `<path d="M4 4h7v1H4z`, "private"},
		{"GET /api/v1/qr.svg?text=" + strings.Repeat("x", 513), 400, "1 to 512 bytes", "no-store"},
	} {
		w := ask(s, c.request)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.body) || !strings.Contains(w.Header().Get("Cache-Control"), c.caching) {
			t.Errorf("%.40s gave %d %.80q, %v", c.request, w.Code, w.Body, w.Header())
		}
		if policy := w.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%.40s has the policy %q", c.request, policy)
		}
	}
	if w := ask(s, "GET /", "If-None-Match: "+ask(s, "GET /").Header().Get("ETag")); w.Code != 304 {
		t.Errorf("an unchanged page gave %d", w.Code)
	}
	metrics := ask(s, "GET /metrics").Body.String()
	if !strings.Contains(metrics, `baize_http_requests_total{route="GET /api/v1/qr.svg",status="400"} 1`) || strings.Contains(metrics, "ABCD2345") {
		t.Errorf("the metrics are %s", metrics)
	}
}

func TestMetricsAreNotPublic(t *testing.T) {
	proxied := newServer(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}})
	if a, b := ask(newServer(t, Config{}), "GET /metrics"), ask(proxied, "GET /metrics", "X-Forwarded-For: 10.0.0.1"); a.Code != 403 || b.Code != 403 {
		t.Errorf("a public address got %d, and a client behind the proxy %d", a.Code, b.Code)
	}
}

func TestCompression(t *testing.T) {
	s := newServer(t, Config{})
	for _, request := range []string{"GET /assets/main-ABCD2345.js", "GET /api/v1/long"} {
		w := ask(s, request, "Accept-Encoding: br, gzip")
		reader, err := gzip.NewReader(w.Body)
		must(t, err)
		body, err := io.ReadAll(reader)
		if err != nil || !strings.Contains(string(body), script) || w.Header().Get("Content-Encoding") != "gzip" || w.Header().Get("Vary") == "" {
			t.Errorf("%s gave %.40q, %v (%v)", request, body, w.Header(), err)
		}
		if w := ask(s, request, "Accept-Encoding: gzip;q=0"); !strings.Contains(w.Body.String(), script) {
			t.Errorf("%s was compressed against the client's wish", request)
		}
	}
}

func TestAStreamIsCompressedPieceByPiece(t *testing.T) {
	s, more := newServer(t, Config{}), make(chan struct{})
	s.env.Handle("GET /stream", func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, "first")
		err := http.NewResponseController(w).Flush()
		<-more
		return err
	})
	server := httptest.NewServer(s)
	defer server.Close()
	defer close(more)
	response, err := http.Get(server.URL + "/api/v1/stream")
	must(t, err)
	defer response.Body.Close()
	first := make([]byte, len("first"))
	if _, err := io.ReadFull(response.Body, first); err != nil || string(first) != "first" || !response.Uncompressed {
		t.Errorf("got %q, %v; compressed: %t", first, err, response.Uncompressed)
	}
}

func TestOtherSitesCannotChangeAnythingOrOpenSockets(t *testing.T) {
	s := newServer(t, Config{PublicURL: "https://cards.example.org"})
	for header, status := range map[string]int{
		"User-Agent: a bot":                    200,
		"Origin: http://example.com":           200,
		"Origin: https://cards.example.org":    200,
		"Origin: http://example.com:81":        403,
		"Origin: http://example.com.elsewhere": 403,
		"Origin: null":                         403,
		"Sec-Fetch-Site: cross-site":           403,
	} {
		post, socket, get := ask(s, "POST /api/v1/who", header), ask(s, "GET /api/v1/who", header, "Upgrade: websocket"), ask(s, "GET /api/v1/who", header)
		if post.Code != status || socket.Code != status || get.Code != 200 {
			t.Errorf("%s: POST %d, socket %d, GET %d", header, post.Code, socket.Code, get.Code)
		}
	}
}

func TestForwardedAddressesAreBelievedOnlyFromProxies(t *testing.T) {
	direct := newServer(t, Config{})
	proxied := newServer(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}})
	for forwarded, want := range map[string]string{
		"203.0.113.5":                          "203.0.113.5",
		"198.51.100.1, 203.0.113.5, 192.0.2.7": "203.0.113.5",
		"[2001:db8::5]:443":                    "2001:db8::5",
		"::ffff:203.0.113.5":                   "203.0.113.5",
		"203.0.113.5, unknown":                 "192.0.2.1",
	} {
		for s, want := range map[*Server]string{proxied: want, direct: "192.0.2.1"} {
			if got := ask(s, "GET /api/v1/who", "X-Forwarded-For: "+forwarded).Body.String(); got != `"`+want+"\"\n" {
				t.Errorf("%q gave %s, want %s", forwarded, got, want)
			}
		}
	}
	if w := ask(direct, "GET /api/v1/who", peerKeyHeader+": guess", peerClientHeader+": 203.0.113.5"); w.Code != 421 {
		t.Errorf("a false peer got %d %s", w.Code, w.Body)
	}
}

func TestStoppingFinishesRequestsUnderWay(t *testing.T) {
	s := newServer(t, Config{})
	ctx, stop := context.WithCancel(t.Context())
	drained := make(chan struct{})
	s.env.OnDrain(func(context.Context) { close(drained) })
	s.env.Handle("GET /slow", func(w http.ResponseWriter, _ *http.Request) error {
		stop()
		<-drained
		return api.WriteJSON(w, 200, ask(s, "GET /readyz").Code)
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	served := make(chan error, 1)
	go func() { served <- s.Serve(ctx, listener) }()
	response, err := http.Get("http://" + listener.Addr().String() + "/api/v1/slow")
	must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "503\n" {
		t.Errorf("got %q", body)
	}
	must(t, <-served)
}

func TestTheTerminalsQRCodeHasEveryModule(t *testing.T) {
	code, err := NewQR("http://192.168.1.9:8080")
	must(t, err)
	lines := strings.Split(code.Text(false), "\n")
	for y, row := range code {
		blocks := []rune(lines[y/2])
		for x, dark := range row {
			if lit := blocks[x] == '█' || blocks[x] == []rune("▀▄")[y%2]; lit == dark {
				t.Fatalf("module %d,%d is drawn as %q", x, y, blocks[x])
			}
		}
	}
}

func TestTheLikeliestLANAddressComesFirst(t *testing.T) {
	at := netip.MustParseAddr
	got := rankLinks([]link{
		{"lo", at("127.0.0.1")}, {"docker0", at("172.17.0.1")}, {"eth0", at("169.254.3.4")},
		{"eth1", at("203.0.113.5")}, {"wlan0", at("fe80::1")}, {"wlan0", at("192.168.1.9")},
	})
	if want := []netip.Addr{at("192.168.1.9"), at("203.0.113.5"), at("172.17.0.1")}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
