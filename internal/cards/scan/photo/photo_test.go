package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var testLimits = Limits{Megabytes: 1, Megapixels: 1, Memory: 3}

func decode(r io.Reader) (*image.Gray, error) {
	file, err := Read(r, testLimits)
	if err != nil {
		return nil, err
	}
	return file.Decode()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// sketch tells a picture by the shade of each square of 16 pixels.
func sketch(t *testing.T, file []byte) string {
	t.Helper()
	picture, err := decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for y := 8; y < picture.Rect.Dy(); y += 16 {
		var row []byte
		for x := 8; x < picture.Rect.Dx(); x += 16 {
			row = append(row, "abcdef"[(int(picture.GrayAt(x, y).Y)+25)/51])
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

// squares is sketched as abc/def.
func squares(picture draw.Image) image.Image {
	for i := range 6 {
		square := image.Rect(0, 0, 16, 16).Add(image.Pt(i%3*16, i/3*16))
		draw.Draw(picture, square, image.NewUniform(color.Gray{uint8(51 * i)}), image.Point{}, draw.Src)
	}
	return picture
}

var frame = image.Rect(0, 0, 48, 32)

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.Bytes()
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, picture, nil))
	return file.Bytes()
}

func exif(order binary.AppendByteOrder, orientation uint16) []byte {
	tiff := []byte("MM")
	if order == binary.LittleEndian {
		tiff = []byte("II")
	}
	tiff = order.AppendUint32(order.AppendUint16(tiff, 42), 8)
	tiff = order.AppendUint16(tiff, 2)
	for _, entry := range [][2]uint16{{0x0100, 3}, {0x0112, orientation}} {
		tiff = order.AppendUint32(order.AppendUint16(order.AppendUint16(tiff, entry[0]), 3), 1)
		tiff = order.AppendUint16(order.AppendUint16(tiff, entry[1]), 0)
	}
	return append(tiff, 0, 0, 0, 0)
}

func jpegWith(file, exif []byte) []byte {
	app1 := func(content string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(content)+2)), content...)
	}
	return slices.Concat(file[:2], app1("other data first"), app1("Exif\x00\x00"+string(exif)), file[2:])
}

func pngWith(file, exif []byte) []byte {
	const afterHeader = 33
	chunk := append([]byte("eXIf"), exif...)
	return slices.Concat(file[:afterHeader], binary.BigEndian.AppendUint32(nil, uint32(len(exif))),
		binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), file[afterHeader:])
}

func webpWith(file, exif []byte) []byte {
	const extended = "WEBPVP8X\x0a\x00\x00\x00\x08\x00\x00\x00\x1f\x00\x00\x0f\x00\x00" // has EXIF; 32 x 16
	body := slices.Concat([]byte(extended), file[12:], binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(exif))), exif)
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
}

func sample(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func TestEveryExifOrientationIsUndone(t *testing.T) {
	picture := squares(image.NewRGBA(frame))
	shown := []string{"abc/def", "abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad", "abc/def"}
	for orientation, want := range shown {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			data := exif(order, uint16(orientation))
			for name, file := range map[string][]byte{"JPEG": jpegWith(asJPEG(picture), data), "PNG": pngWith(asPNG(picture), data)} {
				if got := sketch(t, file); got != want {
					t.Errorf("%s, %v, orientation %d: got %s, want %s", name, order, orientation, got, want)
				}
			}
		}
	}
}

func TestPicturesAsPeopleSaveThem(t *testing.T) {
	greys := color.Palette{}
	for i := range 6 {
		greys = append(greys, color.Gray{uint8(51 * i)})
	}
	plain := asJPEG(squares(image.NewGray(frame)))
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"grey JPEG":               {plain, "abc/def"},
		"JPEG, then video":        {slices.Concat(plain, bytes.Repeat([]byte("\xff\xda\x00\x02"), 500)), "abc/def"},
		"JPEG, broken EXIF":       {jpegWith(plain, []byte("MM\x00*\xff\xff\xff\xff")), "abc/def"},
		"JPEG with no end marker": {plain[:len(plain)-2], "abc/def"},
		"JPEG with half of one":   {plain[:len(plain)-1], "abc/def"},
		"progressive JPEG":        {sample("progressive.jpg"), "af"},
		"16-bit PNG":              {asPNG(squares(image.NewRGBA64(frame))), "abc/def"},
		"PNG with palette":        {asPNG(squares(image.NewPaletted(frame, greys))), "abc/def"},
		"transparent PNG":         {asPNG(image.NewNRGBA(frame)), "fff/fff"},
		"lossy WebP":              {sample("lossy.webp"), "af"},
		"lossless WebP":           {sample("lossless.webp"), "af"},
		"WebP with EXIF":          {webpWith(sample("lossless.webp"), exif(binary.LittleEndian, 8)), "f/a"},
	} {
		if got := sketch(t, c.file); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestRefusalsNameTheCause(t *testing.T) {
	plain := asJPEG(squares(image.NewGray(frame)))
	manyScans := slices.Concat(plain[:len(plain)-2], bytes.Repeat([]byte("\xff\xda\x00\x02"), 100), []byte("\xff\xd9"))
	for _, c := range []struct {
		file  io.Reader
		cause Cause
		words string
	}{
		{strings.NewReader(""), Damaged, "empty"},
		{strings.NewReader("LN1 LP1"), Unsupported, "not a JPEG, PNG or WebP"},
		{strings.NewReader("\x00\x00\x00\x18ftypheic"), Unsupported, "Most Compatible"},
		{strings.NewReader("\x00\x00\x00\x18ftypmif1"), Unsupported, "HEIC"},
		{strings.NewReader("\x00\x00\x00\x18ftypavif"), Unsupported, "AVIF"},
		{strings.NewReader("\x00\x00\x00\x14ftypqt  "), Unsupported, "video"},
		{strings.NewReader("%PDF-1.4"), Unsupported, "PDF"},
		{bytes.NewReader(plain[:len(plain)-20]), Damaged, "cut short"},
		{bytes.NewReader(plain[:30]), Damaged, "JPEG"},
		{bytes.NewReader(manyScans), TooLarge, "passes"},
		// The header is enough: nothing is decoded.
		{bytes.NewReader(asPNG(image.NewGray(image.Rect(0, 0, 1001, 1000)))[:60]), TooLarge, "1001 x 1000 pixels"},
		{bytes.NewReader(asPNG(image.NewGray(image.Rect(0, 0, 40_000, 1)))), TooLarge, "32768 on a side"},
		{bytes.NewReader(asPNG(image.NewRGBA64(image.Rect(0, 0, 600, 600)))), TooLarge, "over 3 MB to read"},
		{io.MultiReader(bytes.NewReader(plain), endless{}), TooLarge, "1 MB"},
	} {
		_, err := decode(c.file)
		if r, ok := errors.AsType[*Refusal](err); !ok || r.Cause != c.cause || !strings.Contains(r.Error(), c.words) {
			t.Errorf("got %v, want cause %d and %q", err, c.cause, c.words)
		}
	}
}

func TestMemoryCoversWhatDecodingTakes(t *testing.T) {
	large := image.Rect(0, 0, 1000, 1000)
	for name, data := range map[string][]byte{
		"grey PNG": asPNG(image.NewGray(large)), "PNG": asPNG(image.NewNRGBA(large)), "16-bit PNG": asPNG(image.NewRGBA64(large)),
		"JPEG": jpegWith(asJPEG(image.NewRGBA(large)), exif(binary.BigEndian, 6)),
	} {
		file := must(Read(bytes.NewReader(data), Limits{Megabytes: 1, Megapixels: 1}))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		must(file.Decode())
		runtime.ReadMemStats(&after)
		if took := int64(after.TotalAlloc - before.TotalAlloc); took > file.Memory() || took < file.Memory()/4 {
			t.Errorf("%s took %d bytes, and Memory says %d", name, took, file.Memory())
		}
	}
}

func TestDamagedFilesAreReadOrRefused(t *testing.T) {
	random, turned := rand.New(rand.NewPCG(1, 1)), exif(binary.BigEndian, 6)
	picture := squares(image.NewRGBA(frame))
	for _, whole := range [][]byte{jpegWith(asJPEG(picture), turned), pngWith(asPNG(picture), turned), webpWith(sample("lossy.webp"), turned)} {
		for range 500 {
			file := slices.Clone(whole[:len(whole)-random.IntN(2)*random.IntN(len(whole))])
			file[random.IntN(min(len(file), 100))] = byte(random.IntN(256))
			if _, err := decode(bytes.NewReader(file)); err != nil && !errors.As(err, new(*Refusal)) {
				t.Fatalf("%x: %v", file, err)
			}
		}
	}
}
