// Package geom is the plane geometry of the scanner. As in a picture, y grows
// downwards, and the centre of the first pixel is (0.5, 0.5).
package geom

import "math"

// Point is a place or a direction: x, then y.
type Point [2]float64

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p[0] + q[0], p[1] + q[1]} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p[0] - q[0], p[1] - q[1]} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p[0] * k, p[1] * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p[0]*q[0] + p[1]*q[1] }

// Cross is positive when q points clockwise of p.
func (p Point) Cross(q Point) float64 { return p[0]*q[1] - p[1]*q[0] }

// Len returns the length of p.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Turn returns p turned clockwise by an angle in radians.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p[0]*cos - p[1]*sin, p[0]*sin + p[1]*cos}
}

// Quad is four corners, clockwise.
type Quad [4]Point

// Rect returns an upright rectangle, from its top left corner.
func Rect(x, y, width, height float64) Quad {
	return Quad{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}
}

// Map returns the corners, each passed through f.
func (q Quad) Map(f func(Point) Point) Quad { return Quad{f(q[0]), f(q[1]), f(q[2]), f(q[3])} }

// Centre returns the mean of the corners.
func (q Quad) Centre() Point { return q[0].Add(q[1]).Add(q[2]).Add(q[3]).Mul(0.25) }

// Side returns the way from corner i to the next.
func (q Quad) Side(i int) Point { return q[(i+1)%4].Sub(q[i%4]) }

// Area is negative when the corners run anticlockwise.
func (q Quad) Area() float64 { return q[2].Sub(q[0]).Cross(q[3].Sub(q[1])) / 2 }

// Convex reports whether the outline turns clockwise at every corner.
func (q Quad) Convex() bool {
	for i := range q {
		if turn := q.Side(i).Cross(q.Side(i + 1)); turn <= 0 || math.IsNaN(turn) {
			return false
		}
	}
	return true
}

// Contains reports whether p lies within a convex quad.
func (q Quad) Contains(p Point) bool {
	for i := range q {
		if q.Side(i).Cross(p.Sub(q[i])) < 0 {
			return false
		}
	}
	return true
}

// Homography maps one plane to another as a camera does: a 3x3 matrix, by rows.
type Homography [9]float64

// FromSquare returns the homography that takes the unit square to a convex quad.
func FromSquare(q Quad) Homography {
	a, b := q[1].Sub(q[2]), q[3].Sub(q[2])
	skew := q[0].Sub(q[1]).Add(q[2]).Sub(q[3])
	g, h := skew.Cross(b)/a.Cross(b), a.Cross(skew)/a.Cross(b)
	x, y := q[1].Mul(1+g).Sub(q[0]), q[3].Mul(1+h).Sub(q[0])
	return Homography{x[0], y[0], q[0][0], x[1], y[1], q[0][1], g, h, 1}
}

// Between returns the homography that takes one convex quad to another.
func Between(from, to Quad) Homography { return FromSquare(from).Inverse().Then(FromSquare(to)) }

// Apply maps a point.
func (h Homography) Apply(p Point) Point {
	w := 1 / (h[6]*p[0] + h[7]*p[1] + h[8])
	return Point{(h[0]*p[0] + h[1]*p[1] + h[2]) * w, (h[3]*p[0] + h[4]*p[1] + h[5]) * w}
}

// Then returns the homography that applies h and then next.
func (h Homography) Then(next Homography) Homography {
	var both Homography
	for i := range both {
		row, col := i/3*3, i%3
		both[i] = next[row]*h[col] + next[row+1]*h[3+col] + next[row+2]*h[6+col]
	}
	return both
}

// Inverse returns the way back. Scale means nothing to a homography, so the adjugate serves.
func (h Homography) Inverse() Homography {
	return Homography{
		h[4]*h[8] - h[5]*h[7], h[2]*h[7] - h[1]*h[8], h[1]*h[5] - h[2]*h[4],
		h[5]*h[6] - h[3]*h[8], h[0]*h[8] - h[2]*h[6], h[2]*h[3] - h[0]*h[5],
		h[3]*h[7] - h[4]*h[6], h[1]*h[6] - h[0]*h[7], h[0]*h[4] - h[1]*h[3],
	}
}
