package vec

import (
	"math"
	"slices"
)

const (
	// speck is the area, in square rows, of a dot or a hole that no printer would show.
	speck = 30
	// pitch is the most rows between the points to which curves are fitted.
	pitch = 2.0
)

// Trace returns the edge of a region as lines and curves, with holes wound against the rest.
// It is true to a row; or if that takes over so many segments, to as many as four rows. It returns
// false if that takes too many as well, or if the grid's work is spent.
func (g *Grid) Trace(r Region, segments int) (Path, bool) {
	loops := g.loops(g.healed(r))
	for _, tolerance := range []float64{0.6, 1, 2, 4} {
		var path Path
		for i := 0; i < len(loops) && len(path) <= segments && g.Work >= 0; i++ {
			path = fitter{loops[i], tolerance}.appendTo(path, segments)
		}
		if len(path) <= segments {
			return path.Map(g.toRows.Inverse()), g.Work >= 0
		}
	}
	return nil, false
}

// loops follows a region's edges. Each loop ends with its first point.
func (g *Grid) loops(r Region) (loops [][]Point) {
	// Taken together from left to right, the ends of the spans of two rows pair off, each pair
	// being joined by the edge. The edge runs up the left ends and down the right.
	var ends []Point
	var next []int
	above := 0
	for y := range len(r) + 1 {
		a, b, here := r.row(y-1), r.row(y), len(ends)
		for _, x := range b {
			ends, next = append(ends, Point{float64(x), float64(y) + 0.5}), append(next, -1)
		}
		for i, j := 0, 0; i < len(a) || j < len(b); {
			var from, to int
			for range 2 {
				var end int
				var leaves bool
				if j == len(b) || i < len(a) && a[i] <= b[j] {
					end, leaves, i = above+i, i%2 == 1, i+1
				} else {
					end, leaves, j = here+j, j%2 == 0, j+1
				}
				if leaves {
					from = end
				} else {
					to = end
				}
			}
			next[from] = to
		}
		// Fitting costs far more for each point than scanning did.
		if above = here; !g.spend(16 * len(b)) {
			return nil
		}
	}
	for start := range ends {
		var loop []Point
		for at := start; next[at] >= 0 && g.Work >= 0; {
			from, step := ends[at], ends[next[at]].sub(ends[at])
			steps := max(math.Ceil(step.length()/pitch), 1)
			for k := range int(steps) {
				loop = append(loop, from.add(step.times(float64(k)/steps)))
			}
			g.spend(16 * int(steps-1))
			at, next[at] = next[at], -1
		}
		if math.Abs(contour{points: loop}.area()) > speck {
			loops = append(loops, fromSharpest(loop))
		}
	}
	return loops
}

// sharpness is how far a loop turns within a few points of one.
func sharpness(loop []Point, i int) float64 {
	const reach = 3
	n := len(loop)
	in, on := loop[i].sub(loop[(i+reach*n-reach)%n]), loop[(i+reach)%n].sub(loop[i])
	return math.Abs(math.Atan2(in.cross(on), in.dot(on)))
}

// sharpest returns the point from first to last at which the loop turns most, and how much.
func sharpest(loop []Point, first, last int) (at int, turn float64) {
	for i := first; i <= last; i++ {
		if s := sharpness(loop, i); s >= turn {
			at, turn = i, s
		}
	}
	return at, turn
}

func fromSharpest(loop []Point) []Point {
	at, _ := sharpest(loop, 0, len(loop)-1)
	return slices.Concat(loop[at:], loop[:at+1])
}

// fitter covers a loop with the longest lines and curves that stay within a tolerance of it.
type fitter struct {
	loop      []Point
	tolerance float64
}

// appendTo gives up once the path has over so many segments.
func (f fitter) appendTo(path Path, segments int) Path {
	path.MoveTo(f.loop[0].X, f.loop[0].Y)
	for from, last := 0, len(f.loop)-1; from < last && len(path) <= segments; {
		straight := f.farthest(from, from+1, f.isLine)
		to := f.farthest(from, straight, func(points []Point) bool { _, ok := f.curve(points); return ok })
		// A curve that does little better than a line would only make a straight edge wobble.
		if to-from > (straight-from)*2 {
			if controls, ok := f.curve(f.loop[from : to+1]); ok {
				path.CubicTo(controls[0], controls[1], controls[2])
				from = to
				continue
			}
		}
		if from = straight; from < last {
			path.LineTo(f.loop[from].X, f.loop[from].Y)
		}
	}
	path.Close()
	return path
}

// farthest returns the last point up to which a segment fits, given one that it is known to reach.
func (f fitter) farthest(from, known int, fits func([]Point) bool) int {
	last := len(f.loop) - 1
	good, bad := known, last+1
	for good+1 < bad {
		try := min(good+max(good-from, 4), last)
		if bad <= last {
			try = (good + bad) / 2
		}
		if fits(f.loop[from : try+1]) {
			good = try
		} else {
			bad = try
		}
	}
	// The tolerance lets a segment slip just round a corner, where it should have stopped.
	const corner = math.Pi / 9
	if at, turn := sharpest(f.loop, max(known, good-4), good); turn > corner && good < last && fits(f.loop[from:at+1]) {
		return at
	}
	return good
}

func (f fitter) isLine(points []Point) bool {
	from, chord := points[0], points[len(points)-1].sub(points[0])
	square := max(chord.dot(chord), 1e-9)
	for _, p := range points {
		p = p.sub(from)
		if off := p.sub(chord.times(min(max(p.dot(chord)/square, 0), 1))); off.dot(off) > f.tolerance*f.tolerance {
			return false
		}
	}
	return true
}

// curve fits a cubic between the first and last points by least squares on a sample, moving each of
// the sample to its nearest place on the curve between rounds. It then checks every point.
func (f fitter) curve(points []Point) (to [3]Point, ok bool) {
	const samples, rounds = 24, 16
	along := make([]float64, len(points))
	for i := 1; i < len(points); i++ {
		step := points[i].sub(points[i-1])
		along[i] = along[i-1] + math.Sqrt(step.dot(step))
	}
	n, from, last := min(samples, len(points)-1), points[0], len(points)-1
	sample := func(k int) int { return k * last / n }
	var ts [samples + 1]float64
	for k := range n + 1 {
		ts[k] = along[sample(k)] / along[last]
	}
	to[2] = points[last]
	for range rounds {
		var aa, ab, bb float64
		var ap, bp Point
		for k := 1; k < n; k++ {
			t, u := ts[k], 1-ts[k]
			a, b := 3*u*u*t, 3*u*t*t
			rest := points[sample(k)].sub(from.times(u * u * u)).sub(to[2].times(t * t * t))
			aa, ab, bb, ap, bp = aa+a*a, ab+a*b, bb+b*b, ap.add(rest.times(a)), bp.add(rest.times(b))
		}
		det := aa*bb - ab*ab
		if !(det > 1e-9) {
			return to, false
		}
		to[0], to[1] = ap.times(bb/det).sub(bp.times(ab/det)), bp.times(aa/det).sub(ap.times(ab/det))
		for k := 1; k < n; k++ {
			speed := alongCubic(from, to, ts[k])
			ts[k] = min(max(ts[k]+points[sample(k)].sub(onCubic(from, to, ts[k])).dot(speed)/max(speed.dot(speed), 1e-9), ts[k-1]), 1)
		}
	}
	for k := range n {
		first, end := sample(k), sample(k+1)
		for i := first; i < end; i++ {
			t := ts[k] + (ts[k+1]-ts[k])*(along[i]-along[first])/(along[end]-along[first])
			off, speed := points[i].sub(onCubic(from, to, t)), alongCubic(from, to, t)
			aside, limit := off.cross(speed), f.tolerance*f.tolerance
			if !(aside*aside <= limit*speed.dot(speed) && off.dot(off) <= 16*limit) {
				return to, false
			}
		}
	}
	return to, true
}
