package press

import (
	"strconv"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// Nine cards would fit a sheet only edge to edge, with no bleed and marks at the paper's rim.
	columns, rows = 4, 2
	// bleed is all that Letter has room for: 1.3 mm.
	bleed = 5.0
	// backBleed is wider, since backs never land quite where they should.
	backBleed = 10.0
	// rim is the edge of the paper, where printers cannot print. A reader shrinks a page to save it.
	rim = 6 * mm
	// arm is the reach of a crop mark into its card: less than a rounded corner removes.
	arm      = 9.0
	hairline = 0.6
)

// sheet centres a grid of cards on the paper, so that its mirror image is the same grid.
type sheet struct {
	paper vec.Point
	card  vec.Box
}

// trim is the box round all the cards.
func (s sheet) trim() vec.Box {
	w, h := columns*(s.card.W+2*bleed)-2*bleed, rows*(s.card.H+2*bleed)-2*bleed
	return vec.Box{X: (s.paper.X - w) / 2, Y: (s.paper.Y - h) / 2, W: w, H: h}
}

// slot is where the i-th card lies on the front.
func (s sheet) slot(i int) vec.Box {
	slot := s.card
	slot.X = s.trim().X + float64(i%columns)*(slot.W+2*bleed)
	slot.Y = s.trim().Y + float64(i/columns)*(slot.H+2*bleed)
	return slot
}

// behind is where a slot lies when the sheet is turned over.
func (s sheet) behind(slot vec.Box) vec.Box {
	slot.X = s.paper.X - slot.X - slot.W
	return slot
}

func (s sheet) place(face vec.Node, slot, ground vec.Box) vec.Node {
	return ground.Path().Clip(vec.Place(slot.Centre().X, slot.Centre().Y, 1).Draw(face))
}

func (s sheet) front(cards []piece, label string) vec.Page {
	var page vec.Group
	var marks vec.Path
	for i, card := range cards {
		page = append(page, s.place(card.front, s.slot(i), s.slot(i).Grow(bleed)))
		marks = append(marks, s.cropMarks(s.slot(i))...)
	}
	// A white casing keeps the marks in sight on dark cards.
	page = append(page, marks.Stroke(3*hairline, vec.White), marks.Stroke(hairline, vec.Black))
	page = append(page, smallPrint.Left(label, s.trim().X, s.labelLine()), s.rulers(), s.target(true))
	return vec.Page{Node: page, Trim: s.trim(), Bleed: s.trim().Grow(bleed)}
}

// back has no crop marks: sheets are cut from the front, and marks a little astray would show.
func (s sheet) back(cards []piece, label string, offset vec.Point) vec.Page {
	var page vec.Group
	// The wider ground beneath leaves no seam between neighbours, and more room for error outside.
	for _, reach := range []float64{min(backBleed, s.trim().X-rim), bleed} {
		for i, card := range cards {
			slot := s.behind(s.slot(i))
			page = append(page, s.place(card.back, slot, slot.Grow(reach)))
		}
	}
	trim := s.trim()
	trim.X, trim.Y = trim.X+offset.X, trim.Y+offset.Y
	return vec.Page{
		Node: vec.Group{smallPrint.Right(label, s.paper.X-s.trim().X, s.labelLine()), vec.Place(offset.X, offset.Y, 1).Draw(page, s.target(false))},
		Trim: trim, Bleed: trim.Grow(min(bleed, trim.X, s.paper.X-trim.X-trim.W)),
	}
}

// cropMarks puts a cross on each corner of a card. Whatever has been cut away already, a piece
// still bears the marks for all its own cuts. Those on the outside reach on into the margin.
func (s sheet) cropMarks(slot vec.Box) vec.Path {
	const tick = 14
	outer := s.trim().Grow(-1)
	across, down := min(tick, s.trim().X-rim-2*hairline), float64(tick)
	reach := func(at, low, high, far float64) (from, to float64) {
		switch {
		case at < low:
			return at - far, at + arm
		case at > high:
			return at - arm, at + far
		}
		return at - arm, at + arm
	}
	var marks vec.Path
	for _, x := range []float64{slot.X, slot.X + slot.W} {
		for _, y := range []float64{slot.Y, slot.Y + slot.H} {
			left, right := reach(x, outer.X, outer.X+outer.W, across)
			top, bottom := reach(y, outer.Y, outer.Y+outer.H, down)
			marks = append(append(marks, vec.Line(left, y, right, y)...), vec.Line(x, top, x, bottom)...)
		}
	}
	return marks
}

var smallPrint = lettering.Style{Size: 9.5, Colour: vec.Black}

// labelLine is the baseline of the words above the cards.
func (s sheet) labelLine() float64 { return s.trim().Y - 21 }

// rulers are 100 mm and 4 inches long, below the cards.
func (s sheet) rulers() vec.Node {
	trim := s.trim()
	y := trim.Y + trim.H + 18
	ruler := func(x, step float64, steps, major int, unit string) vec.Node {
		ticks := vec.Line(x, y, x+step*float64(steps), y)
		for i := range steps + 1 {
			length := 4.0
			if i%major == 0 {
				length = 11
			}
			ticks = append(ticks, vec.Line(x+step*float64(i), y, x+step*float64(i), y+length)...)
		}
		return vec.Group{ticks.Stroke(hairline, vec.Black), smallPrint.Left(strconv.Itoa(steps/major)+" "+unit, x+step*float64(steps)+5, y+9)}
	}
	return vec.Group{ruler(trim.X, mm, 100, 10, "cm"), ruler(trim.X+trim.W-4.25*art.PerInch, art.PerInch/8, 32, 8, "in")}
}

// target is a cross at the same spot on both sides. Against a light, it shows how far the backs are
// out: the front's has a tick at every millimetre.
func (s sheet) target(front bool) vec.Node {
	const reach = 3
	x, y := (s.paper.X+s.card.W)/2, s.trim().Y-backBleed-1-reach*mm
	if !front {
		x = s.paper.X - x
	}
	cross := append(vec.Line(-reach*mm, 0, reach*mm, 0), vec.Line(0, -reach*mm, 0, reach*mm)...)
	for at := -reach * mm; front && at < (reach+0.5)*mm; at += mm {
		cross = append(append(cross, vec.Line(at, -1.3, at, 1.3)...), vec.Line(-1.3, at, 1.3, at)...)
	}
	return vec.Place(x, y, 1).Draw(cross.Stroke(hairline, vec.Black))
}
