package table

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	live                        prometheus.Gauge
	created, moves, botFailures prometheus.Counter
	refusals                    *prometheus.CounterVec
}

func newMetrics(registerer prometheus.Registerer) metrics {
	with := promauto.With(registerer)
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	return metrics{
		live:        with.NewGauge(prometheus.GaugeOpts{Name: "baize_tables_live", Help: "Tables in this process's memory."}),
		created:     counter("baize_tables_created_total", "Tables made."),
		moves:       counter("baize_moves_total", "Moves committed."),
		botFailures: counter("baize_bot_failures_total", "Moves that a bot failed to choose in time, or at all."),
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "baize_refusals_total", Help: "Requests that tables refused.",
		}, []string{"code"}),
	}
}
