package table

import (
	"math/rand/v2"
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/referee"
)

const (
	pingEvery = 15 * time.Second
	// measureEvery keeps round trips fresh where calls are timed by them.
	measureEvery = time.Second
	// silence is how long a connection may say nothing, pongs included.
	silence = 40 * time.Second
)

var byeSilent = wire.Bye{Code: wire.CodeUnavailable, Retry: true, Text: "Nothing has been heard from this connection for a while."}

// link is what is known of one connection's health.
type link struct {
	referee.Link
	heard time.Time
	// nonce is random, so that a ping cannot be answered before it arrives.
	nonce  int
	pinged time.Time
}

func (t *table) pingInterval() time.Duration {
	if t.rules().RealTime != nil && t.state.Phase != wire.PhaseOver {
		return measureEvery
	}
	return pingEvery
}

// needsPing spares a link that is plainly alive, and one whose round trip is
// longer than the time between measurements.
func (t *table) needsPing(l *link) bool {
	if t.pingInterval() == pingEvery {
		return t.now.Sub(l.heard) >= pingEvery/2
	}
	return l.nonce == 0 || t.now.Sub(l.pinged) >= pingEvery/2
}

func (t *table) ping(v *Visit) {
	v.link.nonce, v.link.pinged = 1+rand.IntN(1<<30), time.Now()
	v.send(wire.Ping{N: v.link.nonce})
}

func (l *link) pong(n int, at time.Time) {
	if n == l.nonce && n != 0 {
		l.nonce = 0
		l.Measure(at.Sub(l.pinged))
	}
}

// dropSilent counts a person as gone from when they were last heard.
func (t *table) dropSilent(v *Visit) {
	t.dismiss(v, byeSilent)
	for n := range (v.seats &^ t.connected).All() {
		t.people[n].leftAt = v.link.heard
	}
	if v.who == t.state.Host && !t.hostHere {
		t.hostLeftAt = v.link.heard
	}
}

// tendLinks pings every connection, and drops those that died without closing.
func (t *table) tendLinks() {
	if !t.due(t.pingAt) {
		return
	}
	t.pingAt = t.now.Add(t.pingInterval())
	t.due(t.pingAt)
	for _, v := range t.guests {
		if t.now.Sub(v.link.heard) > silence {
			t.dropSilent(v)
		} else if t.needsPing(&v.link) {
			t.ping(v)
		}
	}
}
