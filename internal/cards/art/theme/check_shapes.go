package theme

import (
	"fmt"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// Rim is the thickness of a New Note, at ShapeSize.
const Rim = 0.112 * ShapeSize

const (
	// maxOverlap lets a Circle and a Hexagon pass, but not a Circle and an octagon.
	maxOverlap = 0.94
	// minHollow is the share of a Note that New must leave empty, or it would pass for Full.
	minHollow = 0.15
)

// coverage renders a drawing at ShapeSize, and tells how opaque each pixel is.
func coverage(n vec.Node) []float64 {
	pixels := vec.Raster(n, vec.Box{}.Grow(ShapeSize/2), ShapeSize, ShapeSize).Pix
	cover := make([]float64, len(pixels)/4)
	for i := range cover {
		cover[i] = float64(pixels[4*i+3]) / 255
	}
	return cover
}

// overlap is the area that two coverages share, over the area of either.
func overlap(a, b []float64) float64 {
	both, either := 0.0, 1e-9
	for i := range a {
		both, either = both+min(a[i], b[i]), either+max(a[i], b[i])
	}
	return both / either
}

func checkDistinct(check string, shapes []Shape) Finding {
	var covers [][]float64
	most, pair := -1.0, ""
	for i, shape := range shapes {
		covers = append(covers, coverage(shape.Path.Fill(vec.Black)))
		for j := range i {
			if shared := overlap(covers[i], covers[j]); shared > most {
				most, pair = shared, shapes[j].Name+" and "+shape.Name
			}
		}
	}
	return verdict(check, most <= maxOverlap, fmt.Sprintf("The most alike, %s, overlap by %.0f%%.", pair, 100*most),
		fmt.Sprintf("Redraw one, so that they overlap by %.0f%% at most.", 100*maxOverlap))
}

func checkPhases(notes []Shape) Finding {
	least, name := 2.0, ""
	for _, note := range notes {
		rim := coverage(note.Path.Clip(note.Path.Stroke(2*Rim, vec.Black)))
		full := coverage(note.Path.Fill(vec.Black))
		hollow := 1 - overlap(rim, full)
		if overlap(full, full) < 0.5 { // the path has no inside at all
			hollow = 0
		}
		if hollow < least {
			least, name = hollow, note.Name
		}
	}
	return verdict("Phases differ", least >= minHollow, fmt.Sprintf("The narrowest Note, %s, is %.0f%% hollow when New.", name, 100*least),
		fmt.Sprintf("Make it fatter, to be %.0f%% hollow at least: as it is, New looks like Full.", 100*minHollow))
}
