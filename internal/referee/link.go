package referee

import (
	"slices"
	"time"
)

const (
	// HumanFloor is the least time that any call is credited with. Nobody
	// reacts faster, so a claim below it gains nothing more.
	HumanFloor = 100 * time.Millisecond
	// MaxTrust caps the time that a call is forgiven for its journey.
	MaxTrust = 350 * time.Millisecond
	// slack is forgiven beyond the round trip, for jitter and painting the card.
	slack = 50 * time.Millisecond
	// grace is how long beyond its trust a link may take to close a card.
	grace = 250 * time.Millisecond
)

// A Link is one connection, and what has been measured of it. Two connections
// never share one, even for the same seat. The zero Link is ready to use.
type Link struct {
	trips [5]time.Duration
	count int
}

// Measure notes the time from a ping to its answer, both on the server's clock.
func (l *Link) Measure(roundTrip time.Duration) {
	l.trips[l.count%len(l.trips)] = max(roundTrip, 0)
	l.count++
}

// RoundTrip returns the median of the latest measurements, which one stall does
// not move, or 0 before the first.
func (l *Link) RoundTrip() time.Duration {
	trips, n := l.trips, min(l.count, len(l.trips))
	slices.Sort(trips[:n])
	return trips[max(n-1, 0)/2]
}

// trust is how much sooner than its arrival a call may claim to have been made.
func (l *Link) trust() time.Duration { return min(l.RoundTrip()+slack, MaxTrust) }
