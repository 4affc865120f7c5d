package silhouette

import (
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// geometry returns the path of a basic shape, which starts where SVG starts its dashes.
func (s *scope) geometry() vec.Path {
	switch s.name {
	case "path":
		return s.pathData()
	case "line":
		return vec.Line(s.x("x1"), s.y("y1"), s.x("x2"), s.y("y2"))
	case "polyline", "polygon":
		return s.polyline()
	case "circle":
		r := s.length("r", "0", s.diagonal())
		return ellipse(s.x("cx"), s.y("cy"), r, r)
	case "ellipse":
		rx, ry := s.radii()
		return ellipse(s.x("cx"), s.y("cy"), rx, ry)
	}
	rx, ry := s.radii()
	return rectangle(vec.Box{X: s.x("x"), Y: s.y("y"), W: s.x("width"), H: s.y("height")}, rx, ry)
}

func (s *scope) pathData() vec.Path {
	data := s.own("d")
	if inner, styled := strings.CutPrefix(data, "path("); styled {
		data = strings.Trim(inner, `"') `)
	}
	if !isSet(data) {
		return nil
	}
	if len(data) > maxPathData {
		s.fail(errTooMany)
		return nil
	}
	path, err := vec.ParsePath(data)
	if err != nil {
		s.fail(s.errorf("the path is damaged, %v", err))
	}
	return path
}

func (s *scope) polyline() (path vec.Path) {
	v := s.numbers("points", s.own("points"), 0)
	if len(v) < 4 {
		return nil
	}
	path.MoveTo(v[0], v[1])
	for i := 2; i+1 < len(v); i += 2 {
		path.LineTo(v[i], v[i+1])
	}
	if s.name == "polygon" {
		path.Close()
	}
	return path
}

// radii returns rx and ry, either of which stands for the other if that is missing.
func (s *scope) radii() (rx, ry float64) {
	rx, ry = s.length("rx", "-1", s.viewport.W), s.length("ry", "-1", s.viewport.H)
	if rx < 0 {
		rx = ry
	} else if ry < 0 {
		ry = rx
	}
	return rx, ry
}

// quarter adds a quarter of an ellipse that cuts off a corner.
func quarter(path *vec.Path, from, corner, to vec.Point) {
	const handle = 0.5523
	toward := func(p vec.Point) vec.Point {
		return vec.Point{X: p.X + (corner.X-p.X)*handle, Y: p.Y + (corner.Y-p.Y)*handle}
	}
	path.CubicTo(toward(from), toward(to), to)
}

func ellipse(x, y, rx, ry float64) (path vec.Path) {
	if rx <= 0 || ry <= 0 {
		return nil
	}
	path.MoveTo(1, 0)
	for from, i := (vec.Point{X: 1}), 0; i < 4; i++ {
		to := vec.Point{X: -from.Y, Y: from.X}
		quarter(&path, from, vec.Point{X: from.X + to.X, Y: from.Y + to.Y}, to)
		from = to
	}
	path.Close()
	return path.Map(vec.Transform{rx, 0, 0, ry, x, y})
}

func rectangle(b vec.Box, rx, ry float64) (path vec.Path) {
	if b.W <= 0 || b.H <= 0 {
		return nil
	}
	if rx, ry = min(rx, b.W/2), min(ry, b.H/2); rx <= 0 || ry <= 0 {
		return b.Path()
	}
	left, top, right, bottom := b.X, b.Y, b.X+b.W, b.Y+b.H
	path.MoveTo(left+rx, top)
	for _, c := range [][6]float64{
		{right - rx, top, right, top, right, top + ry}, {right, bottom - ry, right, bottom, right - rx, bottom},
		{left + rx, bottom, left, bottom, left, bottom - ry}, {left, top + ry, left, top, left + rx, top},
	} {
		path.LineTo(c[0], c[1])
		quarter(&path, vec.Point{X: c[0], Y: c[1]}, vec.Point{X: c[2], Y: c[3]}, vec.Point{X: c[4], Y: c[5]})
	}
	path.Close()
	return path
}
