package table

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A slow table gives each turn hours, and goes on while nobody is there. So its
// clocks are part of its state, and are stored with whatever changes them.

const maxTurnHours = 14 * 24

var (
	errTheirTime = deny(wire.CodeForbidden, say.New("table.slow-seat", "In a slow game a player keeps their seat until they have missed two turns in a row."))
	errNoStandIn = deny(wire.CodeForbidden, say.New("table.no-stand-in", "At this table no bot stands in for a player who has not asked for one."))
)

// keptClock is what a slow table stores of a seat's clock.
type keptClock struct {
	// Deadline ends the turn of a seat that is due, in Unix milliseconds.
	Deadline int64 `json:"deadline,omitempty"`
	// Timeouts counts the turns in a row that the clock has ended.
	Timeouts int `json:"timeouts,omitempty"`
	// StandIn is why a bot stands in. With CauseClock it does so for one turn.
	StandIn wire.Cause `json:"standIn,omitempty"`
	// Told says that the seat's person has seen that it is their turn, or has been sent word.
	Told bool    `json:"told,omitempty"`
	Seen glimpse `json:"seen,omitzero"`
}

// A glimpse is how far a table had come when somebody last looked.
type glimpse struct {
	Game     int `json:"game"`
	Ply      int `json:"ply"`
	Finished int `json:"finished"` // games
}

func (s *state) slow() bool { return s.Setup.Settings.TurnHours > 0 }

// unattended reports whether a table goes on while nobody is at it.
func (s *state) unattended() bool { return s.slow() && s.people() != 0 && !s.CalledOff }

// stamp puts a slow table's clocks into a clone of its state.
func (s *state) stamp(c *clocks, session *game.Session) {
	if s.slow() && s.Phase != wire.PhaseLobby {
		s.Clocks, s.Waiting = c.kept(len(s.Seats)), &waiting{Turn: session.Turn(), Due: session.DueSeats()}
	}
}

// stampDeal is stamp for a game that is about to begin, on the clocks of the last.
func (s *state) stampDeal(c clocks, session *game.Session) {
	c.begin(s.Setup.Settings, session.DueSeats())
	s.stamp(&c, session)
}

// stampMove is stamp for a move that has been played, on the clocks from before it.
func (s *state) stampMove(c clocks, p *play, m game.Move, byPerson bool) {
	c.moved(m.Seat(), byPerson, p.shiftBy(m))
	s.stamp(&c, p.Session)
}

// commitClocked appends entries to the log, at a slow table with its clocks as they are.
func (t *table) commitClocked(entries [][]byte) error {
	if !t.state.slow() {
		return t.commit(entriesAlone(entries...))
	}
	next := t.state.clone()
	next.stamp(&t.clocks, t.play.Session)
	return t.saveQuietly(next, entries...)
}

func (c *clocks) kept(seats int) []keptClock {
	kept := make([]keptClock, seats)
	for i := range kept {
		kept[i] = c.seats[i+1].keptClock
	}
	return kept
}

func (c *clocks) restoreKept(kept []keptClock, people game.Seats) {
	for i, k := range kept {
		if !people.Has(game.Seat(i + 1)) {
			k.StandIn = ""
		}
		c.seats[i+1].keptClock = k
		c.putIn(game.Seat(i+1), k.StandIn)
	}
}

// nextWake returns when an unattended table has something to do, or 0.
func (s *state) nextWake() (wake int64) {
	switch {
	case s.Phase == wire.PhaseLobby && s.AutoStart && !s.hasFreeSeat():
		return atOnce
	case s.Games >= maxTableGames && !s.playing():
		return 0
	case s.Phase == wire.PhaseBetween, s.Phase == wire.PhaseOver && s.people()&^s.rematchSeats() == 0:
		return atOnce
	case !s.playing():
		return 0
	}
	for n := range s.Waiting.Due.All() {
		clock := s.Clocks[n-1]
		if s.seat(n).Holder == "" || clock.StandIn != "" || !clock.Told {
			return atOnce
		}
		if wake == 0 || clock.Deadline < wake {
			wake = clock.Deadline
		}
	}
	return wake
}

// timeLeft returns the least time that some seats of a slow table have, or 0 if none is waited for.
func (s *state) timeLeft(seats game.Seats, date time.Time) (left int) {
	if !s.slow() || !s.playing() || s.CalledOff {
		return 0
	}
	for n := range (seats & s.Waiting.Due & s.people()).All() {
		if clock := s.Clocks[n-1]; clock.StandIn == "" {
			if own := max(int(clock.Deadline-date.UnixMilli()), 1); left == 0 || own < left {
				left = own
			}
		}
	}
	return left
}

// mayUnseat returns nil, or why the host may not take a seat from its person.
func (t *table) mayUnseat(by identity, n game.Seat) error {
	s, holder := t.state, t.state.seat(n).Holder
	inMatch := s.playing() || s.Phase == wire.PhaseBetween
	if s.slow() && inMatch && holder != "" && holder != by && t.clocks.seats[n].StandIn != wire.CauseAway {
		return errTheirTime
	}
	return nil
}

// timeForSlowDeal waits a moment for those who are looking at a result. A
// rematch waits for everyone, since it may take weeks.
func (t *table) timeForSlowDeal() bool {
	if t.state.Phase == wire.PhaseOver {
		return t.state.people()&^t.state.rematchSeats() == 0
	}
	if !t.readiness.asked() {
		t.readiness.ask(0, t.now)
		t.room.changed = true
	}
	return t.readiness.settled(t.room.looking(), game.Everyone, &t.agenda)
}

func (t *table) askRematch(seats game.Seats) error {
	next := t.state.clone()
	for n := range seats.All() {
		next.seat(n).Rematch = true
	}
	first := t.state.rematchSeats() == 0 && seats != 0
	if err := t.save(next); err != nil {
		return err
	}
	if first {
		t.registry.tell(t.code, next, next.people()&^seats&^t.room.looking(), newsRematch)
	}
	return nil
}

// tellEnd tells a slow match's end to the players who are not looking.
func (t *table) tellEnd() {
	if s := t.state; s.slow() && s.Phase == wire.PhaseOver {
		t.registry.tell(t.code, s, s.people()&^t.room.looking(), newsOver)
	}
}

func (s *seating) rematchSeats() game.Seats {
	return s.where(func(place *seat) bool { return place.Rematch })
}

// look takes word that a connection's page has gone out of sight, or come back.
func (t *table) look(v *Visit, r *wire.Look) {
	back := v.away && !r.Away
	if v.away = r.Away; back && t.state.slow() {
		t.clocks.greet(v.seats)
		if t.show().missed(v) != nil {
			t.welcome(v, "")
		}
	}
}

// glance notes that a connection, which has just been heard from, shows the table as it is.
func (t *table) glance(v *Visit) {
	if !t.state.slow() || v.away || t.play == nil {
		return
	}
	for n := range v.seats.All() {
		clock := &t.clocks.seats[n]
		clock.Told, clock.Seen = true, glimpse{t.state.Games, t.play.ply, t.state.lastFinished()}
	}
}

// askWhoLooks pings a slow table's players after a move. One that answers has
// seen it; a phone that has been locked without a word does not.
func (t *table) askWhoLooks() {
	if !t.state.slow() {
		return
	}
	for _, v := range t.room.guests {
		if v.seats != 0 && !v.away {
			v.send(v.link.ping())
		}
	}
}

// missed returns what has happened since a player of a slow game last looked, or
// nil. Its Events is left for whoever replays the game.
func (s showing) missed(v *Visit) *wire.Missed {
	if !s.state.slow() || s.play == nil || v.seats == 0 || v.away {
		return nil
	}
	seen := s.clocks.seats[v.seats.After(game.Nobody)].Seen
	missed := wire.Missed{Games: s.state.lastFinished() - seen.Finished, Moves: s.play.ply}
	if seen.Game == s.state.Games {
		missed.Moves -= seen.Ply
	}
	if missed.Games <= 0 && missed.Moves <= 0 {
		return nil
	}
	return &missed
}

// keepClocks stores what has changed of a slow table's clocks without a move,
// and then sends word to those whose turn it is. So word goes at most once.
func (t *table) keepClocks() {
	if !t.state.slow() || t.play == nil || t.state.CalledOff {
		return
	}
	after, untold := t.clocks, game.Seats(0)
	for n := range (t.play.due &^ t.automated() &^ t.room.looking()).All() {
		if clock := &after.seats[n]; !clock.Told {
			clock.Told, untold = true, untold|game.SeatsOf(n)
		}
	}
	if slices.Equal(after.kept(len(t.state.Seats)), t.state.Clocks) {
		return
	}
	next := t.state.clone()
	next.stamp(&after, t.play.Session)
	if t.saveQuietly(next) == nil {
		t.clocks = after
		t.registry.tell(t.code, next, untold, newsTurn)
	}
}

// saveQuietly is save for a change that no guest is shown.
func (t *table) saveQuietly(next *state, entries ...[]byte) error {
	err := t.commit(next.change(entries...))
	if err == nil {
		t.state = next
	}
	return err
}
