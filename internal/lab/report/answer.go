package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/lab"
)

// An Answer is a study's results in plain words.
type Answer struct {
	Headline string `json:"headline"`
	// Remarks are about the arms as a whole, and Findings about each comparison.
	Remarks  []string  `json:"remarks"`
	Findings []Finding `json:"findings"`
}

// A Finding compares one arm with another, in a sentence for each of the study's measures.
type Finding struct {
	Arm       string     `json:"arm"`
	Against   string     `json:"against"`
	Verdict   Verdict    `json:"verdict"`
	Sentences []Sentence `json:"sentences"`
}

// A Sentence says how one figure differs.
type Sentence struct {
	Text    string  `json:"text"`
	Verdict Verdict `json:"verdict"`
}

// A Verdict says whether a difference matters.
type Verdict string

// The verdicts. A finding takes the first of these that any of its sentences has.
const (
	Noticeable Verdict = "noticeable"
	Unclear    Verdict = "unclear"
	Slight     Verdict = "slight"
	Negligible Verdict = "negligible"
)

var verdicts = []Verdict{Noticeable, Unclear, Slight, Negligible}

// Label is the verdict for people.
func (v Verdict) Label() string {
	return map[Verdict]string{
		Noticeable: "Noticeable", Unclear: "Too close to call", Slight: "Slight", Negligible: "Does not matter",
	}[v]
}

// What we suppose a player would notice: so many points of a share, or this part of a mean.
const (
	noticeableShare = 0.03
	noticeablePart  = 0.05
)

// A change is one figure in an arm and in the arm that it is compared with.
type change struct {
	arm, against *lab.ArmResults
	to, from     *lab.Result
}

func changeOf(r *lab.Results, arm *lab.ArmResults, figure string) (change, bool) {
	to := arm.Figure(figure)
	if to == nil || to.JointDifference == nil {
		return change{}, false
	}
	against := r.Baseline(arm)
	return change{arm, against, to, against.Figure(figure)}, true
}

func (c change) clear() bool { return c.to.JointDifference.Excludes(0) }

// notice is the least change that would be noticed.
func (c change) notice() float64 {
	if c.to.Share {
		return noticeableShare
	}
	return noticeablePart * c.from.Value
}

func (c change) size() float64 { return math.Abs(c.to.Difference.Value) / max(c.notice(), 1e-9) }

func (c change) verdict() Verdict {
	switch {
	case c.clear() && c.size() >= 1:
		return Noticeable
	case reach(*c.to.JointDifference) > c.notice() && !c.clear():
		return Unclear
	case c.clear():
		return Slight
	}
	return Negligible
}

func (c change) format() format { return formatOf(c.to.Figure, c.to.Difference.Margin()) }

func (c change) verb() string {
	if c.to.Difference.Value < 0 {
		return "falls"
	}
	return "rises"
}

// amount reads "from 26.3 to 23.1 turns (−12%)".
func (c change) amount() string {
	f := c.format()
	words := fmt.Sprintf("from %s to %s", f.bare(c.from.Value), f.value(c.to.Value))
	if part := c.to.Difference.Value / c.from.Value; !c.to.Share && math.Abs(part) >= 0.005 && part < 10 {
		words += fmt.Sprintf(" (%s%%)", format{}.signed(100*part))
	}
	return words
}

func (c change) clause() string {
	switch {
	case c.clear():
		return fmt.Sprintf("%s %s %s", c.to.Subject, c.verb(), c.amount())
	case reach(*c.to.JointDifference) == 0:
		return c.to.Subject + " did not change at all"
	}
	return fmt.Sprintf("%s shows no difference larger than %s", c.to.Subject, c.format().bound(*c.to.JointDifference))
}

// AnswerOf puts results into words. Each claim rests on a joint interval.
func AnswerOf(r *lab.Results) Answer {
	a := Answer{Headline: headline(r), Remarks: []string{}, Findings: []Finding{}}
	for _, arm := range r.Arms {
		if finding := findingOf(r, arm); len(finding.Sentences) > 0 {
			a.Findings = append(a.Findings, finding)
		}
	}
	for i, measure := range r.Measures {
		if remark := remarkOn(r, measure); remark != "" && (i > 0 || len(r.Arms) > 1) {
			a.Remarks = append(a.Remarks, remark)
		}
	}
	return a
}

func findingOf(r *lab.Results, arm *lab.ArmResults) Finding {
	finding, rank := Finding{Arm: arm.Name, Against: arm.Against}, len(verdicts)-1
	for _, measure := range r.Measures {
		if c, ok := changeOf(r, arm, measure); ok {
			finding.Sentences = append(finding.Sentences, Sentence{capital(c.clause()) + ".", c.verdict()})
			rank = min(rank, slices.Index(verdicts, c.verdict()))
		}
	}
	finding.Verdict = verdicts[rank]
	return finding
}

// headline speaks of the foremost measure that is known.
func headline(r *lab.Results) string {
	for _, measure := range r.Measures {
		var changes []change
		for _, arm := range r.Arms {
			if c, ok := changeOf(r, arm, measure); ok {
				changes = append(changes, c)
			}
		}
		if len(changes) > 0 {
			return summarise(changes)
		}
		if remark := describe(r, measure); remark != "" {
			return remark
		}
	}
	return "Too few games have been played to say anything yet."
}

func summarise(changes []change) string {
	subject := changes[0].to.Subject
	found := slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return !c.clear() })
	if len(changes) == 1 || len(changes) == 2 && len(found) > 0 {
		sentences := make([]string, len(changes))
		for i, c := range changes {
			sentences[i] = fmt.Sprintf("With “%s”, %s.", c.arm.Name, c.clause())
		}
		return strings.Join(sentences, " ")
	}
	if len(found) == 0 {
		widest := slices.MaxFunc(changes, by(func(c change) float64 { return reach(*c.to.JointDifference) }))
		return fmt.Sprintf("In none of the %d comparisons does %s change by more than %s.",
			len(changes), subject, widest.format().bound(*widest.to.JointDifference))
	}
	largest := slices.MaxFunc(found, by(change.size))
	verb, count := largest.verb(), fmt.Sprintf("%d of the %d", len(found), len(changes))
	if slices.ContainsFunc(found, func(c change) bool { return c.verb() != verb }) {
		verb = "changes"
	}
	if len(found) == len(changes) {
		count = fmt.Sprintf("all %d", len(changes))
	}
	link := "most of all"
	if len(found) == 1 {
		link = "namely"
	}
	return fmt.Sprintf("%s %s in %s comparisons, %s with “%s”: %s.", capital(subject), verb, count, link, largest.arm.Name, largest.amount())
}

func by[T any](key func(T) float64) func(a, b T) int {
	return func(a, b T) int { return cmp.Compare(key(a), key(b)) }
}
