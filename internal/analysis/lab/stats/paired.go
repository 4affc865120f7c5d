package stats

import (
	"math"
	"math/big"
)

// A Cross holds how two Ratios varied together over the same deals.
type Cross struct {
	XX Sum `json:"xx,omitzero"`
	XY Sum `json:"xy,omitzero"`
	YX Sum `json:"yx,omitzero"`
	YY Sum `json:"yy,omitzero"`
}

// Add counts one deal, given what it added to each of the two.
func (c *Cross) Add(a, b Observation) {
	c.XX.addProduct(a.X, b.X)
	c.XY.addProduct(a.X, b.Y)
	c.YX.addProduct(a.Y, b.X)
	c.YY.addProduct(a.Y, b.Y)
}

// Merge adds the deals that another Cross counted.
func (c *Cross) Merge(other Cross) {
	c.XX.add(other.XX)
	c.XY.add(other.XY)
	c.YX.add(other.YX)
	c.YY.add(other.YY)
}

// A Pair is two Ratios over the same deals, both Known. The luck that they
// have in common cancels in their difference.
type Pair struct {
	A, B  Ratio
	Cross Cross
}

// Means returns A less B.
func (p Pair) Means(level float64) Estimate { return p.difference(level, 0) }

// Shares returns A less B for ratios from 0 to 1. As Bonett and Price propose,
// it allows for one more deal going each way, so that a rare event that neither
// variant has yet shown does not pass for a proof that they are equal.
func (p Pair) Shares(level float64) Estimate {
	deals := float64(p.A.Deals)
	e := p.difference(level, 2/(deals*deals))
	return Estimate{e.Value, max(e.Low, -1), min(e.High, 1)}
}

func (p Pair) difference(level, allowance float64) Estimate {
	common := covariance(p.A, p.B, p.Cross)
	exact := new(big.Rat).Add(p.A.variance(), p.B.variance())
	variance, _ := exact.Sub(exact, common).Sub(exact, common).Float64()
	d := p.A.value() - p.B.value()
	margin := quantile(level, p.A.Deals) * math.Sqrt(max(variance, 0)+allowance)
	return Estimate{d, d - margin, d + margin}
}

// covariance is that of two ratio estimators, by the delta method:
//
//	n/(n-1) · Σ (xa·Ya − Xa·ya)(xb·Yb − Xb·yb) / (Ya·Yb)²
//
// where capitals are totals. The terms nearly cancel, so it is worked exactly.
func covariance(a, b Ratio, c Cross) *big.Rat {
	spread := times(c.XX.big(), a.Y, b.Y)
	spread.Sub(spread, times(c.XY.big(), a.Y, b.X))
	spread.Sub(spread, times(c.YX.big(), a.X, b.Y))
	spread.Add(spread, times(c.YY.big(), a.X, b.X))
	return new(big.Rat).SetFrac(times(spread, a.Deals), times(big.NewInt(a.Deals-1), a.Y, a.Y, b.Y, b.Y))
}

func times(n *big.Int, factors ...int64) *big.Int {
	for _, f := range factors {
		n.Mul(n, big.NewInt(f))
	}
	return n
}
