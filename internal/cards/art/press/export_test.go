package press

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/cards/scan"
)

func exported(t *testing.T, deck string, e Exporting, name string) []byte {
	t.Helper()
	files, err := Export(theme.Default(deck), e)
	i := slices.IndexFunc(files, func(f File) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("no %s among %d files: %v", name, len(files), err)
	}
	data, err := files[i].Draw(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPNGsAreAsPrintShopsAsk(t *testing.T) {
	for bleed, size := range map[bool]image.Point{false: {750, 1050}, true: {825, 1125}} {
		file := exported(t, theme.NoGame, Exporting{Bleed: bleed}, "LM.png")
		picture := decode(t, file)
		_, _, _, alpha := picture.At(0, 0).RGBA()
		if picture.Bounds().Size() != size || (alpha == 0xffff) != bleed {
			t.Errorf("bleed %t: size %v, and a corner's alpha is %d", bleed, picture.Bounds().Size(), alpha)
		}
		if !bytes.Contains(file[:60], []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
			t.Error("the file does not say 11811 pixels a metre")
		}
	}
}

// Outside the safe area there may be ground, but no lettering, Matrix or symbol.
func TestAllThatMattersIsInsideTheSafeArea(t *testing.T) {
	t.Parallel()
	for _, design := range []*theme.Theme{theme.Default(theme.NoGame), theme.Default(theme.Nockwood)} {
		important := []vec.Colour{vec.White, vec.Black, design.Ink}
		for _, suit := range design.Suits {
			important = append(important, suit.Colour)
		}
		for _, width := range cardWidths {
			deck := art.Deck{Theme: design, Width: width}
			view := deck.Trim().Grow(art.Bleed)
			for _, face := range deck.Faces() {
				picture := vec.Raster(face.Node, view, int(view.W), int(view.H))
				safe := picture.Rect.Inset(2 * art.Bleed)
				for i := range len(picture.Pix) / 4 {
					at, p := image.Pt(i%picture.Rect.Dx(), i/picture.Rect.Dx()), picture.Pix[4*i:]
					if !at.In(safe) && (p[3] < 255 || slices.Contains(important, vec.Colour{R: p[0], G: p[1], B: p[2]})) {
						t.Fatalf("%s, %v wide, has %v at %v", face.Name, width, p[:4], at)
					}
				}
			}
		}
	}
}

func TestSVGsHaveTheirTrueSize(t *testing.T) {
	var svg struct {
		Width  string `xml:"width,attr"`
		Height string `xml:"height,attr"`
		Title  string `xml:"title"`
	}
	err := xml.Unmarshal(exported(t, theme.Nockwood, Exporting{Format: "SVG", Bleed: true}, "Di-Co.svg"), &svg)
	if err != nil || svg.Width != "2.75in" || svg.Height != "3.75in" || svg.Title != "Di/Co" {
		t.Errorf("got %+v, %v", svg, err)
	}
}

func TestSimulatorSheetHasTheDeckInOrderAndTheHiddenFaceLast(t *testing.T) {
	t.Parallel()
	sheet := decode(t, exported(t, theme.NoGame, Exporting{Format: "tts"}, "sheet.png"))
	size := sheet.Bounds().Size()
	if max(size.X, size.Y) > 4096 || size.X%10 != 0 || size.Y%7 != 0 {
		t.Errorf("the sheet is %v", size)
	}
	slots := make([]string, 70)
	for _, card := range scan.Find(sheet).Cards {
		slots[int(card.Matrix[0][1])/(size.Y/7)*10+int(card.Matrix[0][0])/(size.X/10)] = card.Card
	}
	want := slices.Concat(art.New(theme.Default(theme.NoGame)).Cards(), make([]string, 14), []string{"DB"})
	if !slices.Equal(slots, want) {
		t.Errorf("the slots hold %q", slots)
	}
}
