package vec

import (
	"math"
	"slices"
)

// contour is a run of straight lines, with no point repeated in a row.
type contour struct {
	points []Point
	closed bool
}

func (c *contour) add(p Point) {
	if n := len(c.points); n == 0 || c.points[n-1].sub(p).length() > 1e-6 {
		c.points = append(c.points, p)
	}
}

// maxSteps bounds the work that one curve can ask for.
const maxSteps = 64

// flatten replaces curves by lines that stray from them by about tolerance at most.
func (p Path) flatten(tolerance float64) []contour {
	var contours []contour
	for _, s := range p {
		if s.verb == move {
			contours = append(contours, contour{points: []Point{s.to[0]}})
			continue
		}
		c := &contours[len(contours)-1]
		from := c.points[len(c.points)-1]
		switch s.verb {
		case line:
			c.add(s.to[0])
		case quad, cubic:
			c.addCurve(from, s.asCubic(from), tolerance)
		default:
			c.closed = true
			if len(c.points) > 1 && from.sub(c.points[0]).length() <= 1e-6 {
				c.points = c.points[:len(c.points)-1]
			}
		}
	}
	return contours
}

// asCubic gives the control points and the end of a curve that starts at from.
func (s segment) asCubic(from Point) [3]Point {
	if s.verb == cubic {
		return s.to
	}
	control, end := s.to[0].times(2.0/3), s.to[1]
	return [3]Point{from.times(1.0 / 3).add(control), end.times(1.0 / 3).add(control), end}
}

func (c *contour) addCurve(from Point, to [3]Point, tolerance float64) {
	steps := stepsOf(from, to, tolerance)
	for i := 1.0; i <= steps; i++ {
		c.add(onCubic(from, to, i/steps))
	}
}

// stepsOf is how many lines follow a curve within a tolerance.
func stepsOf(from Point, to [3]Point, tolerance float64) float64 {
	bend := max(from.sub(to[0].times(2)).add(to[1]).length(), to[0].sub(to[1].times(2)).add(to[2]).length())
	return min(max(math.Ceil(math.Sqrt(0.75*bend/tolerance)), 1), maxSteps)
}

func onCubic(from Point, to [3]Point, t float64) Point {
	u := 1 - t
	return from.times(u * u * u).add(to[0].times(3 * u * u * t)).add(to[1].times(3 * u * t * t)).add(to[2].times(t * t * t))
}

// alongCubic is the derivative of onCubic.
func alongCubic(from Point, to [3]Point, t float64) Point {
	u := 1 - t
	return to[0].sub(from).times(3 * u * u).add(to[1].sub(to[0]).times(6 * u * t)).add(to[2].sub(to[1]).times(3 * t * t))
}

// area is positive for a clockwise contour.
func (c contour) area() (sum float64) {
	for i, a := range c.points {
		sum += a.cross(c.points[(i+1)%len(c.points)])
	}
	return sum / 2
}

func bounds(contours []contour) Box {
	if len(contours) == 0 {
		return Box{}
	}
	low, high := contours[0].points[0], contours[0].points[0]
	for _, c := range contours {
		for _, p := range c.points {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Outline is the area that a round pen of the given width covers along the path.
// Unlike a Stroke, it can clip.
func (p Path) Outline(width float64) Path {
	const tolerance = 0.06
	var out Path
	for _, c := range outline(p.flatten(tolerance), width/2, tolerance) {
		out = append(out, Polygon(c.points...)...)
	}
	return out
}

// outline walks each contour on one side and back on the other.
func outline(contours []contour, radius, tolerance float64) []contour {
	var out []contour
	for _, c := range contours {
		if len(c.points) < 2 {
			continue
		}
		back := slices.Clone(c.points)
		slices.Reverse(back)
		if c.closed {
			out = append(out, offset(c.points, radius, tolerance), offset(back, radius, tolerance))
		} else {
			out = append(out, offset(slices.Concat(c.points, back[1:len(back)-1]), radius, tolerance))
		}
	}
	return out
}

// offset follows a loop at a distance, rounding the corners that turn away from the pen. At the
// others it doubles back through the corner itself, which keeps the winding right at any radius.
func offset(loop []Point, radius, tolerance float64) contour {
	step := max(2*math.Acos(max(1-tolerance/radius, 0)), math.Pi/maxSteps)
	out := contour{closed: true}
	for i, corner := range loop {
		in, on := corner.sub(loop[(i+len(loop)-1)%len(loop)]), loop[(i+1)%len(loop)].sub(corner)
		start := math.Atan2(-in.X, in.Y)
		turn := math.Atan2(in.cross(on), in.X*on.X+in.Y*on.Y)
		if turn < 1e-9-math.Pi {
			turn = math.Pi
		}
		at := func(angle float64) Point { return corner.add(Point{math.Cos(angle), math.Sin(angle)}.times(radius)) }
		switch {
		case math.Abs(turn) < step && -turn*radius < min(in.length(), on.length()):
			out.add(at(start + turn/2))
		case turn < 0:
			out.points = append(out.points, at(start), corner, at(start+turn))
		default:
			steps := math.Ceil(turn / step)
			for k := 0.0; k <= steps; k++ {
				out.add(at(start + turn*k/steps))
			}
		}
	}
	return out
}
