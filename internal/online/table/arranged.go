package table

import (
	"context"
	"errors"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// An arranged table is made by the server, for one match between given players.
// It has no host, and its seats never change hands.

var (
	errArranged  = deny(wire.CodeForbidden, say.New("table.arranged", "This table was arranged for one match between these players, so that cannot be changed."))
	byeCalledOff = farewell(wire.CodeCalledOff, say.New("table.called-off", "This table has been called off."))
)

// An Arrangement describes a table to be made.
type Arrangement struct {
	// Code comes from [NewCode]. The caller stores it first, and so can ask again after a crash.
	Code  string
	Setup wire.Setup
	Seats []Entrant // seat n is Seats[n-1]
	Club  string
	// Tag is copied to the table's results.
	Tag  string
	Home wire.Link
}

// An Entrant is a player's ID, and the name for their seat.
type Entrant struct{ Player, Name string }

// CheckSetup returns a setup with every default filled in, or a [*Refusal].
func (r *Registry) CheckSetup(s wire.Setup) (wire.Setup, error) {
	s, _, err := checkSetup(r.Library, s)
	return s, err
}

// Arrange makes a table, puts it on its players' lists and tells them. A slow one
// is dealt at once. Asking again is harmless; a code that another table has is [store.ErrExists].
func (r *Registry) Arrange(ctx context.Context, a Arrangement) error {
	s, err := r.arranged(ctx, a)
	if err != nil {
		return err
	}
	first, err := s.firstChange(r.Now())
	if err != nil {
		return err
	}
	if err := r.store(ctx, a.Code, first); err == nil {
		// Whoever is due in a slow game is told so, once the table wakes.
		r.tell(a.Code, s, s.people()&^s.dueSeats(), newsArranged)
	} else if !errors.Is(err, store.ErrExists) {
		return err
	} else if there, err := r.readHead(ctx, a.Code); err != nil {
		return err
	} else if !there.Arranged || there.Tag != a.Tag {
		return store.ErrExists
	}
	var listings []store.Listing
	for n := range s.people().All() {
		if isOwn(s.Seats, n) {
			listings = append(listings, store.Listing{Device: s.seat(n).Holder.player(), Code: a.Code})
		}
	}
	return r.Store.PutListings(ctx, listings)
}

func (r *Registry) arranged(ctx context.Context, a Arrangement) (*state, error) {
	if code, ok := ParseCode(a.Code); !ok || code != a.Code {
		return nil, errors.New("an arranged table needs a code from NewCode")
	}
	s := &state{Version: stateVersion, AutoStart: true, Muster: true, Arranged: true, Club: a.Club, Tag: a.Tag, Home: a.Home}
	a.Setup.Players, a.Setup.Settings.Listed = len(a.Seats), false
	if err := s.configure(r.Library, a.Setup); err != nil {
		return nil, err
	}
	for i, entrant := range a.Seats {
		p, err := player.Find(ctx, r.Store, entrant.Player)
		if err != nil {
			return nil, err
		}
		n := game.Seat(i + 1)
		if err := s.seatPerson(n, playerIdentity(p.ID), entrant.Name); err != nil {
			return nil, err
		}
		s.seat(n).Mark = p.Mark
	}
	if s.hasFreeSeat() {
		return nil, errors.New("an arranged table needs its players")
	}
	return s, nil
}

// mayRequest returns nil, or why an arranged table does not take a request.
func (s *state) mayRequest(request wire.Request) error {
	switch request.(type) {
	case *wire.Sit, *wire.Leave, *wire.Offer, *wire.Claim:
	case *wire.Ready:
		if s.Phase != wire.PhaseOver {
			return nil
		}
	default:
		return nil
	}
	if s.Arranged {
		return errArranged
	}
	return nil
}

// keepAttendance stores who has come to an arranged table.
func (t *table) keepAttendance() {
	if s := t.state; s.Arranged && t.room.connected&^s.Came != 0 {
		next := s.clone()
		next.Came |= t.room.connected
		if t.saveQuietly(next) == nil && next.Phase == wire.PhaseLobby && next.Came == next.people() {
			t.summon()
		}
	}
}

// Attendance is how far an arranged table has come.
type Attendance struct {
	Phase     wire.Phase
	CalledOff bool
	// Absent has the IDs of the players who have never opened it.
	Absent []string
}

// Attendance reads an arranged table from the store, whichever process holds it.
func (r *Registry) Attendance(ctx context.Context, code string) (Attendance, error) {
	s, err := r.readHead(ctx, code)
	if err != nil {
		return Attendance{}, err
	}
	a := Attendance{Phase: s.Phase, CalledOff: s.CalledOff}
	for n := range (s.people() &^ s.Came).All() {
		a.Absent = append(a.Absent, s.seat(n).Holder.player())
	}
	return a, nil
}

// CallOff closes a table for good, unless its match is over. If another process
// holds the table, that one closes it within a second or so.
func (r *Registry) CallOff(ctx context.Context, code string) error {
	if err := r.Store.OrderCallOff(ctx, code); err != nil {
		return err
	}
	_ = r.closeTable(ctx, code) // The order stands until it has been carried out.
	return nil
}

func (r *Registry) closeTable(ctx context.Context, code string) error {
	err := r.run(ctx, code, func(t *table) error {
		if t.state.CalledOff || t.state.Phase == wire.PhaseOver {
			return nil
		}
		next := t.state.clone()
		next.CalledOff = true
		if err := t.save(next); err != nil {
			return err
		}
		t.bots.forget(game.Everyone)
		return nil
	})
	if err != nil {
		return err
	}
	return r.Store.ForgetCallOff(ctx, code)
}
