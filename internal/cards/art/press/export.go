package press

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const dpi = 300

// Exporting says how to export a deck.
type Exporting struct {
	Stock
	// Format is png, the default, svg or tts.
	Format string `json:"format"`
	// Bleed gives square corners and an eighth of an inch more ground all round, as print shops ask.
	Bleed bool `json:"bleed"`
}

// File is one file of an export, which is drawn when it is asked for.
type File struct {
	Name string
	// Write draws the file piece by piece, and stops when w fails.
	Write func(w io.Writer) error
}

// Draw returns the whole file.
func (f File) Draw(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := f.Write(&file)
	return file.Bytes(), err
}

// Export lists a deck's files: one for each card and one for the back, or else a sheet and the back.
func Export(t *theme.Theme, e Exporting) ([]File, error) {
	deck, err := e.deck(t)
	if err != nil {
		return nil, err
	}
	list, err := choose("format", cmp.Or(e.Format, "png"), map[string]func(art.Deck, bool) ([]File, error){
		"png": pngFiles, "svg": svgFiles, "tts": simulatorFiles,
	})
	if err != nil {
		return nil, err
	}
	return list(deck, e.Bleed)
}

func pngFiles(deck art.Deck, bleed bool) ([]File, error) {
	return cardFiles(deck, bleed, ".png", func(w io.Writer, card vec.Symbol, view vec.Box) error {
		return encodePNG(w, vec.Raster(card.Node, view, int(view.W*dpi/art.PerInch), int(view.H*dpi/art.PerInch)))
	}), nil
}

func svgFiles(deck art.Deck, bleed bool) ([]File, error) {
	return cardFiles(deck, bleed, ".svg", func(w io.Writer, card vec.Symbol, view vec.Box) error {
		_, err := w.Write(vec.SVG(card.Node, view, art.PerInch, card.Name))
		return err
	}), nil
}

func cardFiles(deck art.Deck, bleed bool, extension string, render func(io.Writer, vec.Symbol, vec.Box) error) []File {
	var files []File
	for _, face := range deck.Faces() {
		view := deck.Trim()
		if bleed {
			view = view.Grow(art.Bleed)
			face.Node = view.Path().Clip(face.Node)
		} else {
			face.Node = deck.Cut(face.Node)
		}
		files = append(files, File{art.Slug(face.Name) + extension, func(w io.Writer) error { return render(w, face, view) }})
	}
	return files
}

// encodePNG also records the resolution, without which a shop's software takes it to be 72 dpi.
func encodePNG(w io.Writer, picture image.Image) error {
	const afterHeader, perMetre, inMetres = 33, dpi * 10000 / 254, 1
	order := binary.BigEndian
	chunk := append(order.AppendUint32(order.AppendUint32([]byte("pHYs"), perMetre), perMetre), inMetres)
	chunk = slices.Concat(order.AppendUint32(nil, uint32(len(chunk)-len("pHYs"))), order.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
	return png.Encode(&inserter{w, afterHeader, chunk}, picture)
}

// inserter adds some bytes to a stream, after so many of the stream's own.
type inserter struct {
	w     io.Writer
	after int
	extra []byte
}

func (i *inserter) Write(p []byte) (int, error) {
	out := p
	if 0 <= i.after && i.after < len(p) {
		out = slices.Concat(p[:i.after], i.extra, p[i.after:])
	}
	i.after -= len(p)
	if _, err := i.w.Write(out); err != nil {
		return 0, err
	}
	return len(p), nil
}
