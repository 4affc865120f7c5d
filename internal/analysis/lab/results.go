package lab

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// Results are the figures of a run, as far as it has got.
type Results struct {
	Question string `json:"question"`
	Note     string `json:"note,omitempty"`
	Seed     uint64 `json:"seed"`
	// Stopped says why the main games ended: "games", "precision" or "early".
	Stopped string `json:"stopped"`
	// Complete is false while any games, those for skill and drama too, are unplayed.
	Complete bool `json:"complete"`
	// Deals is the number on which every arm played its main games.
	Deals int `json:"deals"`
	// LeftOut lists the groups of figures of which some were not measured, to keep the study quick.
	LeftOut []Group `json:"left_out,omitempty"`
	// Measures names the figures of the answer. Claims counts their Joint intervals.
	Measures []string      `json:"measures"`
	Claims   int           `json:"claims"`
	Arms     []*ArmResults `json:"arms"`

	Study *Study `json:"-"`
}

// The reasons for which a run's main games stop.
const (
	StoppedAtGames     = "games"
	StoppedAtPrecision = "precision"
	StoppedEarly       = "early"
)

// ArmResults are the figures of one arm.
type ArmResults struct {
	Name    string       `json:"name"`
	Game    string       `json:"game"`
	Players int          `json:"players"`
	Bots    []string     `json:"bots"`
	Options game.Options `json:"options"`
	Against string       `json:"against,omitempty"`
	Games   int64        `json:"games"`
	Figures []Result     `json:"figures"`
	// Lengths counts the games of each number of turns, from 0.
	Lengths []int64 `json:"lengths"`
	// Heat holds, row by row, the share of games that ended with a card on each cell.
	Heat     [][]float64 `json:"heat,omitempty"`
	Examples []Example   `json:"examples,omitempty"`

	Arm *Arm `json:"-"`
}

// A Result is a figure of one arm, with its 95% interval.
type Result struct {
	Figure
	stats.Estimate
	// Games is the number from which it comes.
	Games int64 `json:"games"`
	// Difference is this less the same figure of the arm compared with.
	Difference *stats.Estimate `json:"difference,omitempty"`
	// Joint and JointDifference are the wider intervals on which the answer rests:
	// all of them hold together with a chance of 95%.
	Joint           *stats.Estimate `json:"joint,omitempty"`
	JointDifference *stats.Estimate `json:"joint_difference,omitempty"`
}

// Figure returns the arm's figure of that name, or nil if it is not known.
func (a *ArmResults) Figure(name string) *Result {
	if i := slices.IndexFunc(a.Figures, func(r Result) bool { return r.Name == name }); i >= 0 {
		return &a.Figures[i]
	}
	return nil
}

// Baseline returns the results of the arm with which one is compared, or nil.
func (r *Results) Baseline(a *ArmResults) *ArmResults {
	if a.Arm.Against == nil {
		return nil
	}
	return r.Arms[a.Arm.Against.index]
}

// Results works out the figures of a run of the Whole study.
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
	for _, arm := range s.Arms {
		results.Arms = append(results.Arms, r.armResults(arm, stats.Jointly(results.Claims)))
	}
	return results
}

// claims counts the intervals from which the answer may conclude something:
// each measure's differences, and each edge against none.
func (s *Study) claims() (n int) {
	for _, arm := range s.Arms {
		for p := range parts {
			for i, f := range arm.figures[p] {
				if !slices.Contains(s.Measures, f.Name) {
					continue
				}
				if f.Edge {
					n++
				}
				if arm.Against != nil && arm.partners[p][i] >= 0 {
					n++
				}
			}
		}
	}
	return n
}

func (r *Run) armResults(arm *Arm, jointLevel float64) *ArmResults {
	totals := r.parts[mainPart].Tallies[0][arm.index]
	a := &ArmResults{
		Arm: arm, Name: arm.Name, Game: arm.Setup.Game.Name, Players: arm.Setup.Players, Bots: arm.Bots,
		Options: arm.Setup.Options, Games: totals.Lengths.Total(), Figures: []Result{}, Lengths: []int64{},
	}
	if arm.Against != nil {
		a.Against = arm.Against.Name
	}
	for p := range parts {
		a.Figures = append(a.Figures, r.figureResults(arm, p, jointLevel)...)
	}
	if !totals.Ratios[atTurns].Known() {
		return a
	}
	a.Figures = slices.Insert(a.Figures, atTurns+1, quantiles(totals.Lengths, totals.Ratios[atTurns].Deals)...)
	for _, bin := range totals.Lengths {
		a.Lengths = append(a.Lengths, bin.Count)
	}
	for row := range arm.rows {
		shares := make([]float64, arm.columns)
		for column := range shares {
			shares[column] = float64(totals.Heat[row*arm.columns+column]) / float64(a.Games)
		}
		a.Heat = append(a.Heat, shares)
	}
	return a
}

func (r *Run) figureResults(arm *Arm, p part, jointLevel float64) []Result {
	var results []Result
	totals := r.parts[p].Tallies[0]
	for i, f := range arm.figures[p] {
		ratio := totals[arm.index].Ratios[i]
		if !ratio.Known() {
			continue
		}
		result := Result{Figure: f, Estimate: f.estimate(ratio, stats.Level), Difference: totals.difference(arm, p, i, stats.Level)}
		result.Games = ratio.Deals * int64(arm.gamesPerDeal(p))
		if slices.Contains(r.Study.Measures, f.Name) {
			result.JointDifference = totals.difference(arm, p, i, jointLevel)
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
		Figure:   Figure{Name: "median-turns", Group: Length, Label: "A typical game", Unit: "turns", Whole: true, Help: "The median: half of all games take no more turns than this."},
		Estimate: lengths.Quantile(0.5, deals, stats.Level), Games: lengths.Total(),
	}, {
		Figure:   Figure{Name: "long-turns", Group: Length, Label: "A long game", Unit: "turns", Whole: true, Help: "Nine games in ten take no more turns than this."},
		Estimate: lengths.Quantile(0.9, deals, stats.Level), Games: lengths.Total(),
	}}
}
