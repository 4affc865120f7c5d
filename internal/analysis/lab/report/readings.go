package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
)

// A reading is one measure of one variant.
type reading struct {
	variant *lab.VariantResults
	*lab.Result
}

func readingsOf(r *lab.Results, measure string) []reading {
	var readings []reading
	for _, variant := range r.Variants {
		if f := variant.Measure(measure); f != nil {
			readings = append(readings, reading{variant, f})
		}
	}
	return readings
}

func (r reading) format() format { return formatOf(r.Measure, r.Margin()) }

// describe says how variants play that have none to be compared with.
func describe(readings []reading) string {
	least := slices.MinFunc(readings, by(func(r reading) float64 { return r.Value }))
	most := slices.MaxFunc(readings, by(func(r reading) float64 { return r.Value }))
	f := most.format()
	if len(readings) == 1 {
		return fmt.Sprintf("%s is %s (%s).", capital(most.Subject), f.value(most.Value), span(most.Estimate, f.bare))
	}
	return fmt.Sprintf("%s runs from %s with %s to %s with %s.",
		capital(most.Subject), f.value(least.Value), quoted(least.variant.Name), f.value(most.Value), quoted(most.variant.Name))
}

// holder names whose edge a reading is.
func (r reading) holder() string {
	if r.Group == lab.Bots {
		return "the " + quoted(r.variant.Bots[0]) + " bot"
	}
	if r.variant.Variant.Setup.Teams() > 0 {
		return "the team that goes first"
	}
	return "the player who goes first"
}

// standing is 1 for an edge that is clearly there, -1 for a clear handicap, and otherwise 0.
func (r reading) standing() int {
	switch {
	case r.Joint.Low > 0:
		return 1
	case r.Joint.High < 0:
		return -1
	}
	return 0
}

// describeEdges says what comparisons cannot: whether there is an edge at all.
func describeEdges(readings []reading, alone bool) string {
	var sentences []string
	for _, own := range groupBy(readings, reading.holder) {
		standings := groupBy(own, reading.standing)
		slices.SortFunc(standings, by(func(alike []reading) float64 { return [...]float64{1, 2, 0}[alike[0].standing()+1] }))
		clauses := make([]string, len(standings))
		for i, alike := range standings {
			clauses[i] = edgeClause(alike, own, alone)
		}
		sentences = append(sentences, capital(own[0].holder())+" wins "+strings.Join(clauses, "; ")+".")
	}
	return strings.Join(sentences, " ")
}

// edgeClause speaks of the readings that stand alike, among all of their holder's.
func edgeClause(alike, all []reading, alone bool) string {
	// A variant goes by its own name if it stands alike at every point of the sweep.
	name := func(r reading) string {
		same := func(other reading) bool { return other.variant.Variant.Section == r.variant.Variant.Section }
		if len(all) == 1 || slices.ContainsFunc(all, func(other reading) bool { return same(other) && other.standing() != r.standing() }) {
			return quoted(r.variant.Name)
		}
		return quoted(r.variant.Variant.Section)
	}
	named := groupBy(alike, name)
	where := " " + naming(named, len(all), func(same []reading) string { return name(same[0]) })
	switch {
	case alone:
		where = ""
	case len(alike) == len(all) && len(all) > 1:
		where = " in every variant"
	case len(named) > mostNamed:
		where = " " + naming(alike, len(all), name)
	}
	if alike[0].standing() == 0 {
		widest := slices.MaxFunc(alike, by(func(r reading) float64 { return reach(*r.Joint) }))
		return "within " + widest.format().bound(*widest.Joint) + " of a fair share" + where
	}
	side := map[int]string{1: "more", -1: "less"}[alike[0].standing()] + " than a fair share"
	share := func(r reading) string { return r.format().plain(r.Value+r.Fair) + "%" }
	size := by(func(r reading) float64 { return math.Abs(r.Value) })
	least, most := slices.MinFunc(alike, size), slices.MaxFunc(alike, size)
	switch f := most.format(); {
	case alone:
		return share(most) + " of games, " + side
	case most.Group == lab.Bots && len(alike) <= mostNamed && len(named) == len(alike):
		return side + " " + naming(alike, len(all), func(r reading) string { return name(r) + " (" + share(r) + ")" })
	case len(groupBy(alike, func(r reading) float64 { return r.Fair })) == 1:
		least, most := min(least.Value, most.Value), max(least.Value, most.Value)
		return f.extent(least+alike[0].Fair, most+alike[0].Fair) + "% of games, " + side + "," + where
	default:
		return f.extent(math.Abs(least.Value), math.Abs(most.Value)) + f.unit() + " " + side + where
	}
}
