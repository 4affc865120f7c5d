// Package vec is a small device-free vector drawing, with renderers for SVG, PDF and pixels.
// The y axis points down, and every fill follows the non-zero winding rule.
package vec

import "math"

// Point is a position or a direction.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }

// Box is an upright rectangle.
type Box struct{ X, Y, W, H float64 }

// Grow moves every side outwards by d.
func (b Box) Grow(d float64) Box { return Box{b.X - d, b.Y - d, b.W + 2*d, b.H + 2*d} }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Transform is an affine map, with its terms in the order of SVG's matrix(a b c d e f).
type Transform [6]float64

// Identity leaves every point where it is.
var Identity = Transform{1, 0, 0, 1, 0, 0}

// Place scales by k and then moves the origin to (x, y).
func Place(x, y, k float64) Transform { return Transform{k, 0, 0, k, x, y} }

// Rotate turns clockwise about the origin.
func Rotate(degrees float64) Transform {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Transform{cos, sin, -sin, cos, 0, 0}
}

// Then returns the map that applies t first and u second.
func (t Transform) Then(u Transform) Transform {
	origin := u.Apply(Point{t[4], t[5]})
	return Transform{
		u[0]*t[0] + u[2]*t[1], u[1]*t[0] + u[3]*t[1],
		u[0]*t[2] + u[2]*t[3], u[1]*t[2] + u[3]*t[3],
		origin.X, origin.Y,
	}
}

// Apply maps a point.
func (t Transform) Apply(p Point) Point {
	return Point{t[0]*p.X + t[2]*p.Y + t[4], t[1]*p.X + t[3]*p.Y + t[5]}
}

// Inverse undoes t, which must not flatten the plane.
func (t Transform) Inverse() Transform {
	det := t[0]*t[3] - t[1]*t[2]
	return Place(-t[4], -t[5], 1).Then(Transform{t[3] / det, -t[1] / det, -t[2] / det, t[0] / det, 0, 0})
}

// scale is the factor by which t stretches lengths, on average.
func (t Transform) scale() float64 { return math.Sqrt(math.Abs(t[0]*t[3] - t[1]*t[2])) }
