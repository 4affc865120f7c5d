package table

import (
	"context"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A seat may be reserved for a player, who then sits down or declines. A
// challenge is a new table with such a seat.

// summonAgain keeps someone who sits and leaves over and over from ringing the host's phone.
const summonAgain = 5 * time.Minute

var (
	errReserved   = deny(wire.CodeForbidden, say.New("table.reserved", "That seat is reserved for somebody else."))
	errNotInLobby = deny(wire.CodeConflict, say.New("table.reserve-late", "A seat can be reserved only before play starts."))
	errNameless   = deny(wire.CodeForbidden, say.New("table.reserve-nameless", "Choose a name for yourself before you invite somebody."))
	errNotInvited = deny(wire.CodeConflict, say.New("table.not-reserved", "No seat at this table is reserved for you."))
)

// A reservation is never changed, so that clones of a state may share it.
type reservation struct {
	Who  identity `json:"who"`
	Name string   `json:"name"`
	Mark string   `json:"mark,omitempty"`
	// By is the ID of the player who made it.
	By string `json:"by"`
	// Declined leaves the seat to anyone, and tells the others why.
	Declined bool `json:"declined,omitempty"`
}

func (s seat) reserved() bool { return s.For != nil && !s.For.Declined }

func (s *seating) reservedSeats() game.Seats { return s.where((*seat).reserved) }

func (s *seating) reservedFor(who identity) game.Seats {
	return s.where(func(place *seat) bool { return place.reserved() && place.For.Who == who })
}

// reservedSeat returns the number of the seat that is kept for an identity, or 0.
func (s *seating) reservedSeat(who identity) int {
	for n := range s.reservedFor(who).All() {
		return int(n)
	}
	return 0
}

func (s *seating) unreserve(seats game.Seats) {
	for n := range seats.All() {
		s.seat(n).For = nil
	}
}

// reserve keeps a free seat for a player, at the wish of another.
func (s *state) reserve(n game.Seat, by identity, p player.Player) error {
	who := playerIdentity(p.ID)
	switch {
	case s.Phase != wire.PhaseLobby:
		return errNotInLobby
	case !s.seat(n).free():
		return errTaken
	case s.seatsOf(who)|s.reservedFor(who)&^game.SeatsOf(n) != 0, who == by:
		return deny(wire.CodeConflict, say.New("table.has-seat", "{name} has a place at this table already.", p.Name))
	}
	s.seat(n).For, s.Muster = &reservation{Who: who, Name: p.Name, Mark: p.Mark, By: by.player()}, true
	return nil
}

// invitee returns the player whom somebody wants at a table, if the table's club admits them.
func (r *Registry) invitee(ctx context.Context, club string, by identity, id string) (player.Player, error) {
	if by.player() == "" {
		return player.Player{}, errNameless
	}
	p, err := player.Find(ctx, r.Store, id)
	if err != nil {
		return p, err
	} else if p.Deleted {
		return p, player.ErrUnknown
	}
	access, err := r.accessTo(ctx, club, p.ID)
	if err == nil && !access.Sit {
		err = errNotMember
	}
	return p, err
}

// reserveFirst makes the reservations of a new table, and counts them against its host's limits.
func (r *Registry) reserveFirst(ctx context.Context, s *state, sitters []wire.Sitter) error {
	var invited []string
	for i, sitter := range sitters {
		if sitter.Player == "" {
			continue
		}
		p, err := r.invitee(ctx, s.Club, s.Host, sitter.Player)
		if err != nil {
			return err
		}
		if err := s.reserve(game.Seat(i+1), s.Host, p); err != nil {
			return err
		}
		invited = append(invited, p.ID)
	}
	if len(invited) == 0 {
		return nil
	}
	return r.countInvitations(ctx, s.Host.player(), invited...)
}

// invite puts a table on the lists of those for whom some seats are reserved, and tells them.
func (r *Registry) invite(ctx context.Context, code string, s *state, seats game.Seats) error {
	for n := range seats.All() {
		kept := s.seat(n).For
		by, err := player.Find(ctx, r.Store, kept.By)
		if err != nil {
			return err
		}
		if err := r.Store.PutListings(ctx, []store.Listing{{Device: kept.Who.player(), Code: code}}); err != nil {
			return err
		}
		r.notify(kept.Who, code, s, say.Prose("{name} challenges you to a game.", by.Name))
	}
	return nil
}

// Reserve keeps a seat for a player at the wish of the host, who holds the token.
// Seat 0 is the first that is open to anyone. It fails as [Registry.Visit] does.
func (r *Registry) Reserve(ctx context.Context, code, token string, request wire.Reservation) error {
	at, err := r.seenBy(ctx, code, token)
	if err != nil {
		return err
	} else if at.who != at.Host {
		return errNotHost
	}
	s := at.state
	p, err := r.invitee(ctx, s.Club, at.who, request.Player)
	if err != nil {
		return err
	}
	if s.reservedFor(playerIdentity(p.ID)) != 0 { // a repeat
		return r.Store.PutListings(ctx, []store.Listing{{Device: p.ID, Code: code}})
	}
	var n game.Seat
	reserve := func(next *state) (err error) {
		if n, err = next.seatOrFirstFree(request.Seat); err != nil {
			return err
		}
		return next.reserve(n, at.who, p)
	}
	// It is tried first, so that what cannot be done counts against no limit.
	if err := reserve(s.clone()); err != nil {
		return err
	}
	if err := r.countInvitations(ctx, at.player.ID, p.ID); err != nil {
		return err
	}
	err = r.run(ctx, code, func(t *table) error {
		s = t.state.clone()
		if who, _ := s.recognize(at.caller); who != s.Host {
			return errNotHost
		} else if err := reserve(s); err != nil {
			return err
		}
		return t.save(s)
	})
	if err != nil {
		return err
	}
	return r.invite(ctx, code, s, game.SeatsOf(n))
}

// Decline gives up the seat that is reserved for the holder of a token. With block,
// whoever reserved it can invite them no more. It fails as [Registry.Visit] does.
func (r *Registry) Decline(ctx context.Context, code, token string, block bool) error {
	at, err := r.seenBy(ctx, code, token)
	if err != nil {
		return err
	}
	var by string
	err = r.run(ctx, code, func(t *table) error {
		next := t.state.clone()
		who, _ := next.recognize(at.caller)
		seats := next.where(func(place *seat) bool { return place.For != nil && place.For.Who == who })
		if seats == 0 {
			return errNotInvited
		}
		for n := range seats.All() {
			kept := *next.seat(n).For
			kept.Declined, next.seat(n).For, by = true, &kept, kept.By
		}
		return t.save(next)
	})
	if err != nil || !block {
		return err
	}
	return r.blockInvitations(ctx, at.player.ID, by)
}

// musters reports whether a live table's players may have sat down at different times.
func (s *state) musters() bool { return !s.slow() && (s.Muster || s.Setup.Settings.Listed) }

// mustered reports whether those whom a full table is waiting for are there.
// People who agreed to play at different times must not be dealt in unawares. Only
// a tournament cannot wait for ever, for someone who came and went.
func (t *table) mustered() bool {
	switch s := t.state; {
	case !s.musters():
		return true
	case s.people()&^t.room.connected == 0:
		return true
	case !s.Arranged || s.Came != s.people() || t.room.connected == 0:
		return false
	}
	if !t.readiness.asked() {
		t.readiness.ask(0, t.now)
		t.room.changed = true
	}
	return t.readiness.settled(t.state.people(), t.room.connected, &t.agenda)
}

// summon tells the players who are not looking that a live table has all the others.
func (t *table) summon() {
	if s := t.state; s.musters() && s.AutoStart && !s.hasFreeSeat() && t.now.Sub(t.room.summonedAt) >= summonAgain {
		t.room.summonedAt = t.now
		t.registry.tell(t.code, s, s.people()&^t.room.looking(), newsSummons)
	}
}
