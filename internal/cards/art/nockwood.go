package art

import (
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

func (d Deck) nockwoodFace(c nockwood.Card) vec.Node {
	if d.LowInk {
		d.Theme = onWhite(*d.Theme)
	}
	paper, ink := d.Theme.Paper, d.Theme.Ink
	face := vec.Group{theme.Field.Path().Fill(paper)}
	if c == nockwood.Sigil {
		face = append(face, d.sigil(paper, ink))
	} else {
		face = append(face, d.suits(c, paper, ink))
	}
	if !d.Screen {
		face = append(face, d.matrixPlate(c.String()))
	}
	return face
}

// onWhite moves a theme to bare paper. Suits that were made pale for a dark card are deepened.
func onWhite(t theme.Theme) *theme.Theme {
	if t.On(vec.White) == t.Paper {
		for i, suit := range t.Suits {
			t.Suits[i].Colour = suit.Colour.Mix(t.Paper, 0.4)
		}
	}
	t.Paper, t.Ink = vec.White, vec.Black
	return &t
}

// doorway is the arch, right of the index, in which a card's symbols stand.
func (d Deck) doorway() (outline vec.Path, axis, width float64) {
	left, right, bottom := -d.Width/2+indexWidth+margin+4, d.Width/2-margin-1, Height/2-margin-1
	top := -Height/2 + 84
	if d.Screen {
		top = -bottom
	}
	axis, width = (left+right)/2, right-left
	spring, handle := top+width/2, width/2*0.5523
	outline.MoveTo(left, spring)
	outline.CubicTo(vec.Point{X: left, Y: spring - handle}, vec.Point{X: axis - handle, Y: top}, vec.Point{X: axis, Y: top})
	outline.CubicTo(vec.Point{X: axis + handle, Y: top}, vec.Point{X: right, Y: spring - handle}, vec.Point{X: right, Y: spring})
	outline.LineTo(right, bottom)
	outline.LineTo(left, bottom)
	outline.Close()
	return outline, axis, width
}

// suits draws the primary symbol in the arch, and the secondary on the step below it.
func (d Deck) suits(c nockwood.Card, paper, ink vec.Colour) vec.Node {
	primary, secondary := d.Theme.Suits[c.Primary()], d.Theme.Suits[c.Secondary()]
	arch, axis, width := d.doorway()
	const stepTop = 82
	large, small := scaled(primary.Shape, width*0.74), scaled(secondary.Shape, 50)
	middle := vec.Place(axis, (arch.Bounds().Y+stepTop)/2+8, 1)
	below := vec.Place(axis, (stepTop+Height/2-margin)/2+1, 1)
	step := vec.Box{X: theme.Field.X, Y: stepTop, W: theme.Field.W, H: 100}.Path()
	index := d.nockwoodIndex(c, ink)
	if d.LowInk {
		return vec.Group{index, arch.Stroke(2, primary.Colour), arch.Clip(step.Stroke(2, primary.Colour)),
			middle.Draw(large.Fill(primary.Colour)), below.Draw(small.Fill(secondary.Colour))}
	}
	return vec.Group{index, arch.Clip(
		theme.Field.Path().Fill(primary.Colour),
		middle.Draw(ripples(large, 15, primary.Colour, primary.Colour.Mix(paper, 0.2)), large.Fill(paper)),
		step.Fill(secondary.Colour), step.Stroke(5, paper), below.Draw(small.Fill(paper)),
	)}
}

// nockwoodIndex is the notation over both symbols, with their names running up the side.
func (d Deck) nockwoodIndex(c nockwood.Card, ink vec.Colour) vec.Node {
	primary, secondary := d.Theme.Suits[c.Primary()], d.Theme.Suits[c.Secondary()]
	const axis = margin + indexWidth/2 - 2
	style := lettering.Style{Display: true, Size: 32, MaxWidth: indexWidth - 4, Colour: ink}
	return d.topLeft().Draw(
		style.Centred(c.String(), axis, 41),
		vec.Place(axis, 82, 1).Draw(scaled(primary.Shape, 58).Fill(primary.Colour)),
		vec.Place(axis, 140, 1).Draw(scaled(secondary.Shape, 38).Fill(secondary.Colour)),
		d.spine(strings.ToUpper(primary.Name+" · "+secondary.Name), ink),
	)
}

// spine sets small print up the left side, from the card's top left.
func (d Deck) spine(words string, ink vec.Colour) vec.Node {
	if d.Screen {
		return nil
	}
	style := lettering.Style{Display: true, Size: 15, Tracking: 0.12, MaxWidth: 156, Colour: ink}
	return vec.Rotate(-90).Then(vec.Place(margin+indexWidth/2+3, Height-margin-1, 1)).Draw(style.Left(words, 0, 0))
}

// sigil is a star that points to all six suits.
func (d Deck) sigil(paper, ink vec.Colour) vec.Node {
	style := lettering.Style{Display: true, Size: 32, MaxWidth: indexWidth - 4, Colour: ink}
	index := vec.Group{style.Centred(nockwood.Sigil.String(), margin+indexWidth/2-2, 41),
		vec.Place(margin+indexWidth/2-2, 82, 1).Draw(star(30).Fill(ink))}
	wheel := vec.Group{ripples(star(46), 9, paper, paper.Mix(ink, 0.14)), star(46).Fill(ink)}
	for i, suit := range d.Theme.Suits {
		at := vec.Rotate(60 * float64(i)).Apply(vec.Point{Y: -78})
		wheel = append(wheel, vec.Place(at.X, at.Y, 1).Draw(scaled(suit.Shape, 42).Fill(suit.Colour)))
	}
	return vec.Group{vec.Place(0, 34, d.Width/PokerWidth).Draw(wheel), d.topLeft().Draw(index)}
}

// star has six points.
func star(radius float64) vec.Path {
	var corners []vec.Point
	for i := range 6 {
		corners = append(corners, vec.Rotate(60*float64(i)).Apply(vec.Point{Y: -radius}),
			vec.Rotate(60*float64(i)+30).Apply(vec.Point{Y: -radius * 0.42}))
	}
	return vec.Polygon(corners...)
}
