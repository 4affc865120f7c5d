package lab

import (
	"fmt"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

func TestStories(t *testing.T) {
	// Two seats estimate in turn, and the winner wins on turn 10.
	for name, c := range map[string]struct {
		chances []float64
		winners game.Seats
		// Changes of lead, comebacks and the point of decision, each out of so many.
		want string
	}{
		"led all the way":    {[]float64{0.7, 0.3, 0.8, 0.2}, game.SeatsOf(1), "[{0 1} {0 1} {0 1000}]"},
		"noise is no change": {[]float64{0.5, 0.33, 0.48, 0.58, 0.6}, game.SeatsOf(1), "[{0 1} {0 1} {100 1000}]"},
		"a comeback":         {[]float64{0.8, 0.2, 0.5, 0.7}, game.SeatsOf(2), "[{1 1} {1 1} {300 1000}]"},
		"won from behind":    {[]float64{0.7, 0.3}, game.SeatsOf(2), "[{1 1} {0 1} {1000 1000}]"},
		"nobody won":         {[]float64{0.7, 0.9, 0.95, 0.1}, 0, "[{2 1} {0 0} {0 0}]"},
	} {
		s, seen := newStory(2), make([]stats.Observation, len(dramaMeasures))
		for turn, chance := range c.chances {
			s.note(game.Seat(1+turn%2), chance, turn)
		}
		s.end(game.Result{Winners: c.winners}, 10, seen)
		if got := fmt.Sprint(seen); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
