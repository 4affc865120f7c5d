package lab

import (
	"slices"

	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A tally holds the totals of some deals of one part, for each variant. Tallies
// are integers throughout, and merge to the same in any order.
type tally []variantTally

type variantTally struct {
	Ratios []stats.Ratio `json:"ratios,omitempty"`
	// Crosses pairs each measure with its partner in the variant compared with.
	Crosses []stats.Cross   `json:"crosses,omitempty"`
	Lengths stats.Histogram `json:"lengths,omitempty"`
	// Heat counts the games that ended with a card on each cell.
	Heat []int `json:"heat,omitempty"`
}

func (s *Study) newTally(p part) tally {
	t := make(tally, len(s.Variants))
	for i, variant := range s.Variants {
		t[i].Ratios = make([]stats.Ratio, len(variant.measures[p]))
		t[i].Crosses = make([]stats.Cross, len(variant.partners[p]))
		if p == mainPart {
			t[i].Heat = make([]int, variant.columns*variant.rows)
		}
	}
	return t
}

// add counts one deal, given what was seen of each measure of each variant.
func (t tally) add(s *Study, p part, seen [][]stats.Observation) {
	for i, variant := range s.Variants {
		ratios := t[i].Ratios
		for f, o := range seen[i] {
			ratios[f].Add(o)
		}
		for f, partner := range variant.partners[p] {
			if partner >= 0 {
				t[i].Crosses[f].Add(seen[i][f], seen[variant.Against.index][partner])
			}
		}
	}
}

func (t tally) merge(other tally) {
	for i, more := range other {
		for f, r := range more.Ratios {
			t[i].Ratios[f].Merge(r)
		}
		for f, c := range more.Crosses {
			t[i].Crosses[f].Merge(c)
		}
		for cell, n := range more.Heat {
			t[i].Heat[cell] += n
		}
		t[i].Lengths.Merge(more.Lengths)
	}
}

// fits reports whether two tallies have room for the same results.
func (t tally) fits(other tally) bool {
	return slices.EqualFunc(t, other, func(a, b variantTally) bool {
		return len(a.Ratios) == len(b.Ratios) && len(a.Crosses) == len(b.Crosses) && len(a.Heat) == len(b.Heat)
	})
}

// difference returns a measure of a variant less that of the variant it is compared
// with, if both are known.
func (t tally) difference(variant *Variant, p part, f int, level float64) *stats.Estimate {
	if variant.Against == nil || variant.partners[p][f] < 0 {
		return nil
	}
	partner := variant.partners[p][f]
	pair := stats.Pair{A: t[variant.index].Ratios[f], B: t[variant.Against.index].Ratios[partner], Cross: t[variant.index].Crosses[f]}
	if !pair.A.Known() || !pair.B.Known() {
		return nil
	}
	return new(variant.measures[p][f].difference(variant.Against.measures[p][partner], pair, level))
}

// precise reports whether every interval is as narrow as the study asks, the
// differences' too. It looks at widths and never at values, so stopping here
// does not favour an answer.
func (t tally) precise(s *Study) bool {
	for _, variant := range s.Variants {
		for i, f := range variant.measures[mainPart] {
			goal, asked := s.Precision[f.Name]
			ratio := t[variant.index].Ratios[i]
			if !asked || !ratio.Known() {
				continue
			}
			difference := t.difference(variant, mainPart, i, stats.Level)
			if f.estimate(ratio, stats.Level).Margin() > goal || difference != nil && difference.Margin() > goal {
				return false
			}
		}
	}
	return len(s.Precision) > 0
}

// nextLook returns the first number of deals above n at which the precision is
// checked, and how many looks come before it. The looks are fixed in advance,
// so that every way of running a study stops at the same deal.
func nextLook(n int) (look, earlier int) {
	for look = 400; look <= n; earlier++ {
		look += look / 400 * 100
	}
	return look, earlier
}
