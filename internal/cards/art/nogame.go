package art

import (
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// noteDrop lowers the Note from the centre, clear of the index.
	noteDrop = 16
	// splitSlope is the fall of the line between a Split's Harmonies.
	splitSlope = 0.62
)

func (d Deck) nogameFace(c nogame.Card) vec.Node {
	switch {
	case c == nogame.DoubleBack:
		return d.doubleBack()
	case d.LowInk:
		return d.lowInkFace(c)
	}
	first, second := c.Harmonies()
	top, bottom := d.Theme.On(d.Theme.Harmonies[first].Tone), d.Theme.On(d.Theme.Harmonies[second].Tone)
	face := vec.Group{d.ground(c), d.figure(c), d.topLeft().Draw(d.index(c, top)), d.footIndex(c.String(), bottom)}
	if d.Screen {
		return append(face, d.topRight().Draw(harmonyMark(vec.Box{X: -60, Y: 19, W: 40, H: 36}, top, first, second)))
	}
	upper, lower := d.smallPrint(c)
	return append(face, d.matrixPlate(c.String(), first, second), d.caption(upper, lower, bottom))
}

// ground is the card's Harmony, or a Split's two.
func (d Deck) ground(c nogame.Card) vec.Node {
	field := func(h nogame.Harmony) vec.Node {
		look := d.Theme.Harmonies[h]
		return vec.Group{theme.Field.Path().Fill(look.Colour), d.aura(c, look.Colour), look.Finish()}
	}
	first, second := c.Harmonies()
	if first == second {
		return field(first)
	}
	f := theme.Field
	below := vec.Polygon(vec.Point{X: f.X, Y: splitSlope * f.X}, vec.Point{X: -f.X, Y: -splitSlope * f.X},
		vec.Point{X: -f.X, Y: -f.Y}, vec.Point{X: f.X, Y: -f.Y})
	return vec.Group{field(first), below.Clip(field(second)), splitLine().Stroke(4, d.Theme.Paper)}
}

func splitLine() vec.Path {
	reach := theme.Field.W / 2
	return vec.Line(-reach, -splitSlope*reach, reach, splitSlope*reach)
}

// aura sets the figure off from its ground, tone on tone.
func (d Deck) aura(c nogame.Card, ground vec.Colour) vec.Node {
	const step = 13
	switch c.Type() {
	case nogame.SolidType:
		band := vec.Box{X: theme.Field.X, Y: -50, W: theme.Field.W, H: 116}.Path()
		return vec.Group{ripples(band, step, ground, glow(ground)), band.Fill(ground)}
	case nogame.SplitType:
		return ripples(splitLine(), step, ground, glow(ground))
	}
	round := func(n nogame.Note) vec.Node {
		shape := scaled(d.Theme.Notes[n], d.noteSize())
		return vec.Group{ripples(shape, step, ground, glow(ground)), shape.Fill(ground)}
	}
	leading, trailing := c.Notes()
	if leading == trailing {
		return vec.Place(0, noteDrop, 1).Draw(round(leading))
	}
	return vec.Place(0, noteDrop, 1).Draw(halves(round(leading), round(trailing), 0))
}

func (d Deck) noteSize() float64 { return d.Width * 0.62 }

// figure is what stands in the middle of the card.
func (d Deck) figure(c nogame.Card) vec.Node {
	first, second := c.Harmonies()
	title := func(h nogame.Harmony, x, y, scale float64) vec.Node {
		return vec.Place(x, y, scale).Draw(d.title(h, d.Theme.On(d.Theme.Harmonies[h].Tone)))
	}
	switch c.Type() {
	case nogame.SolidType:
		return title(first, 0, 6, 1)
	case nogame.SplitType:
		return vec.Group{title(first, 42, -48, 0.6), title(second, -42, 48, 0.6)}
	}
	return vec.Place(0, noteDrop, 1).Draw(d.notes(c, d.noteSize(), false))
}

// title names a Harmony and its colour, centred on the origin.
func (d Deck) title(h nogame.Harmony, colour vec.Colour) vec.Node {
	large := lettering.Style{Display: true, Size: 92, Tracking: 0.02, Colour: colour}
	small := lettering.Style{Display: true, Size: 24, Tracking: 0.3, MaxWidth: 150, Colour: colour}
	return vec.Group{large.Centred(h.String(), 0, 18), small.Centred(capitals(d.Theme.Harmonies[h].Name, ""), 0, 50)}
}

// notes draws a Phase card's Note, or a Transition's two halves. Small ones are bolder and plain.
func (d Deck) notes(c nogame.Card, size float64, small bool) vec.Node {
	draw := func(n nogame.Note, key nogame.Harmony) vec.Node {
		drawn := note{scaled(d.Theme.Notes[n], size), size * theme.Rim / theme.ShapeSize, d.Theme.Harmonies[key]}
		if small {
			drawn.rim, drawn.key = size*0.12, theme.Look{Colour: drawn.key.Tone}
		}
		if d.LowInk {
			return drawn.outlined(c.Phase())
		}
		return drawn.phase(c.Phase())
	}
	leading, trailing := c.Notes()
	leadingKey, trailingKey := c.Keys()
	if leading == trailing {
		return draw(leading, leadingKey)
	}
	return halves(draw(leading, leadingKey), draw(trailing, trailingKey), 2+size*0.025)
}

// index is the notation over a small Note: all that a fanned hand shows.
func (d Deck) index(c nogame.Card, colour vec.Colour) vec.Node {
	if c.Quadrant() == 0 {
		return notation(c.String(), colour)
	}
	return vec.Group{notation(c.String(), colour), vec.Place(margin+indexWidth/2, 89, 1).Draw(d.notes(c, 48, true))}
}

func (d Deck) smallPrint(c nogame.Card) (upper, lower string) {
	leading, trailing := c.Notes()
	name := func(n nogame.Note) string { return capitals(d.Theme.Notes[n].Name, n.String()) }
	switch c.Type() {
	case nogame.PhaseType:
		return strings.ToUpper(c.Phase().String()) + " " + name(leading), "KEY " + c.Key().String()
	case nogame.TransitionType:
		return "TRANSITION", name(leading) + " TO " + name(trailing)
	}
	return "QUANTUM", strings.ToUpper(c.Type().String())
}

// capitals returns a theme's name for something, or instead if the typeface cannot set it.
func capitals(name, instead string) string {
	if name = strings.ToUpper(name); lettering.CanSet(name) {
		return name
	}
	return strings.ToUpper(instead)
}

// doubleBack is the back. On a screen it has an index too, or it would pass for a hidden card.
func (d Deck) doubleBack() vec.Node {
	if !d.Screen {
		return d.back()
	}
	tab := vec.Box{X: -Bleed, Y: -Bleed, W: Bleed + indexWidth + 2*margin - 4, H: Bleed + 72}
	index := vec.Group{tab.Rounded(12).Fill(d.Theme.Paper), notation(nogame.DoubleBack.String(), d.Theme.Ink)}
	return vec.Group{d.back(), d.topLeft().Draw(index), d.bottomRight().Draw(vec.Place(0, 0, footScale).Draw(index))}
}

// glow is a shade of the ground, a step deeper if it is pale and a step paler if it is deep.
func glow(ground vec.Colour) vec.Colour {
	deep := max(ground.R, ground.G, ground.B) < 128
	// Moving each channel by its own distance from the end keeps the hue, where black or white would dull it.
	shift := func(v uint8) uint8 {
		if deep {
			return uint8(float64(v)*1.25 + 8)
		}
		return uint8(max(0, float64(v)-6-min(float64(255-v)*0.3, 18)))
	}
	return vec.Colour{R: shift(ground.R), G: shift(ground.G), B: shift(ground.B)}
}
