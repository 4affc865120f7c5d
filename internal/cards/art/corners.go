package art

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// margin keeps lettering inside the print shop's safe area.
	margin = 15.0
	// indexWidth is what the index may take: with the margin, a third of the card, which is
	// what shows of it in a fanned hand.
	indexWidth = 66.0
	cell       = matrix.Size / (matrix.Side + 2)
	// quiet is the white margin round the Matrix: over one cell, even where its corners are rounded.
	quiet = cell + 1.5
)

// topLeft and topRight move the origin to a corner of the card.
func (d Deck) topLeft() vec.Transform  { return vec.Place(-d.Width/2, -Height/2, 1) }
func (d Deck) topRight() vec.Transform { return vec.Place(d.Width/2, -Height/2, 1) }

// bottomRight is topLeft for someone who holds the card upside down.
func (d Deck) bottomRight() vec.Transform { return d.topLeft().Then(vec.Rotate(180)) }

// notation sets a card's name at the head of the index.
func notation(card string, colour vec.Colour) vec.Node {
	style := lettering.Style{Display: true, Size: 54, MaxWidth: indexWidth + 2, Colour: colour}
	return style.Centred(card, margin+indexWidth/2, margin+3+style.Size*lettering.CapHeight)
}

// footScale is the size of the index at the foot of the card, against that at its head.
const footScale = 0.75

// footIndex repeats the notation for whoever sits opposite.
func (d Deck) footIndex(card string, colour vec.Colour) vec.Node {
	return vec.Place(4, 4, footScale).Then(d.bottomRight()).Draw(notation(card, colour))
}

// caption sets the small print in the bottom left corner.
func (d Deck) caption(upper, lower string, colour vec.Colour) vec.Node {
	if d.Screen {
		return nil
	}
	style := lettering.Style{Display: true, Size: 13, Tracking: 0.08, MaxWidth: d.Width - indexWidth - 3*margin, Colour: colour}
	left, bottom := -d.Width/2+margin+3, Height/2-margin-3
	return vec.Group{style.Left(upper, left, bottom-15), style.Left(lower, left, bottom)}
}

// matrixPlate draws a card's Matrix on white, with the mark of any Harmonies beside it.
func (d Deck) matrixPlate(card string, harmonies ...nogame.Harmony) vec.Node {
	code, _ := matrix.Of(card) // every card has one
	square := vec.Box{X: -matrix.Inset - matrix.Size, Y: matrix.Inset, W: matrix.Size, H: matrix.Size}
	plate := square.Grow(quiet)
	var mark vec.Node
	if len(harmonies) > 0 {
		const room = 36
		plate.X, plate.W = plate.X-room, plate.W+room
		mark = harmonyMark(vec.Box{X: plate.X + 7, Y: square.Y, W: room - 9, H: square.H}, vec.Black, harmonies...)
	}
	return d.topRight().Draw(plate.Rounded(5).Fill(vec.White), mark,
		vec.Cells(square, matrix.Side+2, func(row, column int) bool {
			inside := min(row, column) > 0 && max(row, column) <= matrix.Side
			return !inside || !code.White(row-1, column-1)
		}).Fill(vec.Black))
}

// harmonyMark is three steps that rise from LOW to HIGH. The card's own are solid, the rest hollow.
func harmonyMark(box vec.Box, colour vec.Colour, harmonies ...nogame.Harmony) vec.Node {
	width, pen := box.W*0.27, box.W*0.045
	var solid, all vec.Path
	for h := range nogame.NoHarmony {
		height := box.H * (0.4 + 0.3*float64(h))
		step := vec.Box{X: box.X + (box.W-width)*float64(h)/2, Y: box.Y + box.H - height, W: width, H: height}.Grow(-pen / 2).Path()
		if all = append(all, step...); slices.Contains(harmonies, h) {
			solid = append(solid, step...)
		}
	}
	return vec.Group{all.Stroke(pen, colour), solid.Fill(colour)}
}
