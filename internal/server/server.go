// Package server is Baize over HTTP: the client, the API's features, and the
// guards, logs and metrics round them.
package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/shelf"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/server/published"
	"github.com/baize-cards/baize/internal/server/tables"
)

const drainTime = 10 * time.Second

// Config describes a server. Only Store is required.
type Config struct {
	Store   *store.Store
	Library *library.Library // nil means the standard one
	Client  fs.FS            // the built client, with index.html at its root
	Log     *slog.Logger
	Tables  tables.Options
	NoLab   bool
	Games   published.Options

	// PublicURL is the origin at which players reach the server, if known.
	PublicURL string
	// LANURL is the origin at which devices on the same network reach it.
	LANURL string
	// TrustedProxies are the only peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// LimitScale multiplies every per-address limit.
	LimitScale int
	// HasPeers says that other processes may pass requests here, over a private network.
	HasPeers bool
	// Now and PushTransport are as in [api.Config].
	Now           func() time.Time
	PushTransport http.RoundTripper
}

// Server is an [http.Handler] for everything that Baize serves.
type Server struct {
	config  Config
	env     *api.Env
	client  *client
	metrics *metrics

	requests   requests
	compressed http.HandlerFunc // route, with gzip

	stopping context.Context // ends when the drain begins
	stop     context.CancelFunc

	peers        *http.Transport
	peerWarnings rate.Sometimes
	proxyWarning sync.Once
}

// New returns a server with every feature mounted.
func New(config Config) *Server {
	s := &Server{config: config, client: newClient(config.Client), metrics: newMetrics(config.Store), peers: newPeerTransport()}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.requests.each, s.compressed = map[netip.Addr]int{}, compressing(s.route)
	s.peerWarnings.Interval = 10 * time.Second
	s.env = api.NewEnv(api.Config{
		Store: config.Store, Library: cmp.Or(config.Library, library.Standard).WithShelf(shelf.Of(config.Store)), Log: config.Log, Metrics: s.metrics.registry,
		LimitScale: config.LimitScale, Pass: s.pass, Now: config.Now, PushTransport: config.PushTransport,
	})
	s.mount()
	return s
}

// Serve serves until ctx ends, and then drains: requests under way are
// finished and sockets are closed. It leaves the store open.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	conns := connections{most: mostRequests * s.env.LimitScale, relays: s.relays, each: map[netip.Addr]map[net.Conn]connState{}}
	server := &http.Server{
		ConnState:         conns.track,
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(s.env.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.env.Log.Info("stopping")
	s.stop()
	defer s.peers.CloseIdleConnections()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	stopped := make(chan error, 1)
	go func() { stopped <- server.Shutdown(ctx) }()
	<-failed
	conns.closeUnused()
	s.env.Drain(ctx)
	if err := <-stopped; errors.Is(err, context.DeadlineExceeded) {
		return server.Close()
	}
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	client, known := s.sender(r)
	r = api.WithClient(r, client)
	underWay, end := s.requests.begin(api.Household(r))
	response := newResponse(w, r, end)
	defer s.observe(response, r, time.Now())
	defer response.finish()
	defer s.survive(response, r)
	setSecurityHeaders(w.Header(), r)
	switch {
	case !known:
		api.WriteError(response, &api.Error{Status: http.StatusMisdirectedRequest, Message: "This request was meant for another process."})
	case underWay > mostRequests*s.env.LimitScale:
		response.refuse(errCrowding)
	case !s.originAllowed(r):
		api.WriteError(response, api.Refusal(http.StatusForbidden,
			say.New("server.other-site", "This request comes from another site's page. If this server is behind a proxy, start it with --public-url.")))
	case isSocket(r) || underWay > mostCompressed*s.env.LimitScale:
		s.route(response, r)
	default:
		s.compressed(response, r)
	}
}

// survive answers for a handler that panics, or cuts its answer off if it had begun.
func (s *Server) survive(w *response, r *http.Request) {
	cause := recover()
	if cause == nil {
		return
	}
	if err, _ := cause.(error); !errors.Is(err, http.ErrAbortHandler) {
		s.env.Log.Error("request failed", "route", r.Pattern, "error", cause, "stack", string(debug.Stack()))
	}
	if w.status != 0 {
		panic(http.ErrAbortHandler)
	}
	api.WriteError(w, api.Refusal(http.StatusInternalServerError, say.New("server.failed", "Something went wrong on the server.")))
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	switch path := r.URL.Path; {
	case strings.HasPrefix(path, "/api/"):
		w.Header().Set("Cache-Control", "no-store")
		s.env.ServeHTTP(w, r)
	case path == "/healthz":
		r.Pattern = path
		writeText(w, http.StatusOK, "ok")
	case path == "/readyz":
		r.Pattern = path
		s.ready(w)
	case path == "/metrics":
		r.Pattern = path
		s.serveMetrics(w, r)
	default:
		r.Pattern = "client"
		s.client.ServeHTTP(w, r)
	}
}

func (s *Server) ready(w http.ResponseWriter) {
	switch {
	case s.stopping.Err() != nil:
		writeText(w, http.StatusServiceUnavailable, "stopping")
	case !s.config.Store.Ready():
		writeText(w, http.StatusServiceUnavailable, "cannot write to the database")
	default:
		writeText(w, http.StatusOK, "ready")
	}
}

func writeText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(text + "\n"))
}
