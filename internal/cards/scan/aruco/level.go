package aruco

import (
	"image"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// level is the picture at one size.
type level struct {
	pix                   []uint8
	stride, width, height int
	scale                 float64 // pixels of the original to one of these
}

// pyramid returns the picture and its halvings, or nothing if no marker could fit in it.
func pyramid(picture *image.Gray) []level {
	var levels []level
	l := level{picture.Pix, picture.Stride, picture.Rect.Dx(), picture.Rect.Dy(), 1}
	for ; min(l.width, l.height) > minSpan; l = l.halved() {
		levels = append(levels, l)
	}
	return levels
}

func (l level) row(y int) []uint8 { return l.pix[y*l.stride:][:l.width] }

func (l level) halved() level {
	w, h := l.width/2, l.height/2
	half := level{make([]uint8, w*h), w, w, h, l.scale * 2}
	for y := range h {
		upper, lower, out := l.row(2*y), l.row(2*y+1), half.row(y)
		for x := range out {
			out[x] = uint8((uint(upper[2*x]) + uint(upper[2*x+1]) + uint(lower[2*x]) + uint(lower[2*x+1]) + 2) / 4)
		}
	}
	return half
}

// shade interpolates the brightness at a point. Beyond the picture, its edge goes on.
func (l level) shade(p geom.Point) float64 {
	x, fx := split(p[0], l.width)
	y, fy := split(p[1], l.height)
	i := y*l.stride + x
	upper := float64(l.pix[i])*(1-fx) + float64(l.pix[i+1])*fx
	lower := float64(l.pix[i+l.stride])*(1-fx) + float64(l.pix[i+l.stride+1])*fx
	return upper*(1-fy) + lower*fy
}

// split returns the pixel before a coordinate, and how far it is towards the next.
func split(v float64, size int) (int, float64) {
	v -= 0.5
	switch {
	case v >= float64(size-1):
		return size - 2, 1
	case v > 0:
		return int(v), v - float64(int(v))
	default: // also NaN
		return 0, 0
	}
}
