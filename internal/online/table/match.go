package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// readyPatience is how long the first who is ready waits for the others.
	readyPatience = 30 * time.Second
	// interval is the pause between the games of a match that only bots play.
	interval = 5 * time.Second
)

// deal starts the next game, on top of whatever else has changed in next.
func (t *table) deal(next *state) error {
	record, err := next.deal()
	if err != nil {
		return err
	}
	if err := t.commit(next.change(dealEntry(record))); err != nil {
		return err
	}
	var events game.Log
	session := replay(record, func(log game.Log) { events = log })
	t.play = nil
	t.clearReady()
	t.adopt(next)
	t.showRoom()
	t.begin(session)
	t.pingAt = t.now.Add(min(t.pingAt.Sub(t.now), t.pingInterval()))
	t.showUpdate(events, game.Nobody, "")
	return nil
}

func (t *table) clearReady() {
	t.dealAt = time.Time{}
	for i := range t.people {
		t.people[i].ready = false
	}
}

func (t *table) ready(v *Visit) error {
	switch {
	case t.state.Phase != wire.PhaseBetween && t.state.Phase != wire.PhaseOver:
		return refuse(wire.CodeConflict, "No game has just ended.")
	case v.seats == 0 && v.who != t.host():
		return refuse(wire.CodeForbidden, "Only the players and the host can ask for the next game.")
	case t.state.Games >= maxTableGames:
		return errTableFull
	}
	t.resume(v.seats)
	for n := range v.seats.All() {
		t.people[n].ready = true
	}
	if t.dealAt.IsZero() {
		t.dealAt = t.now.Add(readyPatience)
	}
	t.changed = true
	return nil
}

// tendDeal deals if it is time, and reports whether it tried.
func (t *table) tendDeal() bool {
	if !t.timeToDeal() || t.state.Games >= maxTableGames {
		return false
	}
	_ = t.deal(t.state.clone()) // Only the store can refuse, and it is tried again.
	return true
}

func (t *table) timeToDeal() bool {
	if t.state.Phase == wire.PhaseLobby {
		return t.state.AutoStart && !t.state.hasFreeSeat()
	}
	people, awaited := 0, 0
	for n := range t.state.allSeats().All() {
		people += btoi(t.state.seat(n).Holder != "")
		awaited += btoi(t.connected.Has(n) && !t.automated(n) && !t.people[n].ready)
	}
	if t.dealAt.IsZero() {
		return people == 0 && t.state.Phase == wire.PhaseBetween && t.due(t.play.movedAt.Add(interval))
	}
	return awaited == 0 || t.due(t.dealAt)
}
