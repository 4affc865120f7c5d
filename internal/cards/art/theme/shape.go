package theme

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// ShapeSize is the side of the square, centred on the origin, that holds every Shape.
const ShapeSize = 100.0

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

func (c *compiler) shape(key, name, data string) Shape {
	path, err := parseShape(data)
	c.fail(key, err)
	return Shape{name, path}
}

func isSVGName(path string) bool {
	return strings.HasSuffix(strings.ToLower(strings.TrimSpace(path)), ".svg")
}

// parseShape reads SVG path data of any size and position, and fits it to ShapeSize.
func parseShape(data string) (vec.Path, error) {
	if len(data) > maxPathBytes {
		return nil, fmt.Errorf("a path has at most %d characters; simplify it", maxPathBytes)
	}
	if strings.Contains(data, "<") {
		return nil, errors.New(`give only the path's data, the text inside d="…", and no markup`)
	}
	path, err := vec.ParsePath(data)
	if err != nil {
		return nil, err
	}
	if len(path) > maxSegments {
		return nil, fmt.Errorf("a path has at most %d segments, and this has %d; simplify it", maxSegments, len(path))
	}
	box := path.Bounds()
	if min(box.W, box.H) < 1e-3 {
		return nil, errors.New("the path encloses no area")
	}
	centre := vec.Place(-box.Centre().X, -box.Centre().Y, 1)
	path = path.Map(centre.Then(vec.Place(0, 0, ShapeSize/max(box.W, box.H)))).Closed()
	if path.Length() > maxOutline {
		return nil, errors.New("the outline is over 20 times as long as the shape is wide; simplify it")
	}
	return path.Map(vec.Place(0, 0, min(1, math.Sqrt(shapeArea/path.Area())))), nil
}

// byKey returns tables under their keys in lower case, and refuses a key that is not known.
func byKey[T any](c *compiler, group string, tables map[string]T, known []string) map[string]T {
	found := map[string]T{}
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
