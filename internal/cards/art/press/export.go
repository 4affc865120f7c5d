package press

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"slices"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const dpi = 300

// Tabletop Simulator's largest sheet.
const (
	SheetColumns = 10
	SheetRows    = 7
	sheetPixels  = 4096
)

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
	Draw func(context.Context) ([]byte, error)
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
	return cardFiles(deck, bleed, ".png", func(card vec.Symbol, view vec.Box) ([]byte, error) {
		return encodePNG(vec.Raster(card.Node, view, int(view.W*dpi/art.PerInch), int(view.H*dpi/art.PerInch)))
	}), nil
}

func svgFiles(deck art.Deck, bleed bool) ([]File, error) {
	return cardFiles(deck, bleed, ".svg", func(card vec.Symbol, view vec.Box) ([]byte, error) {
		return vec.SVG(card.Node, view, art.PerInch, card.Name), nil
	}), nil
}

func cardFiles(deck art.Deck, bleed bool, extension string, render func(vec.Symbol, vec.Box) ([]byte, error)) []File {
	var files []File
	for _, face := range deck.Faces() {
		view := deck.Trim()
		if bleed {
			view = view.Grow(art.Bleed)
			face.Node = view.Path().Clip(face.Node)
		} else {
			face.Node = deck.Cut(face.Node)
		}
		files = append(files, File{art.Slug(face.Name) + extension, func(ctx context.Context) ([]byte, error) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			return render(face, view)
		}})
	}
	return files
}

// simulatorFiles have square corners, since Tabletop Simulator rounds them itself.
func simulatorFiles(deck art.Deck, bleed bool) ([]File, error) {
	if bleed {
		return nil, errors.New("a Tabletop Simulator sheet has no bleed; that is for png and svg")
	}
	faces := deck.Faces()
	back := faces[len(faces)-1].Node
	scale := min(sheetPixels/SheetColumns/deck.Width, sheetPixels/SheetRows/art.Height)
	cell := image.Pt(int(deck.Width*scale), int(art.Height*scale))
	sheet := func(ctx context.Context) ([]byte, error) {
		canvas := image.NewRGBA(image.Rect(0, 0, SheetColumns*cell.X, SheetRows*cell.Y))
		draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
		for slot, face := range faces {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if face.Name == art.Back { // the last slot is what others see of a card in a hand
				slot = SheetColumns*SheetRows - 1
			}
			card := vec.Raster(face.Node, deck.Trim(), cell.X, cell.Y)
			draw.Draw(canvas, card.Rect.Add(image.Pt(slot%SheetColumns*cell.X, slot/SheetColumns*cell.Y)), card, image.Point{}, draw.Src)
		}
		return encodePNG(canvas)
	}
	return []File{{"sheet.png", sheet}, {"back.png", func(context.Context) ([]byte, error) {
		return encodePNG(vec.Raster(back, deck.Trim(), 2*cell.X, 2*cell.Y))
	}}}, nil
}

// encodePNG also records the resolution, without which a shop's software takes it to be 72 dpi.
func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return nil, err
	}
	const afterHeader, perMetre, inMetres = 33, dpi * 10000 / 254, 1
	order := binary.BigEndian
	chunk := append(order.AppendUint32(order.AppendUint32([]byte("pHYs"), perMetre), perMetre), inMetres)
	return slices.Concat(file.Bytes()[:afterHeader], order.AppendUint32(nil, uint32(len(chunk)-len("pHYs"))),
		order.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), file.Bytes()[afterHeader:]), nil
}
