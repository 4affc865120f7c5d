package stats

import "math"

// A Histogram counts games by a small whole number, such as their turns.
type Histogram []Bin

// A Bin counts the games with one value. First is the lowest of their numbers,
// by which an example can be played again.
type Bin struct {
	Count int64 `json:"n,omitzero"`
	First int   `json:"first,omitzero"`
}

// Add counts game number n.
func (h *Histogram) Add(value, n int) { h.put(value, Bin{1, n}) }

// Merge adds the games that another Histogram counted.
func (h *Histogram) Merge(other Histogram) {
	for value, bin := range other {
		if bin.Count > 0 {
			h.put(value, bin)
		}
	}
}

func (h *Histogram) put(value int, more Bin) {
	if value >= len(*h) {
		*h = append(*h, make(Histogram, value+1-len(*h))...)
	}
	bin := &(*h)[value]
	if bin.Count == 0 || more.First < bin.First {
		bin.First = more.First
	}
	bin.Count += more.Count
}

// Total returns the number of games.
func (h Histogram) Total() (games int64) {
	for _, bin := range h {
		games += bin.Count
	}
	return games
}

// At returns the least value that so large a share of the games do not exceed.
func (h Histogram) At(share float64) int {
	rank := max(int64(math.Ceil(share*float64(h.Total()))), 1)
	for value, bin := range h {
		if rank -= bin.Count; rank <= 0 {
			return value
		}
	}
	return max(len(h)-1, 0)
}

// Quantile is At with an interval from the order statistics. It takes the games
// of one deal for a single observation, which errs on the wide side.
func (h Histogram) Quantile(share float64, deals int64, level float64) Estimate {
	margin := 1.0
	if deals >= 2 {
		margin = quantile(level, deals) * math.Sqrt(share*(1-share)/float64(deals))
	}
	return Estimate{float64(h.At(share)), float64(h.At(share - margin)), float64(h.At(share + margin))}
}
