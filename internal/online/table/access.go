package table

import (
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// This file is all that decides who may come to see what. Within one game a
// device sees one hand, or those that shared a device at the deal.

var (
	errSecondHand = deny(wire.CodeForbidden, say.New("seat.second-hand", "This device has seen another hand in this game, so it cannot take that seat until the game is over."))
	errMustAsk    = deny(wire.CodeForbidden, say.New("seat.must-ask", "During a game at this table, a newcomer needs the host's yes to take a seat."))
	errWhichSeat  = deny(wire.CodeConflict, say.New("seat.which", "Several seats are free, each with its own hand. Say which you want."))
)

// mayWatch is false for someone who is let in only to take a seat.
func (s *state) mayWatch(v *Visit) bool {
	return v.seats != 0 || !s.Setup.Settings.NoSpectators || v.who == s.Host
}

// hasPlayed reports whether an identity has held a seat during some game, and is not barred.
func (s *state) hasPlayed(who identity) bool { return s.Sitters.of(who).Played && !s.bars(who) }

// mayRead returns nil, or why an identity is not given the table's records.
func (s *state) mayRead(who identity) error {
	if !s.Setup.Settings.NoSpectators || who == s.Host || s.hasPlayed(who) {
		return nil
	}
	return deny(wire.CodeForbidden, say.New("table.private", "This table has no spectators, so its games are shown only to those who played."))
}

// openTo returns the free seats that an identity may take.
func (s *state) openTo(who identity) game.Seats {
	if seen := s.Sitters.of(who).Seen; s.playing() && seen != 0 {
		return s.freeSeats() & seen
	}
	return s.freeSeats()&^s.reservedSeats() | s.reservedFor(who)
}

// mustAsk reports whether an identity needs the host's yes to take a seat. A
// new token costs nothing, so a bar holds only if every stranger has to ask.
func (s *state) mustAsk(who identity) bool {
	guarded := s.Setup.Settings.NoSpectators || len(s.Banned) > 0
	return guarded && s.playing() && s.Host != "" && who != s.Host && s.Sitters.of(who).Seen == 0
}

// mayClaim returns nil, or why an identity may not have a seat that is offered.
// The hands that its holder has seen shared a device, so they may move together.
func (s *state) mayClaim(who identity, n game.Seat) error {
	if s.playing() && s.Sitters.of(who).Seen&^s.Sitters.of(s.seat(n).Holder).Seen != 0 {
		return errSecondHand
	}
	return nil
}

// seatFor returns the seat that a Sit means, if its sender may have it.
func (s *state) seatFor(who identity, number int, name string) (n game.Seat, err error) {
	if number == 0 {
		return s.likeliestSeat(who, name)
	}
	switch n, err = s.seatNumbered(number); {
	case err != nil, s.seat(n).Holder == who, s.openTo(who).Has(n):
		return n, err
	case s.seat(n).reserved():
		return 0, errReserved
	case s.seat(n).free():
		return 0, errSecondHand
	}
	return 0, errTaken
}

func (s *state) likeliestSeat(who identity, name string) (game.Seat, error) {
	// A request that is repeated means the seat that it took the first time.
	for n := range s.seatsOf(who).All() {
		if strings.EqualFold(s.seat(n).Name, s.distinctName(n, name)) {
			return n, nil
		}
	}
	if n := s.reservedSeat(who); n != 0 {
		return game.Seat(n), nil
	}
	if _, err := s.seatOrFirstFree(0); err != nil {
		return 0, err
	}
	open := s.openTo(who)
	if open == 0 {
		return 0, errSecondHand
	}
	named := s.where(func(place *seat) bool { return strings.EqualFold(place.Was, name) })
	for _, likelier := range []game.Seats{s.Sitters.of(who).Seen, named} {
		if open&likelier != 0 {
			open &= likelier
		}
	}
	if s.playing() && open.Len() > 1 {
		return 0, errWhichSeat
	}
	return open.After(game.Nobody), nil
}
