package advice

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game/nomino"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// Laid is a card in a photo of a Nomino layout. One that was scanned has Corners.
// One that a person added has only its middle, At, and may be Turned upside down.
type Laid struct {
	Card    nogame.Card `json:"card"`
	Corners *geom.Quad  `json:"corners"`
	At      *geom.Point `json:"at"`
	Turned  bool        `json:"turned"`
}

// Verdict is the check of a layout. It names cards by their places in the list checked.
type Verdict struct {
	Pairs   int      `json:"pairs"` // of touching cards, all of which were checked
	Misfits []Misfit `json:"misfits"`
	Apart   []int    `json:"apart"` // touching no other
	Askew   []int    `json:"askew"` // not in line with the grid, and so not checked
}

// Misfit is two touching cards that do not fit: the left or upper one first.
type Misfit struct {
	Cards  [2]int  `json:"cards"`
	Turned [2]bool `json:"turned"`
	Why    string  `json:"why"`
}

// OnLayout finds which cards touch, and checks each pair by Nomino's rules.
func OnLayout(cards []Laid) (Verdict, error) {
	if err := checkLayout(cards); err != nil {
		return Verdict{}, err
	}
	places := placesOf(cards)
	verdict := Verdict{Misfits: []Misfit{}, Apart: []int{}, Askew: []int{}}
	touches := make([]bool, len(cards))
	for i, a := range places {
		for j, b := range places {
			beside, above := a.before(b, 0), a.before(b, 1)
			if !beside && !above {
				continue
			}
			verdict.Pairs++
			touches[i], touches[j] = true, true
			if err := nomino.Misfit(a.Laid, b.Laid, beside); err != nil {
				verdict.Misfits = append(verdict.Misfits, Misfit{[2]int{i, j}, [2]bool{a.Turned, b.Turned}, err.Error()})
			}
		}
	}
	for i, p := range places {
		if p.askew {
			verdict.Askew = append(verdict.Askew, i)
		} else if !touches[i] {
			verdict.Apart = append(verdict.Apart, i)
		}
	}
	return verdict, nil
}

const maxCards = deck.MaxTwins * nogame.Size

func checkLayout(cards []Laid) error {
	if len(cards) > maxCards {
		return fmt.Errorf("a layout has at most %d cards, and this has %d", maxCards, len(cards))
	}
	for _, c := range cards {
		if c.Corners == nil && c.At == nil || c.Corners != nil && !c.Corners.Convex() {
			return fmt.Errorf(`%s needs "corners", clockwise from its top left, or its middle as "at"`, c.Card)
		}
	}
	if !slices.ContainsFunc(cards, func(c Laid) bool { return c.Corners != nil }) {
		return errors.New("a layout needs at least one card that was read from the photo, to tell its scale")
	}
	return nil
}

// place is how a card lies on the grid.
type place struct {
	nomino.Laid
	middle geom.Point // in card widths across and card heights down
	askew  bool
}

// before reports whether q is the next card after p along an axis. People leave
// gaps and drift off line, so each pair is judged by itself and not on one grid.
func (p place) before(q place, axis int) bool {
	way := q.middle.Sub(p.middle)
	return !p.askew && !q.askew && way[axis] > 0.55 && way[axis] < 1.6 && math.Abs(way[1-axis]) < 0.45
}

func placesOf(cards []Laid) []place {
	var outlines []geom.Quad
	var span float64
	for _, c := range cards {
		if c.Corners != nil {
			outlines = append(outlines, *c.Corners)
			span = max(span, c.Corners.Centre().Len())
		}
	}
	toTable := geom.Flatten(scan.CardShape, outlines, span+1)
	angle := func(q geom.Quad) float64 { return geom.PoseOf(scan.CardShape, q.Map(toTable.Apply)).Angle }

	// Doubling the angles makes a card and one turned half round agree.
	var doubled geom.Point
	for _, q := range outlines {
		doubled = doubled.Add(geom.Point{1, 0}.Turn(2 * angle(q)))
	}
	grid := math.Atan2(doubled[1], doubled[0]) / 2
	// Upright is the way of the grid that is nearer to upright in the photo.
	centre := outlines[0].Centre()
	if down := toTable.Apply(centre.Add(geom.Point{0, 1})).Sub(toTable.Apply(centre)); down.Turn(-grid)[1] < 0 {
		grid += math.Pi
	}

	places := make([]place, len(cards))
	for i, c := range cards {
		places[i].Card = c.Card
		var middle geom.Point
		if c.Corners == nil {
			middle, places[i].Turned = toTable.Apply(*c.At), c.Turned
		} else {
			alignment := math.Cos(angle(*c.Corners) - grid)
			middle = c.Corners.Map(toTable.Apply).Centre()
			places[i].Turned, places[i].askew = alignment < 0, math.Abs(alignment) < math.Cos(math.Pi/6)
		}
		middle = middle.Turn(-grid)
		places[i].middle = geom.Point{middle[0] / matrix.CardWidth, middle[1] / matrix.CardHeight}
	}
	return places
}
