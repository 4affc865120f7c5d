package table

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// maxTabs is the most connections that one token has to one table.
const maxTabs = 8

// room is who is at the table. None of it is stored: it is true only of the
// connections that this process has.
type room struct {
	guests     []*Visit
	emptySince time.Time
	// connected holds the seats whose person has a connection.
	connected game.Seats
	people    [game.MaxPlayers + 1]person // by seat
	// deputy acts as host while the host is away.
	deputy     identity
	hostHere   bool
	hostLeftAt time.Time
	// dealAt is when the next game is dealt although not everyone is ready.
	dealAt time.Time
	said   []wire.Said
	pingAt time.Time
	// changed says that guests have not seen the room as it is.
	changed bool
}

// person is what the table remembers of whoever holds a seat.
type person struct {
	leftAt  time.Time
	standIn standIn
	// timeouts counts the turns in a row that the clock has ended.
	timeouts int
	ready    bool
}

func newRoom(now time.Time) room { return room{emptySince: now, hostLeftAt: now} }

func (t *table) arrive(v *Visit, hello *wire.Hello) {
	token := hello.Token
	if token == "" {
		token = NewToken()
	}
	v.who, v.brief = identify(t.id, token), hello.Brief
	v.seats = t.state.seatsOf(v.who)
	if bye := t.admit(v, token); bye != nil {
		v.send(*bye)
		v.peer.Close()
		return
	}
	if len(t.guests) == 0 {
		t.reopen()
	}
	v.present, v.link.heard = true, t.now
	t.guests = append(t.guests, v)
	t.countHeads()
	t.resume(v.seats)
	t.welcome(v, token)
	t.showRoomExcept(v)
	t.greetCaller(v)
}

// reopen restarts the clocks, which stand still while nobody is at the table.
func (t *table) reopen() {
	t.hostLeftAt, t.pingAt = t.now, t.now.Add(t.pingInterval())
	if t.play != nil {
		t.play.movedAt, t.play.turnBegan = t.now, t.now
		t.restartCard(errStale)
	}
}

// admit returns nil, or why the visitor may not come in.
func (t *table) admit(v *Visit, token string) *wire.Bye {
	if err := CheckToken(token); err != nil {
		return &wire.Bye{Code: wire.CodeInvalid, Text: err.Error()}
	}
	if bye := t.unwelcome(v); bye != nil {
		return bye
	}
	if v.seats == 0 && v.who != t.state.Host && t.spectators() >= t.registry.MaxSpectators+game.MaxPlayers*btoi(t.state.hasFreeSeat()) {
		return &wire.Bye{Code: wire.CodeLimit, Text: "This table has as many spectators as it can take."}
	}
	// The oldest tab goes, so that dead connections never keep a player out.
	tabs := slices.DeleteFunc(slices.Clone(t.guests), func(g *Visit) bool { return g.who != v.who })
	if len(tabs) >= maxTabs {
		t.dismiss(tabs[0], wire.Bye{Code: wire.CodeLimit, Text: "This table is open in too many of your tabs."})
	}
	return nil
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// unwelcome returns nil, or why the visitor may not stay.
func (t *table) unwelcome(v *Visit) *wire.Bye {
	offered := func(s seat) bool { return s.OfferEnds > t.now.Unix() }
	switch {
	case slices.Contains(t.state.Banned, v.who):
		return &wire.Bye{Code: wire.CodeRemoved, Text: "The host has removed you from this table."}
	case !t.mayWatch(v) && !t.state.hasFreeSeat() && !slices.ContainsFunc(t.state.Seats, offered):
		return &wire.Bye{Code: wire.CodeForbidden, Text: "Every seat is taken, and this table has no spectators."}
	}
	return nil
}

// mayWatch is false for someone who is let in only to take a seat.
func (t *table) mayWatch(v *Visit) bool {
	return v.seats != 0 || !t.settings().NoSpectators || v.who == t.state.Host
}

func (t *table) dismiss(v *Visit, bye wire.Bye) {
	v.send(bye)
	v.peer.Close()
	t.depart(v)
}

func (t *table) depart(v *Visit) {
	if !v.present {
		return
	}
	v.present = false
	// A new slice, since a caller may be ranging over the old.
	t.guests = slices.DeleteFunc(slices.Clone(t.guests), func(g *Visit) bool { return g == v })
	t.emptySince = t.now
	t.countHeads()
	t.forgetCaller(v)
}

// countHeads notes who is here, after any change of connections or seats.
func (t *table) countHeads() {
	var connected game.Seats
	hostHere := false
	for _, v := range t.guests {
		connected |= v.seats
		hostHere = hostHere || v.who == t.state.Host
	}
	for n := range (t.connected &^ connected).All() {
		t.people[n].leftAt = t.now
	}
	if t.hostHere && !hostHere {
		t.hostLeftAt = t.now
	}
	if hostHere || t.state.seatsOf(t.deputy)&connected == 0 {
		t.deputy = ""
	}
	t.connected, t.hostHere, t.changed = connected, hostHere, true
}

func (t *table) spectators() (count int) {
	for _, v := range t.guests {
		count += btoi(v.seats == 0)
	}
	return count
}

// adopt makes a committed state the table's own. Whoever it gives other seats
// starts afresh, so that nothing of one seat is ever sent to its last holder.
func (t *table) adopt(next *state) {
	for n := range next.allSeats().All() {
		if !t.state.allSeats().Has(n) || t.state.seat(n).Holder != next.seat(n).Holder {
			t.people[n] = person{leftAt: t.now}
		}
	}
	if next.Host != t.state.Host {
		t.deputy, t.hostLeftAt = "", t.now
	}
	t.state = next
	if next.Phase == wire.PhaseLobby {
		t.play = nil
	}
	var reseated []*Visit
	for _, v := range t.guests {
		seats := next.seatsOf(v.who)
		if seats != v.seats {
			v.seats, reseated = seats, append(reseated, v)
		}
	}
	for _, v := range t.guests {
		if bye := t.unwelcome(v); bye != nil {
			t.dismiss(v, *bye)
		}
	}
	t.countHeads()
	for _, v := range reseated {
		if v.present {
			t.welcome(v, "")
			t.greetCaller(v)
		}
	}
}

func (t *table) describe() wire.Room {
	s := t.state
	room := wire.Room{ID: t.id, Setup: s.Setup, Phase: s.Phase, Spectators: t.spectators(), Match: s.matchNumber(), Score: s.score(), Clock: t.clockLeft()}
	for n := range s.allSeats().All() {
		place := s.seat(n)
		room.Seats = append(room.Seats, wire.Seat{
			Seat: int(n), Name: place.Name, Taken: place.Holder != "", Bot: place.Bot,
			Host: place.Holder != "" && place.Holder == t.host(), Connected: t.connected.Has(n), Ready: t.people[n].ready,
			StandIn: s.Phase != wire.PhaseLobby && place.Bot == "" && t.automated(n),
		})
	}
	return room
}

func (t *table) you(v *Visit) wire.You {
	return wire.You{Seats: numbers(v.seats), Host: v.who == t.host()}
}
