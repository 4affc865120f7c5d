package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const (
	// maxMatchGames ends a match whose games keep ending without a score.
	maxMatchGames = 200
	maxTableGames = 10_000
)

var errTableFull = deny(wire.CodeLimit, say.New("table.full", "A table holds at most {n} games. Please make a new one.", maxTableGames))

// state is what is stored of a table beside its games. A change is made to a
// clone, which becomes the table's own once it is committed.
type state struct {
	Version int        `json:"version"`
	Setup   wire.Setup `json:"setup"`
	Phase   wire.Phase `json:"phase"`
	seating
	AutoStart bool `json:"autoStart,omitempty"`
	// Games counts the deals, and Matches holds the number of each match's first.
	Games   int   `json:"games"`
	Matches []int `json:"matches,omitempty"`
	// Results holds the finished games of the current match.
	Results []game.Result `json:"results,omitempty"`
	Chat    []wire.Said   `json:"chat,omitempty"`
	// Club and Tag say what the table was made for, and go into its results.
	Club string `json:"club,omitempty"`
	Tag  string `json:"tag,omitempty"`
	// MatchBots says that a bot has played in a finished game of the current match.
	MatchBots bool `json:"matchBots,omitempty"`
	// Home is the page of its club or tournament.
	Home wire.Link `json:"home,omitzero"`

	// Clocks holds a slow table's, by seat, from its first deal on.
	Clocks []keptClock `json:"clocks,omitempty"`
	// Waiting and Finishers spare a summary the replay of a game.
	Waiting   *waiting `json:"waiting,omitempty"`
	Finishers []string `json:"finishers,omitempty"`

	// Muster says that somebody was invited, and so may sit down while the others are away.
	Muster bool `json:"muster,omitempty"`
	// Arranged says that the server made it. Came then holds the seats whose player has opened it.
	Arranged  bool       `json:"arranged,omitempty"`
	Came      game.Seats `json:"came,omitempty"`
	CalledOff bool       `json:"calledOff,omitempty"`
	// Opened is its place among the open tables, in Unix milliseconds. It is 0 while the table is deserted.
	Opened int64 `json:"opened,omitempty"`
	// Label is the one that was last stored.
	Label store.Label `json:"label,omitzero"`

	rules game.Setup
	// ended is the result of a game that has just finished, until it is put in a commit.
	ended *store.Result
}

func (s *state) clone() *state {
	c := *s
	c.seating = s.seating.clone()
	c.Matches, c.Results, c.Chat = slices.Clip(s.Matches), slices.Clip(s.Results), slices.Clip(s.Chat)
	return &c
}

func (s *state) playing() bool { return s.Phase == wire.PhasePlaying }

// configure changes the setup, and goes back to the lobby. A bot whose level
// the game lacks becomes the strongest that it has.
func (s *state) configure(games *library.Library, setup wire.Setup) (err error) {
	if s.Setup, s.rules, err = checkSetup(games, setup); err != nil {
		return err
	}
	if err := s.resize(s.Setup.Players); err != nil {
		return err
	}
	for i := range s.Seats {
		place := &s.Seats[i]
		if place.Was = ""; place.Bot != "" {
			place.Bot = nearestLevel(s.rules.Game, place.Bot)
		}
	}
	s.Sitters.forgetHands()
	s.forgetEnd()
	s.Phase, s.Results, s.Clocks = wire.PhaseLobby, nil, nil
	return nil
}

// forgetEnd clears what was kept of how the last game stood.
func (s *state) forgetEnd() {
	s.Waiting, s.Finishers = nil, nil
	for i := range s.Seats {
		s.Seats[i].Rematch = false
	}
}

// levelOf returns the level of the bot that plays a seat, or would stand in for it.
func (s *state) levelOf(n game.Seat) string {
	if level := s.seat(n).Bot; level != "" {
		return level
	}
	return nearestLevel(s.rules.Game, standInLevel)
}

// player returns who has a seat and who plays it. A free seat always has a stand-in.
func (s *state) player(n game.Seat, standIn bool) wire.Player {
	place := s.seat(n)
	if standIn || place.free() {
		return wire.Player{Name: place.Name, StandIn: s.botName(n), Bot: s.levelOf(n)}
	}
	return wire.Player{Name: place.Name, Bot: place.Bot}
}

// recordName returns what a record calls whoever makes a seat's moves.
func recordName(p wire.Player) string {
	if p.Bot == "" {
		return p.Name
	}
	return fmt.Sprintf("%s (%s bot)", cmp.Or(p.StandIn, p.Name), p.Bot)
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
	s.Sitters.forgetHands()
	s.forgetEnd()
	s.noteHands()
	s.Dealt = slices.Clone(s.Seats)
	session, _ := game.NewSession(s.match().Next(), newDealer())
	if result := session.Result(); result.Over() { // a hand can win as it is dealt
		s.finish(result, 0)
	}
	record := session.Record()
	record.About = game.About{Goal: s.Setup.Settings.Goal}
	for n := range s.allSeats().All() {
		record.About.Names = append(record.About.Names, recordName(s.player(n, false)))
	}
	return record, nil
}

// finish ends the game, in which bots made moves for the given seats.
func (s *state) finish(result game.Result, byBots game.Seats) {
	s.Results = append(s.Results, result)
	s.Phase = wire.PhaseBetween
	if s.Setup.Settings.Goal == 0 || s.match().Winners() != 0 || len(s.Results) >= maxMatchGames {
		s.Phase = wire.PhaseOver
	}
	s.ended = s.resultOf(result, byBots)
	s.Dealt = nil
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
