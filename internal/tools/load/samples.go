package load

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math"
	"math/rand/v2"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/library"
)

// The kinds of pixel in a PNG: its depth and colour type.
var (
	plainPixels = pixelKind{8, 2, 3}
	deepPixels  = pixelKind{16, 6, 8}
)

type pixelKind struct{ depth, colour, bytes byte }

// pngOf writes a picture with no need to hold it. Its first rows are noise, which
// does not compress, and the rest are zeros.
func pngOf(width, height int, kind pixelKind, noisyRows int) []byte {
	var pixels bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	noise := rand.NewChaCha8([32]byte{})
	for y := range height {
		var row io.Reader = zeros{}
		if y < noisyRows {
			row = noise
		}
		_, _ = packer.Write([]byte{0})
		_, _ = io.CopyN(packer, row, int64(width)*int64(kind.bytes))
	}
	_ = packer.Close()
	order, file := binary.BigEndian, []byte("\x89PNG\r\n\x1a\n")
	chunk := func(name string, data []byte) {
		named := append([]byte(name), data...)
		file = order.AppendUint32(append(order.AppendUint32(file, uint32(len(data))), named...), crc32.ChecksumIEEE(named))
	}
	chunk("IHDR", append(order.AppendUint32(order.AppendUint32(nil, uint32(width)), uint32(height)), kind.depth, kind.colour, 0, 0, 0))
	chunk("IDAT", pixels.Bytes())
	chunk("IEND", nil)
	return file
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

// themeWith is a request to the Studio, for a theme with one picture in all four places.
func themeWith(picture []byte, options string) []byte {
	look := `{"name":"Navy","colour":"navy","image":"data:image/png;base64,` + base64.StdEncoding.EncodeToString(picture) + `"}`
	return fmt.Appendf(nil, `{"theme":{"deck":"nogame","low":%[1]s,"mid":%[1]s,"high":%[1]s,"back":%[1]s},"options":{%s}}`, look, options)
}

// noisyPicture makes a theme of 6.7 MB, whose cards compress badly.
func noisyPicture() []byte { return pngOf(560, 745, plainPixels, 745) }

// themeOfManyNotes is nearly 8 MB of JSON that takes many times that once decoded.
func themeOfManyNotes() []byte {
	body := []byte(`{"theme":{"notes":{`)
	for i := 0; len(body) < 8_000_000; i++ {
		body = fmt.Appendf(body, `"%x":{},`, i)
	}
	return append(body, `"":{}}}}`...)
}

// intricateTheme has as many curves in every shape as a theme may.
func intricateTheme() []byte {
	const curves = 290
	at := func(step, radius float64) string {
		sin, cos := math.Sincos(2 * math.Pi * step / curves)
		return fmt.Sprintf(" %.2f %.2f", 50+radius*cos, 50+radius*sin)
	}
	path := "M" + at(0, 47)
	for i := range curves {
		path += "C" + at(float64(i), 50) + at(float64(i+1), 44) + at(float64(i+1), 47)
	}
	spec := theme.Default(theme.NoGame).Spec
	spec.Notes = maps.Clone(spec.Notes)
	for key := range spec.Notes {
		spec.Notes[key] = theme.NoteSpec{Path: path + "Z"}
	}
	spec.Back = &theme.LookSpec{Colour: "navy", Pattern: theme.Symbols}
	body, _ := json.Marshal(map[string]any{"theme": spec})
	return body
}

// randomRecord is a game of random moves.
func randomRecord(name string, players int) ([]byte, error) {
	g, err := library.Standard.Find(name)
	if err != nil {
		return nil, err
	}
	setup, err := g.Setup(players, nil)
	if err != nil {
		return nil, err
	}
	dice := game.NewRand(1)
	session, _ := game.NewSession(setup, dice)
	for err == nil && !session.Result().Over() {
		moves := game.Due(session.Moves())
		_, err = session.Play(moves[dice.IntN(len(moves))])
	}
	return []byte(session.Record().String()), err
}
