package vec

import (
	"math"
	"slices"
)

// End is the form of a pen's caps or joins.
type End int

// The forms. A Flat join is a bevel, and a Pointed one a mitre; a Pointed cap is square.
const (
	Flat End = iota
	Round
	Pointed
)

// Pen strokes a path as SVG does.
type Pen struct {
	Width      float64
	Cap, Join  End
	MitreLimit float64
	// Dashes has the lengths of dashes and gaps by turns, and Offset how far into them a contour starts.
	Dashes []float64
	Offset float64
}

// maxPenPoints bounds the memory of one stroke.
const maxPenPoints = 400_000

// bend is a point of a flattened contour: a corner, or one within a curve.
type bend struct {
	Point
	corner bool
}

// track is a flattened contour. One of a single point is a dot, which faces along heading.
type track struct {
	bends   []bend
	closed  bool
	heading Point
}

func (t *track) add(p Point, corner bool) {
	if n := len(t.bends); n > 0 && t.bends[n-1].sub(p).length() < 1e-9 {
		t.bends[n-1].corner = t.bends[n-1].corner || corner
		return
	}
	t.bends = append(t.bends, bend{p, corner})
}

// tracks flattens a path for a pen, and leaves out moves that draw nothing.
func (p Path) tracks(tolerance float64) []track {
	var tracks []track
	for i, s := range p {
		if s.verb == move {
			if i+1 < len(p) && p[i+1].verb != move {
				tracks = append(tracks, track{bends: []bend{{s.to[0], true}}, heading: Point{1, 0}})
			}
			continue
		}
		t := &tracks[len(tracks)-1]
		from := t.bends[len(t.bends)-1].Point
		switch s.verb {
		case line:
			t.add(s.to[0], true)
		case quad, cubic:
			to, steps := s.asCubic(from), stepsOf(from, s.asCubic(from), tolerance)
			// A short step at each end points caps and joins along the tangent.
			const hair = 1e-3
			t.add(onCubic(from, to, hair), false)
			for k := 1.0; k < steps; k++ {
				t.add(onCubic(from, to, k/steps), false)
			}
			t.add(onCubic(from, to, 1-hair), false)
			t.add(to[2], true)
		default:
			if t.closed = true; len(t.bends) > 1 && from.sub(t.bends[0].Point).length() < tolerance/100 {
				t.bends = t.bends[:len(t.bends)-1]
			}
		}
	}
	return tracks
}

// loops returns polygons whose non-zero winding is the stroke, or false if there are too many.
func (pen Pen) loops(p Path, tolerance float64) ([]contour, bool) {
	n := nib{Pen: pen, radius: pen.Width / 2}
	n.step = max(2*math.Acos(max(1-tolerance/n.radius, 0)), math.Pi/maxSteps)
	for _, whole := range p.tracks(tolerance) {
		for t := range pen.dash(whole) {
			if n.draw(t); n.points > maxPenPoints {
				return nil, false
			}
		}
	}
	return n.loops, true
}

// dash yields the parts of a track that the pen draws.
func (pen Pen) dash(whole track) func(yield func(track) bool) {
	return func(yield func(track) bool) {
		if len(pen.Dashes) == 0 || len(whole.bends) == 1 {
			yield(whole)
			return
		}
		i, left := pen.firstDash()
		bends := whole.bends
		if whole.closed {
			bends = append(slices.Clip(bends), bends[0])
		}
		// A dash that starts a closed track waits, to be joined to the one that ends it.
		var first, dash track
		hold := whole.closed && i%2 == 0
		dash.add(bends[0].Point, true)
		for k, to := range bends[1:] {
			step := to.sub(bends[k].Point)
			length := step.length()
			dash.heading = step.times(1 / length)
			for ; left < length; left += pen.Dashes[i%len(pen.Dashes)] {
				at := bends[k].add(dash.heading.times(left))
				if dash.add(at, true); hold {
					first, hold = dash, false
				} else if i%2 == 0 && !yield(dash) {
					return
				}
				dash, i = track{bends: []bend{{at, true}}, heading: dash.heading}, i+1
			}
			left -= length
			dash.add(to.Point, to.corner)
		}
		switch {
		case hold:
			yield(whole)
		case i%2 == 0:
			for _, b := range first.bends {
				dash.add(b.Point, b.corner)
			}
			yield(dash)
		case len(first.bends) > 0:
			yield(first)
		}
	}
}

// firstDash returns which dash or gap a contour starts in, and how much of it is left.
func (pen Pen) firstDash() (i int, left float64) {
	period := 0.0
	for _, length := range pen.Dashes {
		period += 2 * length // an odd number of them repeats after two rounds
	}
	left = pen.Dashes[0] - math.Mod(math.Mod(pen.Offset, period)+period, period)
	for left < 0 || left == 0 && pen.Dashes[i%len(pen.Dashes)] > 0 {
		i++
		left += pen.Dashes[i%len(pen.Dashes)]
	}
	return i, left
}

// nib gathers the loops of a stroke. It walks each track on one side and back on the other.
type nib struct {
	Pen
	radius, step float64
	loops        []contour
	points       int
}

func (n *nib) start() { n.loops, n.points = append(n.loops, contour{closed: true}), n.points+1 }

func (n *nib) put(centre Point, angle, reach float64) {
	loop := &n.loops[len(n.loops)-1]
	loop.points = append(loop.points, centre.add(Point{math.Cos(angle), math.Sin(angle)}.times(reach)))
	n.points++
}

func (n *nib) arc(centre Point, start, turn float64) {
	steps := max(math.Ceil(turn/n.step), 1)
	for k := 0.0; k <= steps; k++ {
		n.put(centre, start+turn*k/steps, n.radius)
	}
}

func (n *nib) draw(t track) {
	n.start()
	if len(t.bends) == 1 {
		n.cap(t.bends[0].Point, t.heading)
		n.cap(t.bends[0].Point, t.heading.times(-1))
		return
	}
	for side := range 2 {
		if side == 1 && t.closed {
			n.start()
		}
		count := len(t.bends)
		for i, b := range t.bends {
			in, on := b.sub(t.bends[(i+count-1)%count].Point), t.bends[(i+1)%count].sub(b.Point)
			switch {
			case n.points > maxPenPoints:
				return
			case t.closed || i > 0 && i < count-1:
				n.join(b, in, on)
			case i > 0:
				n.cap(b.Point, in)
			}
		}
		slices.Reverse(t.bends)
	}
}

func (n *nib) cap(end, heading Point) {
	start := math.Atan2(-heading.X, heading.Y)
	switch n.Cap {
	case Round:
		n.arc(end, start, math.Pi)
	case Pointed:
		n.put(end, start+math.Pi/4, n.radius*math.Sqrt2)
		n.put(end, start+3*math.Pi/4, n.radius*math.Sqrt2)
	default:
		n.put(end, start, n.radius)
		n.put(end, start+math.Pi, n.radius)
	}
}

// join turns a bend. Inside a corner the loop doubles back through the corner itself, which keeps the
// winding right at any width. Inside a curve it does not, since browsers do not: they leave a hole
// in a circle that is narrower than its pen.
func (n *nib) join(b bend, in, on Point) {
	start, turn := math.Atan2(-in.X, in.Y), math.Atan2(in.cross(on), in.dot(on))
	if turn < 1e-9-math.Pi {
		turn = math.Pi
	}
	mitre := 1 / math.Cos(turn/2)
	switch {
	case math.Abs(turn) < n.step && -turn*n.radius < min(in.length(), on.length()),
		turn > 0 && b.corner && n.Join == Pointed && mitre <= n.MitreLimit:
		n.put(b.Point, start+turn/2, n.radius*mitre)
	case turn > 0 && (!b.corner || n.Join == Round):
		n.arc(b.Point, start, turn)
	default:
		if n.put(b.Point, start, n.radius); turn < 0 && b.corner {
			n.put(b.Point, 0, 0)
		}
		n.put(b.Point, start+turn, n.radius)
	}
}
