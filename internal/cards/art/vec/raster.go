package vec

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"
)

// pixelTolerance is how far, in pixels, a flattened curve may stray.
const pixelTolerance = 0.05

// Raster renders the part of a drawing inside view. What it leaves unpainted is transparent.
func Raster(n Node, view Box, width, height int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	kx, ky := float64(width)/view.W, float64(height)/view.H
	new(painter).paint(canvas, n, Transform{kx, 0, 0, ky, -view.X * kx, -view.Y * ky})
	return canvas
}

type painter struct{ rasteriser vector.Rasterizer }

func (p *painter) paint(dst *image.RGBA, n Node, t Transform) {
	switch n := n.(type) {
	case Fill:
		p.fill(dst, n.Path.Map(t).flatten(pixelTolerance), n.Colour)
	case Stroke:
		p.fill(dst, outline(n.Path.Map(t).flatten(pixelTolerance), n.Width*t.scale()/2, pixelTolerance), n.Colour)
	case Picture:
		size := n.Bitmap.Image.Bounds()
		m := Transform{n.Box.W / float64(size.Dx()), 0, 0, n.Box.H / float64(size.Dy()), n.Box.X, n.Box.Y}.Then(t)
		draw.ApproxBiLinear.Transform(dst, f64.Aff3{m[0], m[2], m[4], m[1], m[3], m[5]}, n.Bitmap.Image, size, draw.Over, nil)
	case Group:
		for _, child := range n {
			p.paint(dst, child, t)
		}
	case Placed:
		p.paint(dst, n.Node, n.Transform.Then(t))
	case Clipped:
		if mask := p.mask(n.Path.Map(t).flatten(pixelTolerance), dst.Rect); mask != nil {
			layer := image.NewRGBA(mask.Rect)
			p.paint(layer, n.Node, t)
			draw.DrawMask(dst, mask.Rect, layer, mask.Rect.Min, mask, mask.Rect.Min, draw.Over)
		}
	}
}

func (p *painter) fill(dst *image.RGBA, contours []contour, c Colour) {
	if mask := p.mask(contours, dst.Rect); mask != nil {
		ink := image.NewUniform(color.RGBA{c.R, c.G, c.B, 255})
		draw.DrawMask(dst, mask.Rect, ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}

// mask is the coverage of the contours, or nil if they lie outside the area.
func (p *painter) mask(contours []contour, within image.Rectangle) *image.Alpha {
	b := bounds(contours)
	area := image.Rect(int(math.Floor(b.X)), int(math.Floor(b.Y)), int(math.Ceil(b.X+b.W)), int(math.Ceil(b.Y+b.H))).Intersect(within)
	if area.Empty() {
		return nil
	}
	r := &p.rasteriser
	r.Reset(area.Dx(), area.Dy())
	r.DrawOp = draw.Src
	left, top := float64(area.Min.X), float64(area.Min.Y)
	for _, c := range contours {
		r.MoveTo(float32(c.points[0].X-left), float32(c.points[0].Y-top))
		for _, point := range c.points[1:] {
			r.LineTo(float32(point.X-left), float32(point.Y-top))
		}
		r.ClosePath()
	}
	mask := image.NewAlpha(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	return mask
}
