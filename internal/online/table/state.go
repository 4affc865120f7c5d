package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// maxMatchGames ends a match whose games keep ending without a score.
	maxMatchGames = 200
	maxTableGames = 10_000
)

var errTableFull = refuse(wire.CodeLimit, "A table holds at most %d games. Please make a new one.", maxTableGames)

// botNames has one name for each seat, so that the log can tell bots apart.
var botNames = [game.MaxPlayers]string{"Lark", "Wren", "Finch", "Pipit", "Heron", "Swift", "Kite", "Teal"}

// state is what is stored of a table beside its games. A change is made to a
// clone, which becomes the table's own once it is committed.
type state struct {
	Version   int        `json:"version"`
	Setup     wire.Setup `json:"setup"`
	Phase     wire.Phase `json:"phase"`
	Seats     []seat     `json:"seats"`
	Host      identity   `json:"host"`
	Banned    []identity `json:"banned,omitempty"`
	AutoStart bool       `json:"autoStart,omitempty"`
	// Games counts the deals, and Matches holds the number of each match's first.
	Games   int   `json:"games"`
	Matches []int `json:"matches,omitempty"`
	// Results holds the finished games of the current match.
	Results []game.Result `json:"results,omitempty"`

	rules game.Setup
}

type seat struct {
	Name   string   `json:"name,omitempty"`
	Holder identity `json:"holder,omitempty"`
	Bot    string   `json:"bot,omitempty"`
	// Offer lets another device claim the seat, until the Unix time OfferEnds.
	Offer     identity `json:"offer,omitempty"`
	OfferEnds int64    `json:"offerEnds,omitempty"`
}

func (s seat) free() bool { return s.Holder == "" && s.Bot == "" }

func (s *state) clone() *state {
	c := *s
	c.Seats = slices.Clone(s.Seats)
	c.Banned, c.Matches, c.Results = slices.Clip(s.Banned), slices.Clip(s.Matches), slices.Clip(s.Results)
	return &c
}

func (s *state) seat(n game.Seat) *seat { return &s.Seats[n-1] }

func (s *state) allSeats() game.Seats { return game.Table(len(s.Seats)) }

// seatsOf returns the seats that an identity holds.
func (s *state) seatsOf(who identity) game.Seats {
	var seats game.Seats
	for n := range s.allSeats().All() {
		if who != "" && s.seat(n).Holder == who {
			seats |= game.SeatsOf(n)
		}
	}
	return seats
}

func (s *state) hasFreeSeat() bool { return slices.ContainsFunc(s.Seats, seat.free) }

// seatNumbered checks a seat's number from outside.
func (s *state) seatNumbered(n int) (game.Seat, error) {
	if n < 1 || n > len(s.Seats) {
		return 0, refuse(wire.CodeInvalid, "There is no seat %d: the seats are 1 to %d.", n, len(s.Seats))
	}
	return game.Seat(n), nil
}

// seatOrFirstFree is seatNumbered, with 0 for the first free seat.
func (s *state) seatOrFirstFree(n int) (game.Seat, error) {
	if n != 0 {
		return s.seatNumbered(n)
	}
	if !s.hasFreeSeat() {
		return 0, refuse(wire.CodeConflict, "Every seat is taken.")
	}
	return game.Seat(slices.IndexFunc(s.Seats, seat.free) + 1), nil
}

func (s *state) seatPerson(n game.Seat, who identity, typedName string) error {
	name, err := cleanName(typedName)
	if err != nil {
		return err
	}
	if place := s.seat(n); !place.free() && place.Holder != who {
		return refuse(wire.CodeConflict, "That seat is taken.")
	}
	*s.seat(n) = seat{Name: s.distinctName(n, name), Holder: who}
	return nil
}

func (s *state) seatBot(n game.Seat, level string) error {
	if !slices.Contains(Levels(), level) {
		return refuse(wire.CodeInvalid, "There is no bot called %.20q: the levels are %s.", level, strings.Join(Levels(), ", "))
	}
	if s.seat(n).Holder != "" {
		return refuse(wire.CodeConflict, "That seat is taken.")
	}
	*s.seat(n) = seat{Name: s.distinctName(n, botNames[n-1]), Bot: level}
	return nil
}

// distinctName numbers a name that another seat has already.
func (s *state) distinctName(n game.Seat, name string) string {
	taken := func(name string) bool {
		for other := range s.allSeats().All() {
			if other != n && strings.EqualFold(s.seat(other).Name, name) {
				return true
			}
		}
		return false
	}
	distinct := name
	for i := 2; taken(distinct); i++ {
		distinct = fmt.Sprintf("%.*s %d", wire.MaxNameRunes-2, name, i)
	}
	return distinct
}

// configure changes the setup. With fewer seats than before, the empty ones
// go first and then the bots.
func (s *state) configure(games *library.Library, setup wire.Setup) (err error) {
	if s.Setup, s.rules, err = checkSetup(games, setup); err != nil {
		return err
	}
	for _, spare := range []func(seat) bool{seat.free, func(s seat) bool { return s.Bot != "" }} {
		for i := len(s.Seats) - 1; i >= 0 && len(s.Seats) > s.Setup.Players; i-- {
			if spare(s.Seats[i]) {
				s.Seats = slices.Delete(s.Seats, i, i+1)
			}
		}
	}
	if len(s.Seats) > s.Setup.Players {
		return refuse(wire.CodeConflict, "%d people are seated, so the table cannot have fewer seats.", len(s.Seats))
	}
	s.Seats = append(s.Seats, make([]seat, s.Setup.Players-len(s.Seats))...)
	s.Phase, s.Results = wire.PhaseLobby, nil
	return nil
}

// match returns the current match. Its first deal passes left with each rematch.
func (s *state) match() game.Match {
	first := s.rules
	first.Dealer = game.Seat((first.Players+len(s.Matches)-2)%first.Players + 1)
	return game.Match{Setup: first, Goal: s.Setup.Settings.Goal, Results: s.Results}
}

// deal starts the match's next game, or else a new match.
func (s *state) deal() (game.Record, error) {
	if s.Games >= maxTableGames {
		return game.Record{}, errTableFull
	}
	s.Games++
	if s.Phase != wire.PhaseBetween {
		s.Matches, s.Results = append(s.Matches, s.Games), nil
	}
	s.Phase, s.AutoStart = wire.PhasePlaying, false
	session, _ := game.NewSession(s.match().Next(), newDealer())
	if result := session.Result(); result.Over() { // a hand can win as it is dealt
		s.finish(result)
	}
	record := session.Record()
	record.About = game.About{Goal: s.Setup.Settings.Goal, Names: s.recordNames()}
	return record, nil
}

func (s *state) recordNames() []string {
	names := make([]string, len(s.Seats))
	for i, place := range s.Seats {
		names[i] = place.Name
		if place.Holder == "" {
			names[i] = fmt.Sprintf("%s (%s bot)", cmp.Or(place.Name, botNames[i]), cmp.Or(place.Bot, standInLevel))
		}
	}
	return names
}

func (s *state) finish(result game.Result) {
	s.Results = append(s.Results, result)
	s.Phase = wire.PhaseBetween
	if s.Setup.Settings.Goal == 0 || s.match().Winners() != 0 || len(s.Results) >= maxMatchGames {
		s.Phase = wire.PhaseOver
	}
}

func (s *state) score() wire.Score {
	score := wire.Score{Games: append([]game.Result{}, s.Results...), Totals: s.match().Scores(), Winners: []int{}}
	switch best := slices.Max(score.Totals); {
	case s.Phase != wire.PhaseOver:
	case s.Setup.Settings.Goal == 0:
		score.Winners = numbers(s.Results[0].Winners)
	case best > 0:
		for i, total := range score.Totals {
			if total == best {
				score.Winners = append(score.Winners, i+1)
			}
		}
	}
	return score
}

func (s *state) matchNumber() int {
	if s.Phase == wire.PhaseLobby {
		return len(s.Matches) + 1
	}
	return len(s.Matches)
}

func numbers(seats game.Seats) []int {
	list := []int{}
	for n := range seats.All() {
		list = append(list, int(n))
	}
	return list
}
