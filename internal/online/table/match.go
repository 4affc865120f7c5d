package table

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// How a table goes from the lobby to a game, and from one game to the next.

// interval is the pause between the games of a match that only bots play.
const interval = 5 * time.Second

func (t *table) configure(r *wire.Configure) error {
	if phase := t.state.Phase; phase != wire.PhaseLobby && phase != wire.PhaseOver {
		return deny(wire.CodeConflict, say.New("table.setup-fixed", "The setup cannot change until the match is over."))
	}
	next := t.state.clone()
	if err := next.configure(t.registry.Library, r.Setup); err != nil {
		return err
	}
	if err := t.save(next); err != nil {
		return err
	}
	t.readiness.clear()
	return nil
}

func (t *table) start(r *wire.Start) error {
	if t.state.Phase != wire.PhaseLobby {
		return deny(wire.CodeConflict, say.New("table.started", "Play has started already."))
	}
	next, g := t.state.clone(), t.state.rules.Game
	for r.Bot != "" && next.hasFreeSeat() {
		if err := next.seatBot(next.freeSeats().After(game.Nobody), g, r.Bot); err != nil {
			return err
		}
	}
	setup := next.Setup
	if setup.Players -= next.freeSeats().Len(); !slices.Contains(g.PlayerCounts(), setup.Players) {
		return deny(wire.CodeConflict, say.New("table.too-few", "{game} is for {players}. Invite someone, or add a bot.", say.Term(g.Title), say.Players(g.PlayerCounts())))
	}
	if err := next.configure(t.registry.Library, setup); err != nil {
		return err
	}
	return t.deal(next)
}

// deal starts the next game, on top of whatever else has changed in next.
func (t *table) deal(next *state) error {
	record, err := next.deal()
	if err != nil {
		return err
	}
	var events game.Log
	session := replay(record, func(log game.Log) { events = log })
	next.stampDeal(t.clocks, session)
	if err := t.commit(next.change(dealEntry(record))); err != nil {
		return err
	}
	t.play = nil
	t.readiness.clear()
	t.adopt(next)
	t.show().room(nil)
	t.begin(newPlay(session, next))
	t.room.pingAt = t.now.Add(min(t.room.pingAt.Sub(t.now), pingInterval(next)))
	t.show().update(events, game.Nobody, "")
	t.askWhoLooks()
	return nil
}

// begin makes a game, new or loaded, the table's.
func (t *table) begin(p *play) {
	t.play, t.readiness.endedAt = p, t.now
	t.clocks.begin(t.state.Setup.Settings, p.due)
	if t.state.rules.Game.RealTime != nil && t.state.playing() {
		t.race = newRace(t, p, &t.room, t.state.Setup.Settings.OpenMillis)
	}
}

func (t *table) ready(v *Visit) error {
	switch {
	case t.state.Phase != wire.PhaseBetween && t.state.Phase != wire.PhaseOver:
		return deny(wire.CodeConflict, say.New("table.not-ended", "No game has just ended."))
	case v.seats == 0 && v.who != t.room.host(t.state):
		return deny(wire.CodeForbidden, say.New("table.next-players", "Only the players and the host can ask for the next game."))
	case t.state.Games >= maxTableGames:
		return errTableFull
	}
	t.clocks.greet(v.seats)
	if t.state.unattended() && t.state.Phase == wire.PhaseOver {
		return t.askRematch(v.seats)
	}
	t.readiness.ask(v.seats, t.now)
	t.room.changed = true
	return nil
}

// tendDeal deals if it is time, and reports whether it tried.
func (t *table) tendDeal() bool {
	if !t.timeToDeal() || t.state.Games >= maxTableGames {
		return false
	}
	_ = t.deal(t.state.clone())
	return true
}

func (t *table) timeToDeal() bool {
	switch s := t.state; {
	case s.Phase == wire.PhaseLobby:
		return s.AutoStart && !s.hasFreeSeat() && t.mustered()
	case s.unattended():
		return t.timeForSlowDeal()
	case t.readiness.asked():
		return t.readiness.settled(s.people()&^t.clocks.standingIn, t.room.connected, &t.agenda)
	default:
		return s.people() == 0 && s.Phase == wire.PhaseBetween && t.due(t.readiness.endedAt.Add(interval))
	}
}
