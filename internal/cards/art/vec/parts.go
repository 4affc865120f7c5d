package vec

import (
	"math"
	"slices"
)

// Solid returns the path without the contours that enclose nothing: lone points and straight lines.
func (p Path) Solid() Path {
	var solid Path
	for len(p) > 0 {
		end := 1 + slices.IndexFunc(p[1:], func(s segment) bool { return s.verb == move })
		if end == 0 {
			end = len(p)
		}
		if !p[:end].flat() {
			solid = append(solid, p[:end]...)
		}
		p = p[end:]
	}
	return solid
}

// flat reports whether all of a contour's points lie on one line.
func (p Path) flat() bool {
	var along Point
	for _, s := range p {
		for _, to := range s.to[:s.verb.points()] {
			if to = to.sub(p[0].to[0]); along == (Point{}) {
				along = to
			} else if math.Abs(along.cross(to)) > 1e-9*along.length()*to.length() {
				return false
			}
		}
	}
	return true
}

// Buried measures, in steps of about the given length, how much of the path is not an edge of its
// fill: where its parts overlap or abut.
func (p Path) Buried(step float64) (length float64) {
	contours := p.flatten(step / 50)
	for _, c := range contours {
		since := step / 2
		for i, a := range c.points {
			edge := c.points[(i+1)%len(c.points)].sub(a)
			size := edge.length()
			for ; since < size; since += step {
				at, aside := a.add(edge.times(since/size)), Point{-edge.Y, edge.X}.times(step/50/size)
				if inside(contours, at.add(aside)) && inside(contours, at.sub(aside)) {
					length += step
				}
			}
			since -= size
		}
	}
	return length
}

func inside(contours []contour, p Point) bool {
	winding := 0
	for _, c := range contours {
		a := c.points[len(c.points)-1]
		for _, b := range c.points {
			if down := a.Y <= p.Y; down != (b.Y <= p.Y) && down == (b.sub(a).cross(p.sub(a)) > 0) {
				if winding--; down {
					winding += 2
				}
			}
			a = b
		}
	}
	return winding != 0
}
