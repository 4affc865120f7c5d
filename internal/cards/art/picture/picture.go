// Package picture reads a JPEG, PNG or WebP within limits of size, work and memory.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"runtime/debug"
	"strings"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"
)

// Limits bound the work and memory that one picture may take.
type Limits struct {
	Megabytes  int // of file, in units of 2^20 bytes
	Megapixels int
	// Memory is the most megabytes that decoding may take, or 0 for no limit but the pixels'.
	Memory int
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
	tags   imagemeta.ImageFormat
	// bytesPerPixel is the most memory that decoding takes.
	bytesPerPixel func(file []byte, model color.Model) float64
}

var (
	jpegFormat = format{"JPEG", jpeg.DecodeConfig, decodeJPEG, imagemeta.JPEG, jpegBytesPerPixel}
	pngFormat  = format{"PNG", png.DecodeConfig, png.Decode, imagemeta.PNG, pngBytesPerPixel}
	webpFormat = format{"WebP", webp.DecodeConfig, webp.Decode, imagemeta.WebP, webpBytesPerPixel}
)

// decodeJPEG supplies the end marker, which some cameras and messengers leave off.
func decodeJPEG(r io.Reader) (image.Image, error) {
	return jpeg.Decode(io.MultiReader(r, bytes.NewReader([]byte{0xff, jpegEnd})))
}

func pngBytesPerPixel(file []byte, model color.Model) float64 {
	const interlaceAt = 28
	size := 4.0
	_, paletted := model.(color.Palette)
	switch {
	case paletted, model == color.GrayModel && !bytes.Contains(file, []byte("tRNS")):
		size = 1
	case model == color.Gray16Model, model == color.RGBA64Model, model == color.NRGBA64Model:
		size = 8
	}
	if file[interlaceAt] != 0 {
		size *= 2 // each pass is a picture of its own
	}
	return size
}

func webpBytesPerPixel(file []byte, _ color.Model) float64 {
	if hasAt(file, 12, "VP8 ") {
		return 2
	}
	return 7 // lossless pixels or transparency, and their packed form
}

// File is a picture that is within its limits, and not yet decoded.
type File struct {
	data   []byte
	format format
	config image.Config
}

// Type is the file's media type, such as "image/png".
func (f File) Type() string { return "image/" + strings.ToLower(f.format.name) }

// Pixels is how many the picture has.
func (f File) Pixels() int64 { return int64(f.config.Width) * int64(f.config.Height) }

// Memory is the most bytes that Decode takes.
func (f File) Memory() int64 {
	// Decoders round a picture up to whole blocks, and keep a few rows and tables.
	const block, tables = 32, 1 << 20
	pixels := float64(f.config.Width+block) * float64(f.config.Height+block)
	return int64(pixels*f.format.bytesPerPixel(f.data, f.config.ColorModel)) + tables
}

// Read takes in a file and checks all that can be checked cheaply. Its error is a
// *Refusal unless r itself fails.
func Read(r io.Reader, limits Limits) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, limits.Bytes()+1))
	if err != nil {
		return File{}, err
	}
	return Open(data, limits)
}

// Open is Read for a file that is already in memory.
func Open(data []byte, limits Limits) (f File, err error) {
	f.data = data
	if f.format, err = formatOf(data); err != nil {
		return File{}, err
	}
	if err := limits.CheckSize(int64(len(data))); err != nil {
		return File{}, err
	}
	if f.config, err = f.format.config(bytes.NewReader(data)); err != nil {
		return File{}, f.damaged(err)
	}
	return f, f.checkWork(limits)
}

const (
	// maxScans is several times what any encoder writes. Each scan of a progressive
	// JPEG costs a pass over the whole picture, however few its bytes.
	maxScans = 48
	// maxSide is beyond any panorama. Work is done a row at a time, so a row must be small.
	maxSide = 32768
)

func (f File) checkWork(limits Limits) error {
	size := fmt.Sprintf("the picture is %d x %d pixels", f.config.Width, f.config.Height)
	switch {
	case f.Pixels() == 0:
		return refuse(Damaged, "%s; save it again", size)
	case f.Pixels() > int64(limits.Megapixels)*1e6:
		return refuse(TooLarge, "%s, over the limit of %d megapixels; save it smaller (12 is plenty)", size, limits.Megapixels)
	case max(f.config.Width, f.config.Height) > maxSide:
		return refuse(TooLarge, "%s, over the limit of %d on a side; crop it", size, maxSide)
	case limits.Memory > 0 && f.Memory() > int64(limits.Memory)<<20:
		return refuse(TooLarge, "%s, and as it is saved would take over %d MB to read; save it smaller, or as a JPEG that is not progressive",
			size, limits.Memory)
	case f.format.name == jpegFormat.name && jpegScans(f.data) > maxScans:
		return refuse(TooLarge, "the JPEG is stored in more than %d passes; save it again as an ordinary JPEG", maxScans)
	}
	return nil
}

// Decode returns the picture as it is stored: see [File.Turn]. Its error is a *Refusal.
func (f File) Decode() (image.Image, error) {
	// The last large picture would lie until the heap had doubled, and then leave a gap too small for this one.
	const large = 32 << 20
	if f.Memory() > large {
		debug.FreeOSMemory()
	}
	picture, err := f.format.decode(bytes.NewReader(f.data))
	if err != nil {
		return nil, f.damaged(err)
	}
	return picture, nil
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
