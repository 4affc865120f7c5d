package art

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// note is a Note at one size, centred on the origin. Its Phases all derive from its one shape.
type note struct {
	shape vec.Path
	rim   float64 // the thickness of New
	key   theme.Look
}

// phase draws New as a rim, Partial as a rim half filled from below, and Full as the whole shape.
func (n note) phase(p nogame.Phase) vec.Node {
	if p == nogame.New || p == nogame.Partial {
		var lowerHalf vec.Node
		if p == nogame.Partial {
			lowerHalf = paint(vec.Box{X: theme.Field.X, W: theme.Field.W, H: theme.Field.H / 2}.Path(), n.key)
		}
		rim := n.shape.Stroke(2*n.rim, n.key.Colour)
		if !n.key.Plain() {
			rim = paint(n.shape.Outline(2*n.rim), n.key)
		}
		return n.shape.Clip(rim, lowerHalf)
	}
	return paint(n.shape, n.key)
}

// outlined is phase with a black line round every edge, for a pale Key would be lost on bare paper.
func (n note) outlined(p nogame.Phase) vec.Node {
	const pen = 1.5
	under := note{n.shape, n.rim + pen, theme.Look{Colour: vec.Black}}
	var level vec.Node
	if p == nogame.Partial {
		level = n.shape.Clip(vec.Line(theme.Field.X, 0, -theme.Field.X, 0).Stroke(2*pen, vec.Black))
	}
	return vec.Group{n.shape.Stroke(2*pen, vec.Black), under.phase(nogame.New), level, n.phase(p)}
}

// paint fills an area with a look.
func paint(area vec.Path, look theme.Look) vec.Node {
	switch {
	case look.Plain():
		return area.Fill(look.Colour)
	case look.Picture != nil:
		return area.Clip(look.Finish())
	}
	return vec.Group{area.Fill(look.Colour), area.Clip(look.Finish())}
}

// halves joins the left of one drawing to the right of another, with a gap between them.
func halves(left, right vec.Node, gap float64) vec.Node {
	leftHalf, rightHalf := theme.Field, theme.Field
	leftHalf.W = (theme.Field.W - gap) / 2
	rightHalf.X, rightHalf.W = gap/2, leftHalf.W
	return vec.Group{leftHalf.Path().Clip(left), rightHalf.Path().Clip(right)}
}

// ripples spread from a shape in steps that fade from glow to ground.
func ripples(shape vec.Path, step float64, ground, glow vec.Colour) vec.Node {
	const steps = 3
	var rings vec.Group
	for i := float64(steps); i > 0; i-- {
		rings = append(rings, shape.Stroke(2*step*i, glow.Mix(ground, (i-1)/steps)))
	}
	return rings
}

func scaled(shape theme.Shape, size float64) vec.Path {
	return shape.Path.Map(vec.Place(0, 0, size/theme.ShapeSize))
}
