package theme

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io/fs"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/baize-cards/baize/internal/cards/art/picture"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	// PictureMemory is the most bytes that decoding a picture may take, unless its
	// theme is a file on this machine.
	PictureMemory = 96 << 20
	// pictureScale is pixels per unit of the Field: 300 dpi.
	pictureScale = 3
)

// loadPicture reads a picture and crops it to the Field, over ground. It also returns the picture as
// a data URL, which gives the same pixels when it is loaded again.
func loadPicture(source string, folder fs.FS, ground vec.Colour) (*vec.Bitmap, string, error) {
	limits := picture.Limits{Megabytes: 8, Megapixels: 16}
	if folder == nil {
		limits.Memory = PictureMemory >> 20
	}
	data, err := readPicture(source, folder, int(limits.Bytes()))
	if err != nil {
		return nil, "", err
	}
	file, err := picture.Open(data, limits)
	if err != nil {
		return nil, "", err
	}
	stored, err := file.Decode()
	if err != nil {
		return nil, "", err
	}
	fitted, kind := fit(stored, file.Turn(), ground), file.Type()
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, fitted, &jpeg.Options{Quality: 88}); err != nil {
		return nil, "", err
	}
	if stored.Bounds() != fitted.Rect {
		data, kind = encoded.Bytes(), "image/jpeg"
	}
	embedded := "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
	return &vec.Bitmap{Image: fitted, JPEG: encoded.Bytes()}, embedded, nil
}

func isEmbedded(source string) bool { return strings.HasPrefix(source, "data:") }

func readPicture(source string, folder fs.FS, limit int) ([]byte, error) {
	if !isEmbedded(source) {
		return readBeside(folder, source, limit)
	}
	_, encoded, found := strings.Cut(source, ";base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if !found || err != nil {
		return nil, errors.New("an embedded picture is written data:image/png;base64,… and this one is damaged")
	}
	return data, nil
}

// fit turns a picture upright, and scales its middle to cover the Field.
func fit(stored image.Image, turn picture.Turn, ground vec.Colour) *image.RGBA {
	width, height := int(Field.W)*pictureScale, int(Field.H)*pictureScale
	fitted := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(fitted, fitted.Rect, image.NewUniform(color.RGBA{ground.R, ground.G, ground.B, 255}), image.Point{}, draw.Src)
	whole := stored.Bounds()
	if whole == fitted.Rect && turn == (picture.Turn{}) {
		draw.Draw(fitted, whole, stored, image.Point{}, draw.Over)
		return fitted
	}
	if turn.Transpose {
		width, height = height, width
	}
	kept := image.Pt(min(whole.Dx(), whole.Dy()*width/height+1), min(whole.Dy(), whole.Dx()*height/width+1))
	corner := whole.Min.Add(whole.Size().Sub(kept).Div(2))
	// axis maps the kept part of one side onto a length.
	axis := func(start, kept, length int, mirror bool) (scale, shift float64) {
		if scale = float64(length) / float64(kept); mirror {
			return -scale, scale * float64(start+kept)
		}
		return scale, -scale * float64(start)
	}
	kx, dx := axis(corner.X, kept.X, width, turn.MirrorX)
	ky, dy := axis(corner.Y, kept.Y, height, turn.MirrorY)
	m := f64.Aff3{kx, 0, dx, 0, ky, dy}
	if turn.Transpose {
		m = f64.Aff3{0, ky, dy, kx, 0, dx}
	}
	// Scale gives the same pixels, but keeps 27 kB for every row of the picture.
	draw.BiLinear.Transform(fitted, m, stored, image.Rectangle{corner, corner.Add(kept)}, draw.Over, nil)
	return fitted
}
