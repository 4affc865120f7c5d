package table

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// maxBans bounds a table's state; past it the oldest ban lapses.
const maxBans = 100

// host returns who may act as host just now.
func (t *table) host() identity { return cmp.Or(t.deputy, t.state.Host) }

// tendHost lends the role to a player while the host is away. It is only lent,
// because a host who steps out to send the link should come back as host.
func (t *table) tendHost() {
	if t.hostHere || t.deputy != "" || t.connected == 0 {
		return
	}
	if t.due(t.hostLeftAt.Add(seconds(t.settings().StandInSeconds))) {
		t.deputy, t.changed = t.state.seat(t.connected.After(game.Nobody)).Holder, true
	}
}

// heir returns who is host after the host has left: a player who is here, any
// player, or else nobody until the next person sits.
func (t *table) heir(next *state) identity {
	for _, seats := range []game.Seats{t.connected, next.allSeats()} {
		for n := range seats.All() {
			if holder := next.seat(n).Holder; holder != "" {
				return holder
			}
		}
	}
	return ""
}

func (t *table) configure(r *wire.Configure) error {
	if phase := t.state.Phase; phase != wire.PhaseLobby && phase != wire.PhaseOver {
		return refuse(wire.CodeConflict, "The setup cannot change until the match is over.")
	}
	next := t.state.clone()
	if err := next.configure(t.registry.Library, r.Setup); err != nil {
		return err
	}
	if err := t.save(next); err != nil {
		return err
	}
	t.clearReady()
	return nil
}

func (t *table) addBot(r *wire.AddBot) error {
	next := t.state.clone()
	n, err := next.seatOrFirstFree(r.Seat)
	if err != nil {
		return err
	}
	if err := next.seatBot(n, r.Bot); err != nil {
		return err
	}
	return t.save(next)
}

func (t *table) remove(v *Visit, r *wire.Remove) error {
	next := t.state.clone()
	n, err := next.seatNumbered(r.Seat)
	if err != nil {
		return err
	}
	removed := next.seat(n).Holder
	*next.seat(n) = seat{}
	if r.Ban && removed != "" && removed != v.who {
		for other := range next.seatsOf(removed).All() {
			*next.seat(other) = seat{}
		}
		next.Banned = append(next.Banned[max(len(next.Banned)+1-maxBans, 0):], removed)
	}
	if removed == next.Host && next.seatsOf(removed) == 0 {
		next.Host = v.who
	}
	return t.save(next)
}

func (t *table) makeHost(r *wire.MakeHost) error {
	next := t.state.clone()
	n, err := next.seatNumbered(r.Seat)
	if err != nil {
		return err
	}
	if next.Host = next.seat(n).Holder; next.Host == "" {
		return refuse(wire.CodeConflict, "Only a person can be the host.")
	}
	return t.save(next)
}

func (t *table) start(r *wire.Start) error {
	if t.state.Phase != wire.PhaseLobby {
		return refuse(wire.CodeConflict, "Play has started already.")
	}
	next := t.state.clone()
	for r.Bot != "" && next.hasFreeSeat() {
		n, _ := next.seatOrFirstFree(0)
		if err := next.seatBot(n, r.Bot); err != nil {
			return err
		}
	}
	setup := next.Setup
	if setup.Players = len(slices.DeleteFunc(slices.Clone(next.Seats), seat.free)); setup.Players < game.MinPlayers {
		return refuse(wire.CodeConflict, "A game needs at least %d players. Invite someone, or add a bot.", game.MinPlayers)
	}
	if err := next.configure(t.registry.Library, setup); err != nil {
		return err
	}
	return t.deal(next)
}
