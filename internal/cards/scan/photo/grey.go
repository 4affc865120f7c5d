package photo

import (
	"image"
	"image/draw"

	"github.com/baize-cards/baize/internal/cards/art/picture"
)

// Grey returns a picture's brightness over white, with its top left at the origin.
// The result may share pixels with the picture.
func Grey(picture image.Image) *image.Gray {
	bounds := picture.Bounds()
	size := image.Rectangle{Max: bounds.Size()}
	switch p := picture.(type) {
	case *image.Gray:
		return &image.Gray{Pix: p.Pix, Stride: p.Stride, Rect: size}
	case *image.YCbCr:
		return &image.Gray{Pix: p.Y, Stride: p.YStride, Rect: size}
	}
	grey := image.NewGray(size)
	row := image.NewRGBA(image.Rect(0, 0, size.Dx(), 1))
	for y := range size.Dy() {
		draw.Draw(row, row.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		out := grey.Pix[y*grey.Stride:][:size.Dx()]
		for x := range out {
			p := row.Pix[4*x:][:4]
			out[x] = uint8((77*uint(p[0])+150*uint(p[1])+29*uint(p[2]))>>8) + (255 - p[3])
		}
	}
	return grey
}

// upright undoes an EXIF orientation.
func upright(stored *image.Gray, turn picture.Turn) *image.Gray {
	if turn == (picture.Turn{}) {
		return stored
	}
	// Find the stored pixel that is shown top left, and the steps from it to those
	// shown to its right and below it.
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	first, right, down := 0, 1, stored.Stride
	if turn.MirrorX {
		first, right = first+width-1, -right
	}
	if turn.MirrorY {
		first, down = first+(height-1)*stored.Stride, -down
	}
	if turn.Transpose {
		width, height, right, down = height, width, down, right
	}

	const strip = 64 // columns at a time, so that a quarter turn stays in the cache
	shown := image.NewGray(image.Rect(0, 0, width, height))
	for left := 0; left < width; left += strip {
		for y := range height {
			out, from := shown.Pix[y*width+left:][:min(strip, width-left)], first+y*down+left*right
			for x := range out {
				out[x] = stored.Pix[from+x*right]
			}
		}
	}
	return shown
}
