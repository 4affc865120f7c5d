// Package compare measures a traced shape against rsvg-convert's picture of its drawing.
package compare

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// side is the pixels of the picture's longer side.
	side = 512
	// slack is how many pixels an edge may be off: the two are lined up only by their bounds.
	slack = 2
	// Allowed is how many pixels may differ: fewer than a dot a hundredth of the picture across.
	Allowed = 20
)

// Shape counts the pixels, away from any edge, in which path data differs from a drawing.
// The drawing is taken as all that it paints or, if that is nearer, as what stands out from its ground.
func Shape(drawing, data string) (int, error) {
	painted, err := Painted(drawing, data)
	if err != nil || painted <= Allowed {
		return painted, err
	}
	seen, err := measure(drawing, data, standsOut)
	return min(painted, seen), err
}

func measure(drawing, data string, inkOf func(*image.NRGBA) func(color.NRGBA) bool) (int, error) {
	path, err := vec.ParsePath(data)
	if err != nil {
		return 0, err
	}
	picture, err := render(drawing)
	if err != nil {
		return 0, err
	}
	return difference(path, picture, inkOf(picture)), nil
}

// Painted is Shape with the drawing taken only as all that it paints.
func Painted(drawing, data string) (int, error) {
	return measure(drawing, data, func(*image.NRGBA) func(color.NRGBA) bool { return isPainted })
}

func isPainted(c color.NRGBA) bool { return c.A >= 128 }

func render(drawing string) (*image.NRGBA, error) {
	command := exec.Command("rsvg-convert", "--keep-aspect-ratio", "--width", strconv.Itoa(side), "--height", strconv.Itoa(side))
	command.Stdin = strings.NewReader(drawing)
	file, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("rsvg-convert: %w", err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if picture, is := decoded.(*image.NRGBA); is || err != nil {
		return picture, err
	}
	opaque := decoded.(*image.RGBA)
	return &image.NRGBA{Pix: opaque.Pix, Stride: opaque.Stride, Rect: opaque.Rect}, nil
}

// standsOut takes a pixel for ink if it is nearer to the picture's boldest paint than to its ground,
// which is the colour of its corner if that is painted, and otherwise white.
func standsOut(picture *image.NRGBA) func(color.NRGBA) bool {
	ground := picture.NRGBAAt(0, 0)
	if ground.A < 255 {
		ground = color.NRGBA{255, 255, 255, 255}
	}
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	depth := func(c color.NRGBA) int {
		return max(apart(c.R, ground.R), apart(c.G, ground.G), apart(c.B, ground.B)) * int(c.A)
	}
	deepest := 0
	for i := range len(picture.Pix) / 4 {
		deepest = max(deepest, depth(picture.NRGBAAt(i%picture.Rect.Dx(), i/picture.Rect.Dx())))
	}
	return func(c color.NRGBA) bool { return 2*depth(c) > deepest }
}

func difference(path vec.Path, picture *image.NRGBA, isInk func(color.NRGBA) bool) (pixels int) {
	theirs := func(x, y int) bool { return isInk(picture.NRGBAAt(x, y)) }
	whole := picture.Rect
	var inked image.Rectangle
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			if theirs(x, y) {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if inked.Empty() {
		return whole.Dx() * whole.Dy()
	}
	box := path.Bounds()
	k := float64(inked.Dx()+inked.Dy()) / (box.W + box.H)
	place := vec.Place(float64(inked.Min.X+inked.Max.X)/2-k*box.Centre().X, float64(inked.Min.Y+inked.Max.Y)/2-k*box.Centre().Y, k)
	traced := vec.Raster(path.Map(place).Fill(vec.Black), vec.Box{W: float64(whole.Dx()), H: float64(whole.Dy())}, whole.Dx(), whole.Dy())
	ours := func(x, y int) bool { return traced.RGBAAt(x, y).A >= 128 }
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			if a, b := theirs(x, y), ours(x, y); a != b && (!near(ours, x, y, a) || !near(theirs, x, y, b)) {
				pixels++
			}
		}
	}
	return pixels
}

// near reports whether a picture has a value within the slack of a pixel.
func near(picture func(x, y int) bool, x, y int, value bool) bool {
	for dy := -slack; dy <= slack; dy++ {
		for dx := -slack; dx <= slack; dx++ {
			if picture(x+dx, y+dy) == value {
				return true
			}
		}
	}
	return false
}
