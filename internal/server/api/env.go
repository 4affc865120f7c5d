// Package api is the toolkit on which the server's features are built: routes,
// JSON, errors, client addresses, rate limits and a queue for heavy work.
package api

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
)

// Prefix starts the path of every route.
const Prefix = "/api/v1"

// longestMove is how long a request waits for its table to find a new process.
const longestMove = 10 * time.Second

// Handler serves a request, or returns an error before it has written anything.
// An [*Error] is shown to the client; any other is logged and kept from it.
type Handler func(http.ResponseWriter, *http.Request) error

// Config is what the server gives its features. In a test, any field that the
// feature does not use may be left out.
type Config struct {
	Store *store.Store
	// Library holds the games. Nil means [library.Standard].
	Library *library.Library
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// LimitScale multiplies every per-address limit. Zero means 1.
	LimitScale int
	// Pass hands a request to the process that holds its table. If that one
	// cannot be reached, it waits a moment and returns [ErrMoving].
	Pass func(http.ResponseWriter, *http.Request, *store.ElsewhereError) error
	// Now and PushTransport let tests move the calendar of slow games, and stand in for the push services.
	Now           func() time.Time
	PushTransport http.RoundTripper
}

// Env is what a feature mounts its routes on. It is also an [http.Handler], so
// a feature's tests can serve it alone.
type Env struct {
	Config
	// Queue bounds the work that takes a core for a noticeable time: analysis,
	// scans, PDFs. All features share it, so that games always have CPU left.
	Queue *Queue
	// Players has the players. See also [Env.Caller].
	Players *player.Registry
	// Lists has each device's list of tables.
	Lists *device.Lists
	// Push sends players notifications.
	Push *push.Sender
	// Tables has the live tables, once their routes are mounted.
	Tables *table.Registry
	// OwnTable, if set, reports whether a request names one of its sender's own
	// tables, which no wrong guesses from its address shut it out of.
	OwnTable func(*http.Request) bool
	// IsHidden, if set, reports whether the operator has hidden a game. Its tables go on, but no new one is made.
	IsHidden func(ref string) bool

	mux     *http.ServeMux
	routes  []string
	guesses *Limiter
	drains  []func(context.Context)
}

// NewEnv returns an Env with no routes.
func NewEnv(config Config) *Env {
	config.Library = cmp.Or(config.Library, library.Standard)
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Metrics == nil {
		config.Metrics = prometheus.NewRegistry()
	}
	config.LimitScale = max(config.LimitScale, 1)
	cores := max(runtime.GOMAXPROCS(0)/2, 1)
	e := &Env{Config: config, mux: http.NewServeMux(), Queue: newQueue(cores, config.LimitScale)}
	e.Players, e.Lists = player.NewRegistry(config.Store), device.NewLists(config.Store, config.Log)
	e.Push = push.NewSender(push.Config{Store: config.Store, Log: config.Log, Metrics: config.Metrics, Transport: config.PushTransport})
	promauto.With(config.Metrics).NewGaugeFunc(prometheus.GaugeOpts{Name: "baize_queue_jobs", Help: "Heavy jobs, at work or waiting."}, e.Queue.jobs)
	e.guesses = e.NewLimiter("unknown table codes", 2*time.Second, 60)
	return e
}

// Handle adds a route. The pattern is "METHOD /path" as for [http.ServeMux],
// without [Prefix].
func (e *Env) Handle(pattern string, h Handler) {
	method, path, _ := strings.Cut(pattern, " ")
	e.routes = append(e.routes, pattern)
	e.mux.HandleFunc(method+" "+Prefix+path, func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			e.fail(w, r, err)
		}
	})
}

// Routes lists the patterns that have been added.
func (e *Env) Routes() []string { return e.routes }

// HandleTable adds a route that names a table. The handler must find its table
// before it reads the body or accepts a socket, and return the store's error if
// there is one. An unknown code then counts against the client's guesses, and a
// request for a table held elsewhere is passed to that process.
func (e *Env) HandleTable(pattern string, h Handler) {
	e.Handle(pattern, func(w http.ResponseWriter, r *http.Request) error {
		if err := e.guesses.Check(r); err != nil && (e.OwnTable == nil || !e.OwnTable(r)) {
			return err
		}
		for began := time.Now(); ; {
			err := h(w, r)
			if errors.Is(err, store.ErrNotFound) {
				_ = e.guesses.Allow(r)
			}
			if elsewhere, ok := errors.AsType[*store.ElsewhereError](err); ok && e.Pass != nil {
				err = e.Pass(w, r, elsewhere)
			}
			// Only a GET, which is also how a socket opens, is safe to repeat.
			if !errors.Is(err, ErrMoving) || r.Method != http.MethodGet || time.Since(began) > longestMove {
				return err
			}
		}
	})
}

// OnDrain adds work for a clean stop, such as closing sockets. It runs after
// the listener has closed and before the store does, and should return by the
// context's deadline. Call it while mounting.
func (e *Env) OnDrain(f func(context.Context)) { e.drains = append(e.drains, f) }

// Drain runs everything given to [Env.OnDrain] and waits for it.
func (e *Env) Drain(ctx context.Context) {
	var wg sync.WaitGroup
	for _, f := range e.drains {
		wg.Go(func() { f(ctx) })
	}
	wg.Wait()
	e.Push.Close(ctx) // last, since the others may send
}

func (e *Env) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if _, pattern := e.mux.Handler(r); pattern == "" {
		WriteError(w, e.noRoute(w, r))
		return
	}
	e.mux.ServeHTTP(w, r)
}

// noRoute tells a wrong method from a wrong path.
func (e *Env) noRoute(w http.ResponseWriter, r *http.Request) *Error {
	var allowed []string
	for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
		other := *r
		other.Method = method
		if _, pattern := e.mux.Handler(&other); pattern != "" {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return &Error{Status: http.StatusNotFound, Message: "This server has no such route."}
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return &Error{Status: http.StatusMethodNotAllowed, Message: "This route takes " + strings.Join(allowed, " or ") + "."}
}
