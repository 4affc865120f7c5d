package report

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/internal/analysis/lab"
)

// A histogram shows the lengths of one variant's games.
type histogram struct {
	Title, Summary string
	Columns        []column
	Ticks          []tick
	Median         place
	Baseline       bool
}

type column struct {
	X, Y, Width, Height place
	Tip                 string
}

// histograms share an axis among the variants of one game, so that they can be compared by eye.
func histograms(results *lab.Results) []histogram {
	longest := map[string]float64{}
	for _, variant := range results.Variants {
		longest[variant.Game] = max(longest[variant.Game], nearlyAll(variant))
	}
	var all []histogram
	for _, variant := range results.Variants {
		if len(variant.Lengths) > 0 {
			h := histogramOf(variant, axisOver(0, max(longest[variant.Game]+1, 5)))
			h.Baseline = len(results.Variants) > 1 && variant.Against == ""
			all = append(all, h)
		}
	}
	return all
}

// nearlyAll is the length that 98 games in 100 do not exceed.
func nearlyAll(variant *lab.VariantResults) float64 {
	var games int64
	for turns, n := range variant.Lengths {
		if games += n; 50*games >= 49*variant.Games {
			return float64(turns)
		}
	}
	return 0
}

func histogramOf(variant *lab.VariantResults, a axis) histogram {
	const mostColumns = 60
	width := int(max(1, roundStep(a.high/mostColumns)))
	counts := make([]int64, int(a.high)/width)
	var beyond int64
	for turns, n := range variant.Lengths {
		// A column takes its upper end, so that a round turn limit is on the plot.
		if i := max(turns-1, 0) / width; i < len(counts) {
			counts[i] += n
		} else {
			beyond += n
		}
	}
	median := variant.Measure("median-turns").Value
	h := histogram{Title: variant.Name, Ticks: a.ticks(format{}, format.plain), Median: a.place(min(median, a.high))}
	h.Summary = fmt.Sprintf("Median %.0f turns; longest %s", median, thousands(len(variant.Lengths)-1))
	if share := 100 * float64(beyond) / float64(variant.Games); share >= 0.05 {
		h.Summary += fmt.Sprintf("; %.1f%% run off this plot", share)
	}
	tallest, each := float64(slices.Max(counts)), 1/float64(len(counts))
	for i, n := range counts {
		if height := float64(n) / tallest; n > 0 {
			h.Columns = append(h.Columns, column{
				X: percent(float64(i) * each), Y: percent(1 - height), Width: percent(0.88 * each), Height: percent(height),
				Tip: fmt.Sprintf("Up to %d turns: %.1f%%", (i+1)*width, 100*float64(n)/float64(variant.Games)),
			})
		}
	}
	return h
}

// A heatMap shows where cards lay when one variant's games ended.
type heatMap struct {
	Title, Summary string
	Width, Height  int
	Cells          []cell
	Labels         []cellLabel
}

type cell struct {
	X, Y         int
	Opacity, Tip string
}

type cellLabel struct {
	X, Y int
	Text string
}

// A cell has the shape of a card. The margin holds the names of columns and rows.
const (
	cellWidth  = 22
	cellHeight = 30
	cellMargin = 18
)

func heatMaps(results *lab.Results) []heatMap {
	var maps []heatMap
	for _, variant := range results.Variants {
		if len(variant.Heat) > 0 {
			maps = append(maps, heatMapOf(variant))
		}
	}
	return maps
}

// shade spreads a map's shares over the ink, but not so far that a few points of noise look like a pattern.
func shade(share, quietest, busiest float64) string {
	if share == 0 {
		return "0"
	}
	return fmt.Sprintf("%.2f", 1-0.85*(busiest-share)/max(busiest-quietest, busiest/4))
}

func heatMapOf(variant *lab.VariantResults) heatMap {
	m := heatMap{Title: variant.Name, Width: cellMargin + cellWidth*len(variant.Heat[0]), Height: cellMargin + cellHeight*len(variant.Heat)}
	for x := range variant.Heat[0] {
		m.Labels = append(m.Labels, cellLabel{cellMargin + x*cellWidth + 10, 11, string(rune('a' + x))})
	}
	cells := slices.Concat(variant.Heat...)
	busiest := slices.Max(cells)
	quietest := slices.Min(append(slices.DeleteFunc(cells, func(share float64) bool { return share == 0 }), busiest))
	m.Summary = fmt.Sprintf("From %.0f%% of games on the faintest cell to %.0f%% on the strongest", 100*quietest, 100*busiest)
	for y, shares := range variant.Heat {
		m.Labels = append(m.Labels, cellLabel{7, cellMargin + y*cellHeight + 18, fmt.Sprint(y + 1)})
		for x, share := range shares {
			tip := fmt.Sprintf("%c%d: %.0f%%", 'a'+x, y+1, 100*share)
			m.Cells = append(m.Cells, cell{cellMargin + x*cellWidth, cellMargin + y*cellHeight, shade(share, quietest, busiest), tip})
		}
	}
	return m
}
