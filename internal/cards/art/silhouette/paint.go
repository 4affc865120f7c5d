package silhouette

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// A paint is all that a silhouette needs of a colour or a gradient.
type paint struct {
	// colour is the same for paints that look the same.
	colour string
	// light is from 0 for black to 1 for white.
	light, opacity float64
}

const white = "#ffffff"

// paint reads the fill or the stroke. Its opacity is 0 if there is none.
func (s *scope) paint(name, initial string) paint {
	value := s.inherited(name, initial)
	var p paint
	if !strings.HasPrefix(value, "url(") {
		p = s.colour(name, value)
	} else if server := s.doc.find(value); server != nil {
		p = s.gradient(server)
	} else if _, fallback, _ := strings.Cut(value, ")"); fallback != "" {
		p = s.colour(name, strings.TrimSpace(fallback))
	}
	p.opacity *= s.opacity * s.share(name+"-opacity", s.inherited(name+"-opacity", ""))
	return p
}

func (s *scope) colour(name, value string) paint {
	value, _, _ = strings.Cut(value, " icc-color")
	if strings.EqualFold(value, "currentColor") {
		if value = s.inherited("color", "black"); strings.EqualFold(value, "currentColor") {
			value = "black"
		}
	}
	if !isSet(value) {
		return paint{}
	}
	c, err := csscolorparser.Parse(asRGB(value))
	if err != nil {
		s.unreadable(name, value)
	}
	p := paint{light: 0.2125*c.R + 0.7154*c.G + 0.0721*c.B, opacity: c.A}
	// Editors that convert from print colours write white as #fefefe.
	if c.A, p.colour = 1, white; min(c.R, c.G, c.B) < 0.98 {
		p.colour = c.HexString()
	}
	return p
}

var wideGamut = regexp.MustCompile(`^color\((?:display-p3|srgb) +([\d.]+) +([\d.]+) +([\d.]+)`)

// asRGB rewrites the colours of Figma's wide gamut, which are near enough to sRGB for a silhouette.
func asRGB(colour string) string {
	return wideGamut.ReplaceAllString(colour, "rgb(${1}e2% ${2}e2% ${3}e2%")
}

// gradient takes a gradient as one paint, so long as all of it shows or none does.
func (s *scope) gradient(server *element) (p paint) {
	if !strings.HasSuffix(server.name, "gradient") {
		s.fail(s.errorf("a pattern has no silhouette; give the shape a plain fill"))
		return p
	}
	isStop := func(e *element) bool { return e.name == "stop" }
	for range maxDepth {
		if next := s.doc.find(server.attrs["href"]); next != nil && s.spend(len(server.children)) && !slices.ContainsFunc(server.children, isStop) {
			server = next
		}
	}
	for _, e := range server.children {
		if !s.visit() || !isStop(e) {
			continue
		}
		stop := s.within(e)
		next := stop.colour("stop-color", cmp.Or(stop.own("stop-color"), "black"))
		next.opacity *= stop.share("stop-opacity", stop.own("stop-opacity"))
		if p.colour != "" && s.role.shows(next) != s.role.shows(p) {
			s.fail(s.errorf("a gradient that fades out has no edge; give the shape a plain fill"))
		}
		if p.colour != "" && p.colour != next.colour {
			next.colour = "gradient " + server.attrs["id"]
		}
		p = next
	}
	return p
}

var (
	caps  = map[string]vec.End{"round": vec.Round, "square": vec.Pointed}
	joins = map[string]vec.End{"round": vec.Round, "bevel": vec.Flat}
)

func (s *scope) pen() *vec.Pen {
	read := func(name, initial string) float64 { return s.number(name, s.inherited(name, initial), s.diagonal()) }
	pen := &vec.Pen{Width: read("stroke-width", "1"), Cap: caps[s.keyword("stroke-linecap")], Join: vec.Pointed}
	if pen.MitreLimit = read("stroke-miterlimit", "4"); pen.MitreLimit < 1 {
		pen.MitreLimit = 4
	}
	if join, other := joins[s.keyword("stroke-linejoin")]; other {
		pen.Join = join
	}
	if s.own("vector-effect") == "non-scaling-stroke" {
		s.fail(s.errorf("a non-scaling stroke has no one width; turn the stroke into a path"))
	}
	if dashes := s.inherited("stroke-dasharray", ""); isSet(dashes) {
		lengths := s.numbers("stroke-dasharray", dashes, s.diagonal())
		if len(lengths) > 0 && slices.Min(lengths) >= 0 && slices.Max(lengths) > 0 {
			pen.Dashes, pen.Offset = lengths, read("stroke-dashoffset", "0")
		}
		if s.has("pathlength") {
			s.fail(s.errorf("Baize cannot follow dashes that are measured by pathLength; turn the stroke into a path"))
		}
	}
	return pen
}
