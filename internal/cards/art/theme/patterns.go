package theme

import (
	"maps"
	"slices"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

var patterns = map[string]func(vec.Colour) vec.Node{
	"waves":    func(c vec.Colour) vec.Node { return zigzag(true).Stroke(3.5, c) },
	"chevrons": func(c vec.Colour) vec.Node { return zigzag(false).Stroke(3.5, c) },
	"stripes":  func(c vec.Colour) vec.Node { return diagonals(1).Stroke(4, c) },
	"lattice":  func(c vec.Colour) vec.Node { return append(diagonals(1), diagonals(-1)...).Stroke(2, c) },
	"dots":     func(c vec.Colour) vec.Node { return dots().Fill(c) },
}

// Patterns lists the patterns that a Harmony or a back may carry.
func Patterns() []string { return slices.Sorted(maps.Keys(patterns)) }

func zigzag(smooth bool) vec.Path {
	const step, pitch, swing = 20, 15, 9
	var path vec.Path
	for y := Field.Y; y <= Field.Y+Field.H; y += pitch {
		path.MoveTo(Field.X-step/2, y)
		rise := float64(swing)
		for x := Field.X; x <= Field.X+Field.W; x += step {
			if smooth {
				path.QuadTo(vec.Point{X: x, Y: y + rise}, vec.Point{X: x + step/2, Y: y})
			} else {
				path.LineTo(x, y+rise*0.7)
			}
			rise = -rise
		}
	}
	return path
}

func diagonals(slope float64) vec.Path {
	const pitch, reach = 20, 340
	var path vec.Path
	for y := float64(-reach); y <= reach; y += pitch {
		path = append(path, vec.Line(Field.X, y-slope*Field.X, -Field.X, y+slope*Field.X)...)
	}
	return path
}

func dots() vec.Path {
	const pitch = 20
	var path vec.Path
	for row := range int(Field.H/(pitch/2)) + 1 {
		for x := Field.X + float64(row%2)*pitch/2; x <= Field.X+Field.W; x += pitch {
			path = append(path, vec.Circle(x, Field.Y+float64(row)*pitch/2, 3)...)
		}
	}
	return path
}
