package silhouette

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// A layer is a part, or layers in the order of painting, seen through stencils.
type layer struct {
	part     *part
	layers   []*layer
	stencils []*layer
}

// A part is one fill, or with a pen one stroke.
type part struct {
	path    vec.Path
	toPage  vec.Transform
	evenOdd bool
	pen     *vec.Pen
	paint   paint
	// op joins the part to what lies under it, or cuts it out. If it is nil, the part is left out.
	op vec.Op
}

// role is what an element is drawn for.
type role int

const (
	inDrawing role = iota
	inClip
	inAlphaMask
	inMask
)

// shows reports whether a paint is nearer to showing than not.
func (r role) shows(p paint) bool {
	if r == inMask {
		return p.opacity*p.light >= 0.5
	}
	return p.opacity >= 0.5
}

// reader turns elements into layers, and keeps the first fault that it meets.
type reader struct {
	doc *document
	// parts are those of the drawing itself; extents has the geometry met so far, on the page.
	parts                   []*part
	extents                 []vec.Path
	visits, segments, bytes int
	err                     error
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

// visit counts an element each time that it is drawn.
func (r *reader) visit() bool {
	if r.visits++; r.visits > maxElements {
		r.fail(errTooMany)
	}
	return r.err == nil
}

// spend counts the bytes of values each time that they are read.
func (r *reader) spend(bytes int) bool {
	if r.bytes += bytes; r.bytes > 2*MaxSize {
		r.fail(errTooMany)
	}
	return r.err == nil
}

func (s *scope) within(e *element) *scope {
	inner := *s
	inner.element, inner.outer, inner.depth = e, s, s.depth+1
	return &inner
}

// withoutSilhouette names what is drawn and cannot be traced, with the remedy.
var withoutSilhouette = map[string]string{
	"text":          "text has no silhouette until it is turned into paths (Object to Path, or Create Outlines)",
	"image":         "a picture has no silhouette; trace it into paths first",
	"foreignobject": "a foreignObject has no silhouette; remove it",
}

// draw returns an element's layer, or nil if it draws nothing.
func (s *scope) draw() *layer {
	drawn := slices.Contains(strings.Fields("svg g a switch use path rect circle ellipse line polyline polygon"), s.name) ||
		s.name == "symbol" && s.outer.name == "use"
	why := withoutSilhouette[s.name]
	if !s.visit() || !drawn && why == "" || strings.EqualFold(s.own("display"), "none") {
		return nil
	}
	if s.role != inClip {
		s.opacity *= s.share("opacity", s.own("opacity"))
	}
	switch {
	case s.opacity == 0, why != "" && s.hidden(), s.name == "text" && !s.hasWords():
		return nil
	case why != "":
		s.fail(s.errorf("%s", why))
	case s.depth > maxDepth:
		s.fail(s.errorf("elements are nested over %d deep, or use themselves; ungroup them", maxDepth))
	case s.has("filter"):
		s.fail(s.errorf("a filter, such as a blur or a shadow, has no silhouette; remove it"))
	case s.has("animation") || s.has("animation-name"):
		s.fail(s.errorf("%s", animated))
	}
	s.toPage = s.transform().Then(s.toPage)
	if s.name == "use" {
		s.toPage = vec.Place(s.x("x"), s.y("y"), 1).Then(s.toPage)
	}
	if size := math.Abs(s.toPage[0]*s.toPage[3] - s.toPage[1]*s.toPage[2]); s.err != nil || !(size > 1e-30 && size < 1e30) {
		return nil
	}
	outside, first := *s, len(s.extents)
	l := s.content()
	for _, name := range []string{"clip-path", "mask"} {
		if l != nil && s.has(name) {
			l.stencils = append(l.stencils, outside.stencils(name, s.extents[first:])...)
		}
	}
	return l
}

const animated = "an animation has no one silhouette; save a still drawing"

func (s *scope) hidden() bool {
	visibility := s.keyword("visibility")
	return visibility == "hidden" || visibility == "collapse"
}

func (s *scope) content() *layer {
	switch s.name {
	case "svg", "symbol":
		return s.nested()
	case "g", "a", "switch":
		return s.group()
	case "use":
		target := s.doc.find(s.attrs["href"])
		if target == nil {
			s.fail(s.errorf("it uses %.40q, which is not in the file; copy that part into it", s.attrs["href"]))
			return nil
		}
		return &layer{layers: []*layer{s.within(target).draw()}}
	}
	return s.shape()
}

func (s *scope) group() *layer {
	l := &layer{}
	for _, child := range s.children {
		if s.name != "switch" {
			l.layers = append(l.layers, s.within(child).draw())
		} else if language := child.attrs["systemlanguage"]; s.visit() && child.attrs["requiredextensions"] == "" &&
			(language == "" || strings.HasPrefix(language, "en")) && !slices.Contains([]string{"title", "desc", "metadata"}, child.name) {
			return &layer{layers: []*layer{s.within(child).draw()}}
		}
	}
	return l
}

// nested draws an svg or a symbol in a viewport of its own.
func (s *scope) nested() *layer {
	if s.outer == nil {
		s.enter(s.viewport)
		return s.group()
	}
	size := func(name string, whole float64) float64 {
		if s.outer.name == "use" && s.outer.has(name) {
			return s.outer.length(name, "100%", whole)
		}
		return s.length(name, "100%", whole)
	}
	port := vec.Box{X: s.x("x"), Y: s.y("y"), W: size("width", s.viewport.W), H: size("height", s.viewport.H)}
	if port.W <= 0 || port.H <= 0 {
		return nil
	}
	window := boxStencil(port, s.toPage)
	s.enter(port)
	l := s.group()
	if overflow := s.own("overflow"); overflow != "visible" && overflow != "auto" {
		l.stencils = append(l.stencils, window)
	}
	return l
}

func boxStencil(box vec.Box, toPage vec.Transform) *layer {
	return &layer{part: &part{path: box.Path(), toPage: toPage, op: vec.Union}}
}

func (s *scope) shape() *layer {
	path := s.geometry()
	if s.segments += len(path); s.segments > maxSegments {
		s.fail(errTooMany)
	}
	if len(path) == 0 || s.err != nil {
		return nil
	}
	s.extents = append(s.extents, path.Map(s.toPage))
	if s.hidden() {
		return nil
	}
	if s.role == inClip {
		return &layer{part: &part{path: path, toPage: s.toPage, evenOdd: s.keyword("clip-rule") == "evenodd", op: vec.Union}}
	}
	for _, name := range []string{"marker", "marker-start", "marker-mid", "marker-end"} {
		if s.doc.find(s.inherited(name, "")) != nil {
			s.fail(s.errorf("Baize cannot trace a marker, such as an arrowhead; turn the stroke into a path"))
		}
	}
	parts := []*part{{path: path, toPage: s.toPage, evenOdd: s.keyword("fill-rule") == "evenodd", paint: s.paint("fill", "black")}}
	if len(path.Solid()) == 0 {
		parts = nil
	}
	if stroke := s.paint("stroke", "none"); stroke.opacity > 0 {
		parts = append(parts, &part{path: path, toPage: s.toPage, pen: s.pen(), paint: stroke})
	}
	if order := strings.TrimSpace(strings.ReplaceAll(s.keyword("paint-order"), "markers", "")); strings.HasPrefix(order, "stroke") {
		slices.Reverse(parts)
	}
	l := &layer{}
	for _, p := range parts {
		switch {
		case p.paint.opacity == 0, p.pen != nil && p.pen.Width <= 0:
			continue
		case s.role == inDrawing:
			s.parts = append(s.parts, p)
		case s.role.shows(p.paint):
			p.op = vec.Union
		case p.paint.opacity >= 0.5:
			p.op = vec.Without
		}
		l.layers = append(l.layers, &layer{part: p})
	}
	return l
}

// stencils returns what a clip-path or a mask lets through, for an element with these extents.
func (s *scope) stencils(name string, extents []vec.Path) []*layer {
	source := s.doc.find(s.own(name))
	if !strings.HasPrefix(s.own(name), "url(") {
		s.unreadable(name, s.own(name))
	}
	if source == nil || source.name != strings.ReplaceAll(name, "-", "") || !s.visit() {
		return nil // as a browser does
	}
	if s.depth > maxDepth {
		s.fail(s.errorf("a %s refers to itself; remove it", name))
		return nil
	}
	all := slices.Concat(extents...)
	s.spend(4 * len(all))
	box := all.Map(s.toPage.Inverse()).Bounds()
	ofBox := vec.Transform{box.W, 0, 0, box.H, box.X, box.Y}.Then(s.toPage)
	// What a stencil draws is no part of the extent of anything.
	defer func(n int) { s.extents = s.extents[:n] }(len(s.extents))

	inner := s.atHome(source)
	inner.opacity, inner.depth = 1, s.depth+1
	var more []*layer
	if inner.has(name) {
		more = inner.stencils(name, extents)
	}
	if cmp.Or(source.attrs["clippathunits"], source.attrs["maskcontentunits"]) == "objectBoundingBox" {
		inner.toPage = ofBox
	}
	if name == "clip-path" {
		inner.role, inner.toPage = inClip, inner.transform().Then(inner.toPage)
		return append(more, inner.group())
	}
	if inner.role = inMask; inner.own("mask-type") == "alpha" {
		inner.role = inAlphaMask
	}
	whole, toPage := vec.Box{W: 1, H: 1}, ofBox
	if source.attrs["maskunits"] == "userSpaceOnUse" {
		whole, toPage = s.viewport, s.toPage
	}
	window := vec.Box{
		X: inner.length("x", "-10%", whole.W), Y: inner.length("y", "-10%", whole.H),
		W: inner.length("width", "120%", whole.W), H: inner.length("height", "120%", whole.H),
	}
	return append(more, inner.group(), boxStencil(window, toPage))
}

// atHome returns an element in s's units, inheriting from where it stands in the document.
func (s *scope) atHome(e *element) *scope {
	home := *s
	if home.element, home.outer = e, nil; e.parent != nil {
		home.outer = s.atHome(e.parent)
	}
	return &home
}
