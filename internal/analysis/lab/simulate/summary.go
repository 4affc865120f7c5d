package simulate

import (
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A Summary is a series' results, as "baize simulate --json" prints them.
type Summary struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Games int    `json:"games"`
	Seed  uint64 `json:"seed"`
	Bots  []Wins `json:"bots"`
	Seats []Wins `json:"seats"`
	// Teams is set in a game of two teams or more.
	Teams []Wins `json:"teams,omitempty"`
	Turns Turns  `json:"turns"`
	// Ends counts the games by the way in which they ended.
	Ends map[string]int `json:"ends"`
}

// Wins is the share of all games that a bot, seat or team won, with its 95% interval.
// Partners each have their team's whole share.
type Wins struct {
	Name     string     `json:"name,omitempty"`
	Seat     game.Seat  `json:"seat,omitempty"`
	Team     int        `json:"team,omitempty"`
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"interval"`
	// Score is set for a bot or seat, in a game that keeps scores.
	Score *Score `json:"score,omitempty"`
}

// A Score is a mean score, with its 95% interval; a single deal has none.
type Score struct {
	Mean     float64   `json:"mean"`
	Interval []float64 `json:"interval,omitempty"`
}

// A standing is how one bot or seat has done.
type standing struct{ wins, scores stats.Ratio }

func (s *standing) add(wins, scores stats.Observation) {
	if s.wins.Add(wins); scores.Y > 0 {
		s.scores.Add(scores)
	}
}

func (s *standing) merge(other standing) {
	s.wins.Merge(other.wins)
	s.scores.Merge(other.scores)
}

// Turns describes the games' lengths. Interval is the mean's, at 95%; a single
// deal has none.
type Turns struct {
	Mean     float64   `json:"mean"`
	Interval []float64 `json:"interval,omitempty"`
	Min      int       `json:"min"`
	Max      int       `json:"max"`
}

// A tally holds only whole numbers, so the order of merging cannot matter.
type tally struct {
	games, shortest, longest int
	bots, seats              [game.MaxPlayers]standing
	turns                    stats.Ratio
	ends                     []int
}

func newTally(setup game.Setup) tally {
	return tally{shortest: math.MaxInt, ends: make([]int, len(setup.Game.Ends))}
}

func (t *tally) count(g *game.Game, result game.Result, turns int) {
	t.games, t.shortest, t.longest = t.games+1, min(t.shortest, turns), max(t.longest, turns)
	for i := range g.Ends {
		if g.Ends[i].Name == result.End {
			t.ends[i]++
			return
		}
	}
}

func (t *tally) merge(other tally) {
	t.games, t.shortest, t.longest = t.games+other.games, min(t.shortest, other.shortest), max(t.longest, other.longest)
	for i := range t.bots {
		t.bots[i].merge(other.bots[i])
		t.seats[i].merge(other.seats[i])
	}
	t.turns.Merge(other.turns)
	for i, n := range other.ends {
		t.ends[i] += n
	}
}

func (s Series) summarise(t tally) Summary {
	g := s.Setup.Game
	summary := Summary{Game: g.Name, Rules: s.Setup.Rules(), Games: t.games, Seed: s.Seed, Ends: map[string]int{}}
	for i, name := range s.Bots {
		bot, seat := t.bots[i].summarise(), t.seats[i].summarise()
		bot.Name, seat.Seat = name, game.Seat(i+1)
		summary.Bots, summary.Seats = append(summary.Bots, bot), append(summary.Seats, seat)
	}
	for i := 0; s.Setup.Teams() > 1 && i < s.Setup.Teams(); i++ {
		summary.Teams = append(summary.Teams, Wins{Team: i + 1, WinRate: summary.Seats[i].WinRate, Interval: summary.Seats[i].Interval})
	}
	summary.Turns = Turns{Mean: float64(t.turns.X) / float64(t.turns.Y), Min: t.shortest, Max: t.longest}
	if t.turns.Known() {
		mean := t.turns.Mean(stats.Level)
		summary.Turns.Interval = []float64{mean.Low, mean.High}
	}
	for i, end := range g.Ends {
		summary.Ends[end.Name] = t.ends[i]
	}
	return summary
}

func (s standing) summarise() Wins {
	r := s.wins
	w := Wins{WinRate: float64(r.X) / float64(r.Y), Interval: [2]float64{0, 1}}
	if r.Known() {
		share := r.Share(stats.Level)
		w.Interval = [2]float64{share.Low, share.High}
	}
	if s.scores.Y > 0 {
		mean := s.scores.MeanScore(stats.Level)
		if w.Score = (&Score{Mean: mean.Value}); s.scores.Known() {
			w.Score.Interval = []float64{mean.Low, mean.High}
		}
	}
	return w
}
