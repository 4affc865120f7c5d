package geom

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// Pose is how a shape lies on a plane: turned clockwise about its origin, scaled, and moved.
type Pose struct {
	At           Point
	Angle, Scale float64
}

// Apply places a point of the shape.
func (p Pose) Apply(q Point) Point { return q.Turn(p.Angle).Mul(p.Scale).Add(p.At) }

// PoseOf returns the pose that lays a shape nearest to a quad, corner for corner.
func PoseOf(shape, q Quad) Pose {
	from, to := shape.Centre(), q.Centre()
	var cos, sin, size float64
	for i := range q {
		a, b := shape[i].Sub(from), q[i].Sub(to)
		cos, sin, size = cos+a.Dot(b), sin+a.Cross(b), size+a.Dot(a)
	}
	pose := Pose{Angle: math.Atan2(sin, cos), Scale: math.Hypot(sin, cos) / size}
	pose.At = to.Sub(pose.Apply(from))
	return pose
}

// Flatten finds the table on which copies of one shape lie, from their convex
// outlines in a photo that is about span pixels across. It returns the homography
// from the photo to that table, in the shape's units. There must be an outline.
//
// One small square says little of the perspective; several, far apart, say much.
func Flatten(shape Quad, seen []Quad, span float64) Homography {
	largest := slices.MaxFunc(seen, func(a, b Quad) int { return int(a.Area() - b.Area()) })
	fit := planeFit{shape: shape, seen: seen, origin: largest.Centre(), span: span}
	fit.start = parallelogramTo(largest, shape)

	var guess planeGuess
	misses := fit.misses(guess)
	damping := 1e-4
	for range 40 {
		next := fit.improve(guess, misses, damping)
		nextMisses := fit.misses(next)
		gain := mat.Dot(misses, misses) - mat.Dot(nextMisses, nextMisses)
		if gain <= 0 || math.IsNaN(gain) {
			damping *= 10
			continue
		}
		guess, misses, damping = next, nextMisses, damping/10
		if gain < 1e-6 {
			break
		}
	}
	return fit.homography(guess)
}

// parallelogramTo maps a quad, taken without its perspective and about its centre, to a shape.
func parallelogramTo(q, shape Quad) Homography {
	across, down := q.Side(0).Sub(q.Side(2)).Mul(0.25), q.Side(1).Sub(q.Side(3)).Mul(0.25)
	a, b := across.Add(down), across.Sub(down)
	centred := shape.Map(func(p Point) Point { return p.Sub(shape.Centre()) })
	return Between(Quad{a.Mul(-1), b, a, b.Mul(-1)}, centred)
}

// planeGuess corrects the starting map: three numbers of stretch and shear, two of perspective.
type planeGuess [5]float64

type planeFit struct {
	shape  Quad
	seen   []Quad
	origin Point
	span   float64
	start  Homography
}

func (f planeFit) homography(g planeGuess) Homography {
	centre := Homography{1, 0, -f.origin[0], 0, 1, -f.origin[1], 0, 0, 1}
	return centre.Then(Homography{1 + g[0], g[1], 0, g[1], 1 + g[2], 0, g[3] / f.span, g[4] / f.span, 1}).Then(f.start)
}

// misses lists how far, in pixels, the corners are from those of true-size shapes on the table.
func (f planeFit) misses(g planeGuess) *mat.VecDense {
	// Where the outlines leave the perspective open, prefer little of it.
	const caution = 0.5
	misses := append(make([]float64, 0, 2+8*len(f.seen)), caution*g[3], caution*g[4])
	toTable := f.homography(g)
	toPhoto := toTable.Inverse()
	for _, q := range f.seen {
		flat := q.Map(toTable.Apply)
		pose := PoseOf(f.shape, flat)
		for i, corner := range f.shape {
			ideal := corner.Sub(f.shape.Centre()).Turn(pose.Angle).Add(flat.Centre())
			miss := toPhoto.Apply(ideal).Sub(q[i])
			// A card that is not on the table must not tilt it, so a far miss counts for less.
			miss = miss.Mul(1 / math.Sqrt(1+miss.Len()))
			misses = append(misses, miss[0], miss[1])
		}
	}
	return mat.NewVecDense(len(misses), misses)
}

// improve takes one Levenberg-Marquardt step.
func (f planeFit) improve(g planeGuess, misses *mat.VecDense, damping float64) planeGuess {
	const nudge = 1e-6
	slopes := mat.NewDense(misses.Len(), len(g), nil)
	for i := range g {
		nudged := g
		nudged[i] += nudge
		slope := f.misses(nudged)
		slope.SubVec(slope, misses)
		slope.ScaleVec(1/nudge, slope)
		slopes.SetCol(i, slope.RawVector().Data)
	}
	var normal mat.Dense
	normal.Mul(slopes.T(), slopes)
	for i := range g {
		normal.Set(i, i, normal.At(i, i)*(1+damping))
	}
	var pull, step mat.VecDense
	pull.MulVec(slopes.T(), misses)
	if err := step.SolveVec(&normal, &pull); err != nil {
		return g
	}
	for i := range g {
		g[i] -= step.AtVec(i)
	}
	return g
}
