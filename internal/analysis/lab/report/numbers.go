package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A format writes the numbers of one measure, with no more digits than its interval warrants.
type format struct {
	measure  lab.Measure
	decimals int
}

func formatOf(f lab.Measure, margin float64) format {
	if f.Whole {
		return format{f, 0}
	}
	if f.Share {
		margin *= 100
	}
	switch {
	case margin >= 3:
		return format{f, 0}
	case margin >= 0.1 || margin == 0 || f.Share && margin >= 0.03:
		return format{f, 1}
	case margin >= 0.005 || f.Share:
		return format{f, 2}
	}
	return format{f, 3}
}

func (f format) scaled(v float64) float64 {
	if f.measure.Share {
		return 100 * v
	}
	return v
}

// plain writes a number without its unit.
func (f format) plain(v float64) string {
	digits := strconv.FormatFloat(math.Abs(f.scaled(v)), 'f', f.decimals, 64)
	if v < 0 && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

// signed writes a change.
func (f format) signed(v float64) string {
	digits := f.plain(v)
	if v > 0 && strings.Trim(digits, "0.") != "" {
		return "+" + digits
	}
	return digits
}

// bare writes a value where its unit, if that is a word, is understood.
func (f format) bare(v float64) string {
	switch {
	case f.measure.Edge:
		return f.signed(v)
	case f.measure.Share:
		return f.plain(v) + "%"
	}
	return f.plain(v)
}

// value writes a value for a sentence.
func (f format) value(v float64) string {
	if f.measure.Share && !f.measure.Edge {
		return f.bare(v)
	}
	return f.bare(v) + f.unit()
}

// unit follows an amount of change.
func (f format) unit() string {
	if f.measure.Share {
		return " percentage points"
	}
	return " " + f.measure.Unit
}

// bound writes the largest change that an interval allows, rounded up so that it stays true.
func (f format) bound(e stats.Estimate) string {
	step := math.Pow10(-f.decimals) / f.scaled(1)
	return f.plain(math.Ceil(reach(e)/step-1e-9)*step) + f.unit()
}

// extent writes "2.1 to 4.5", or one number if the two read alike.
func (f format) extent(least, most float64) string {
	return strings.Join(slices.Compact([]string{f.plain(least), f.plain(most)}), " to ")
}

// reach is how far from zero an interval goes.
func reach(e stats.Estimate) float64 { return max(math.Abs(e.Low), math.Abs(e.High)) }

func span(e stats.Estimate, write func(float64) string) string {
	return write(e.Low) + " to " + write(e.High)
}

// thousands writes a count as 12,345.
func thousands[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func capital(sentence string) string {
	if sentence != "" && sentence[0] >= 'a' && sentence[0] <= 'z' {
		return strings.ToUpper(sentence[:1]) + sentence[1:]
	}
	return sentence
}
