package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/lab"
	"github.com/baize-cards/baize/internal/text"
)

// remarkOn says what comparisons cannot: whether an edge exists at all, and
// how an arm plays that has none to be compared with.
func remarkOn(r *lab.Results, measure string) string {
	for _, arm := range r.Arms {
		if f := arm.Figure(measure); f != nil && (f.Edge || len(r.Arms) == 1) {
			return describe(r, measure)
		}
	}
	return ""
}

// A reading is one figure of one arm.
type reading struct {
	arm *lab.ArmResults
	*lab.Result
}

func readingsOf(r *lab.Results, figure string) []reading {
	var readings []reading
	for _, arm := range r.Arms {
		if f := arm.Figure(figure); f != nil {
			readings = append(readings, reading{arm, f})
		}
	}
	return readings
}

func (r reading) format() format { return formatOf(r.Figure, r.Margin()) }

func describe(r *lab.Results, measure string) string {
	readings := readingsOf(r, measure)
	switch {
	case len(readings) == 0:
		return ""
	case readings[0].Edge:
		return describeEdge(readings, len(r.Arms) == 1)
	}
	least := slices.MinFunc(readings, by(func(r reading) float64 { return r.Value }))
	most := slices.MaxFunc(readings, by(func(r reading) float64 { return r.Value }))
	f := most.format()
	if len(readings) == 1 {
		return fmt.Sprintf("%s is %s (%s).", capital(most.Subject), f.value(most.Value), span(most.Estimate, f.bare))
	}
	return fmt.Sprintf("%s runs from %s with “%s” to %s with “%s”.",
		capital(most.Subject), f.value(least.Value), least.arm.Name, f.value(most.Value), most.arm.Name)
}

func describeEdge(readings []reading, alone bool) string {
	var ahead, behind, level []reading
	for _, r := range readings {
		switch {
		case r.Joint.Low > 0:
			ahead = append(ahead, r)
		case r.Joint.High < 0:
			behind = append(behind, r)
		default:
			level = append(level, r)
		}
	}
	where := func(some []reading) string {
		if alone {
			return ""
		}
		return " " + naming(some, len(readings))
	}
	var clauses []string
	if len(ahead) > 0 {
		clauses = append(clauses, "more than a fair share"+where(ahead)+", by "+extent(ahead))
	}
	if len(behind) > 0 {
		clauses = append(clauses, "less than a fair share"+where(behind)+", by "+extent(behind))
	}
	if len(level) > 0 {
		widest := slices.MaxFunc(level, by(func(r reading) float64 { return reach(*r.Joint) }))
		clauses = append(clauses, "within "+widest.format().bound(*widest.Joint)+" of a fair share"+where(level))
	}
	return capital(holder(readings)) + " wins " + strings.Join(clauses, "; ") + "."
}

// holder names whose edge the readings are.
func holder(readings []reading) string {
	first := readings[0]
	switch {
	case first.Group != lab.Bots:
		return "the player who goes first"
	case slices.ContainsFunc(readings, func(r reading) bool { return r.arm.Bots[0] != first.arm.Bots[0] }):
		return "the first-named bot"
	}
	return "the “" + first.arm.Bots[0] + "” bot"
}

func naming(some []reading, all int) string {
	const mostNamed = 3
	switch {
	case len(some) == all && all > 1:
		return "in every variant"
	case len(some) > mostNamed:
		return fmt.Sprintf("in %d of the %d variants", len(some), all)
	}
	names := make([]string, len(some))
	for i, r := range some {
		names[i] = "“" + r.arm.Name + "”"
	}
	return "with " + text.List(names, "and")
}

// extent reads "2.1 to 4.5 points".
func extent(readings []reading) string {
	size := by(func(r reading) float64 { return math.Abs(r.Value) })
	least, most := slices.MinFunc(readings, size), slices.MaxFunc(readings, size)
	f := most.format()
	return strings.Join(slices.Compact([]string{f.plain(math.Abs(least.Value)), f.plain(math.Abs(most.Value))}), " to ") + f.unit()
}
