package report

import (
	"html/template"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A Bar is one row of a Plot.
type Bar struct {
	Label string
	stats.Estimate
	// Fair, if above 0, is marked with a dashed line.
	Fair float64
	// Baseline draws it in grey.
	Baseline bool
}

// Plot returns the markup of some estimates of a measure, at least one, for a page that has the style.
func Plot(measure lab.Measure, bars []Bar) template.HTML {
	p := plot{Title: measure.Label, Help: measure.Help}
	for _, bar := range bars {
		p.Rows = append(p.Rows, row{Label: bar.Label, Baseline: bar.Baseline, estimate: bar.Estimate, fair: bar.Fair})
	}
	p.draw(axisOver(p.reach()), measure, format.bare)
	return template.HTML(render("plot", p))
}

// Lengths returns the markup of a histogram of some games, at least one, by their turns.
func Lengths(title string, lengths stats.Histogram) template.HTML {
	variant := &lab.VariantResults{Name: title, Games: lengths.Total(), Measures: []lab.Result{
		{Measure: lab.Measure{Name: "median-turns"}, Estimate: stats.Estimate{Value: float64(lengths.At(0.5))}},
	}}
	for _, bin := range lengths {
		variant.Lengths = append(variant.Lengths, bin.Count)
	}
	return template.HTML(render("histogram", histogramOf(variant, axisOver(0, max(nearlyAll(variant)+1, 5)))))
}

// Funcs returns what another page's templates need to look like a report: "style", and
// "download", which makes a link's target that carries a file inside it.
func Funcs() template.FuncMap { return template.FuncMap{"style": style, "download": download} }

// Thousands writes a count as 12,345.
func Thousands(n int) string { return thousands(n) }
