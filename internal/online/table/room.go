package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const maxAskers = 8

var errTurnedDown = deny(wire.CodeForbidden, say.New("seat.turned-down", "The host has not let you in. You can sit down when this game is over."))

// room is who is at the table. None of it is stored: it is true only of the
// connections that this process has.
type room struct {
	*agenda
	guests     []*Visit
	emptySince time.Time
	// attendedAt is when a player or the host was last here.
	attendedAt time.Time
	// summonedAt is when those who are not here were last sent for.
	summonedAt time.Time
	// connected holds the seats whose person has a connection.
	connected game.Seats
	leftAt    [game.MaxPlayers + 1]time.Time // by seat
	// deputy acts as host while the host is away.
	deputy     identity
	hostHere   bool
	hostLeftAt time.Time
	askers     []asker
	asked      int // numbers the askers
	pingAt     time.Time
	// changed says that guests have not seen the room as it is.
	changed bool
}

// An asker is waiting for the host's yes.
type asker struct {
	wire.Asker
	who identity
}

func (r *room) enter(v *Visit, s *state) {
	if len(r.guests) == 0 {
		r.hostLeftAt, r.pingAt = r.now, r.now.Add(pingInterval(s))
	}
	v.present, v.link.heard = true, r.now
	r.guests = append(r.guests, v)
	r.countHeads(s)
}

func (r *room) leave(v *Visit, s *state) {
	v.present = false
	// A new slice, since a caller may be ranging over the old.
	r.guests = slices.DeleteFunc(slices.Clone(r.guests), func(g *Visit) bool { return g == v })
	r.emptySince = r.now
	r.countHeads(s)
}

// backdate counts a person whose connection died as gone from when they were last heard.
func (r *room) backdate(v *Visit, s *state) {
	for n := range (v.seats &^ r.connected).All() {
		r.leftAt[n] = v.link.heard
	}
	if v.who == s.Host && !r.hostHere {
		r.hostLeftAt = v.link.heard
	}
}

// countHeads notes who is here, after any change of connections or seats.
func (r *room) countHeads(s *state) {
	if r.attended() {
		r.attendedAt = r.now
	}
	var connected game.Seats
	hostHere := false
	for _, v := range r.guests {
		connected |= v.seats
		hostHere = hostHere || v.who == s.Host
	}
	for n := range (r.connected &^ connected).All() {
		r.leftAt[n] = r.now
	}
	if r.hostHere && !hostHere {
		r.hostLeftAt = r.now
	}
	if hostHere || s.seatsOf(r.deputy)&connected == 0 {
		r.deputy = ""
	}
	r.askers = slices.DeleteFunc(r.askers, func(a asker) bool {
		return !s.mustAsk(a.who) || !s.freeSeats().Has(game.Seat(a.Seat)) || len(r.tabsOf(a.who)) == 0
	})
	r.connected, r.hostHere, r.changed = connected, hostHere, true
}

func (r *room) attended() bool { return r.connected != 0 || r.hostHere }

// looking returns the seats whose person has the table in sight.
func (r *room) looking() (seats game.Seats) {
	for _, v := range r.guests {
		if !v.away {
			seats |= v.seats
		}
	}
	return seats
}

// tabsOf returns an identity's connections, oldest first.
func (r *room) tabsOf(who identity) []*Visit {
	return slices.DeleteFunc(slices.Clone(r.guests), func(g *Visit) bool { return g.who != who })
}

func (r *room) spectators() (count int) {
	for _, v := range r.guests {
		if v.seats == 0 {
			count++
		}
	}
	return count
}

// waitingFor reports whether anyone but a seat's own person is here, and whether a player is.
func (r *room) waitingFor(n game.Seat) (anyone, player bool) {
	for _, v := range r.guests {
		if !v.seats.Has(n) {
			anyone, player = true, player || v.seats != 0
		}
	}
	return anyone, player
}

// host returns who may act as host just now.
func (r *room) host(s *state) identity { return cmp.Or(r.deputy, s.Host) }

// lendHost lends the role to a player while the host is away. It is only lent,
// because a host who steps out to send the link should come back as host. Where
// nobody expects the host to stay, it is not lent at all.
func (r *room) lendHost(s *state) {
	if r.hostHere || r.deputy != "" || r.connected == 0 || s.slow() || s.Arranged || s.Phase == wire.PhaseLobby && s.musters() {
		return
	}
	if r.due(r.hostLeftAt.Add(seconds(s.Setup.Settings.StandInSeconds))) {
		r.deputy, r.changed = s.seat(r.connected.After(game.Nobody)).Holder, true
	}
}

// ask puts someone before the host. Asking again takes a new number, so that a
// yes is always to the name and the seat that the host read.
func (r *room) ask(who identity, n game.Seat, name string) error {
	if slices.ContainsFunc(r.askers, func(a asker) bool { return a.who == who && a.Seat == int(n) && a.Name == name }) {
		r.changed = true // A repeat is answered too.
		return nil
	}
	r.askers = slices.DeleteFunc(r.askers, func(a asker) bool { return a.who == who })
	if len(r.askers) >= maxAskers {
		return deny(wire.CodeLimit, say.New("seat.queue", "Too many are waiting for the host's answer. Try again later."))
	}
	r.asked++
	r.askers, r.changed = append(r.askers, asker{wire.Asker{Number: r.asked, Seat: int(n), Name: name}, who}), true
	return nil
}

func (r *room) asker(number int) (asker, bool) {
	if i := slices.IndexFunc(r.askers, func(a asker) bool { return a.Number == number }); i >= 0 {
		return r.askers[i], true
	}
	return asker{}, false
}

func (r *room) hasAsked(who identity) bool {
	return slices.ContainsFunc(r.askers, func(a asker) bool { return a.who == who })
}

// turnDown takes an asker off the list, and returns its connections.
func (r *room) turnDown(who identity) []*Visit {
	r.askers, r.changed = slices.DeleteFunc(r.askers, func(a asker) bool { return a.who == who }), true
	tabs := r.tabsOf(who)
	for _, v := range tabs {
		v.turnedDown = true
	}
	return tabs
}
