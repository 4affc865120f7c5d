package lab

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// Results are the measures of a run, as far as it has got.
type Results struct {
	Question string `json:"question"`
	Note     string `json:"note,omitempty"`
	Seed     uint64 `json:"seed"`
	// Stopped says why the main games ended: "games", "precision" or "early".
	Stopped string `json:"stopped"`
	// Complete is false while any games, those for skill and drama too, are unplayed.
	Complete bool `json:"complete"`
	// Deals is the number on which every variant played its main games.
	Deals int `json:"deals"`
	// LeftOut lists the groups of which some measures were not taken, to keep the study quick.
	LeftOut []Group `json:"left_out,omitempty"`
	// Measures names those of the answer. Claims counts their Joint intervals.
	Measures []string          `json:"measures"`
	Claims   int               `json:"claims"`
	Variants []*VariantResults `json:"arms"`

	Study *Study `json:"-"`
}

// The reasons for which a run's main games stop.
const (
	StoppedAtGames     = "games"
	StoppedAtPrecision = "precision"
	StoppedEarly       = "early"
)

// VariantResults are the measures of one variant.
type VariantResults struct {
	Name     string       `json:"name"`
	Game     string       `json:"game"`
	Players  int          `json:"players"`
	Bots     []string     `json:"bots"`
	Options  game.Options `json:"options"`
	Against  string       `json:"against,omitempty"`
	Games    int64        `json:"games"`
	Measures []Result     `json:"figures"`
	// Lengths counts the games of each number of turns, from 0.
	Lengths []int64 `json:"lengths"`
	// Heat holds, row by row, the share of games that ended with a card on each cell.
	Heat     [][]float64 `json:"heat,omitempty"`
	Examples []Example   `json:"examples,omitempty"`

	Variant *Variant `json:"-"`
}

// A Result is a measure of one variant, with its 95% interval.
type Result struct {
	Measure
	stats.Estimate
	// Games is the number from which it comes.
	Games int64 `json:"games"`
	// Difference is this less the same measure of the variant compared with.
	Difference *stats.Estimate `json:"difference,omitempty"`
	// Joint and JointDifference are the wider intervals on which the answer rests:
	// all of them hold together with a chance of 95%.
	Joint           *stats.Estimate `json:"joint,omitempty"`
	JointDifference *stats.Estimate `json:"joint_difference,omitempty"`
}

// Measure returns the variant's measure of that name, or nil if it is not known.
func (a *VariantResults) Measure(name string) *Result {
	if i := slices.IndexFunc(a.Measures, func(r Result) bool { return r.Name == name }); i >= 0 {
		return &a.Measures[i]
	}
	return nil
}

// Baseline returns the results of the variant with which one is compared, or nil.
func (r *Results) Baseline(a *VariantResults) *VariantResults {
	if a.Variant.Against == nil {
		return nil
	}
	return r.Variants[a.Variant.Against.index]
}

// Results works out the measures of a run of the Whole study.
func (r *Run) Results() *Results {
	s := r.Study
	results := &Results{
		Study: s, Question: s.Question, Note: s.Note, Seed: s.Seed, Measures: s.Measures, Claims: s.claims(),
		Deals: r.parts[mainPart].Next, Complete: r.Finished(), Stopped: StoppedEarly,
	}
	if r.parts[mainPart].Precise {
		results.Stopped = StoppedAtPrecision
	} else if r.finished(mainPart) {
		results.Stopped = StoppedAtGames
	}
	if s.leftOut(ladderPart) || s.leftOut(searchPart) {
		results.LeftOut = append(results.LeftOut, Ladder)
	}
	if s.leftOut(dramaPart) {
		results.LeftOut = append(results.LeftOut, Tension)
	}
	for _, variant := range s.Variants {
		results.Variants = append(results.Variants, r.variantResults(variant, stats.Jointly(results.Claims)))
	}
	return results
}

// claims counts the intervals from which the answer may conclude something:
// each measure's differences, and each edge against none.
func (s *Study) claims() (n int) {
	for _, variant := range s.Variants {
		for p := range parts {
			for i, f := range variant.measures[p] {
				if !slices.Contains(s.Measures, f.Name) {
					continue
				}
				if f.Edge {
					n++
				}
				if variant.Against != nil && variant.partners[p][i] >= 0 {
					n++
				}
			}
		}
	}
	return n
}

func (r *Run) variantResults(variant *Variant, jointLevel float64) *VariantResults {
	totals := r.parts[mainPart].Tallies[0][variant.index]
	a := &VariantResults{
		Variant: variant, Name: variant.Name, Game: variant.Setup.Game.Name, Players: variant.Setup.Players, Bots: variant.Bots,
		Options: variant.Setup.Options, Games: totals.Lengths.Total(), Measures: []Result{}, Lengths: []int64{},
	}
	if variant.Against != nil {
		a.Against = variant.Against.Name
	}
	for p := range parts {
		a.Measures = append(a.Measures, r.measureResults(variant, p, jointLevel)...)
	}
	if !totals.Ratios[atTurns].Known() {
		return a
	}
	a.Measures = slices.Insert(a.Measures, atTurns+1, quantiles(totals.Lengths, totals.Ratios[atTurns].Deals)...)
	for _, bin := range totals.Lengths {
		a.Lengths = append(a.Lengths, bin.Count)
	}
	for row := range variant.rows {
		shares := make([]float64, variant.columns)
		for column := range shares {
			shares[column] = float64(totals.Heat[row*variant.columns+column]) / float64(a.Games)
		}
		a.Heat = append(a.Heat, shares)
	}
	return a
}

func (r *Run) measureResults(variant *Variant, p part, jointLevel float64) []Result {
	var results []Result
	totals := r.parts[p].Tallies[0]
	for i, f := range variant.measures[p] {
		ratio := totals[variant.index].Ratios[i]
		if !ratio.Known() {
			continue
		}
		result := Result{Measure: f, Estimate: f.estimate(ratio, stats.Level), Difference: totals.difference(variant, p, i, stats.Level)}
		result.Games = ratio.Deals * int64(variant.gamesPerDeal(p))
		if slices.Contains(r.Study.Measures, f.Name) {
			result.JointDifference = totals.difference(variant, p, i, jointLevel)
			if f.Edge {
				result.Joint = new(f.estimate(ratio, jointLevel))
			}
		}
		results = append(results, result)
	}
	return results
}

func quantiles(lengths stats.Histogram, deals int64) []Result {
	return []Result{{
		Measure:  Measure{Name: "median-turns", Group: Length, Label: "A typical game", Unit: "turns", Whole: true, Help: "The median: half of all games take no more turns than this."},
		Estimate: lengths.Quantile(0.5, deals, stats.Level), Games: lengths.Total(),
	}, {
		Measure:  Measure{Name: "long-turns", Group: Length, Label: "A long game", Unit: "turns", Whole: true, Help: "Nine games in ten take no more turns than this."},
		Estimate: lengths.Quantile(0.9, deals, stats.Level), Games: lengths.Total(),
	}}
}
