package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/text"
)

// An Answer is a study's results in plain words.
type Answer struct {
	Headline string `json:"headline"`
	// Remarks are about the variants as a whole, and Findings about each comparison.
	Remarks  []string  `json:"remarks"`
	Findings []Finding `json:"findings"`
}

// A Finding compares one variant with another, in a sentence for each of the study's measures.
type Finding struct {
	Variant string `json:"arm"`
	Against string `json:"against"`
	// Baseline is what that has in place of the variant's settings, unless its name says so.
	Baseline  string     `json:"baseline,omitempty"`
	Verdict   Verdict    `json:"verdict"`
	Sentences []Sentence `json:"sentences"`
}

// Gist returns the sentence to which a finding owes its verdict.
func (f Finding) Gist() string {
	return f.Sentences[slices.IndexFunc(f.Sentences, func(s Sentence) bool { return s.Verdict == f.Verdict })].Text
}

// A Sentence says how one measure differs.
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

// A change is one measure in a variant and in the variant that it is compared with.
type change struct {
	variant, against *lab.VariantResults
	to, from         *lab.Result
}

func changeOf(r *lab.Results, variant *lab.VariantResults, measure string) (change, bool) {
	to := variant.Measure(measure)
	if to == nil || to.JointDifference == nil {
		return change{}, false
	}
	against := r.Baseline(variant)
	return change{variant, against, to, against.Measure(measure)}, true
}

func changesOf(r *lab.Results, measure string) (changes []change) {
	for _, variant := range r.Variants {
		if c, ok := changeOf(r, variant, measure); ok {
			changes = append(changes, c)
		}
	}
	return changes
}

func (c change) clear() bool { return c.to.JointDifference.Excludes(0) }

// notice is the least change that would be noticed.
func (c change) notice() float64 {
	if c.to.Share {
		return noticeableShare
	}
	return noticeablePart * math.Abs(c.from.Value)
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

func (c change) format() format { return formatOf(c.to.Measure, c.to.Difference.Margin()) }

// trend is the verb for a clear change, and otherwise empty.
func (c change) trend() string {
	switch {
	case !c.clear():
		return ""
	case c.to.Difference.Value < 0:
		return "falls"
	}
	return "rises"
}

// percent is the change as a part of where it began, or 0 if that would say little.
func (c change) percent() float64 {
	if part := c.to.Difference.Value / c.from.Value; !c.to.Share && c.from.Value > 0 && c.to.Value >= 0 && math.Abs(part) >= 0.005 && part < 10 {
		return 100 * part
	}
	return 0
}

// brief reads "−12%", or of a share "to 3.1%".
func (c change) brief() string {
	if c.percent() != 0 {
		return format{}.signed(c.percent()) + "%"
	}
	return "to " + c.format().value(c.to.Value)
}

// course reads "from 26.3 to 23.1 turns".
func (c change) course() string {
	return fmt.Sprintf("from %s to %s", c.format().bare(c.from.Value), c.format().value(c.to.Value))
}

// predicate reads "falls from 26.3 to 23.1 turns (−12%)".
func (c change) predicate() string {
	switch {
	case reach(*c.to.JointDifference) == 0:
		return "does not change at all"
	case !c.clear():
		return unproven([]change{c})
	}
	words := c.trend() + " " + c.course()
	if c.percent() != 0 {
		words += " (" + c.brief() + ")"
	}
	return words
}

// AnswerOf puts results into words. Each claim rests on a joint interval.
func AnswerOf(r *lab.Results) Answer {
	a := Answer{Findings: []Finding{}}
	for _, variant := range r.Variants {
		if finding := findingOf(r, variant); len(finding.Sentences) > 0 {
			a.Findings = append(a.Findings, finding)
		}
	}
	if len(a.Findings) > 1 && slices.ContainsFunc(r.Variants, func(variant *lab.VariantResults) bool { return variant.Game != r.Variants[0].Game }) {
		a.Headline, a.Remarks = tallyVerdicts(a.Findings), append(nameVerdicts(a.Findings), faults(r)...)
		return a
	}
	var said []string
	for _, measure := range r.Measures {
		if summary := summaryOf(r, measure); summary != "" && (said == nil || worthSaying(r, measure)) {
			said = append(said, summary)
		}
	}
	if said == nil && r.Complete {
		said = []string{"None of the games gave a value for " + text.List(r.Measures, "or") + "."}
	} else if said == nil {
		said = []string{"Too few games have been played to say anything yet."}
	}
	a.Headline, a.Remarks = said[0], append(said[1:], slices.Concat(describeBaselines(r), cautions(r), faults(r))...)
	return a
}

// cautions says where a study compares less than its author may think.
func cautions(r *lab.Results) (remarks []string) {
	if len(r.Variants) == 1 {
		return []string{"There is one variant, " + quoted(r.Variants[0].Name) + ", so nothing was compared."}
	}
	for _, variant := range r.Variants {
		if other := r.Baseline(variant); other != nil && variant.Variant.Setup.Game == other.Variant.Setup.Game &&
			slices.Equal(variant.Bots, other.Bots) && maps.Equal(variant.Options, other.Options) {
			remarks = append(remarks, quoted(variant.Name)+" has the same rules and bots as "+quoted(other.Name)+".")
		}
	}
	return remarks
}

// faults warns of games that a fault in the rules stopped, since they bend every measure.
func faults(r *lab.Results) []string {
	faulty := slices.DeleteFunc(readingsOf(r, "end-"+game.Faulted.Name), func(r reading) bool { return r.Value == 0 })
	if len(faulty) == 0 {
		return nil
	}
	where := naming(faulty, len(r.Variants), func(r reading) string { return quoted(r.variant.Name) })
	return []string{"A fault in the rules stopped some games " + where + ". They count as stalls."}
}

// worthSaying keeps to the findings a lesser measure that changes too little to notice.
func worthSaying(r *lab.Results, measure string) bool {
	changes := changesOf(r, measure)
	return len(changes) == 0 || changes[0].to.Edge || slices.ContainsFunc(changes, func(c change) bool { return c.verdict() == Noticeable })
}

func findingOf(r *lab.Results, variant *lab.VariantResults) Finding {
	finding, rank := Finding{Variant: variant.Name, Against: variant.Against, Baseline: strings.Join(baselineSettings(variant.Variant), ", ")}, len(verdicts)-1
	for _, measure := range r.Measures {
		if c, ok := changeOf(r, variant, measure); ok {
			finding.Sentences = append(finding.Sentences, Sentence{capital(c.to.Subject) + " " + c.predicate() + ".", c.verdict()})
			rank = min(rank, slices.Index(verdicts, c.verdict()))
		}
	}
	finding.Verdict = verdicts[rank]
	return finding
}

// A verdictGroup is the findings that have one verdict.
type verdictGroup struct {
	Verdict  Verdict
	Findings []Finding
}

func verdictGroups(findings []Finding) (groups []verdictGroup) {
	for _, verdict := range verdicts {
		if alike := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Verdict != verdict }); len(alike) > 0 {
			groups = append(groups, verdictGroup{verdict, alike})
		}
	}
	return groups
}

func by[T any](key func(T) float64) func(a, b T) int {
	return func(a, b T) int { return cmp.Compare(key(a), key(b)) }
}
