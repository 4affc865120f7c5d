package staged

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// Cloth is what the table looks like.
type Cloth int

// The cloths. The last two are full of dark blobs of a Matrix's size.
const (
	Felt Cloth = iota
	Wood
	Linen
	Checks
	Granite
	cloths
)

func (c Cloth) at(p geom.Point) colour {
	switch c {
	case Wood:
		grain := math.Sin(p[1]/5 + 9*mottle(geom.Point{p[0] / 260, p[1] / 45}))
		return colour{120, 78, 42}.towards(colour{176, 128, 78}, 0.5+grain/2)
	case Linen:
		return colour{205, 202, 192}.towards(colour{236, 233, 226}, mottle(p.Mul(0.3)))
	case Checks:
		dyed := int(math.Floor(p[0]/45))&1 + int(math.Floor(p[1]/45))&1
		return colour{232, 228, 220}.towards(colour{120, 24, 30}, float64(dyed)/2)
	case Granite:
		fleck := 4*(mottle(p.Mul(1.0/23))+mottle(p.Mul(1.0/8))/2) - 2.3
		return colour{40, 40, 44}.towards(colour{200, 196, 190}, min(max(fleck, 0), 1))
	default:
		return colour{22, 84, 60}.towards(colour{32, 102, 74}, mottle(p.Mul(0.25)))
	}
}

// mottle is smooth noise from 0 to 1, with features one unit wide.
func mottle(p geom.Point) float64 {
	x, y := math.Floor(p[0]), math.Floor(p[1])
	knot := func(dx, dy int64) float64 {
		h := uint64(int64(x)+dx)*0x9e3779b97f4a7c15 ^ uint64(int64(y)+dy)*0xc2b2ae3d27d4eb4f
		return float64((h^h>>29)*0xbf58476d1ce4e5b9>>40) / (1 << 24)
	}
	fx, fy := p[0]-x, p[1]-y
	return (knot(0, 0)*(1-fx)+knot(1, 0)*fx)*(1-fy) + (knot(0, 1)*(1-fx)+knot(1, 1)*fx)*fy
}

// slip returns a slip of paper with six patterns that are not a Matrix: crosswords,
// and framed grids like the markers of other families.
func slip(random *rand.Rand) Card {
	sheet := image.NewRGBA(image.Rect(0, 0, 500, 700))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(sheet, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(sheet.Rect, color.White)
	for i := range 6 {
		cells := []int{6, 8, 9, 10, 13}[random.IntN(5)] // never a Matrix's 7
		frame := min(random.IntN(4), 1)
		size, corner := (90+random.IntN(90))/cells, image.Pt(40+i%2*230, 35+i/2*220)
		fill(image.Rect(0, 0, cells*size, cells*size).Add(corner), color.Black)
		for row := frame; row < cells-frame; row++ {
			for column := frame; column < cells-frame; column++ {
				if random.IntN(2) == 0 {
					fill(image.Rect(0, 0, size, size).Add(corner).Add(image.Pt(column, row).Mul(size)), color.White)
				}
			}
		}
	}
	return Card{Face: sheet}
}
