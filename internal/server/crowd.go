package server

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// These bound the memory that one address takes outside the queue for heavy work.
const (
	// mostRequests is how many requests an address may have under way, and how many
	// connections it may keep. Sockets have a limit of their own.
	mostRequests = 256
	// mostCompressed is how many of those are compressed, at about 1 MB each.
	mostCompressed = 32
	// A header of many short fields takes twenty times its size.
	maxHeaderBytes = 32 << 10
)

var errCrowding = api.Later(http.StatusTooManyRequests, time.Second,
	say.New("server.crowding", "Too many requests from your address are under way. Try again in a moment."))

// requests counts those under way, by address.
type requests struct {
	mu   sync.Mutex
	each map[netip.Addr]int
}

// begin returns how many the address has with this one. End may be called more than once.
func (c *requests) begin(address netip.Addr) (underWay int, end func()) {
	return c.add(address, 1), sync.OnceFunc(func() { c.add(address, -1) })
}

func (c *requests) add(address netip.Addr, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.each[address] += n; c.each[address] == 0 {
		delete(c.each, address)
	}
	return c.each[address]
}

// connections knows those that are not sockets, by address.
type connections struct {
	most int
	// relays reports whether an address speaks for many, and so has no limit.
	relays func(netip.Addr) bool

	mu   sync.Mutex
	each map[netip.Addr]map[net.Conn]connState
}

type connState struct {
	state http.ConnState
	since time.Time
}

// track is an [http.Server.ConnState]. Past its limit, an address loses the
// connection that has waited longest for a request, which a browser opens again.
func (c *connections) track(conn net.Conn, state http.ConnState) {
	peer := api.ClientAddr(&http.Request{RemoteAddr: conn.RemoteAddr().String()})
	address := api.HouseholdOf(peer)
	c.mu.Lock()
	defer c.mu.Unlock()
	own := c.each[address]
	if _, known := own[conn]; !known && state != http.StateNew {
		return // it was closed here
	}
	if own == nil {
		own = map[net.Conn]connState{}
		c.each[address] = own
	}
	own[conn] = connState{state, time.Now()}
	switch {
	case state == http.StateHijacked || state == http.StateClosed:
		delete(own, conn)
	case state == http.StateNew && len(own) > c.most && !c.relays(peer):
		idlest := conn
		for other, s := range own {
			if s.state != http.StateActive && s.since.Before(own[idlest].since) {
				idlest = other
			}
		}
		_ = idlest.Close()
		delete(own, idlest)
	}
	if len(own) == 0 {
		delete(c.each, address)
	}
}

// closeUnused closes those that have brought no request yet. Browsers open them
// ahead of need, and Shutdown would wait five seconds for each.
func (c *connections) closeUnused() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, own := range c.each {
		for conn, s := range own {
			if s.state == http.StateNew {
				_ = conn.Close()
			}
		}
	}
}
