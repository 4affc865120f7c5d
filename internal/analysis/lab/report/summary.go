package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/text"
)

// mostNamed is how many variants a sentence lists before it counts them.
const mostNamed = 4

// summaryOf says what the study found of one measure, or nothing if that is not yet known.
func summaryOf(r *lab.Results, measure string) string {
	readings, changes := readingsOf(r, measure), changesOf(r, measure)
	switch {
	case len(readings) == 0:
		return ""
	case readings[0].Edge:
		return describeEdges(readings, len(r.Variants) == 1)
	case len(changes) == 0:
		return describe(readings)
	}
	sections := groupBy(changes, func(c change) [2]string { return [2]string{c.section(), c.baseline()} })
	if len(sections) > 2 {
		return listChanges(changes)
	}
	var sentences []string
	for i, changes := range sections {
		first, subject := changes[0], "it"
		opening := "With " + quoted(first.section())
		if i == 0 || first.baseline() != sections[0][0].baseline() {
			opening += " in place of " + quoted(first.baseline())
		}
		if i == 0 {
			subject = first.to.Subject
		}
		sentences = append(sentences, fmt.Sprintf("%s, %s %s.", opening, subject, acrossSweep(changes)))
	}
	return strings.Join(sentences, " ")
}

// section and baseline name the two sides without the sweep's point, if they share it.
func (c change) section() string  { return apart(c.variant.Variant, c.against.Variant) }
func (c change) baseline() string { return apart(c.against.Variant, c.variant.Variant) }

func apart(variant, other *lab.Variant) string {
	if variant.Point == other.Point {
		return variant.Section
	}
	return variant.Name
}

// acrossSweep says what one variant does at each point of the sweep.
func acrossSweep(changes []change) string {
	if len(changes) == 1 {
		return changes[0].predicate()
	}
	trends := groupBy(changes, change.trend)
	clauses := make([]string, len(trends))
	for i, alike := range trends {
		clauses[i] = unproven(alike)
		if alike[0].clear() {
			clauses[i] = alike[0].trend() + " by " + spread(alike)
		}
		if len(trends) > 1 {
			clauses[i] += " " + naming(alike, len(changes), func(c change) string { return c.variant.Variant.Point })
		} else if first := alike[0]; first.clear() {
			clauses[i] += " (" + first.course() + " with " + first.variant.Variant.Point + ")"
		}
	}
	return strings.Join(clauses, ", and ")
}

// listChanges names the variants that clearly raise a measure, and those that lower it.
func listChanges(changes []change) string {
	subject := capital(changes[0].to.Subject)
	if !slices.ContainsFunc(changes, change.clear) {
		return fmt.Sprintf("%s %s in any of the %d comparisons.", subject, unproven(changes), len(changes))
	}
	var clauses []string
	for _, alike := range groupBy(changes, change.trend) {
		if !alike[0].clear() {
			continue
		}
		slices.SortStableFunc(alike, by(func(c change) float64 { return -c.size() }))
		name := func(c change) string { return quoted(c.variant.Name) + " (" + c.brief() + ")" }
		clause := alike[0].trend() + " " + naming(alike, len(changes), name)
		if len(alike) > mostNamed {
			clause += ", most of all with " + name(alike[0])
		}
		clauses = append(clauses, clause)
	}
	return subject + " " + strings.Join(clauses, ", and ") + "."
}

// tallyVerdicts is the headline of a study of several games, whose measures do not compare.
func tallyVerdicts(findings []Finding) string {
	var clauses []string
	for _, group := range verdictGroups(findings) {
		verbs := map[Verdict][2]string{
			Noticeable: {"makes a noticeable difference", "make a noticeable difference"},
			Unclear:    {"is too close to call", "are too close to call"},
			Slight:     {"makes a slight difference", "make a slight difference"},
			Negligible: {"does not matter", "do not matter"},
		}[group.Verdict]
		clauses = append(clauses, fmt.Sprintf("%d %s", len(group.Findings), verbs[min(len(group.Findings)-1, 1)]))
	}
	return fmt.Sprintf("Of the %d changes tried, %s.", len(findings), text.List(clauses, "and"))
}

// nameVerdicts says which changes have each verdict.
func nameVerdicts(findings []Finding) (remarks []string) {
	for _, group := range verdictGroups(findings) {
		names := make([]string, len(group.Findings))
		for i, finding := range group.Findings {
			names[i] = quoted(finding.Variant)
		}
		remarks = append(remarks, group.Verdict.Label()+": "+text.List(names, "and")+".")
	}
	return remarks
}

// unproven speaks of changes that are not clear, and tells "small" from "not known".
func unproven(changes []change) string {
	if slices.ContainsFunc(changes, func(c change) bool { return c.verdict() == Unclear }) {
		return "shows no clear difference, but could differ by up to " + widest(changes)
	}
	return "shows no difference larger than " + widest(changes)
}

func widest(changes []change) string {
	c := slices.MaxFunc(changes, by(func(c change) float64 { return reach(*c.to.JointDifference) }))
	return c.format().bound(*c.to.JointDifference)
}

// spread reads "12 to 19%" of means that change alike, and otherwise "2.1 to 4.5 percentage points".
func spread(changes []change) string {
	f, unit := changes[0].format(), changes[0].format().unit()
	size := func(c change) float64 { return math.Abs(c.to.Difference.Value) }
	if !slices.ContainsFunc(changes, func(c change) bool { return c.percent() == 0 }) {
		f, unit, size = format{}, "%", func(c change) float64 { return math.Abs(c.percent()) }
	}
	return f.extent(size(slices.MinFunc(changes, by(size))), size(slices.MaxFunc(changes, by(size)))) + unit
}

// naming lists some of the variants, or counts them if they are many.
func naming[T any](some []T, all int, name func(T) string) string {
	if len(some) > mostNamed && len(some) == all {
		return "in every variant"
	} else if len(some) > mostNamed {
		return fmt.Sprintf("in %d of the %d variants", len(some), all)
	}
	names := make([]string, len(some))
	for i, one := range some {
		names[i] = name(one)
	}
	return "with " + text.List(names, "and")
}

func quoted(name string) string { return "“" + name + "”" }

// groupBy gathers the items that share a key, in the order of each key's first.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, item := range items {
		place, seen := places[key(item)]
		if !seen {
			place, groups = len(groups), append(groups, nil)
			places[key(item)] = place
		}
		groups[place] = append(groups[place], item)
	}
	return groups
}
