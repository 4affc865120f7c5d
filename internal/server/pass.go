package server

import (
	"context"
	"crypto/subtle"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// A request passed between processes carries the receiver's key and the
// address of the client that sent it.
const (
	peerKeyHeader    = "Baize-Peer-Key"
	peerClientHeader = "Baize-Peer-Client"
)

// peerRetry is the longest wait before a table is looked for again, after its
// holder could not be reached.
const peerRetry = 500 * time.Millisecond

func newPeerTransport() *http.Transport {
	return &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 2 * time.Second}).DialContext,
		MaxIdleConnsPerHost: 32,
		IdleConnTimeout:     time.Minute,
		DisableCompression:  true,
	}
}

func passed(r *http.Request) bool { return r.Header.Get(peerKeyHeader) != "" }

// peerSender returns the client for whom a peer speaks, if it is a peer.
func (s *Server) peerSender(r *http.Request) (netip.Addr, bool) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get(peerKeyHeader)), []byte(s.config.Store.Key())) != 1 {
		return netip.Addr{}, false
	}
	client, err := netip.ParseAddr(r.Header.Get(peerClientHeader))
	return client, err == nil
}

// pass relays a request or a socket to the process that holds its table, for as
// long as that process keeps its lease: a frozen one never hangs up by itself.
func (s *Server) pass(w http.ResponseWriter, r *http.Request, holder *store.ElsewhereError) error {
	if passed(r) {
		// The table has just moved. Passing it on again could go in circles.
		return &api.Error{Status: http.StatusMisdirectedRequest, Message: "The table is not here."}
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(holder.Alive, cancel)()
	if isSocket(r) {
		defer context.AfterFunc(s.stopping, cancel)()
	}
	s.metrics.passing.Inc()
	defer s.metrics.passing.Dec()

	var failure error
	proxy := httputil.ReverseProxy{
		Transport: s.peers,
		ErrorLog:  slog.NewLogLogger(s.env.Log.Handler(), slog.LevelDebug),
		Rewrite: func(p *httputil.ProxyRequest) {
			p.Out.URL.Scheme, p.Out.URL.Host = "http", holder.Address
			p.Out.Header.Set(peerKeyHeader, holder.Key)
			p.Out.Header.Set(peerClientHeader, api.ClientAddr(r).String())
			p.Out.Header.Del("Origin") // checked here already
		},
		ModifyResponse: func(answer *http.Response) error {
			if answer.StatusCode == http.StatusMisdirectedRequest {
				return fmt.Errorf("the process at %s does not hold the table", holder.Address)
			}
			for name := range answer.Header {
				w.Header().Del(name) // the holder's headers replace ours
			}
			return nil
		},
		ErrorHandler: func(_ http.ResponseWriter, _ *http.Request, err error) { failure = err },
	}
	proxy.ServeHTTP(w, r.WithContext(ctx))
	if failure == nil || r.Context().Err() != nil {
		return nil
	}
	s.peerWarnings.Do(func() {
		s.env.Log.Warn("cannot reach the holder of a table; if this goes on, check its --advertise", "address", holder.Address, "error", failure)
	})
	select {
	case <-ctx.Done():
	case <-time.After(peerRetry):
	}
	if s.stopping.Err() != nil {
		return api.Later(http.StatusServiceUnavailable, time.Second, say.New("server.stopping", "This server is stopping. Try again."))
	}
	return api.ErrMoving
}
