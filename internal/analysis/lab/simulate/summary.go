package simulate

import (
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A Summary is a series' figures, as "baize simulate --json" prints them.
type Summary struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Games int    `json:"games"`
	Seed  uint64 `json:"seed"`
	Bots  []Wins `json:"bots"`
	Seats []Wins `json:"seats"`
	Turns Turns  `json:"turns"`
	// Ends counts the games by the way in which they ended.
	Ends map[string]int `json:"ends"`
}

// Wins is the share of all games that a bot or a seat won, with its 95% interval.
type Wins struct {
	Name     string     `json:"name,omitempty"`
	Seat     game.Seat  `json:"seat,omitempty"`
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"interval"`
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
	bots, seats              [game.MaxPlayers]stats.Ratio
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
		t.bots[i].Merge(other.bots[i])
		t.seats[i].Merge(other.seats[i])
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
		bot, seat := wins(t.bots[i]), wins(t.seats[i])
		bot.Name, seat.Seat = name, game.Seat(i+1)
		summary.Bots, summary.Seats = append(summary.Bots, bot), append(summary.Seats, seat)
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

func wins(r stats.Ratio) Wins {
	w := Wins{WinRate: float64(r.X) / float64(r.Y), Interval: [2]float64{0, 1}}
	if r.Known() {
		share := r.Share(stats.Level)
		w.Interval = [2]float64{share.Low, share.High}
	}
	return w
}
