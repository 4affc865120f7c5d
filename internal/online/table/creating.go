package table

import (
	"context"
	"errors"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Create stores a new table, whose host holds the token, and returns its code.
func (r *Registry) Create(ctx context.Context, token string, request wire.NewTable) (string, error) {
	host, err := r.players.Identify(ctx, token)
	if err != nil {
		return "", err
	}
	for {
		code := NewCode()
		s, first, err := r.firstState(ctx, caller{player: host.Player, own: []identity{identify(code, token)}}, request)
		if err != nil {
			return "", err
		}
		if err := r.store(ctx, code, first); errors.Is(err, store.ErrExists) {
			continue
		} else if err != nil {
			return "", err
		}
		return code, r.invite(ctx, code, s, s.reservedSeats())
	}
}

func (r *Registry) firstState(ctx context.Context, maker caller, request wire.NewTable) (s *state, first store.Change, err error) {
	s = &state{Version: stateVersion, AutoStart: request.Start}
	s.Host, _ = s.recognize(maker)
	if err := r.joinClub(ctx, s, request.Club); err != nil {
		return nil, first, err
	}
	if request.Setup.Game == wire.FreeGame {
		first, err = s.layFree(maker.player, request)
	} else if err = r.seatFirst(ctx, s, maker, request); err == nil {
		first, err = s.firstChange(r.Now())
	}
	return s, first, err
}

// seatFirst sets a new table up, and fills or reserves its seats.
func (r *Registry) seatFirst(ctx context.Context, s *state, maker caller, request wire.NewTable) error {
	if g, err := r.Library.Find(request.Setup.Game); err == nil && request.Setup.Players == 0 {
		request.Setup.Players = seatsFor(g, len(request.Seats))
	}
	err := s.configure(r.Library, request.Setup)
	if err == nil && len(request.Seats) > len(s.Seats) {
		err = refuse(wire.CodeInvalid, "%d seats are filled, but the table has only %d.", len(request.Seats), len(s.Seats))
	}
	for i := 0; i < len(request.Seats) && err == nil; i++ {
		switch sitter := request.Seats[i]; {
		case sitter.Player != "": // reserved below
		case sitter.Bot != "":
			err = s.seatBot(game.Seat(i+1), s.rules.Game, sitter.Bot)
		case sitter.Name != "":
			err = s.seatPerson(game.Seat(i+1), s.Host, sitter.Name)
		}
	}
	if err != nil {
		return err
	}
	s.mark(maker.player)
	return r.reserveFirst(ctx, s, request.Seats)
}

func (r *Registry) store(ctx context.Context, code string, first store.Change) error {
	held, err := r.Store.Create(ctx, code, first)
	if err != nil {
		return err
	}
	held.Release() // The table will live wherever its first socket arrives.
	r.metrics.created.Inc()
	return nil
}

// firstChange returns the commit that makes a table, and deals if that waits for nothing.
func (s *state) firstChange(date time.Time) (store.Change, error) {
	if s.Setup.Settings.Listed {
		s.Opened = date.UnixMilli()
	}
	if !s.AutoStart || s.hasFreeSeat() || s.Arranged && !s.slow() {
		return s.change(), nil
	}
	record, err := s.deal()
	if err != nil {
		return store.Change{}, err
	}
	if s.slow() {
		s.stampDeal(clocks{agenda: &agenda{date: date}}, replay(record, func(game.Log) {}))
	}
	return s.change(dealEntry(record)), nil
}
