package staged

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/baize-cards/baize/internal/cards/scan/geom"
)

// colour is red, green and blue, from 0 to 255.
type colour [3]float32

func (c colour) times(k float32) colour { return colour{c[0] * k, c[1] * k, c[2] * k} }
func (c colour) plus(d colour) colour   { return colour{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

func (c colour) towards(d colour, share float64) colour {
	return c.times(float32(1 - share)).plus(d.times(float32(share)))
}

var (
	white = colour{255, 255, 255}
	// No printer reaches pure black, nor paper pure white.
	ink, paper = colour{26, 26, 28}, float32(0.82)
)

// film is a picture in the making.
type film struct {
	pix           []colour
	width, height int
}

func newFilm(width, height int) *film { return &film{make([]colour, width*height), width, height} }

// each replaces every pixel within a rectangle, given its centre and its colour so far.
func (f *film) each(r image.Rectangle, paint func(geom.Point, colour) colour) {
	r = r.Intersect(f.frame())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c := &f.pix[y*f.width+x]
			*c = paint(geom.Point{float64(x) + 0.5, float64(y) + 0.5}, *c)
		}
	}
}

func (f *film) frame() image.Rectangle { return image.Rect(0, 0, f.width, f.height) }

func (f *film) spread(cloth Cloth, toTable geom.Homography) {
	f.each(f.frame(), func(p geom.Point, _ colour) colour { return cloth.at(toTable.Apply(p)) })
}

func (f *film) lay(card Card, camera geom.Homography, sleeve func(geom.Point) float64) {
	outline := cardShape.Map(card.pose).Map(camera.Apply)
	size := card.Face.Rect.Size()
	toFace := geom.Between(outline, geom.Rect(0, 0, float64(size.X), float64(size.Y)))
	toCard := geom.Between(outline, cardShape)
	low, high := bounds(outline[:])
	f.each(image.Rect(int(low[0]), int(low[1]), int(high[0])+1, int(high[1])+1), func(p geom.Point, under colour) colour {
		var sum colour
		var cover float32
		for _, off := range [...]geom.Point{{-0.375, -0.125}, {0.125, -0.375}, {0.375, 0.125}, {-0.125, 0.375}} {
			q := toFace.Apply(p.Add(off))
			c := card.Face.RGBAAt(int(math.Floor(q[0])), int(math.Floor(q[1])))
			sum, cover = sum.plus(colour{float32(c.R), float32(c.G), float32(c.B)}), cover+float32(c.A)/255
		}
		if cover == 0 {
			return under
		}
		printed := sum.times(paper / cover).plus(ink)
		return under.towards(printed.towards(white, sleeve(toCard.Apply(p))), float64(cover/4))
	})
}

// light casts a shadow with one straight edge, and three round highlights.
func (f *film) light(random *rand.Rand, shadow, glare float64) {
	w, h := float64(f.width), float64(f.height)
	somewhere := func() geom.Point { return geom.Point{between(random, 0.15, 0.85) * w, between(random, 0.15, 0.85) * h} }
	edge := somewhere()
	inwards := geom.Point{1 / (between(random, 0.003, 0.06) * w), 0}.Turn(between(random, 0, 2*math.Pi))
	f.each(f.frame(), func(p geom.Point, c colour) colour {
		return c.times(float32(1 - shadow*min(max(p.Sub(edge).Dot(inwards), 0), 1)))
	})
	for range 3 {
		heart, radius := somewhere(), between(random, 0.05, 0.25)*w
		lit := image.Rect(int(heart[0]-radius), int(heart[1]-radius), int(heart[0]+radius), int(heart[1]+radius))
		f.each(lit, func(p geom.Point, c colour) colour { return c.towards(white, glare*bell(p.Sub(heart).Len()/radius)) })
	}
}

type tap struct {
	dx, dy int
	weight float32
}

func (f *film) blur(sigma float64) {
	if sigma == 0 {
		return
	}
	var across, down []tap
	for reach, i := int(3*sigma)+1, 0; i <= 2*reach; i++ {
		d := i - reach
		weight := float32(math.Exp(-float64(d*d) / (2 * sigma * sigma)))
		across, down = append(across, tap{d, 0, weight}), append(down, tap{0, d, weight})
	}
	f.convolve(across)
	f.convolve(down)
}

func (f *film) shake(way geom.Point) {
	steps := int(math.Ceil(way.Len()))
	if steps == 0 {
		return
	}
	var taps []tap
	for i := range steps + 1 {
		p := way.Mul(float64(i)/float64(steps) - 0.5)
		taps = append(taps, tap{int(math.Round(p[0])), int(math.Round(p[1])), 1})
	}
	f.convolve(taps)
}

func (f *film) convolve(taps []tap) {
	var total float32
	for _, t := range taps {
		total += t.weight
	}
	out := make([]colour, len(f.pix))
	for y := range f.height {
		row := out[y*f.width:][:f.width]
		for _, t := range taps {
			from, k := f.pix[min(max(y+t.dy, 0), f.height-1)*f.width:][:f.width], t.weight/total
			for x := range row {
				to, c := &row[x], &from[min(max(x+t.dx, 0), len(from)-1)]
				to[0] += c[0] * k
				to[1] += c[1] * k
				to[2] += c[2] * k
			}
		}
	}
	f.pix = out
}

func (f *film) develop(random *rand.Rand, noise float64) *image.RGBA {
	picture := image.NewRGBA(f.frame())
	for i, c := range f.pix {
		grain := float32(random.NormFloat64() * noise)
		for channel, v := range c {
			picture.Pix[4*i+channel] = uint8(min(max(v+grain+0.5, 0), 255))
		}
		picture.Pix[4*i+3] = 255
	}
	return picture
}
