package table

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// maxSitters bounds a table's state; past it the oldest is forgotten.
	maxSitters = 128
	// maxGameSitters is the most devices that may hold seats in one game. It is
	// below maxSitters, so that one which has seen a hand is never forgotten.
	maxGameSitters = 64
)

// sitters is what a table remembers of the devices that have held its seats, oldest first.
type sitters []sitter

type sitter struct {
	Who identity `json:"who"`
	// Played reports that it has held a seat during some game.
	Played bool `json:"played,omitempty"`
	// Seen holds the seats that it has held during the latest game.
	Seen game.Seats `json:"seen,omitempty"`
	// Lost is how a seat was taken from it, until it has one again.
	Lost wire.Cause `json:"lost,omitempty"`
}

func (s sitters) index(who identity) int {
	return slices.IndexFunc(s, func(one sitter) bool { return one.Who == who })
}

// of returns the zero sitter for a stranger.
func (s sitters) of(who identity) sitter {
	if i := s.index(who); i >= 0 {
		return s[i]
	}
	return sitter{}
}

// enter returns an identity's entry, which it makes if need be.
func (s *sitters) enter(who identity) *sitter {
	if i := s.index(who); i >= 0 {
		return &(*s)[i]
	}
	if len(*s) >= maxSitters {
		// Those who never played go first, so that they cannot crowd out those who did.
		i := slices.IndexFunc(*s, func(one sitter) bool { return !one.Played })
		if i < 0 {
			i = max(slices.IndexFunc(*s, func(one sitter) bool { return one.Seen == 0 }), 0)
		}
		*s = slices.Delete(*s, i, i+1)
	}
	*s = append(*s, sitter{Who: who})
	return &(*s)[len(*s)-1]
}

func (s *sitters) lost(who identity, why wire.Cause) { s.enter(who).Lost = why }

func (s sitters) found(who identity) {
	if i := s.index(who); i >= 0 {
		s[i].Lost = ""
	}
}

// rename gives all that is remembered of one identity to another.
func (s *sitters) rename(from, to identity) {
	i := s.index(from)
	if i < 0 {
		return
	}
	was := (*s)[i]
	*s = slices.Delete(*s, i, i+1)
	now := s.enter(to)
	now.Played, now.Seen, now.Lost = now.Played || was.Played, now.Seen|was.Seen, cmp.Or(now.Lost, was.Lost)
}

func (s sitters) forgetHands() {
	for i := range s {
		s[i].Seen = 0
	}
}

// inGame counts the devices that have held a seat during the latest game.
func (s sitters) inGame() (count int) {
	for _, one := range s {
		if one.Seen != 0 {
			count++
		}
	}
	return count
}
