package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// maxBans bounds a table's state; past it the oldest ban lapses.
const maxBans = 100

var errTaken = deny(wire.CodeConflict, say.New("seat.taken", "That seat is taken."))

// botNames has one name for each seat, so that the log can tell bots apart.
var botNames = [game.MaxPlayers]string{"Lark", "Wren", "Finch", "Pipit", "Heron", "Swift", "Kite", "Teal"}

// seating is who holds which seat, and who is host.
type seating struct {
	Seats   []seat     `json:"seats"`
	Host    identity   `json:"host"`
	Banned  []identity `json:"banned,omitempty"`
	Sitters sitters    `json:"sitters,omitempty"`
	// Dealt holds the seats as they were at the deal, while a game is on.
	Dealt []seat `json:"dealt,omitempty"`
}

type seat struct {
	Name   string   `json:"name,omitempty"`
	Holder identity `json:"holder,omitempty"`
	Bot    string   `json:"bot,omitempty"`
	// Mark is that of the player whose own seat it is.
	Mark string `json:"mark,omitempty"`
	// Was is the name of the person who last had a seat that is free.
	Was string `json:"was,omitempty"`
	// Offer lets another device claim the seat, until the Unix time OfferEnds.
	Offer     identity `json:"offer,omitempty"`
	OfferEnds int64    `json:"offerEnds,omitempty"`
	// For is whom a free seat is kept for.
	For *reservation `json:"for,omitempty"`
	// Rematch says that its person has asked for one, at a slow table.
	Rematch bool `json:"rematch,omitempty"`
}

func (s seat) free() bool { return s.Holder == "" && s.Bot == "" }

func (s seating) clone() seating {
	s.Seats, s.Banned, s.Sitters = slices.Clone(s.Seats), slices.Clip(s.Banned), slices.Clone(s.Sitters)
	return s
}

func (s *seating) seat(n game.Seat) *seat { return &s.Seats[n-1] }

func (s *seating) allSeats() game.Seats { return game.Table(len(s.Seats)) }

func (s *seating) where(holds func(*seat) bool) (seats game.Seats) {
	for i := range s.Seats {
		if holds(&s.Seats[i]) {
			seats |= game.SeatsOf(game.Seat(i + 1))
		}
	}
	return seats
}

// seatsOf returns the seats that an identity holds.
func (s *seating) seatsOf(who identity) game.Seats {
	return s.where(func(place *seat) bool { return who != "" && place.Holder == who })
}

// people returns the seats that anyone holds.
func (s *seating) people() game.Seats {
	return s.where(func(place *seat) bool { return place.Holder != "" })
}

func (s *seating) freeSeats() game.Seats { return s.where((*seat).free) }

func (s *seating) hasFreeSeat() bool { return s.freeSeats() != 0 }

func (s *seating) bars(who identity) bool { return slices.Contains(s.Banned, who) }

// seatNumbered checks a seat's number from outside.
func (s *seating) seatNumbered(n int) (game.Seat, error) {
	if n < 1 || n > len(s.Seats) {
		return 0, deny(wire.CodeInvalid, say.New("seat.none", "There is no seat {n}: the seats are 1 to {most}.", n, len(s.Seats)))
	}
	return game.Seat(n), nil
}

// ownSeat checks that a seat's number from outside is one that an identity holds.
func (s *seating) ownSeat(who identity, number int) (game.Seat, error) {
	n, err := s.seatNumbered(number)
	if err == nil && s.seat(n).Holder != who {
		err = errNotYours
	}
	return n, err
}

// ownSeats is ownSeat, with 0 for all of them.
func (s *seating) ownSeats(who identity, number int) (game.Seats, error) {
	if number == 0 {
		return s.seatsOf(who), nil
	}
	n, err := s.ownSeat(who, number)
	return game.SeatsOf(n), err
}

// seatOrFirstFree is seatNumbered, with 0 for the first free seat that is not reserved.
func (s *seating) seatOrFirstFree(n int) (game.Seat, error) {
	if n != 0 {
		return s.seatNumbered(n)
	}
	open := s.freeSeats() &^ s.reservedSeats()
	if open == 0 {
		return 0, deny(wire.CodeConflict, say.New("seat.all-taken", "Every seat is taken."))
	}
	return open.After(game.Nobody), nil
}

func (s *seating) seatPerson(n game.Seat, who identity, typedName string) error {
	name, err := cleanName(typedName)
	if err != nil {
		return err
	}
	if place := s.seat(n); !place.free() && place.Holder != who {
		return errTaken
	}
	*s.seat(n) = seat{Name: s.distinctName(n, name), Holder: who}
	s.unreserve(s.reservedFor(who))
	s.Sitters.found(who)
	return nil
}

func (s *seating) seatBot(n game.Seat, g *game.Game, level string) error {
	switch levels := LevelsOf(g); {
	case !slices.Contains(Levels(), level):
		return refuse(wire.CodeInvalid, "There is no bot called %.20q: the levels are %s.", level, strings.Join(levels, ", "))
	case !slices.Contains(levels, level):
		return deny(wire.CodeInvalid, say.New("seat.no-level", "{game} has no {level} bot: its levels are {levels}.", say.Term(g.Title), level, say.Commas(levels...)))
	case s.seat(n).Holder != "":
		return errTaken
	}
	*s.seat(n) = seat{Name: s.botName(n), Bot: level}
	return nil
}

func (s *seating) botName(n game.Seat) string { return s.distinctName(n, botNames[n-1]) }

// distinctName numbers a name that another seat has already.
func (s *seating) distinctName(n game.Seat, name string) string {
	distinct := name
	taken := func(other *seat) bool { return other != s.seat(n) && strings.EqualFold(other.Name, distinct) }
	for i := 2; s.where(taken) != 0; i++ {
		distinct = fmt.Sprintf("%.*s %d", wire.MaxNameRunes-2, name, i)
	}
	return distinct
}

// resize changes the number of seats. With fewer than before, the empty ones go
// first, the reserved among them last, and then the bots.
func (s *seating) resize(players int) error {
	open := func(s seat) bool { return s.free() && !s.reserved() }
	for _, spare := range []func(seat) bool{open, seat.free, func(s seat) bool { return s.Bot != "" }} {
		for i := len(s.Seats) - 1; i >= 0 && len(s.Seats) > players; i-- {
			if spare(s.Seats[i]) {
				s.Seats = slices.Delete(s.Seats, i, i+1)
			}
		}
	}
	if len(s.Seats) > players {
		return deny(wire.CodeConflict, say.New("seat.too-few", "{n} people are seated, so the table cannot have fewer seats.", len(s.Seats)))
	}
	s.Seats = append(s.Seats, make([]seat, players-len(s.Seats))...)
	return nil
}

// vacate frees seats. A host who is left without one hands the role on, if
// there is anyone to take it.
func (s *seating) vacate(seats, connected game.Seats) {
	hostLeaves := s.seatsOf(s.Host)&seats != 0
	for n := range seats.All() {
		if place := s.seat(n); place.Holder != "" {
			*place = seat{Was: place.Name}
		} else if place.Bot != "" {
			*place = seat{}
		} else {
			place.For = nil
		}
	}
	if hostLeaves && s.seatsOf(s.Host) == 0 && s.people() != 0 {
		s.Host = s.heir(connected)
	}
}

// heir returns who is host after the host has left: a player who is here, any
// player, or else nobody until the next person sits.
func (s *seating) heir(connected game.Seats) identity {
	for _, seats := range []game.Seats{s.people() & connected, s.people()} {
		if seats != 0 {
			return s.seat(seats.After(game.Nobody)).Holder
		}
	}
	return ""
}

// remove frees a seat at the wish of the host, or of whoever acts for the host.
func (s *seating) remove(by identity, n game.Seat, ban bool, connected game.Seats) error {
	removed, seats := s.seat(n).Holder, game.SeatsOf(n)
	if removed != "" && removed != by {
		if removed == s.Host {
			return deny(wire.CodeForbidden, say.New("host.acting-remove", "You are only acting for the host, so you cannot remove them."))
		}
		if ban {
			seats = s.seatsOf(removed)
			s.Banned = append(s.Banned[max(len(s.Banned)+1-maxBans, 0):], removed)
		}
		s.Sitters.lost(removed, wire.CauseRemoved)
	}
	s.vacate(seats, connected)
	return nil
}

func (s *seating) makeHost(by identity, n game.Seat) error {
	switch holder := s.seat(n).Holder; {
	case by != s.Host:
		return deny(wire.CodeForbidden, say.New("host.acting-give", "You are only acting for the host, so you cannot give the role away."))
	case holder == "":
		return deny(wire.CodeConflict, say.New("host.person", "Only a person can be the host."))
	default:
		s.Host = holder
		return nil
	}
}

// offered returns the seats that another device could still claim.
func (s *seating) offered(now time.Time) game.Seats {
	return s.where(func(place *seat) bool { return place.OfferEnds > now.Unix() })
}

// move gives a seat to another device. The host's role goes with the host's last seat.
func (s *seating) move(n game.Seat, to identity) {
	from := s.seat(n).Holder
	*s.seat(n) = seat{Name: s.seat(n).Name, Holder: to}
	// A player's result stays theirs. Anyone else is taken to have changed devices.
	if int(n) <= len(s.Dealt) && s.Dealt[n-1].Holder == from && from.player() == "" {
		s.Dealt = slices.Clone(s.Dealt)
		s.Dealt[n-1].Holder = to
	}
	if s.Host == from && s.seatsOf(from) == 0 {
		s.Host = to
	}
	if s.Sitters.of(from).Played {
		s.Sitters.enter(to).Played = true
	}
	s.Sitters.lost(from, wire.CauseMoved)
	s.Sitters.found(to)
}

// noteHands remembers that whoever holds a seat is shown its hand.
func (s *seating) noteHands() {
	for n := range s.people().All() {
		holder := s.Sitters.enter(s.seat(n).Holder)
		holder.Played, holder.Seen = true, holder.Seen|game.SeatsOf(n)
	}
}
