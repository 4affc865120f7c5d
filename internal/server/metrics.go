package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server/api"
)

type metrics struct {
	registry  *prometheus.Registry
	handler   http.Handler
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	passing   prometheus.Gauge
}

func newMetrics(db *store.Store) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(db.Collectors()...)
	return &metrics{
		registry: registry,
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}),
		requests: promauto.With(registry).NewCounterVec(prometheus.CounterOpts{
			Name: "baize_http_requests_total", Help: "HTTP requests answered.",
		}, []string{"route", "status"}),
		durations: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "baize_http_request_seconds", Help: "Time to answer an HTTP request, sockets apart.",
		}, []string{"route"}),
		passing: promauto.With(registry).NewGauge(prometheus.GaugeOpts{
			Name: "baize_http_passing", Help: "Sockets and requests now being passed to other processes.",
		}),
	}
}

// serveMetrics keeps the figures from the public, with nothing to configure.
func (s *Server) serveMetrics(w http.ResponseWriter, r *http.Request) {
	if client := api.ClientAddr(r); isForwarded(r) || !isNear(client) && !s.trusts(client) {
		writeText(w, http.StatusForbidden, "Metrics are given only to private addresses, and never through a proxy.")
		return
	}
	s.metrics.handler.ServeHTTP(w, r)
}

// observe counts and logs a request by its route. The URL stays out of both:
// a table's code lets anyone in to watch.
func (s *Server) observe(w *response, r *http.Request, began time.Time) {
	route, status, took := cmp.Or(r.Pattern, "none"), cmp.Or(w.status, http.StatusOK), time.Since(began)
	s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	if !isSocket(r) {
		s.metrics.durations.WithLabelValues(route).Observe(took.Seconds())
	}
	s.env.Log.LogAttrs(r.Context(), slog.LevelDebug, "request", slog.String("route", route),
		slog.Int("status", status), slog.Duration("took", took), slog.Any("client", api.ClientAddr(r)))
}
