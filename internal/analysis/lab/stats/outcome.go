package stats

import (
	"math"

	"github.com/baize-cards/baize/game"
)

// Payoff returns a seat's payoff in units of Win.
func Payoff(setup game.Setup, result game.Result, seat game.Seat) int {
	return int(math.Round(setup.Payoff(result, seat) * Win))
}

// scoreFloor is added to every score, since an Observation is never negative.
const scoreFloor = 100_000_000

// AddScore counts one score. One past a hundred million either way counts as that.
func (o *Observation) AddScore(score int) {
	o.X += scoreFloor + min(max(score, -scoreFloor), scoreFloor)
	o.Y++
}

// MeanScore is Mean for observations that were made by AddScore.
func (r Ratio) MeanScore(level float64) Estimate {
	v, margin := float64(r.X-scoreFloor*r.Y)/float64(max(r.Y, 1)), r.margin(level)
	return Estimate{v, v - margin, v + margin}
}
