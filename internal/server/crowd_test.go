package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

// listen serves s on loopback until the test ends, and returns its HOST:PORT.
func listen(t *testing.T, s *Server) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- s.Serve(ctx, listener) }()
	t.Cleanup(func() { stop(); must(t, <-served) })
	return listener.Addr().String()
}

func TestOneAddressHasOnlySoManyRequestsUnderWay(t *testing.T) {
	s := newServer(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}})
	arrived, release := make(chan struct{}), make(chan struct{})
	s.env.Handle("GET /held", func(w http.ResponseWriter, _ *http.Request) error {
		arrived <- struct{}{}
		<-release
		return api.WriteJSON(w, 200, "")
	})
	var held sync.WaitGroup
	for i := range mostRequests {
		if coding := ask(s, "GET /api/v1/long", "Accept-Encoding: gzip").Header().Get("Content-Encoding"); (coding == "gzip") != (i < mostCompressed) {
			t.Errorf("with %d under way, the coding is %q", i, coding)
		}
		held.Go(func() { ask(s, "GET /api/v1/held") })
		<-arrived
	}
	if own, other := ask(s, "GET /healthz"), ask(s, "GET /healthz", "X-Forwarded-For: 203.0.113.5"); own.Code != 429 || other.Code != 200 {
		t.Errorf("the same address got %d, and another %d", own.Code, other.Code)
	}
	close(release)
	if held.Wait(); len(s.requests.each) > 0 {
		t.Errorf("still counted: %v", s.requests.each)
	}
}

func TestHeadersMayFill32KiB(t *testing.T) {
	at := listen(t, newServer(t, Config{}))
	for fields, want := range map[int]int{2000: http.StatusOK, 2500: http.StatusRequestHeaderFieldsTooLarge} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+at+"/healthz", nil)
		must(t, err)
		for i := range fields {
			request.Header.Set(fmt.Sprintf("Field-%05d", i), "x") // 16 bytes
		}
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode != want {
			t.Errorf("%d fields got %d", fields, response.StatusCode)
		}
	}
}

func TestAnAddressPastItsLimitLosesItsIdlestConnection(t *testing.T) {
	for _, hasPeers := range []bool{false, true} {
		at := listen(t, newServer(t, Config{HasPeers: hasPeers}))
		var first net.Conn
		for i := range mostRequests {
			conn, err := net.Dial("tcp", at)
			must(t, err)
			defer conn.Close()
			if i == 0 {
				first = conn
			}
		}
		response, err := http.Get("http://" + at + "/healthz")
		must(t, err)
		must(t, response.Body.Close())
		_, _ = io.WriteString(first, "GET /healthz HTTP/1.0\r\n\r\n")
		must(t, first.SetReadDeadline(time.Now().Add(time.Minute)))
		if _, err := first.Read(make([]byte, 1)); (err == nil) != hasPeers || errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("with peers %t, the first connection gave %v", hasPeers, err)
		}
	}
}
