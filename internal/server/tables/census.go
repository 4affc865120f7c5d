package tables

import (
	"context"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// socketsPerAddress leaves room for a club or a classroom behind one router.
const socketsPerAddress = 300

// census counts the open sockets, and refuses those past a limit.
type census struct {
	most, scale int
	gauge       prometheus.Gauge

	mu    sync.Mutex
	total int
	each  map[netip.Addr]*household
}

// household is the sockets of one address.
type household struct {
	open int
	room atomic.Int64 // for their backlogs, in bytes
}

func newCensus(env *api.Env, most int) *census {
	return &census{
		most: most, scale: env.LimitScale, each: map[netip.Addr]*household{},
		gauge: promauto.With(env.Metrics).NewGauge(prometheus.GaugeOpts{Name: "baize_sockets", Help: "Open sockets."}),
	}
}

// enter counts a socket, and returns the room that it shares with the others of its address.
func (c *census) enter(address netip.Addr) (room *atomic.Int64, leave func(), err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	own := c.each[address]
	if own == nil {
		own = &household{}
		own.room.Store(backlogPerAddress * int64(c.scale))
	}
	if own.open >= socketsPerAddress*c.scale {
		return nil, nil, api.Refuse(http.StatusTooManyRequests, say.New("server.connections", "Your address has {n} connections open, which is the limit.", own.open))
	}
	if c.total >= c.most {
		return nil, nil, api.Later(http.StatusServiceUnavailable, 10*time.Second, say.New("server.full", "This server is full. Try again soon."))
	}
	c.each[address] = own
	c.add(address, 1)
	return &own.room, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(address, -1)
	}, nil
}

func (c *census) add(address netip.Addr, n int) {
	c.total += n
	c.gauge.Set(float64(c.total))
	if c.each[address].open += n; c.each[address].open == 0 {
		delete(c.each, address)
	}
}

func (c *census) empty() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.total == 0
}

// drain stops the tables, and gives their farewells a moment to be delivered.
func (rt *routes) drain(ctx context.Context) {
	rt.registry.Close(ctx)
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	for !rt.sockets.empty() && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}
