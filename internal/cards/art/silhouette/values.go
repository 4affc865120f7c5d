package silhouette

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// A scope is an element as it is drawn: under a use, what it inherits is not its parent's.
type scope struct {
	*element
	*reader
	outer *scope
	depth int
	// toPage maps the element's own units; viewport is what its percentages are of.
	toPage   vec.Transform
	viewport vec.Box
	opacity  float64
	role     role
}

// own returns a property that is not inherited.
func (s *scope) own(name string) string {
	value := s.props[name]
	s.spend(len(value))
	if inner, is := strings.CutPrefix(value, "var("); is {
		variable, fallback, _ := strings.Cut(strings.TrimSuffix(inner, ")"), ",")
		value = strings.TrimSpace(fallback)
		for at := s; at != nil; at = at.outer {
			if set := at.props[strings.ToLower(strings.TrimSpace(variable))]; set != "" {
				return set
			}
		}
	}
	if value == "inherit" && s.outer != nil {
		return s.outer.own(name)
	}
	if value == "inherit" || value == "unset" || value == "null" || value == "undefined" {
		return ""
	}
	return value
}

// inherited returns a property from the nearest element that sets it.
func (s *scope) inherited(name, initial string) string {
	for ; s != nil; s = s.outer {
		if value := s.own(name); value == "initial" {
			break
		} else if value != "" {
			return value
		}
	}
	return initial
}

func (s *scope) keyword(name string) string { return strings.ToLower(s.inherited(name, "")) }

// has reports whether the element sets a property to something.
func (s *scope) has(name string) bool { return isSet(s.own(name)) }

func isSet(value string) bool { return value != "" && !strings.EqualFold(value, "none") }

func (s *scope) unreadable(name, value string) {
	s.fail(s.errorf("Baize cannot read %s=%.40q; save the drawing as plain SVG", name, value))
}

var (
	quantity = regexp.MustCompile(`([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)([a-zA-Z%]*)`)
	// units gives lengths in pixels, and angles in degrees.
	units = map[string]float64{
		"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16, "ex": 8,
		"deg": 1, "rad": 180 / math.Pi, "turn": 360,
	}
)

// numbers reads a list of quantities, in which 100% is whole.
func (s *scope) numbers(name, value string, whole float64) (numbers []float64) {
	const largest = 1e9
	for _, m := range quantity.FindAllStringSubmatch(value, 2*maxSegments) {
		n, _ := strconv.ParseFloat(m[1], 64)
		unit, known := units[strings.ToLower(m[2])]
		if m[2] == "%" {
			unit, known = whole/100, whole > 0
		}
		if !known || math.Abs(n) > largest {
			s.unreadable(name, value)
			return nil
		}
		numbers = append(numbers, n*unit)
	}
	if strings.Trim(quantity.ReplaceAllString(value, ""), ", \t\r\n") != "" {
		s.unreadable(name, value)
		return nil
	}
	return numbers
}

func (s *scope) number(name, value string, whole float64) float64 {
	numbers := s.numbers(name, value, whole)
	if len(numbers) != 1 {
		s.unreadable(name, value)
		return 0
	}
	return numbers[0]
}

// length reads one of the element's own lengths.
func (s *scope) length(name, initial string, whole float64) float64 {
	value := s.own(name)
	if value == "" || value == "auto" {
		value = initial
	}
	return s.number(name, value, whole)
}

func (s *scope) x(name string) float64 { return s.length(name, "0", s.viewport.W) }
func (s *scope) y(name string) float64 { return s.length(name, "0", s.viewport.H) }

// diagonal is what a percentage is of when it runs neither across nor down.
func (s *scope) diagonal() float64 { return math.Hypot(s.viewport.W, s.viewport.H) / math.Sqrt2 }

func (s *scope) share(name, value string) float64 {
	return min(max(s.number(name, cmp.Or(value, "1"), 1), 0), 1)
}

// transform reads the element's transform, about its origin.
func (s *scope) transform() vec.Transform {
	for _, name := range []string{"translate", "scale"} {
		if s.has(name) && s.attrs[name] == "" {
			s.unreadable(name, s.own(name))
		}
	}
	if s.has("rotate") {
		s.unreadable("rotate", s.own("rotate"))
	}
	all, value := vec.Identity, s.own("transform")
	if !isSet(value) {
		return all
	}
	for call := range strings.SplitSeq(strings.TrimSuffix(value, ")"), ")") {
		name, operands, _ := strings.Cut(call, "(")
		t, ok := transformOf(strings.ToLower(strings.Trim(name, ", \t\r\n")), s.numbers("transform", operands, 0))
		if !ok {
			s.unreadable("transform", value)
			return vec.Identity
		}
		all = t.Then(all)
	}
	if box := s.own("transform-box"); box != "" && box != "view-box" {
		s.unreadable("transform-box", box)
	}
	origin := s.origin()
	return vec.Place(-origin.X, -origin.Y, 1).Then(all).Then(vec.Place(origin.X, origin.Y, 1))
}

var sides = strings.NewReplacer("left", "0", "top", "0", "center", "50%", "right", "100%", "bottom", "100%")

func (s *scope) origin() vec.Point {
	const name = "transform-origin"
	initial := "0 0"
	if s.parent == nil {
		initial = "center" // as for any box on a page
	}
	words := append(strings.Fields(cmp.Or(s.own(name), initial)), "center", "center")
	x, y := words[0], words[1]
	if x == "top" || x == "bottom" || y == "left" || y == "right" {
		x, y = y, x
	}
	return vec.Point{X: s.number(name, sides.Replace(x), s.viewport.W), Y: s.number(name, sides.Replace(y), s.viewport.H)}
}

func transformOf(name string, v []float64) (t vec.Transform, ok bool) {
	switch name + strconv.Itoa(len(v)) {
	case "matrix6":
		return vec.Transform(v), true
	case "translate1", "translatex1":
		return vec.Place(v[0], 0, 1), true
	case "translatey1":
		return vec.Place(0, v[0], 1), true
	case "translate2":
		return vec.Place(v[0], v[1], 1), true
	case "scale1", "scale2":
		return vec.Transform{v[0], 0, 0, v[len(v)-1], 0, 0}, true
	case "scalex1":
		return vec.Transform{v[0], 0, 0, 1, 0, 0}, true
	case "scaley1":
		return vec.Transform{1, 0, 0, v[0], 0, 0}, true
	case "rotate1":
		return vec.Rotate(v[0]), true
	case "rotate3":
		return vec.Place(-v[1], -v[2], 1).Then(vec.Rotate(v[0])).Then(vec.Place(v[1], v[2], 1)), true
	case "skewx1":
		return vec.Transform{1, 0, math.Tan(v[0] * math.Pi / 180), 1, 0, 0}, true
	case "skewy1":
		return vec.Transform{1, math.Tan(v[0] * math.Pi / 180), 0, 1, 0, 0}, true
	}
	return t, false
}

// viewBox returns the element's viewBox, if it has one.
func (s *scope) viewBox() (vec.Box, bool) {
	value := s.attrs["viewbox"]
	if value == "" {
		return vec.Box{}, false
	}
	s.spend(len(value))
	v := s.numbers("viewBox", value, 0)
	if len(v) != 4 || v[2] <= 0 || v[3] <= 0 {
		s.unreadable("viewBox", value)
		return vec.Box{}, false
	}
	return vec.Box{X: v[0], Y: v[1], W: v[2], H: v[3]}, true
}

// enter moves the scope into a viewport, fitting the element's viewBox to it.
func (s *scope) enter(port vec.Box) {
	view, has := s.viewBox()
	if !has {
		view = vec.Box{W: port.W, H: port.H}
	}
	aspect := s.own("preserveaspectratio")
	kx, ky := port.W/view.W, port.H/view.H
	switch {
	case strings.HasPrefix(aspect, "none"):
	case strings.HasSuffix(aspect, "slice"):
		kx, ky = max(kx, ky), max(kx, ky)
	default:
		kx, ky = min(kx, ky), min(kx, ky)
	}
	align := func(axis string, spare float64) float64 {
		if strings.Contains(aspect, axis+"Min") {
			return 0
		} else if strings.Contains(aspect, axis+"Max") {
			return spare
		}
		return spare / 2
	}
	x, y := port.X+align("x", port.W-view.W*kx)-view.X*kx, port.Y+align("Y", port.H-view.H*ky)-view.Y*ky
	s.toPage, s.viewport = vec.Transform{kx, 0, 0, ky, x, y}.Then(s.toPage), view
}
