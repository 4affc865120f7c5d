package vec

import "math"

type verb byte

const (
	move verb = iota
	line
	quad
	cubic
	closed
)

// points is how many of a segment's points the verb uses; the last is where it ends.
func (v verb) points() int { return [...]int{1, 1, 2, 3, 0}[v] }

type segment struct {
	verb verb
	to   [3]Point
}

// Path is any number of contours. Appending one path to another joins their contours.
type Path []segment

// MoveTo starts a contour.
func (p *Path) MoveTo(x, y float64) { *p = append(*p, segment{move, [3]Point{{x, y}}}) }

// LineTo adds a straight line.
func (p *Path) LineTo(x, y float64) { *p = append(*p, segment{line, [3]Point{{x, y}}}) }

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, end Point) { *p = append(*p, segment{quad, [3]Point{control, end}}) }

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(a, b, end Point) { *p = append(*p, segment{cubic, [3]Point{a, b, end}}) }

// Close joins the contour's end to its start.
func (p *Path) Close() { *p = append(*p, segment{verb: closed}) }

// Polygon is the closed contour through the corners.
func Polygon(corners ...Point) Path {
	var p Path
	p.MoveTo(corners[0].X, corners[0].Y)
	for _, c := range corners[1:] {
		p.LineTo(c.X, c.Y)
	}
	p.Close()
	return p
}

// Line is the open contour between two points.
func Line(x1, y1, x2, y2 float64) Path {
	return Path{{move, [3]Point{{x1, y1}}}, {line, [3]Point{{x2, y2}}}}
}

// Path is the box's outline, clockwise.
func (b Box) Path() Path {
	return Polygon(Point{b.X, b.Y}, Point{b.X + b.W, b.Y}, Point{b.X + b.W, b.Y + b.H}, Point{b.X, b.Y + b.H})
}

// Rounded is the box's outline, clockwise, with corners of radius r.
func (b Box) Rounded(r float64) Path {
	k := r * (1 - 0.5523) // from a corner to the control points of its quarter circle
	left, top, right, bottom := b.X, b.Y, b.X+b.W, b.Y+b.H
	var p Path
	p.MoveTo(right-r, top)
	p.CubicTo(Point{right - k, top}, Point{right, top + k}, Point{right, top + r})
	p.LineTo(right, bottom-r)
	p.CubicTo(Point{right, bottom - k}, Point{right - k, bottom}, Point{right - r, bottom})
	p.LineTo(left+r, bottom)
	p.CubicTo(Point{left + k, bottom}, Point{left, bottom - k}, Point{left, bottom - r})
	p.LineTo(left, top+r)
	p.CubicTo(Point{left, top + k}, Point{left + k, top}, Point{left + r, top})
	p.Close()
	return p
}

// Circle is the circle of radius r about (x, y).
func Circle(x, y, r float64) Path { return Box{x - r, y - r, 2 * r, 2 * r}.Rounded(r) }

// Map returns a copy of the path with t applied.
func (p Path) Map(t Transform) Path {
	mapped := make(Path, len(p))
	for i, s := range p {
		mapped[i].verb = s.verb
		for j := range s.verb.points() {
			mapped[i].to[j] = t.Apply(s.to[j])
		}
	}
	return mapped
}

// Bounds is the smallest box round the path.
func (p Path) Bounds() Box { return bounds(p.flatten(0.01)) }

// Hull is a box round the path and its control points. Unlike Bounds, it holds the path at any scale.
func (p Path) Hull() Box {
	var all contour
	for _, s := range p {
		all.points = append(all.points, s.to[:s.verb.points()]...)
	}
	if len(all.points) == 0 {
		return Box{}
	}
	return bounds([]contour{all})
}

// Area is the area inside the path, less that of its holes.
func (p Path) Area() float64 {
	sum := 0.0
	for _, c := range p.flatten(0.01) {
		sum += c.area()
	}
	return math.Abs(sum)
}

// Length is the distance along all the path's contours, each taken as closed.
func (p Path) Length() float64 {
	sum := 0.0
	for _, c := range p.flatten(0.01) {
		for i, a := range c.points {
			sum += a.sub(c.points[(i+1)%len(c.points)]).length()
		}
	}
	return sum
}

// Closed returns the path with every contour closed, so that a stroke follows all of a fill's edge.
func (p Path) Closed() Path {
	var out Path
	for i, s := range p {
		out = append(out, s)
		if s.verb != closed && (i == len(p)-1 || p[i+1].verb == move) {
			out.Close()
		}
	}
	return out
}
