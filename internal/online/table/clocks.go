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

// clocks times each seat that is due, and puts a bot in for a person who keeps
// the others waiting.
type clocks struct {
	*agenda
	settings wire.Settings
	running  game.Seats                 // those that are due
	seats    [game.MaxPlayers + 1]clock // by seat
	// standingIn holds the people's seats that a bot plays.
	standingIn game.Seats
	// switched says that standingIn has changed since it was last stored and told.
	switched bool
}

type clock struct {
	turnBegan time.Time
	// askedAt is when the seat was given its present choice, of which a turn may have several.
	askedAt  time.Time
	extended bool // the turn's time has been given afresh
	keptClock
}

// begin starts the clocks of a game that has been dealt or loaded.
func (c *clocks) begin(settings wire.Settings, due game.Seats) {
	c.settings, c.switched = settings, true
	c.follow(shift{due, due, due})
}

// restore puts back the stand-ins that a stored game ends with.
func (c *clocks) restore(handovers []handover, people game.Seats) {
	for _, h := range handovers {
		switch n := game.Seat(h.Seat); {
		case h.To.StandIn == "" || h.To.Name == "" || !people.Has(n):
			c.putIn(n, "")
		case h.Why != wire.CauseRenamed:
			c.putIn(n, h.Why)
		}
	}
}

func (c *clocks) follow(s shift) {
	for n := range (c.standingIn & (s.began | ^s.due)).All() {
		if c.seats[n].StandIn == wire.CauseClock {
			c.putIn(n, "")
		}
	}
	for n := range s.asked.All() {
		c.seats[n].askedAt = c.now
	}
	for n := range s.began.All() {
		c.seats[n].turnBegan, c.seats[n].extended = c.now, false
		if hours := c.settings.TurnHours; hours > 0 {
			c.seats[n].Deadline, c.seats[n].Told = c.date.Add(time.Duration(hours)*time.Hour).UnixMilli(), false
		}
	}
	c.running = s.due
}

// restart gives every seat that is due its time afresh.
func (c *clocks) restart() {
	for n := range c.running.All() {
		c.seats[n].turnBegan, c.seats[n].askedAt = c.now, c.now
	}
}

// moved follows a seat's move.
func (c *clocks) moved(n game.Seat, byPerson bool, s shift) {
	if byPerson {
		c.seats[n].Timeouts = 0
	}
	c.follow(s)
}

// reseat starts a seat afresh for its new holder, as if they came back to it.
func (c *clocks) reseat(n game.Seat) {
	c.putIn(n, "")
	c.seats[n].Timeouts = 0
	c.extend(n)
}

// putIn has a bot stand in for a cause or, with none, give the seat back.
func (c *clocks) putIn(n game.Seat, why wire.Cause) {
	standingIn := c.standingIn &^ game.SeatsOf(n)
	if why != "" {
		standingIn |= game.SeatsOf(n)
	}
	c.seats[n].StandIn, c.standingIn, c.switched = why, standingIn, c.switched || standingIn != c.standingIn
}

// resume gives seats back to their person.
func (c *clocks) resume(seats game.Seats) {
	for n := range (seats & c.standingIn).All() {
		if !c.extend(n) && c.left(n) < 0 {
			c.putIn(n, wire.CauseClock)
		} else {
			c.putIn(n, "")
		}
	}
}

// greet resumes the seats of a device that shows itself to be there. On a
// shared one, that says nothing of a person who asked for a stand-in.
func (c *clocks) greet(seats game.Seats) {
	for n := range seats.All() {
		if seats.Len() == 1 || c.seats[n].StandIn != wire.CauseAsked {
			c.resume(game.SeatsOf(n))
		}
	}
}

// extend gives a seat its time afresh, but only once a turn, so that coming
// back again and again does not stop the clock. It reports whether it did.
// A slow game's deadline never moves.
func (c *clocks) extend(n game.Seat) bool {
	seat := &c.seats[n]
	if seat.extended || c.settings.TurnHours > 0 {
		return false
	}
	seat.extended, seat.turnBegan, seat.askedAt = true, c.now, c.now
	return true
}

// left returns a seat's time: 0 if no clock runs for it, and less if it is up.
func (c *clocks) left(n game.Seat) time.Duration {
	if !c.timed() || !c.running.Has(n) {
		return 0
	}
	if left := c.ends(n).Sub(c.now); left > 0 {
		return left
	}
	return -1
}

func (c *clocks) timed() bool { return c.settings.TurnSeconds > 0 || c.settings.TurnHours > 0 }

func (c *clocks) ends(n game.Seat) time.Time {
	if c.settings.TurnHours > 0 {
		return c.now.Add(time.UnixMilli(c.seats[n].Deadline).Sub(c.date))
	}
	return c.seats[n].turnBegan.Add(seconds(c.settings.TurnSeconds))
}

// expire puts a bot in for each person who is due and has taken too long.
func (c *clocks) expire(people game.Seats, r *room) {
	for n := range (c.running & people &^ c.standingIn).All() {
		seat := &c.seats[n]
		if c.timed() && c.due(c.ends(n)) {
			if seat.Timeouts++; seat.Timeouts < maxTimeouts {
				c.putIn(n, wire.CauseClock)
			} else {
				c.putIn(n, wire.CauseAway)
			}
		} else if patience, waited := c.patienceFor(n, r); waited && c.due(later(seat.askedAt, r.leftAt[n]).Add(patience)) {
			c.putIn(n, wire.CauseAway)
		}
	}
}

// patienceFor returns how long a seat may keep the table waiting, unless nobody
// waits. Spectators alone are patient: the screen in the middle of a room must
// not have bots finish the game while the players' phones are locked.
func (c *clocks) patienceFor(n game.Seat, r *room) (patience time.Duration, waited bool) {
	switch anyone, player := r.waitingFor(n); {
	case c.settings.TurnHours > 0 || c.settings.NoStandIn:
		return 0, false
	case r.connected.Has(n):
		return idlePatience, player && c.settings.TurnSeconds == 0
	case player:
		return seconds(c.settings.StandInSeconds), true
	default:
		return max(idlePatience, seconds(c.settings.StandInSeconds)), anyone
	}
}

var pauses = map[wire.Pace]time.Duration{
	wire.PaceSlow: 1600 * time.Millisecond, wire.PaceNormal: 900 * time.Millisecond, wire.PaceFast: 350 * time.Millisecond,
}

// paused reports whether the deal or the last move has been in view for long
// enough that a seat's bot may make the next.
func (c *clocks) paused(n game.Seat, justDealt bool) bool {
	seat, pause := &c.seats[n], pauses[c.settings.Pace]
	if justDealt {
		pause *= 2
	} else if seat.askedAt.After(seat.turnBegan) { // the later moves of one turn
		pause = pause * 2 / 3
	}
	return c.due(seat.askedAt.Add(pause))
}
