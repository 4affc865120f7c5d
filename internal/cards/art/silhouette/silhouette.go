// Package silhouette finds the one shape that an SVG drawing makes, as a browser would draw it.
//
// All that is painted is joined, whatever its colour, with these exceptions. A backdrop, which is a
// first fill that covers the whole page, is left out, and paint of its colour cuts holes. With no
// backdrop, white cuts holes in a drawing of one other colour. Paint that is less than half opaque
// is left out, unless all of it is. What cannot be traced is refused by name, never skipped.
package silhouette

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// MaxSize is the most bytes of a drawing.
const MaxSize = 1 << 20

// The other limits. Elements and segments count each time that they are used.
const (
	maxDepth    = 64
	maxElements = 5000
	maxSegments = 10_000
	maxPathData = 200_000
	maxWork     = 16_000_000
)

var (
	errTooMany   = fmt.Errorf("the drawing has over %d elements or %d segments; simplify it", maxElements, maxSegments)
	errIntricate = errors.New("the drawing is too intricate to trace; simplify it")
	errEmpty     = errors.New("the drawing shows nothing; give its shapes a fill or a stroke, and put them on its page")
)

// Trace returns a drawing's silhouette as a path of at most so many segments, whose
// contours are closed and do not overlap.
func Trace(source string, segments int) (vec.Path, error) {
	if len(source) > MaxSize {
		return nil, fmt.Errorf("the SVG is larger than the limit of %s; simplify it", text.Size(MaxSize))
	}
	doc, err := parseDocument(source)
	if err != nil {
		return nil, err
	}
	if err := doc.cascade(); err != nil {
		return nil, err
	}
	for _, e := range doc.all {
		if strings.HasPrefix(e.name, "animate") || e.name == "set" {
			return nil, e.errorf("%s", animated)
		}
	}
	root := &scope{element: doc.root, reader: &reader{doc: doc}, toPage: vec.Identity, opacity: 1}
	t := tracer{work: maxWork}
	port, sized := root.page()
	root.viewport = port
	t.scene = root.draw()
	if root.err != nil {
		return nil, root.err
	}
	if t.parts = root.parts; sized {
		t.page = root.viewport.Path().Map(root.toPage)
		t.scene = &layer{layers: []*layer{t.scene}, stencils: []*layer{boxStencil(port, vec.Identity)}}
		t.port = &port
	}
	return t.trace(segments)
}

// page returns the outermost viewport, and whether the drawing gives it a size.
func (s *scope) page() (vec.Box, bool) {
	size := func(name string) float64 {
		if strings.HasSuffix(s.own(name), "%") {
			return 0
		}
		return s.length(name, "0", 0)
	}
	if w, h := size("width"), size("height"); w > 0 && h > 0 {
		return vec.Box{W: w, H: h}, true
	}
	if view, has := s.viewBox(); has {
		return vec.Box{W: view.W, H: view.H}, true
	}
	return vec.Box{W: 300, H: 150}, false
}

type tracer struct {
	scene *layer
	parts []*part
	// port is all that shows, and page the viewBox within it. A drawing of no size has neither.
	port *vec.Box
	page vec.Path
	work int
}

func (t *tracer) trace(segments int) (vec.Path, error) {
	parts := slices.DeleteFunc(slices.Clone(t.parts), func(p *part) bool { return !inDrawing.shows(p.paint) })
	if len(parts) == 0 {
		const unseen = 0.05
		parts = slices.DeleteFunc(slices.Clone(t.parts), func(p *part) bool { return p.paint.opacity < unseen })
	}
	grid, region, box := t.render(t.choose(parts))
	if box.W == 0 && t.work >= 0 {
		// Nothing is left when all is of one colour, or when the ground hides it.
		for _, p := range parts {
			p.op = vec.Union
		}
		grid, region, box = t.render(parts)
	}
	if t.work < 0 {
		return nil, errIntricate
	}
	if box.W == 0 {
		return nil, errEmpty
	}
	path, ok := grid.Trace(region, segments)
	switch {
	case grid.Work < 0:
		return nil, errIntricate
	case !ok:
		return nil, fmt.Errorf("the silhouette needs over %d segments, and is too detailed for a card; simplify it", segments)
	case len(path) == 0:
		return nil, errors.New("the drawing's lines are too thin to print; make them wider")
	}
	return path, nil
}

// choose says what each part does, and returns those that add to the silhouette.
func (t *tracer) choose(parts []*part) (inked []*part) {
	ground := ""
	for len(parts) > 1 && t.isBackdrop(parts[0]) {
		ground, parts = parts[0].paint.colour, parts[1:]
	}
	colours := map[string]bool{white: true}
	for _, p := range parts {
		colours[p.paint.colour] = true
	}
	if ground == "" && len(colours) == 2 {
		ground = white
	}
	for _, p := range parts {
		if p.op = vec.Without; p.paint.colour != ground {
			p.op, inked = vec.Union, append(inked, p)
		}
	}
	return inked
}

func (t *tracer) isBackdrop(p *part) bool {
	// Editors leave a backdrop a hair short of the page. A plate with round corners is no backdrop.
	const hair, covered = 0.01, 0.9995
	page, hull := t.page.Hull(), p.hull()
	page = page.Grow(-hair * min(page.W, page.H))
	if t.page == nil || p.pen != nil || hull.W < page.W || hull.H < page.H {
		return false
	}
	grid := vec.NewGrid(page, t.work)
	p.op = vec.Union
	within := grid.Fill(page.Path(), vec.Identity, false)
	area, _ := grid.Measure(t.scene.paint(grid, nil, within))
	p.op, t.work = nil, grid.Work
	whole, _ := grid.Measure(within)
	return area > covered*whole
}

// hull is a box on the page that holds the part.
func (p *part) hull() vec.Box {
	box := p.path.Hull()
	if p.pen != nil {
		reach := math.Sqrt2
		if p.pen.Join == vec.Pointed {
			reach = max(reach, min(p.pen.MitreLimit, 100))
		}
		box = box.Grow(reach * p.pen.Width / 2)
	}
	return box.Path().Map(p.toPage).Hull()
}

// render paints the scene on a grid that it fills, and returns the box round what shows.
func (t *tracer) render(inked []*part) (grid *vec.Grid, region vec.Region, shown vec.Box) {
	var hulls vec.Path
	for _, p := range inked {
		hulls = append(hulls, p.hull().Path()...)
	}
	box := hulls.Hull()
	if port := t.port; port != nil {
		x, y := max(box.X, port.X), max(box.Y, port.Y)
		box = vec.Box{X: x, Y: y, W: min(box.X+box.W, port.X+port.W) - x, H: min(box.Y+box.H, port.Y+port.H) - y}
	}
	// The hulls may be far too large, in which case one look finds the box for a closer one.
	for range 3 {
		if !(box.W > 0 && box.H > 0) {
			return nil, nil, vec.Box{}
		}
		grid = vec.NewGrid(box, t.work)
		region = t.scene.paint(grid, nil, nil)
		_, shown = grid.Measure(region)
		size := max(box.W, box.H)
		if t.work = grid.Work; shown.W == 0 || max(shown.W, shown.H) > 0.7*size {
			break
		}
		box = shown.Grow(size / 1000)
	}
	return grid, region, shown
}

// paint lays the layer over a region, and only within another unless that is nil.
func (l *layer) paint(grid *vec.Grid, under, within vec.Region) vec.Region {
	if l == nil || grid.Work < 0 {
		return under
	}
	for _, stencil := range l.stencils {
		if within = stencil.paint(grid, nil, within); within == nil {
			return under
		}
	}
	if p := l.part; p != nil && p.op != nil {
		var region vec.Region
		if p.pen != nil {
			region = grid.Stroke(p.path, *p.pen, p.toPage)
		} else {
			region = grid.Fill(p.path, p.toPage, p.evenOdd)
		}
		if within != nil {
			region = grid.Combine(region, within, vec.Overlap)
		}
		under = grid.Combine(under, region, p.op)
	}
	for _, inner := range l.layers {
		under = inner.paint(grid, under, within)
	}
	return under
}
