package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// idlePatience is how long others wait for someone who is here but does not
	// move, at a table with no turn clock.
	idlePatience = 5 * time.Minute
	// maxTimeouts is how many turns in a row the clock ends before a bot stays on.
	maxTimeouts = 2
)

// standIn says for how long a bot plays a person's seat.
type standIn int

const (
	noStandIn standIn = iota
	forTurn
	untilBack
)

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func millis(d time.Duration) int { return int(max(d, 0) / time.Millisecond) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// automated reports whether a bot plays a seat just now.
func (t *table) automated(n game.Seat) bool {
	return t.state.seat(n).Holder == "" || t.people[n].standIn != noStandIn
}

// clockEnds returns when the due seat's time is up, if it is on a clock.
func (t *table) clockEnds() (time.Time, bool) {
	n, limit := t.play.Turn(), t.settings().TurnSeconds
	return t.play.turnBegan.Add(seconds(limit)), limit > 0 && n != game.Nobody && !t.automated(n)
}

// clockLeft returns the due seat's milliseconds, or 0 if no clock is running.
func (t *table) clockLeft() int {
	if t.play != nil {
		if ends, running := t.clockEnds(); running {
			return max(millis(ends.Sub(t.now)), 1)
		}
	}
	return 0
}

// tendStandIn puts a bot in for the due seat once it has kept others waiting too long.
func (t *table) tendStandIn() {
	n := t.play.Turn()
	if t.automated(n) {
		return
	}
	p := &t.people[n]
	if ends, running := t.clockEnds(); running && t.due(ends) {
		p.timeouts++
		p.standIn, t.changed = forTurn, true
		if p.timeouts >= maxTimeouts {
			p.standIn = untilBack
		}
	} else if patience, waited := t.patienceFor(n); waited && t.due(later(t.play.movedAt, p.leftAt).Add(patience)) {
		p.standIn, t.changed = untilBack, true
	}
}

// patienceFor returns how long a seat may keep the table waiting, unless nobody
// waits. Spectators alone are patient: the screen in the middle of a room must
// not have bots finish the game while the players' phones are locked.
func (t *table) patienceFor(n game.Seat) (patience time.Duration, waited bool) {
	var players, others bool
	for _, v := range t.guests {
		if !v.seats.Has(n) {
			others, players = true, players || v.seats != 0
		}
	}
	switch {
	case t.connected.Has(n):
		return idlePatience, players && t.settings().TurnSeconds == 0
	case players:
		return seconds(t.settings().StandInSeconds), true
	}
	return max(idlePatience, seconds(t.settings().StandInSeconds)), others
}

func (t *table) endStandInsForTurn() {
	for i := range t.people {
		if t.people[i].standIn == forTurn {
			t.people[i].standIn, t.changed = noStandIn, true
		}
	}
}

// resume gives seats back to their person.
func (t *table) resume(seats game.Seats) {
	for n := range seats.All() {
		if t.people[n].standIn != noStandIn {
			t.people[n].standIn, t.changed = noStandIn, true
			t.resumeTurn(n)
		}
	}
}

// resumeTurn gives a seat that is due its time afresh, but only once a turn, so
// that coming back again and again does not stop the clock.
func (t *table) resumeTurn(n game.Seat) {
	p := t.play
	if p == nil || p.Turn() != n {
		return
	}
	if !p.extended {
		p.extended, p.thinking, p.movedAt, p.turnBegan = true, nil, t.now, t.now
	} else if ends, running := t.clockEnds(); running && !ends.After(t.now) {
		t.people[n].standIn = forTurn
	}
}

func (t *table) askStandIn(v *Visit, r *wire.StandIn) error {
	n, err := t.state.seatNumbered(r.Seat)
	switch {
	case err != nil:
		return err
	case !v.seats.Has(n) && v.who != t.host():
		return errNotHost
	case t.state.Phase == wire.PhaseLobby:
		return errNoGame
	case t.state.seat(n).Holder == "":
		return refuse(wire.CodeConflict, "A bot plays that seat already.")
	}
	t.people[n].standIn, t.changed = untilBack, true
	return nil
}
