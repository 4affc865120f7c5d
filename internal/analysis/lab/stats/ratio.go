// Package stats estimates measures from simulated games, with intervals.
//
// The unit of sampling is the deal, since games on one deal are not
// independent. Totals are integers, so the estimates do not depend on the order
// in which deals are added or on how they were split among workers.
package stats

import (
	"math"
	"math/big"

	"gonum.org/v1/gonum/stat/distuv"
)

// Level is the confidence of an interval that stands alone.
const Level = 0.95

// Jointly returns the level at which all of so many intervals hold together
// with a chance of at least Level, however they depend on each other (Bonferroni).
func Jointly(intervals int) float64 { return 1 - (1-Level)/float64(max(intervals, 1)) }

// Win is a whole win, in units that any number of winners up to eight can share exactly.
const Win = 840

// An Estimate is a value and its interval. From fewer than two deals nothing
// is known of the spread: a mean's interval is then the value itself.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Margin is half the interval's width.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// Plus returns the estimate moved by a constant.
func (e Estimate) Plus(c float64) Estimate { return Estimate{e.Value + c, e.Low + c, e.High + c} }

// Excludes reports whether v lies outside the interval.
func (e Estimate) Excludes(v float64) bool { return v < e.Low || v > e.High }

// An Observation is what one deal adds to a measure: X out of Y, such as turns
// out of games, or units of Win out of Win for each game. Neither is negative.
type Observation struct{ X, Y int }

// A Ratio estimates the total of X over the total of Y. The zero Ratio is empty.
type Ratio struct {
	Deals int64 `json:"n"`
	X     int64 `json:"x,omitzero"`
	Y     int64 `json:"y,omitzero"`
	XX    Sum   `json:"xx,omitzero"`
	XY    Sum   `json:"xy,omitzero"`
	YY    Sum   `json:"yy,omitzero"`
}

// Add counts one deal.
func (r *Ratio) Add(o Observation) {
	r.Deals++
	r.Y += int64(o.Y)
	r.YY.addProduct(o.Y, o.Y)
	r.X += int64(o.X)
	r.XX.addProduct(o.X, o.X)
	r.XY.addProduct(o.X, o.Y)
}

// Merge adds the deals that another Ratio counted.
func (r *Ratio) Merge(other Ratio) {
	r.Deals += other.Deals
	r.X += other.X
	r.Y += other.Y
	r.XX.add(other.XX)
	r.XY.add(other.XY)
	r.YY.add(other.YY)
}

// Known reports whether there is enough for an interval.
func (r Ratio) Known() bool { return r.Deals >= 2 && r.Y > 0 }

func (r Ratio) value() float64 {
	if r.Y == 0 {
		return 0
	}
	return float64(r.X) / float64(r.Y)
}

func (r Ratio) variance() *big.Rat { return covariance(r, r, Cross{r.XX, r.XY, r.XY, r.YY}) }

// Mean returns the ratio with Student's interval, from the spread between deals.
func (r Ratio) Mean(level float64) Estimate {
	v, margin := r.value(), r.margin(level)
	return Estimate{v, max(v-margin, 0), v + margin}
}

func (r Ratio) margin(level float64) float64 {
	if !r.Known() {
		return 0
	}
	variance, _ := r.variance().Float64()
	return quantile(level, r.Deals) * math.Sqrt(variance)
}

// Share returns a ratio that lies from 0 to 1, with Wilson's interval for the
// number of independent trials that would vary as much as these deals did.
// Unlike Student's, it does not close up when something never happened.
func (r Ratio) Share(level float64) Estimate {
	p := r.value()
	if !r.Known() {
		return Estimate{p, 0, 1}
	}
	trials := float64(r.Deals)
	if variance, _ := r.variance().Float64(); variance > 0 {
		trials = p * (1 - p) / variance
	}
	t := quantile(level, r.Deals)
	pull := t * t / trials
	centre := (p + pull/2) / (1 + pull)
	margin := math.Sqrt(pull*p*(1-p)+pull*pull/4) / (1 + pull)
	return Estimate{p, max(min(centre-margin, p), 0), min(max(centre+margin, p), 1)}
}

// quantile is the number of standard errors in a two-sided interval.
func quantile(level float64, deals int64) float64 {
	const nearlyNormal = 1e6 // Beyond this, inverting Student's distribution only loses digits.
	return distuv.StudentsT{Sigma: 1, Nu: min(float64(deals-1), nearlyNormal)}.Quantile((1 + level) / 2)
}
