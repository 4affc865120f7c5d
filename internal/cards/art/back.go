package art

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// back is one drawing for every card of the deck.
func (d Deck) back() vec.Node {
	switch d.Theme.Deck {
	case theme.Standard:
		return d.standard().Back()
	case theme.Own:
		return d.own().Back()
	}
	look := d.Theme.Back
	frame := d.Trim().Grow(-margin - 2).Rounded(7)
	line := d.Theme.On(look.Tone).Mix(look.Colour, 0.35)
	back := vec.Group{theme.Field.Path().Fill(look.Colour)}
	switch {
	case d.LowInk:
		back = vec.Group{theme.Field.Path().Fill(vec.White), frame.Stroke(1.5, look.Colour), vec.Place(0, 0, 0.7).Draw(d.seal(line))}
	case look.Picture != nil:
		back = append(back, look.Finish())
	case look.Pattern == theme.Symbols:
		back = append(back, frame.Clip(d.tiling(look.Colour.Mix(line, 0.24))), frame.Stroke(2, line), d.seal(line))
	default:
		back = append(back, frame.Clip(look.Finish()), frame.Stroke(2, line), d.seal(line))
	}
	if d.Theme.Deck == theme.NoGame && !d.Screen {
		back = append(back, d.matrixPlate(nogame.DoubleBack.String()))
	}
	return back
}

func (d Deck) symbols() []theme.Shape {
	if d.Theme.Deck == theme.NoGame {
		return d.Theme.Notes[:]
	}
	var shapes []theme.Shape
	for _, suit := range d.Theme.Suits {
		shapes = append(shapes, suit.Shape)
	}
	return shapes
}

// tiling covers the back with small symbols, in staggered rows.
func (d Deck) tiling(colour vec.Colour) vec.Node {
	const across, down, size = 44, 26.5, 19
	shapes := d.symbols()
	var tiles vec.Path
	for row := -6; row <= 6; row++ {
		for column := -3; column < 3; column++ {
			shape := shapes[(column+3+(row+6)/2*3+row&1*2)%len(shapes)]
			x := (float64(column) + float64(row&1)/2) * across
			tiles = append(tiles, scaled(shape, size).Map(vec.Place(x, float64(row)*down, 1))...)
		}
	}
	return tiles.Fill(colour)
}

// seal is the roundel in the middle of the back, which holds each symbol in the deck's colours.
func (d Deck) seal(line vec.Colour) vec.Node {
	t := d.Theme
	if t.Deck == theme.Nockwood {
		seal := vec.Group{vec.Circle(0, 0, 78).Fill(t.Back.Colour), vec.Circle(0, 0, 72).Stroke(2, line), vec.Circle(0, 0, 66).Fill(t.Paper), star(17).Fill(t.Ink)}
		for i, suit := range t.Suits {
			at := vec.Rotate(60 * float64(i)).Apply(vec.Point{Y: -42})
			seal = append(seal, vec.Place(at.X, at.Y, 1).Draw(scaled(suit.Shape, 27).Fill(suit.Colour)))
		}
		return seal
	}
	lozenge := func(side float64) vec.Path {
		return vec.Box{X: -side / 2, Y: -side / 2, W: side, H: side}.Rounded(side/2 - 46).Map(vec.Rotate(45))
	}
	seal := vec.Group{lozenge(146).Fill(t.Back.Colour), lozenge(132).Stroke(2, line)}
	for i, shape := range t.Notes {
		at := vec.Rotate(90 * float64(i)).Apply(vec.Point{Y: -40})
		colour := t.Harmonies[nogame.High-nogame.Harmony(i%2)].Colour
		seal = append(seal, vec.Place(at.X, at.Y, 1).Draw(scaled(shape, 42).Fill(colour)))
	}
	return seal
}
