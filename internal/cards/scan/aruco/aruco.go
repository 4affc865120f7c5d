// Package aruco finds 5x5 ArUco markers in a grey picture.
//
// The picture is halved again and again. At each size, pixels darker than their
// surroundings are joined into blobs; a blob whose hull is nearly four-sided has
// its edges measured to a fraction of a pixel; and its cells are read against the
// black of its own border and the white of its own margin, which is what lets a
// marker be read under glare or across the edge of a shadow.
package aruco

import (
	"image"
	"math"
	"slices"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// Marker is a code found in a picture.
type Marker struct {
	ID int // its place in the dictionary
	// Corners are those of the black border, clockwise from the code's own top left.
	Corners geom.Quad
}

// A blob is tried at the sizes of the picture at which its span, in pixels, is
// between these. The range covers three halvings, so each marker has three chances.
const (
	minSpan = 12
	maxSpan = 112
)

// maxMarkers is well over four decks. Stopping there keeps the time for a picture
// tiled with markers in proportion to its size.
const maxMarkers = 500

// Find returns the markers in a picture, with corners relative to its top left.
func (d *Dictionary) Find(picture *image.Gray) []Marker {
	levels := pyramid(picture)
	var found []Marker
	var finder blobFinder
	for n := len(levels) - 1; n >= 0; n-- {
		for hull := range finder.hulls(levels[n]) {
			rough, ok := quadOf(hull)
			if !ok {
				continue
			}
			rough = scaled(rough, levels[n].scale)
			if covered(found, rough.Centre()) {
				continue
			}
			if marker, ok := d.examine(levels, rough); ok {
				found = append(found, marker)
			}
			if len(found) == maxMarkers {
				return found
			}
		}
	}
	return found
}

// examine reads the marker whose outline is roughly known, if there is one.
func (d *Dictionary) examine(levels []level, rough geom.Quad) (Marker, bool) {
	at := levelFor(levels, rough)
	outline := scaled(rough, 1/at.scale)
	if !at.framed(outline) {
		return Marker{}, false
	}
	sharp := at.sharpen(at.sharpen(outline))
	// Glare on an edge can mislead sharpen where the hull was right.
	for _, q := range []geom.Quad{sharp, outline} {
		shades, ok := at.read(q)
		if !ok {
			continue
		}
		if word, ok := d.match(shades); ok {
			marker := Marker{ID: word.id}
			for i := range q {
				marker.Corners[i] = q[(i+word.turns)%4].Mul(at.scale)
			}
			return marker, true
		}
	}
	return Marker{}, false
}

// levelFor picks the smallest picture in which a cell is still five pixels wide:
// halving averages noise away, and finer detail tells nothing more.
func levelFor(levels []level, q geom.Quad) level {
	cell := math.Sqrt(q.Area()) / side
	n := 0
	for n+1 < len(levels) && cell/levels[n+1].scale >= 5 {
		n++
	}
	return levels[n]
}

func covered(found []Marker, p geom.Point) bool {
	return slices.ContainsFunc(found, func(m Marker) bool { return m.Corners.Contains(p) })
}

func scaled(q geom.Quad, k float64) geom.Quad {
	return q.Map(func(p geom.Point) geom.Point { return p.Mul(k) })
}
