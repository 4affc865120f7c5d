package store

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// sickTime is how long one failure counts against readiness. It must wear off,
// since a server that is sent no players has no commit to prove itself with.
const sickTime = 10 * time.Second

type health struct {
	mu     sync.Mutex
	failed time.Time // zero if the last write worked
}

// report notes how a write went, and logs only the changes, since an outage
// fails hundreds of writes a second.
func (s *Store) report(err error) {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case err != nil:
		if h.failed.IsZero() {
			s.options.Log.Error("cannot write to the database; moves are being refused", "error", err)
		}
		h.failed = time.Now()
		s.metrics.failures.Inc()
	case !h.failed.IsZero():
		s.options.Log.Info("the database takes writes again")
		h.failed = time.Time{}
	}
}

// Ready reports whether the database has lately been taking writes.
func (s *Store) Ready() bool {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	return time.Since(s.health.failed) > sickTime
}

type metrics struct {
	commits                    prometheus.Histogram
	changes, failures, expired prometheus.Counter
}

func newMetrics() metrics {
	counter := func(name, help string) prometheus.Counter {
		return prometheus.NewCounter(prometheus.CounterOpts{Name: "baize_store_" + name, Help: help})
	}
	return metrics{
		commits: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "baize_store_commit_seconds", Help: "Time to make one group of changes durable.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
		changes:  counter("changes_total", "Changes to tables made durable."),
		failures: counter("failures_total", "Commits and lease renewals that failed."),
		expired:  counter("expired_total", "Tables deleted for their age."),
	}
}

func (m metrics) committed(writes []*write, took time.Duration) {
	changes := 0
	for _, w := range writes {
		if w.applied && !w.release {
			changes++
		}
	}
	if changes > 0 {
		m.changes.Add(float64(changes))
		m.commits.Observe(took.Seconds())
	}
}

// Collectors returns the store's metrics.
func (s *Store) Collectors() []prometheus.Collector {
	claims := prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "baize_store_claims", Help: "Tables that this process holds."},
		func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return float64(len(s.claims))
		})
	return []prometheus.Collector{s.metrics.commits, s.metrics.changes, s.metrics.failures, s.metrics.expired, claims}
}
