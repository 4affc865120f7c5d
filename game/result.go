package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/internal/say"
)

// A Result says how a game ended.
type Result struct {
	// End is the Name of one of the game's Ends.
	End     string `json:"end"`
	Winners Seats  `json:"winners"`
	// Points is the winner's score, in a game that has one.
	Points int `json:"points"`
	// Scores has every seat's score, in a game that keeps them.
	Scores Scores `json:"scores,omitzero"`
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.End != "" }

// Share returns a seat's part of the win, from 0 to 1, as if each played alone.
// Setup.Payoff also knows of teams.
func (r Result) Share(s Seat) float64 {
	if !r.Winners.Has(s) {
		return 0
	}
	return 1 / float64(r.Winners.Len())
}

// An End is one way for a game to finish.
type End struct {
	Name string `json:"name"`
	// Text explains it after the winners are named: "no cards left". It may be empty.
	Text string `json:"text"`
	// Stall marks a game that was stopped because it could not go on.
	Stall bool `json:"stall,omitempty"`
	// Loss marks an end that is told by naming those who did not win.
	Loss bool `json:"loss,omitempty"`
}

// OutOfTurns is the End that the TurnLimit option brings about.
var OutOfTurns = End{Name: "turn-limit", Text: "the turn limit was reached", Stall: true}

// Faulted is the End of a game whose rules went wrong in play: see Faulter.
var Faulted = End{Name: "fault", Text: "a fault in the rules stopped the game", Stall: true}

// Scores holds a number for each seat. The zero Scores holds none. In JSON it
// is a list, with seat n at index n-1.
type Scores struct {
	seats uint8
	of    [MaxPlayers]int
}

// ScoresOf returns the scores of seats 1, 2 and so on, up to MaxPlayers.
func ScoresOf(bySeat ...int) Scores {
	s := Scores{seats: uint8(len(bySeat))}
	copy(s.of[:len(bySeat)], bySeat)
	return s
}

// Len returns the number of seats, or 0 if there are no scores.
func (s Scores) Len() int { return int(s.seats) }

// Of returns a seat's score.
func (s Scores) Of(seat Seat) int { return s.of[seat-1] }

// List returns the scores, with seat n at index n-1.
func (s Scores) List() []int { return s.of[:s.seats] }

// MarshalJSON writes a list of numbers.
func (s Scores) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of numbers.
func (s *Scores) UnmarshalJSON(data []byte) error {
	var list []int
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if len(list) > MaxPlayers {
		return fmt.Errorf("%d scores are more than there are seats", len(list))
	}
	*s = ScoresOf(list...)
	return nil
}

// Describe puts a result into words, as if each played alone. Setup.Describe
// also knows of teams and of patience.
func (g *Game) Describe(r Result) Phrase { return Phrase(g.explain(r, outcome(r)).Text) }

// Describe puts a result into words.
func (s Setup) Describe(r Result) Phrase { return Phrase(s.Outcome(r).Text) }

// Outcome is Describe, to be translated.
func (s Setup) Outcome(r Result) Message {
	end, losers := s.Game.end(r), Table(s.Players)&^r.Winners
	switch {
	case !end.Stall && losers != 0 && (end.Loss || s.Sides() == 1):
		// Translators: an {outcome}, without its full stop.
		return s.Game.explain(r, say.New("outcome.lost", "{who, seats} lost", losers))
	case r.Winners.Len() > 1 && s.sidesAmong(r.Winners) == 1:
		return s.Game.explain(r, won(r.Winners))
	}
	return s.Game.explain(r, outcome(r))
}

func (g *Game) end(r Result) End {
	if i := slices.IndexFunc(g.Ends, func(e End) bool { return e.Name == r.End }); i >= 0 {
		return g.Ends[i]
	}
	return End{Name: r.End}
}

func (g *Game) explain(r Result, outcome Message) Message {
	end := g.end(r)
	var why any = say.Term(end.Text)
	if g.Text != "" && end != OutOfTurns && end != Faulted {
		why = say.Phrase(end.Text)
	}
	if end.Text == "" {
		// Translators: {outcome} is such as "Ann won". This makes it a sentence.
		return say.New("log.over", "{outcome}.", outcome)
	}
	// Translators: such as "Ann won: no cards left."
	return say.New("log.over-why", "{outcome}: {why}.", outcome, why)
}

func outcome(r Result) Message {
	switch {
	case r.Winners == 0:
		// Translators: an {outcome}, without its full stop.
		return say.New("outcome.nobody", "Nobody won")
	case r.Winners.Len() > 1:
		// Translators: an {outcome}, without its full stop.
		return say.New("outcome.shared", "{who, seats} shared the win", r.Winners)
	case r.Points > 0:
		// Translators: an {outcome}, without its full stop.
		return say.New("outcome.points", "{who, seat} won {n, plural, one {# point} other {# points}}", r.Winners.After(Nobody), r.Points)
	}
	return won(r.Winners)
}

func won(winners Seats) Message {
	// Translators: an {outcome}, without its full stop.
	return say.New("outcome.won", "{who, seats} won", winners)
}
