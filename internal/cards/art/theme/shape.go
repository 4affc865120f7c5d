package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/silhouette"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// ShapeSize is the side of the square, centred on the origin, that holds every Shape.
const ShapeSize = 100.0

// MaxSVGSize is the largest drawing that Trace takes.
const MaxSVGSize = silhouette.MaxSize

const (
	// shapeArea makes a Square smaller than a Cross, so that the two look equally heavy.
	shapeArea = 0.72 * ShapeSize * ShapeSize
	// A shape is drawn hundreds of times in a deck, so its detail is bounded.
	maxPathBytes = 16 << 10
	maxSegments  = 300
	maxOutline   = 20 * ShapeSize
)

// Shape is a Note or a suit's symbol.
type Shape struct {
	Name string
	Path vec.Path
}

// shape compiles a path. One that names an SVG file, or holds one, is rewritten as path data.
func (c *compiler) shape(key, name string, data *string) Shape {
	if c.err != nil || c.withoutFiles && (isSVGName(*data) || isMarkup(*data)) {
		return Shape{}
	}
	var err error
	if isMarkup(*data) {
		*data, err = Trace(*data)
	} else if isSVGName(*data) {
		*data, err = traceFile(c.folder, strings.TrimSpace(*data))
	}
	c.fail(key, err)
	path, err := parseShape(*data)
	c.fail(key, err)
	return Shape{name, path}
}

func isMarkup(path string) bool { return strings.Contains(path, "<") }

func isSVGName(path string) bool {
	return strings.HasSuffix(strings.ToLower(strings.TrimSpace(path)), ".svg")
}

func traceFile(folder fs.FS, name string) (string, error) {
	file, err := readBeside(folder, name, MaxSVGSize)
	if err != nil {
		return "", err
	}
	drawing, err := text.Decode(file)
	if err == nil {
		drawing, err = Trace(drawing)
	}
	if err != nil {
		return "", fmt.Errorf("%.60q: %w", name, err)
	}
	return drawing, nil
}

// Trace returns the silhouette of an SVG drawing as the path data of a shape, within a square of 100.
func Trace(drawing string) (string, error) {
	path, err := silhouette.Trace(drawing, maxSegments)
	if err != nil {
		return "", err
	}
	// Bounds is true to a hundredth of a unit, so the path is first brought to about its size.
	path = centred(path, path.Hull())
	path = centred(path, path.Bounds()).Map(vec.Place(ShapeSize/2, ShapeSize/2, 1))
	data := path.String()
	_, err = parseShape(data)
	return data, err
}

// centred fits a box, and the path in it, to ShapeSize about the origin.
func centred(path vec.Path, box vec.Box) vec.Path {
	return path.Map(vec.Place(-box.Centre().X, -box.Centre().Y, 1).Then(vec.Place(0, 0, ShapeSize/max(box.W, box.H))))
}

// parseShape reads SVG path data of any size and position, and fits it to ShapeSize.
func parseShape(data string) (vec.Path, error) {
	if len(data) > maxPathBytes {
		return nil, fmt.Errorf("a path has at most %d characters; simplify it", maxPathBytes)
	}
	path, err := vec.ParsePath(data)
	if err != nil {
		return nil, err
	}
	if len(path) > maxSegments {
		return nil, fmt.Errorf("a path has at most %d segments, and this has %d; simplify it", maxSegments, len(path))
	}
	path = path.Solid()
	box := path.Bounds()
	if min(box.W, box.H) < 1e-3 {
		return nil, errors.New("the path encloses no area")
	}
	path = centred(path, box).Closed()
	if path.Length() > maxOutline {
		return nil, errors.New("the outline is over 20 times as long as the shape is wide; simplify it")
	}
	// A New Note is a rim along the path, which would also run where its parts overlap.
	if path.Buried(1) > 2 {
		const ampleWork = 4_000_000
		grid := vec.NewGrid(path.Bounds(), ampleWork)
		if joined, ok := grid.Trace(grid.Fill(path, vec.Identity, false), 2*maxSegments); ok && len(joined) > 0 {
			path = joined
		}
	}
	return path.Map(vec.Place(0, 0, min(1, math.Sqrt(shapeArea/path.Area())))), nil
}

// byKey returns tables under their keys in lower case, and refuses a key that is not known.
func byKey[T any](c *compiler, group string, tables map[string]T, known []string) map[string]T {
	found := map[string]T{}
	if len(tables) > 2*len(known) {
		c.fail(group, fmt.Errorf("there are only %s", text.List(known, "and")))
		return found
	}
	for _, written := range slices.Sorted(maps.Keys(tables)) {
		key := strings.ToLower(written)
		if _, twice := found[key]; twice {
			c.fail(group, fmt.Errorf("%q is given twice", key))
		}
		if !slices.Contains(known, key) {
			c.fail(group, fmt.Errorf("unknown key %.40q; %s", written, text.Suggest(key, known)))
		}
		found[key] = tables[written]
	}
	return found
}
