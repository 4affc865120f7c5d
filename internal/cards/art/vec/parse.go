package vec

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxCoordinate keeps arithmetic on a parsed path finite.
const maxCoordinate = 1e6

var (
	numberSyntax = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	operandCount = map[rune]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'C': 6, 'S': 4, 'Q': 4, 'T': 2, 'A': 7, 'Z': 0}
)

// ParsePath reads SVG path data: the d attribute of a path element.
func ParsePath(data string) (Path, error) {
	p := pathParser{rest: data}
	var command rune
	for p.skip(); p.rest != ""; p.skip() {
		at := len(data) - len(p.rest)
		var err error
		if command, err = p.step(command); err != nil {
			return nil, fmt.Errorf("at character %d: %w", utf8.RuneCountInString(data[:at])+1, err)
		}
	}
	if len(p.path) == 0 {
		return nil, errors.New("the path is empty")
	}
	return p.path, nil
}

type pathParser struct {
	rest       string
	path       Path
	pen, start Point
	// afterArc is set while the last curve is an arc, which a smooth curve does not continue.
	afterArc bool
}

func (p *pathParser) skip() {
	p.rest = strings.TrimLeftFunc(p.rest, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// step reads one command, or more operands for the last, and returns the command that may repeat.
func (p *pathParser) step(command rune) (rune, error) {
	next, size := utf8.DecodeRuneInString(p.rest)
	if _, known := operandCount[unicode.ToUpper(next)]; known {
		command, p.rest = next, p.rest[size:]
	} else if command == 0 || !numberSyntax.MatchString(p.rest) {
		return 0, fmt.Errorf("expected a command such as M, L, C, A or Z, found %q", next)
	}
	upper := unicode.ToUpper(command)
	if len(p.path) == 0 && upper != 'M' {
		return 0, errors.New("a path starts with M")
	}
	operands, err := p.operands(upper)
	if err != nil {
		return 0, err
	}
	p.draw(upper, command != upper, operands)
	p.afterArc = upper == 'A'
	switch upper {
	case 'M':
		return command - 'M' + 'L', nil
	case 'Z':
		return 0, nil
	}
	return command, nil
}

func (p *pathParser) operands(command rune) ([]float64, error) {
	values := make([]float64, operandCount[command])
	for i := range values {
		p.skip()
		word := numberSyntax.FindString(p.rest)
		if isFlag := command == 'A' && (i == 3 || i == 4); isFlag && word != "" {
			word = word[:1] // minifiers run an arc's flags into the next number
		}
		value, err := strconv.ParseFloat(word, 64)
		if err != nil || math.Abs(value) > maxCoordinate {
			return nil, fmt.Errorf("%c needs %d numbers, none above a million", command, len(values))
		}
		values[i], p.rest = value, p.rest[len(word):]
	}
	return values, nil
}

func (p *pathParser) draw(command rune, relative bool, v []float64) {
	var origin Point
	if relative {
		origin = p.pen
	}
	at := func(i int) Point { return origin.add(Point{v[i], v[i+1]}) }
	if command != 'M' && p.path[len(p.path)-1].verb == closed {
		p.path.MoveTo(p.start.X, p.start.Y)
	}
	switch command {
	case 'M':
		p.start = at(0)
		p.path.MoveTo(p.start.X, p.start.Y)
	case 'L':
		p.path.LineTo(at(0).X, at(0).Y)
	case 'H':
		p.path.LineTo(origin.X+v[0], p.pen.Y)
	case 'V':
		p.path.LineTo(p.pen.X, origin.Y+v[0])
	case 'C':
		p.path.CubicTo(at(0), at(2), at(4))
	case 'S':
		p.path.CubicTo(p.mirroredControl(cubic), at(0), at(2))
	case 'Q':
		p.path.QuadTo(at(0), at(2))
	case 'T':
		p.path.QuadTo(p.mirroredControl(quad), at(0))
	case 'A':
		p.arc(Point{math.Abs(v[0]), math.Abs(v[1])}, v[2], v[3] != 0, v[4] != 0, at(5))
	case 'Z':
		p.path.Close()
		p.pen = p.start
		return
	}
	last := p.path[len(p.path)-1]
	p.pen = last.to[last.verb.points()-1]
}

// mirroredControl is the first control point of a smooth curve.
func (p *pathParser) mirroredControl(kind verb) Point {
	if last := p.path[len(p.path)-1]; last.verb == kind && !p.afterArc {
		return p.pen.times(2).sub(last.to[kind.points()-2])
	}
	return p.pen
}

// arc adds an elliptical arc as cubic curves, working where the ellipse is a unit circle.
func (p *pathParser) arc(radii Point, tilt float64, large, clockwise bool, end Point) {
	if min(radii.X, radii.Y, end.sub(p.pen).length()) < 1e-6 {
		p.path.LineTo(end.X, end.Y)
		return
	}
	half := Rotate(-tilt).Apply(end.sub(p.pen).times(0.5))
	half = Point{half.X / radii.X, half.Y / radii.Y}
	if reach := half.length(); reach > 1 {
		radii, half = radii.times(reach), half.times(1/reach)
	}
	reach := min(half.length(), 1)
	centre := Point{-half.Y, half.X}.times(math.Sqrt(1-reach*reach) / reach)
	if large == clockwise {
		centre = centre.times(-1)
	}
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	steps := max(math.Ceil(sweep/(math.Pi/2)-1e-6), 1)
	if !clockwise {
		sweep = -sweep
	}
	middle := p.pen.add(end).times(0.5)
	back := Place(centre.X, centre.Y, 1).Then(Transform{radii.X, 0, 0, radii.Y, 0, 0}).
		Then(Rotate(tilt)).Then(Place(middle.X, middle.Y, 1))
	from, handle := half.times(-1).sub(centre), 4.0/3*math.Tan(sweep/steps/4)
	for range int(steps) {
		to := Rotate(sweep / steps * 180 / math.Pi).Apply(from)
		p.path.CubicTo(back.Apply(from.add(Point{-from.Y, from.X}.times(handle))),
			back.Apply(to.sub(Point{-to.Y, to.X}.times(handle))), back.Apply(to))
		from = to
	}
}

// MustParsePath is ParsePath for data that is written in the program.
func MustParsePath(data string) Path {
	path, err := ParsePath(data)
	if err != nil {
		panic("vec: " + data + ": " + err.Error())
	}
	return path
}
