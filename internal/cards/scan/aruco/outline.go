package aruco

import (
	"math"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// quadOf fits four sides round a convex hull, if it has that shape. It drops, one
// by one, the side whose neighbours meet with the least gain in area, and so
// restores corners that blur has rounded or glare has bitten off.
func quadOf(hull []geom.Point) (geom.Quad, bool) {
	area := areaOf(hull)
	if area < minSpan*minSpan/2 {
		return geom.Quad{}, false
	}
	for len(hull) > 4 {
		least, at, corner := math.Inf(1), -1, geom.Point{}
		for i := range hull {
			if gain, p := withoutSide(hull, i); gain < least {
				least, at, corner = gain, i, p
			}
		}
		if at < 0 {
			return geom.Quad{}, false
		}
		hull[(at+1)%len(hull)] = corner
		hull = append(hull[:at], hull[at+1:]...)
	}
	if len(hull) < 4 {
		return geom.Quad{}, false
	}
	q := geom.Quad(hull)
	return q, area > 0.84*q.Area() && plausible(q)
}

// withoutSide returns where the neighbours of side i meet, and the area that this adds.
func withoutSide(hull []geom.Point, i int) (float64, geom.Point) {
	n := len(hull)
	from, to := hull[i], hull[(i+1)%n]
	before, after := from.Sub(hull[(i+n-1)%n]), hull[(i+2)%n].Sub(to)
	if before.Cross(after) <= 0 {
		return math.Inf(1), geom.Point{}
	}
	corner := line{from, before}.meet(line{to, after})
	return corner.Sub(from).Cross(to.Sub(from)) / 2, corner
}

func areaOf(polygon []geom.Point) float64 {
	var twice float64
	for i, p := range polygon {
		twice += p.Cross(polygon[(i+1)%len(polygon)])
	}
	return twice / 2
}

// plausible reports whether a camera could see a small square as q.
func plausible(q geom.Quad) bool {
	longest := max(q.Side(0).Len(), q.Side(1).Len(), q.Side(2).Len(), q.Side(3).Len())
	unlikeParallelogram := q.Side(0).Add(q.Side(2)).Len()
	return q.Convex() && q.Area() > 0.25*longest*longest && unlikeParallelogram < 0.45*longest
}

type line struct{ through, along geom.Point }

func (l line) meet(m line) geom.Point {
	return l.through.Add(l.along.Mul(m.through.Sub(l.through).Cross(m.along) / l.along.Cross(m.along)))
}

// probes is the number of places at which each side is measured.
const probes = 14

// sharpen moves each side of an outline onto the step from black border to white
// margin. Where that fails, the outline is returned as it was.
func (l level) sharpen(q geom.Quad) geom.Quad {
	var sides [4]line
	for i := range q {
		sides[i] = l.edge(q[i], q.Side(i), q.Area()/q.Side(i).Len()/side)
	}
	var sharp geom.Quad
	for i := range q {
		sharp[i] = sides[(i+3)%4].meet(sides[i])
	}
	if !plausible(sharp) {
		return q
	}
	return sharp
}

// edge fits a line to the step near one side, across which a cell is so many pixels deep.
func (l level) edge(from, along geom.Point, cell float64) line {
	out := geom.Point{along[1], -along[0]}.Mul(cell / along.Len())
	var places, offsets, strengths [probes]float64
	for i := range probes {
		places[i] = 0.1 + 0.8*float64(i)/(probes-1)
		offsets[i], strengths[i] = l.step(from.Add(along.Mul(places[i])), out)
	}
	// The second and third fits discount probes that the one before found astray.
	weights := strengths
	var start, slope float64
	for range 3 {
		start, slope = regress(places, offsets, weights)
		for i := range weights {
			miss := (offsets[i] - start - slope*places[i]) / 0.15
			weights[i] = strengths[i] / (1 + miss*miss)
		}
	}
	return line{from.Add(out.Mul(start)), along.Add(out.Mul(slope))}
}

// step finds where the picture brightens within a cell of p, going out. It returns
// that place, in cells from p, and how strongly it brightens.
func (l level) step(p, out geom.Point) (offset, strength float64) {
	const perCell = 8
	var shades [2*perCell + 1]float64
	for i := range shades {
		shades[i] = l.shade(p.Add(out.Mul(float64(i-perCell) / perCell)))
	}
	var sum, moment float64
	// The rises overlap, or a sharp step would be drawn to the middle of the one that it falls in.
	for i := range len(shades) - 3 {
		if rise := shades[i+3] - shades[i]; rise > 0 {
			sum += rise * rise
			moment += rise * rise * (float64(i-perCell) + 1.5) / perCell
		}
	}
	if sum == 0 {
		return 0, 0
	}
	return moment / sum, math.Sqrt(sum)
}

// regress is weighted least squares for y = start + slope*x.
func regress(x, y, weight [probes]float64) (start, slope float64) {
	var w, wx, wy, wxx, wxy float64
	for i := range x {
		w += weight[i]
		wx += weight[i] * x[i]
		wy += weight[i] * y[i]
		wxx += weight[i] * x[i] * x[i]
		wxy += weight[i] * x[i] * y[i]
	}
	spread := w*wxx - wx*wx
	if spread < 1e-9 {
		return 0, 0
	}
	slope = (w*wxy - wx*wy) / spread
	return (wy - slope*wx) / w, slope
}
