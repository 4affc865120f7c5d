package table

import (
	"time"

	"github.com/baize-cards/baize/game"
)

const (
	// readyPatience is how long the first who is ready waits for others who are here.
	readyPatience = 30 * time.Second
	// awayPatience is how long if one of them is not, and so sees no countdown.
	awayPatience = 2 * time.Minute
)

// readiness is who has asked for the next game, and how long the rest have.
type readiness struct {
	ready    game.Seats
	endedAt  time.Time // of the last game
	askedAt  time.Time // zero until somebody asks
	patience time.Duration
}

func (r *readiness) ask(seats game.Seats, now time.Time) {
	r.ready |= seats
	if !r.asked() {
		r.askedAt, r.patience = now, readyPatience
	}
}

func (r *readiness) asked() bool { return !r.askedAt.IsZero() }

func (r *readiness) clear() { *r = readiness{endedAt: r.endedAt} }

// settled reports whether the players are all ready, or have been given long
// enough. Somebody must have asked.
func (r *readiness) settled(players, connected game.Seats, a *agenda) bool {
	awaited := players &^ r.ready
	if awaited&^connected != 0 {
		r.patience = awayPatience
	}
	return awaited == 0 || a.due(r.askedAt.Add(r.patience))
}

// left returns how long the rest have, or 0 if nobody has asked.
func (r *readiness) left(now time.Time) time.Duration {
	if !r.asked() {
		return 0
	}
	return r.askedAt.Add(r.patience).Sub(now)
}
