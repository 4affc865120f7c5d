package vec

import "image"

// Cells traces the outline of the filled cells in a square grid. Neighbours become one contour, since
// viewers and printers show a hairline between squares that only touch.
func Cells(box Box, side int, filled func(row, column int) bool) Path {
	has := func(cell image.Point) bool {
		return cell.In(image.Rect(0, 0, side, side)) && filled(cell.Y, cell.X)
	}
	// Each heading runs along one side of a cell, clockwise from the given corner of it.
	headings := [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	corners := [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	type edge struct {
		cell    image.Point
		heading int
	}
	outside := func(e edge) image.Point { return e.cell.Add(headings[(e.heading+3)%4]) }
	next := func(e edge) edge {
		ahead := edge{e.cell.Add(headings[e.heading]), e.heading}
		switch {
		case !has(ahead.cell):
			return edge{e.cell, (e.heading + 1) % 4}
		case has(outside(ahead)):
			return edge{outside(ahead), (e.heading + 3) % 4}
		}
		return ahead
	}

	var path Path
	traced := map[edge]bool{}
	for i := range side * side * 4 {
		e := edge{image.Pt(i/4%side, i/4/side), i % 4}
		if !has(e.cell) || has(outside(e)) || traced[e] {
			continue
		}
		var turns []Point
		for ; !traced[e]; e = next(e) {
			traced[e] = true
			if after := next(e); after.heading != e.heading {
				at := after.cell.Add(corners[after.heading])
				turns = append(turns, Point{box.X + box.W*float64(at.X)/float64(side), box.Y + box.H*float64(at.Y)/float64(side)})
			}
		}
		path = append(path, Polygon(turns...)...)
	}
	return path
}
