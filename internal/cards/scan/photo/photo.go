// Package photo reads a JPEG, PNG or WebP as an upright grey picture, within limits.
package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// Limits bound the work and memory that one picture may take.
type Limits struct {
	Megabytes  int // of file, in units of 2^20 bytes
	Megapixels int
}

// Bytes returns the size of the largest file allowed.
func (l Limits) Bytes() int64 { return int64(l.Megabytes) << 20 }

// CheckSize refuses a file of too many bytes, so that a caller who knows need not read it.
func (l Limits) CheckSize(size int64) error {
	if size > l.Bytes() {
		return refuse(TooLarge, "the file is over the limit of %d MB; save the picture smaller, or as a JPEG", l.Megabytes)
	}
	return nil
}

// Cause is the kind of reason for which a picture is refused.
type Cause int

// The causes.
const (
	TooLarge Cause = iota + 1
	Unsupported
	Damaged
)

// Refusal is an error that says what is wrong with a picture and what to do instead.
type Refusal struct {
	Cause   Cause
	message string
}

func (r *Refusal) Error() string { return r.message }

func refuse(cause Cause, format string, args ...any) error {
	return &Refusal{cause, fmt.Sprintf(format, args...)}
}

type format struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	exif   func(file []byte) []byte
}

var (
	jpegFormat = format{"JPEG", jpeg.DecodeConfig, jpeg.Decode, jpegExif}
	pngFormat  = format{"PNG", png.DecodeConfig, png.Decode, pngExif}
	webpFormat = format{"WebP", webp.DecodeConfig, webp.Decode, webpExif}
)

// File is a picture that is within its limits, and not yet decoded.
type File struct {
	data   []byte
	format format
}

// Read takes in a file and checks all that can be checked cheaply. Its error is a
// *Refusal unless r itself fails.
func Read(r io.Reader, limits Limits) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, limits.Bytes()+1))
	if err != nil {
		return File{}, err
	}
	f := File{data: data}
	if f.format, err = formatOf(data); err != nil {
		return File{}, err
	}
	if err := limits.CheckSize(int64(len(data))); err != nil {
		return File{}, err
	}
	return f, f.checkWork(limits)
}

// maxScans is several times what any encoder writes. Each scan of a progressive
// JPEG costs a pass over the whole picture, however few its bytes.
const maxScans = 48

func (f File) checkWork(limits Limits) error {
	config, err := f.format.config(bytes.NewReader(f.data))
	if err != nil {
		return f.damaged(err)
	}
	if int64(config.Width)*int64(config.Height) > int64(limits.Megapixels)*1e6 {
		return refuse(TooLarge, "the picture is %d x %d pixels, over the limit of %d megapixels; save it smaller (12 is plenty)",
			config.Width, config.Height, limits.Megapixels)
	}
	if f.format.name == jpegFormat.name && jpegScans(f.data) > maxScans {
		return refuse(TooLarge, "the JPEG is stored in more than %d passes; save it again as an ordinary JPEG", maxScans)
	}
	return nil
}

// Decode returns the picture as a viewer shows it: turned as its EXIF data says,
// and with white behind whatever is transparent. Its error is a *Refusal.
func (f File) Decode() (*image.Gray, error) {
	picture, err := f.format.decode(bytes.NewReader(f.data))
	if err != nil {
		return nil, f.damaged(err)
	}
	return upright(Grey(picture), orientation(f.format.exif(f.data))), nil
}

func (f File) damaged(err error) error {
	return refuse(Damaged, "the %s cannot be read (%v); it may be damaged or cut short, so save or send it again", f.format.name, err)
}

func hasAt(data []byte, offset int, text string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(text))
}

// otherFormats are what people may take for a photo, by how the file begins.
var otherFormats = []struct {
	offset      int
	magic, name string
}{
	{4, "ftypavi", "an AVIF picture"},
	{4, "ftyp", "a video"},
	{0, "GIF8", "a GIF"},
	{0, "BM", "a BMP picture"},
	{0, "II*\x00", "a TIFF or camera raw file"},
	{0, "MM\x00*", "a TIFF or camera raw file"},
	{0, "\xff\x0a", "a JPEG XL picture"},
	{4, "JXL ", "a JPEG XL picture"},
	{0, "%PDF", "a PDF"},
	{0, "<svg", "an SVG drawing"},
}

// formatOf goes by the content, since a file's name and stated type are often wrong.
func formatOf(data []byte) (format, error) {
	switch {
	case len(data) == 0:
		return format{}, refuse(Damaged, "the file is empty")
	case hasAt(data, 0, "\xff\xd8"):
		return jpegFormat, nil
	case hasAt(data, 0, "\x89PNG"):
		return pngFormat, nil
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		return webpFormat, nil
	case hasAt(data, 4, "ftyphe"), hasAt(data, 4, "ftypmif1"), hasAt(data, 4, "ftypmsf1"):
		return format{}, refuse(Unsupported, "this is a HEIC photo, which Baize cannot read; export it as a JPEG, "+
			"or on an iPhone choose Settings > Camera > Formats > Most Compatible and take it again")
	}
	for _, other := range otherFormats {
		if hasAt(data, other.offset, other.magic) {
			return format{}, refuse(Unsupported, "this is %s; Baize reads JPEG, PNG and WebP, so save it as one of those", other.name)
		}
	}
	return format{}, refuse(Unsupported, "this is not a JPEG, PNG or WebP picture")
}
