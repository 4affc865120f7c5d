// Package rating estimates players' skill from who won, by the Plackett–Luce
// update of Weng and Lin, "A Bayesian Approximation Method for Online Ranking"
// (JMLR 12, 2011).
//
// A card game names its winners and does not order the rest, so only the
// model's first stage is used: the losers are not taken to have drawn with each
// other. The paper's γ, which slows the fall of a variance, is 1.
package rating

import "math"

const (
	firstMean      = 25.0
	firstDeviation = firstMean / 3
	// luck is the paper's β: how far one game's play strays from a player's skill.
	luck = firstDeviation / 2
	// drift is added before each game, so that a rating can follow a player who improves.
	drift = firstDeviation / 100
	// leastKept is the paper's κ: the least part of a variance that one game leaves.
	leastKept     = 0.0001
	sureDeviation = 5

	// People are shown a scale on which, as in chess, 400 more means odds of about 10 to 1.
	firstPoints   = 1500
	pointsPerUnit = 30
)

// A Rating is a belief about one player's skill at one game.
type Rating struct{ Mean, Deviation float64 }

// New returns the rating of someone who has not played.
func New() Rating { return Rating{firstMean, firstDeviation} }

// Points returns the rating as people are shown it.
func (r Rating) Points() int { return firstPoints + int(math.Round(pointsPerUnit*(r.Mean-firstMean))) }

// Margin returns two deviations, in points.
func (r Rating) Margin() int { return int(math.Round(2 * pointsPerUnit * r.Deviation)) }

// Unsure reports that too few games are known for the rating to be trusted.
func (r Rating) Unsure() bool { return r.Deviation > sureDeviation }

// A Side is a player, or partners.
type Side struct {
	Players []*Rating
	Won     bool
}

// Update changes the ratings of all who played one game. At least one side has
// won, and sides that tie divide the win.
func Update(sides []Side) {
	means := make([]float64, len(sides))
	var spread, winners float64
	for i, side := range sides {
		for _, r := range side.Players {
			means[i] += r.Mean
			spread += r.variance()
		}
		spread += luck * luck
		if side.Won {
			winners++
		}
	}
	c := math.Sqrt(spread)
	var strengths float64
	for _, mean := range means {
		strengths += math.Exp(mean / c)
	}
	for i, side := range sides {
		chance, share := math.Exp(means[i]/c)/strengths, 0.0
		if side.Won {
			share = 1 / winners
		}
		for _, r := range side.Players {
			variance := r.variance()
			r.Mean += variance / c * (share - chance)
			r.Deviation = math.Sqrt(variance * max(1-variance/spread*chance*(1-chance), leastKept))
		}
	}
}

func (r Rating) variance() float64 { return r.Deviation*r.Deviation + drift*drift }
