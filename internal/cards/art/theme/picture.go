package theme

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // a format that pictures may have
	"io"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // a format that pictures may have

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	maxPictureBytes  = 8 << 20
	maxPicturePixels = 16_000_000
	// pictureScale is pixels per unit of the Field: 300 dpi.
	pictureScale = 3
)

// loadPicture reads a picture and crops it to the Field, over ground. It also returns the picture as
// a data URL, which gives the same pixels when it is loaded again.
func loadPicture(source string, folder fs.FS, ground vec.Colour) (*vec.Bitmap, string, error) {
	data, err := readPicture(source, folder)
	if err != nil {
		return nil, "", err
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, "", errors.New("the picture is not a PNG, JPEG or WebP")
	}
	if pixels := int64(config.Width) * int64(config.Height); pixels == 0 || pixels > maxPicturePixels {
		return nil, "", fmt.Errorf("the picture is %d×%d; the limit is 16 megapixels, and 840×1140 is enough", config.Width, config.Height)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", fmt.Errorf("the picture is damaged: %w", err)
	}
	fitted := fit(picture, ground)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, fitted, &jpeg.Options{Quality: 88}); err != nil {
		return nil, "", err
	}
	if picture.Bounds() != fitted.Rect {
		data, format = encoded.Bytes(), "jpeg"
	}
	embedded := "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(data)
	return &vec.Bitmap{Image: fitted, JPEG: encoded.Bytes()}, embedded, nil
}

func isEmbedded(source string) bool { return strings.HasPrefix(source, "data:") }

func readPicture(source string, folder fs.FS) ([]byte, error) {
	if isEmbedded(source) {
		_, encoded, found := strings.Cut(source, ";base64,")
		data, err := base64.StdEncoding.DecodeString(encoded)
		if !found || err != nil {
			return nil, errors.New("an embedded picture is written data:image/png;base64,… and this one is damaged")
		}
		return data, nil
	}
	if folder == nil {
		return nil, fmt.Errorf("%.60q is a file, which cannot be read from here; embed the picture instead", source)
	}
	name := path.Clean(strings.ReplaceAll(source, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("%.60q is outside the theme's folder; copy the picture into that folder", source)
	}
	return readRegular(folder, name)
}

// readRegular refuses pipes and devices, which could keep a reader waiting for ever.
func readRegular(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %.60q in the theme's folder: %w", name, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() || info.Size() > maxPictureBytes {
		return nil, fmt.Errorf("%.60q is not a file of at most %d MB", name, maxPictureBytes>>20)
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxPictureBytes))
}

// fit scales the middle of a picture to cover the Field.
func fit(picture image.Image, ground vec.Colour) *image.RGBA {
	width, height := int(Field.W)*pictureScale, int(Field.H)*pictureScale
	fitted := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(fitted, fitted.Rect, image.NewUniform(color.RGBA{ground.R, ground.G, ground.B, 255}), image.Point{}, draw.Src)
	whole := picture.Bounds()
	if whole == fitted.Rect {
		draw.Draw(fitted, whole, picture, image.Point{}, draw.Over)
		return fitted
	}
	kept := image.Pt(min(whole.Dx(), whole.Dy()*width/height+1), min(whole.Dy(), whole.Dx()*height/width+1))
	corner := whole.Min.Add(whole.Size().Sub(kept).Div(2))
	draw.BiLinear.Scale(fitted, fitted.Rect, picture, image.Rectangle{corner, corner.Add(kept)}, draw.Over, nil)
	return fitted
}
