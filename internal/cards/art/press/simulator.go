package press

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// Tabletop Simulator's largest sheet.
const (
	SheetColumns = 10
	SheetRows    = 7
	sheetPixels  = 4096
)

// simulatorFiles have square corners, since Tabletop Simulator rounds them itself.
func simulatorFiles(deck art.Deck, bleed bool) ([]File, error) {
	if bleed {
		return nil, errors.New("a Tabletop Simulator sheet has no bleed; that is for png and svg")
	}
	faces := deck.Faces()
	back := faces[len(faces)-1].Node
	scale := min(sheetPixels/SheetColumns/deck.Width, sheetPixels/SheetRows/art.Height)
	sheet := simulatorSheet{trim: deck.Trim(), cell: image.Pt(int(deck.Width*scale), int(art.Height*scale))}
	for slot, face := range faces[:len(faces)-1] {
		sheet.slots[slot/SheetColumns][slot%SheetColumns] = face.Node
	}
	// The last slot is what others see of a card in a hand.
	sheet.slots[SheetRows-1][SheetColumns-1] = back
	return []File{
		{"sheet.png", func(w io.Writer) error {
			fresh := sheet
			return encodePNG(w, &fresh)
		}},
		{"back.png", func(w io.Writer) error {
			return encodePNG(w, vec.Raster(back, sheet.trim, 2*sheet.cell.X, 2*sheet.cell.Y))
		}},
	}, nil
}

// simulatorSheet is a picture to be read from the top down. It holds the pixels
// of one row of cards at a time, where the whole would take 64 MB.
type simulatorSheet struct {
	slots [SheetRows][SheetColumns]vec.Node
	trim  vec.Box
	cell  image.Point

	row   image.RGBA
	pixel color.RGBA
}

func (*simulatorSheet) ColorModel() color.Model { return color.RGBAModel }

func (*simulatorSheet) Opaque() bool { return true }

func (s *simulatorSheet) Bounds() image.Rectangle {
	return image.Rect(0, 0, SheetColumns*s.cell.X, SheetRows*s.cell.Y)
}

// At returns a colour that holds until the next call, which saves an allocation for each pixel.
func (s *simulatorSheet) At(x, y int) color.Color {
	if !image.Pt(x, y).In(s.row.Rect) {
		s.drawRow(y / s.cell.Y)
	}
	s.pixel = s.row.RGBAAt(x, y)
	return &s.pixel
}

func (s *simulatorSheet) drawRow(row int) {
	s.row = *image.NewRGBA(image.Rect(0, row*s.cell.Y, SheetColumns*s.cell.X, (row+1)*s.cell.Y))
	draw.Draw(&s.row, s.row.Rect, image.White, image.Point{}, draw.Src)
	for column, face := range s.slots[row] {
		if face != nil {
			card := vec.Raster(face, s.trim, s.cell.X, s.cell.Y)
			draw.Draw(&s.row, card.Rect.Add(image.Pt(column*s.cell.X, row*s.cell.Y)), card, image.Point{}, draw.Over)
		}
	}
}
