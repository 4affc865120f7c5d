package table

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// How connections come to a table, and go.

// maxTabs is the most connections that one player, or one token, has to one table.
const maxTabs = 8

func (t *table) arrive(v *Visit, came *arrival) {
	hello, token := came.hello, came.hello.Token
	v.token, v.brief, v.away = token, hello.Brief, hello.Away
	if bye := t.admit(v, came.recognition); bye != nil {
		v.send(*bye)
		v.peer.Close()
		return
	}
	if len(t.room.guests) == 0 { // Time stands still while nobody is at the table.
		t.clocks.restart()
		t.readiness.endedAt = t.now
		t.race.restart(errStale)
	}
	t.clocks.greet(v.seats)
	// The welcome's log must agree with its room. If the store refuses, both follow later.
	_ = t.tellStandIns()
	t.room.enter(v, t.state)
	if hello.FromCookie {
		token = ""
	}
	t.welcome(v, token)
	t.show().room(v)
}

// admit returns nil, or why the visitor may not come in.
func (t *table) admit(v *Visit, answer recognition) *wire.Bye {
	if err := CheckToken(v.token); err != nil {
		return &wire.Bye{Code: wire.CodeInvalid, Text: err.Error()}
	}
	if bye := t.identifyVisitor(v, answer); bye != nil {
		return bye
	}
	v.place(t.state)
	if bye := t.unwelcome(v); bye != nil {
		return bye
	}
	most := t.registry.MaxSpectators
	if t.state.hasFreeSeat() {
		most += game.MaxPlayers
	}
	if v.seats == 0 && v.who != t.state.Host && t.room.spectators() >= most {
		return wire.Bye{Code: wire.CodeLimit}.Saying(say.New("bye.crowded", "This table has as many spectators as it can take."))
	}
	// The oldest tab goes, so that dead connections never keep a player out.
	if tabs := t.room.tabsOf(v.who); len(tabs) >= maxTabs {
		t.dismiss(tabs[0], *wire.Bye{Code: wire.CodeLimit}.Saying(say.New("bye.tabs", "This table is open in too many of your tabs.")))
	}
	return nil
}

// unwelcome returns nil, or why the visitor may not stay.
func (t *table) unwelcome(v *Visit) *wire.Bye {
	switch s := t.state; {
	case !v.access.See && !s.belongs(v.who):
		return byeNotMember
	case s.CalledOff:
		return byeCalledOff
	case s.bars(v.who):
		return wire.Bye{Code: wire.CodeRemoved}.Saying(say.New("bye.removed", "The host has removed you from this table."))
	case s.mayWatch(v) || s.hasFreeSeat() || s.offered(t.now) != 0:
		return nil
	case s.Sitters.of(v.who).Lost == wire.CauseMoved:
		return wire.Bye{Code: wire.CodeForbidden}.Saying(say.New("bye.seat-moved", "Your seat has moved to another device, and this table has no spectators."))
	case s.Sitters.of(v.who).Lost == wire.CauseRemoved:
		return wire.Bye{Code: wire.CodeForbidden}.Saying(say.New("bye.unseated", "The host has removed you from your seat, and this table has no spectators."))
	}
	return wire.Bye{Code: wire.CodeForbidden}.Saying(say.New("bye.no-room", "Every seat is taken, and this table has no spectators."))
}

// welcome starts a connection afresh, with the seats that it has now.
func (t *table) welcome(v *Visit, token string) {
	t.reportJoined(v)
	t.show().welcome(v, token)
	t.welcomeFree(v)
	t.glance(v)
	if t.state.rules.Game.RealTime != nil {
		v.send(v.link.ping())
	}
	if t.state.mayWatch(v) {
		t.race.greet(v)
	}
}

func (t *table) reportJoined(v *Visit) {
	if v.token == "" || v.seats == 0 && v.who != t.state.Host {
		return
	}
	if t.registry.Joined != nil {
		t.registry.Joined(v.token, t.code)
	}
	v.token = ""
}

func (t *table) dismiss(v *Visit, bye wire.Bye) {
	v.send(bye)
	v.peer.Close()
	t.depart(v)
}

func (t *table) depart(v *Visit) {
	if v.present {
		t.room.leave(v, t.state)
		t.race.forget(v)
	}
}

// tendLinks pings every connection, and drops those that died without closing.
func (t *table) tendLinks() {
	if !t.due(t.room.pingAt) {
		return
	}
	interval := pingInterval(t.state)
	t.room.pingAt = t.now.Add(interval)
	t.due(t.room.pingAt)
	for _, v := range t.room.guests {
		if t.now.Sub(v.link.heard) > silence {
			t.dismiss(v, byeSilent)
			t.room.backdate(v, t.state)
		} else if v.link.needsPing(t.now, interval) {
			v.send(v.link.ping())
		}
	}
}

// adopt makes a committed state the table's own. Whoever it gives other seats
// starts afresh, so that nothing of one seat is ever sent to its last holder.
func (t *table) adopt(next *state) {
	for n := range (t.state.allSeats() | next.allSeats()).All() {
		if !(t.state.allSeats() & next.allSeats()).Has(n) || t.state.seat(n).Holder != next.seat(n).Holder {
			t.clocks.reseat(n)
			t.readiness.ready &^= game.SeatsOf(n)
			t.room.leftAt[n] = t.now
		}
	}
	if next.Host != t.state.Host {
		t.room.deputy, t.room.hostLeftAt = "", t.now
	}
	before := t.state
	t.state = next
	if next.Phase == wire.PhaseLobby {
		t.play = nil
	}
	var reseated []*Visit
	for _, v := range t.room.guests {
		watched, held := before.mayWatch(v), v.seats
		if v.place(next); v.seats != held || next.mayWatch(v) != watched {
			reseated = append(reseated, v)
		}
	}
	for _, v := range t.room.guests {
		if bye := t.unwelcome(v); bye != nil {
			t.dismiss(v, *bye)
		}
	}
	t.room.countHeads(next)
	for _, v := range reseated {
		if v.present {
			t.welcome(v, "")
		}
	}
}
