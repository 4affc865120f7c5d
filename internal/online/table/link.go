package table

import (
	"math/rand/v2"
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/referee"
	"github.com/baize-cards/baize/internal/say"
)

const (
	pingEvery = 15 * time.Second
	// measureEvery keeps round trips fresh where calls are timed by them.
	measureEvery = time.Second
	// silence is how long a connection may say nothing, pongs included.
	silence = 40 * time.Second
)

var byeSilent = *wire.Bye{Code: wire.CodeUnavailable, Retry: true}.Saying(say.New("bye.silent", "Nothing has been heard from this connection for a while."))

// link is what is known of one connection's health.
type link struct {
	referee.Link
	heard time.Time
	// nonce is random, so that a ping cannot be answered before it arrives.
	nonce  int
	pinged time.Time
}

// pingInterval is short where calls are timed.
func pingInterval(s *state) time.Duration {
	if s.rules.Game.RealTime != nil && s.Phase != wire.PhaseOver {
		return measureEvery
	}
	return pingEvery
}

// needsPing spares a link that is plainly alive, and one whose round trip is
// longer than the time between measurements.
func (l *link) needsPing(now time.Time, interval time.Duration) bool {
	if interval == pingEvery {
		return now.Sub(l.heard) >= pingEvery/2
	}
	return l.nonce == 0 || now.Sub(l.pinged) >= pingEvery/2
}

// ping returns the next one to send.
func (l *link) ping() wire.Ping {
	l.nonce, l.pinged = 1+rand.IntN(1<<30), time.Now()
	return wire.Ping{N: l.nonce}
}

func (l *link) pong(n int, at time.Time) {
	if n == l.nonce && n != 0 {
		l.nonce = 0
		l.Measure(at.Sub(l.pinged))
	}
}
