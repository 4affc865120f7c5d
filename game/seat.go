package game

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
)

// A Seat is a place at the table, numbered from 1. Play passes to higher numbers.
type Seat uint8

// Nobody is no seat: a spectator, or the turn in a finished game.
const Nobody Seat = 0

// The numbers of players that a game takes unless its Players say otherwise.
// No game takes more than MaxPlayers.
const (
	MinPlayers = 2
	MaxPlayers = 8
)

// Left returns the seat that plays after s.
func (s Seat) Left(players int) Seat {
	if int(s) >= players {
		return 1
	}
	return s + 1
}

// Seats is a set of seats. In JSON it is an ascending list.
type Seats uint16

// Everyone is every seat, and Nobody too: what Everyone sees is public.
const Everyone Seats = 1<<(MaxPlayers+1) - 1

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, s := range seats {
		set |= 1 << s
	}
	return set
}

// Table returns seats 1 to players.
func Table(players int) Seats { return 1<<(players+1) - 2 }

// Has reports whether s is in the set.
func (set Seats) Has(s Seat) bool { return set>>s&1 != 0 }

// Len returns the number of seats.
func (set Seats) Len() int { return bits.OnesCount16(uint16(set)) }

// After returns the first seat of the set to the left of s, which may be s
// itself. The set must not be empty. After(Nobody) is its lowest seat.
func (set Seats) After(s Seat) Seat {
	if later := set >> (s + 1) << (s + 1); later != 0 {
		set = later
	}
	return Seat(bits.TrailingZeros16(uint16(set)))
}

// All yields the seats in ascending order.
func (set Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for ; set != 0; set &= set - 1 {
			if !yield(Seat(bits.TrailingZeros16(uint16(set)))) {
				return
			}
		}
	}
}

// MarshalJSON writes the seats as a list of numbers.
func (set Seats) MarshalJSON() ([]byte, error) {
	list := []byte{'['}
	for s := range (set & Everyone).All() {
		if len(list) > 1 {
			list = append(list, ',')
		}
		list = append(list, '0'+byte(s))
	}
	return append(list, ']'), nil
}

// UnmarshalJSON reads a list of numbers.
func (set *Seats) UnmarshalJSON(data []byte) error {
	var list []int
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	*set = 0
	for _, s := range list {
		if s < 0 || s > MaxPlayers {
			return fmt.Errorf("there is no seat %d", s)
		}
		*set |= 1 << s
	}
	return nil
}
