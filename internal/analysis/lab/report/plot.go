package report

import (
	"math"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A plot has a row for each estimate, on one axis. Places are percentages of
// the width, so that it fits any screen while its text keeps its size.
type plot struct {
	Title, Help string
	Rows        []row
	Ticks       []tick
	// Dots draws points in place of bars, for differences.
	Dots bool
	Zero place
}

type row struct {
	Label, Value, Interval string
	// Change is the difference from the variant compared with, in words.
	Change string
	// Baseline marks a variant with which others are compared; Apart starts a new set of them.
	Baseline, Apart bool
	At, Low, High   place
	// The bar runs from zero, either way.
	Bar, Width place
	// Fair marks an equal share, if the measure has one.
	Fair place

	estimate stats.Estimate
	fair     float64
}

type tick struct {
	At            place
	Label, Anchor string
}

type place string

func percent(share float64) place { return place(strconv.FormatFloat(100*share, 'f', 2, 64) + "%") }

// An axis runs between round numbers, and takes in zero.
type axis struct{ low, high, step float64 }

func axisOver(low, high float64) axis {
	low, high = min(low, 0), max(high, 0)
	if high == low {
		high = 1
	}
	const mostSteps = 5
	step := roundStep((high - low) / mostSteps)
	return axis{math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step, step}
}

// roundStep returns the least of 1, 2, 5, 10 and so on that is no less than least.
func roundStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, m := range []float64{1, 2, 5} {
		if m*power >= least {
			return m * power
		}
	}
	return 10 * power
}

func (a axis) share(v float64) float64 { return (v - a.low) / (a.high - a.low) }
func (a axis) place(v float64) place   { return percent(a.share(v)) }

func (a axis) ticks(f format, write func(format, float64) string) []tick {
	f.decimals = max(0, -int(math.Floor(math.Log10(f.scaled(a.step))+1e-9)))
	ticks := make([]tick, int(math.Round((a.high-a.low)/a.step))+1)
	for i := range ticks {
		v := a.low + float64(i)*a.step
		ticks[i] = tick{a.place(v), write(f, v), "middle"}
	}
	ticks[0].Anchor, ticks[len(ticks)-1].Anchor = "start", "end"
	return ticks
}

func (p *plot) reach() (low, high float64) {
	for _, r := range p.Rows {
		low, high = min(low, r.estimate.Low), max(high, r.estimate.High, r.fair)
	}
	return low, high
}

// draw places the rows on the axis, and writes their numbers alike.
func (p *plot) draw(a axis, measure lab.Measure, write func(format, float64) string) {
	margins := make([]float64, len(p.Rows))
	for i, r := range p.Rows {
		margins[i] = r.estimate.Margin()
	}
	slices.Sort(margins)
	f := formatOf(measure, margins[len(margins)/2])
	p.Ticks, p.Zero = a.ticks(f, write), a.place(0)
	for i := range p.Rows {
		r := &p.Rows[i]
		e := r.estimate
		r.Value, r.Interval = write(f, e.Value), span(e, f.plain)
		r.At, r.Low, r.High = a.place(e.Value), a.place(e.Low), a.place(e.High)
		r.Bar, r.Width = a.place(min(e.Value, 0)), percent(math.Abs(a.share(e.Value)-a.share(0)))
		if r.fair > 0 {
			r.Fair = a.place(r.fair)
		}
	}
}

func rowOf(label string, f *lab.Result) row {
	r := row{Label: label, estimate: f.Estimate}
	if !f.Edge {
		r.fair = f.Fair
	}
	return r
}

// measurePlot compares the variants on one measure.
func measurePlot(results *lab.Results, readings []reading) plot {
	measure := readings[0].Measure
	p := plot{Title: measure.Label, Help: measure.Help}
	if measure.Group == lab.Ladder || measure.Group == lab.Tension {
		p.Help += " From " + thousands(readings[0].Games) + " games a variant."
	}
	for i, reading := range readings {
		r := rowOf(reading.variant.Name, reading.Result)
		r.Baseline = len(results.Variants) > 1 && reading.variant.Against == ""
		r.Apart = r.Baseline && i > 0
		if d := reading.Difference; d != nil {
			f := formatOf(measure, d.Margin())
			r.Change = f.signed(d.Value) + f.unit() + " (" + span(*d, f.signed) + ") against " + reading.variant.Against
		}
		p.Rows = append(p.Rows, r)
	}
	p.draw(axisOver(p.reach()), measure, format.bare)
	return p
}

// differencePlot shows each variant less the one that it is compared with.
func differencePlot(readings []reading) (plot, bool) {
	measure := readings[0].Measure
	p := plot{Dots: true, Title: measure.Label + ": the change"}
	against := ""
	for _, reading := range readings {
		if reading.JointDifference == nil {
			continue
		}
		if len(p.Rows) == 0 {
			against = "“" + reading.variant.Against + "”"
		} else if against != "“"+reading.variant.Against+"”" {
			against = "each one’s baseline"
		}
		p.Rows = append(p.Rows, row{Label: reading.variant.Name, estimate: *reading.JointDifference})
	}
	if len(p.Rows) == 0 {
		return p, false
	}
	p.Help = "Against " + against + ". A line that crosses zero is no clear difference."
	low, high := p.reach()
	room := (high - low) / 20 // keeps zero, and the dots, off the edges
	p.draw(axisOver(low-room, high+room), measure, format.signed)
	return p, true
}

// seatPlots gives each variant a plot of its seats, all on one axis.
func seatPlots(results *lab.Results) []plot {
	var plots []plot
	var measure lab.Measure
	var highest float64
	for _, variant := range results.Variants {
		p := plot{Title: variant.Name}
		for i, f := range variant.Measures {
			if f.Group == lab.Seats {
				p.Rows, measure, highest = append(p.Rows, rowOf(f.Label, &variant.Measures[i])), f.Measure, max(highest, f.High)
			}
		}
		if len(p.Rows) > 0 {
			plots = append(plots, p)
		}
	}
	for i := range plots {
		plots[i].draw(axisOver(0, highest), measure, format.bare)
	}
	return plots
}
