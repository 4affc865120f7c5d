package vec

import (
	"cmp"
	"math"
	"slices"
)

const (
	// gridRows is how finely a Grid cuts a drawing: a row is 0.02 mm of a Note on a card.
	gridRows = 2048
	// gridMargin is the rows that are left empty round the box.
	gridMargin = 8
	// gridTolerance is how far, in rows, a flattened curve may stray.
	gridTolerance = 0.1
	// maxCrossings bounds the memory of one fill.
	maxCrossings = 1_000_000
)

// A Grid joins, cuts and traces areas within a box. It slices them into rows, each known exactly from
// left to right, so that edges which touch or coincide need no special care.
type Grid struct {
	toRows Transform
	// Work is what may yet be spent, in crossings of an edge and a row. Once it is
	// below zero, every result is meaningless.
	Work int
}

// NewGrid returns a grid over a box, with so much work to spend.
func NewGrid(box Box, work int) *Grid {
	k := (gridRows - 2*gridMargin) / max(box.W, box.H)
	return &Grid{Place(gridMargin-box.X*k, gridMargin-box.Y*k, k), work}
}

func (g *Grid) spend(work int) bool {
	g.Work -= work
	return g.Work >= 0
}

// Region is an area on a Grid: for each row, where it starts and stops by turns. Nil is empty.
type Region [][]float32

func (r Region) row(y int) []float32 {
	if y < 0 || y >= len(r) {
		return nil
	}
	return r[y]
}

// Fill returns the inside of a path under a transform, by the even-odd or else the non-zero rule.
func (g *Grid) Fill(p Path, t Transform, evenOdd bool) Region {
	if g.Work < 0 {
		return nil
	}
	return g.scan(p.Map(t.Then(g.toRows)).flatten(gridTolerance), evenOdd)
}

// Stroke returns what a pen covers along a path, both being under a transform.
func (g *Grid) Stroke(p Path, pen Pen, t Transform) Region {
	if g.Work < 0 {
		return nil
	}
	t = t.Then(g.toRows)
	loops, ok := pen.loops(p, gridTolerance/max(math.Hypot(t[0], t[1]), math.Hypot(t[2], t[3])))
	if !ok {
		g.Work = -1
	}
	for _, loop := range loops {
		for i, point := range loop.points {
			loop.points[i] = t.Apply(point)
		}
	}
	return g.scan(loops, false)
}

type crossing struct {
	x       float32
	winding int32
}

// edges visits each edge from top to bottom, with the rows whose middles it crosses.
func edges(contours []contour, visit func(a, b Point, first, end int, winding int32)) {
	for _, c := range contours {
		for i, a := range c.points {
			b, winding := c.points[(i+1)%len(c.points)], int32(1)
			if a.Y > b.Y {
				a, b, winding = b, a, -1
			}
			first, end := max(math.Ceil(a.Y-0.5), 0), min(math.Ceil(b.Y-0.5), gridRows)
			if first < end {
				visit(a, b, int(first), int(end), winding)
			}
		}
	}
}

func (g *Grid) scan(contours []contour, evenOdd bool) Region {
	var counts [gridRows + 1]int
	total := 0
	edges(contours, func(_, _ Point, first, end int, _ int32) {
		counts[first]++
		counts[end]--
		total += end - first
	})
	for _, c := range contours {
		g.spend(len(c.points))
	}
	if total > maxCrossings {
		g.Work = -1
	}
	if !g.spend(total + gridRows) {
		return nil
	}
	rows, room, count := make([][]crossing, gridRows), make([]crossing, total), 0
	for y := range rows {
		count += counts[y]
		rows[y], room = room[:0:count], room[count:]
	}
	edges(contours, func(a, b Point, first, end int, winding int32) {
		slope := (b.X - a.X) / (b.Y - a.Y)
		for y := first; y < end; y++ {
			rows[y] = append(rows[y], crossing{float32(min(max(a.X+(float64(y)+0.5-a.Y)*slope, 0), gridRows)), winding})
		}
	})
	region := make(Region, gridRows)
	for y, row := range rows {
		slices.SortFunc(row, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		var winding int32
		for _, c := range row {
			was := winding != 0
			if winding += c.winding; evenOdd {
				winding &= 1
			}
			if was != (winding != 0) {
				region[y] = toggle(region[y], c.x)
			}
		}
	}
	return region
}

// toggle starts or stops a span at x. A span or a gap of no width, or less, disappears.
func toggle(row []float32, x float32) []float32 {
	if last := len(row) - 1; last >= 0 && row[last] >= x {
		return row[:last]
	}
	return append(row, x)
}

// An Op tells whether a point is in the result, from whether it is in each of two regions.
type Op func(a, b bool) bool

// Union is the Op for what is in either region.
func Union(a, b bool) bool { return a || b }

// Overlap is the Op for what is in both.
func Overlap(a, b bool) bool { return a && b }

// Without is the Op for what is in the first alone.
func Without(a, b bool) bool { return a && !b }

// Combine returns a new region made of two.
func (g *Grid) Combine(a, b Region, op Op) Region {
	if !g.spend(gridRows) {
		return nil
	}
	region := make(Region, gridRows)
	for y := range region {
		region[y] = g.combineRows(a.row(y), b.row(y), op)
	}
	return region
}

func (g *Grid) combineRows(a, b []float32, op Op) (row []float32) {
	if len(b) == 0 && op(true, false) {
		return a
	}
	g.spend(len(a) + len(b))
	for i, j, inside := 0, 0, false; i < len(a) || j < len(b); {
		var x float32
		if j == len(b) || i < len(a) && a[i] <= b[j] {
			x, i = a[i], i+1
		} else {
			x, j = b[j], j+1
		}
		if op(i%2 == 1, j%2 == 1) != inside {
			row, inside = toggle(row, x), !inside
		}
	}
	return row
}

// healed closes the hairline seams between parts that were meant to meet, and drops slivers as thin.
func (g *Grid) healed(r Region) Region {
	for _, by := range []float32{1, -1, -1, 1} {
		op := Union
		if by < 0 {
			op = Overlap
		}
		moved := make(Region, gridRows)
		for y := 0; y < gridRows && g.Work >= 0; y++ {
			for i, x := range g.combineRows(g.combineRows(r.row(y-1), r.row(y), op), r.row(y+1), op) {
				if i%2 == 0 {
					moved[y] = toggle(moved[y], x-by)
				} else {
					moved[y] = toggle(moved[y], x+by)
				}
			}
		}
		r = moved
	}
	return r
}

// Measure returns a region's area and the box round it.
func (g *Grid) Measure(r Region) (area float64, box Box) {
	var ends contour
	for y, row := range r {
		for i := 0; i < len(row); i += 2 {
			area += float64(row[i+1] - row[i])
		}
		if len(row) > 0 {
			ends.points = append(ends.points, Point{float64(row[0]), float64(y)}, Point{float64(row[len(row)-1]), float64(y + 1)})
		}
	}
	if area == 0 {
		return 0, Box{}
	}
	back, box := g.toRows.Inverse(), bounds([]contour{ends})
	corner, k := back.Apply(Point{box.X, box.Y}), back[0]
	return area * k * k, Box{corner.X, corner.Y, box.W * k, box.H * k}
}
