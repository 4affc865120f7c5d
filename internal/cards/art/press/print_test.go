package press

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/cards/scan"
)

// tolerance is in millimetres, as is every measure in these tests.
const tolerance = 0.2

// poppler runs one of Poppler's tools on a PDF, and fails if it has anything to say about the file.
func poppler(t *testing.T, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is missing; it is in poppler-utils", tool)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), tool, append(args, "-")...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", tool, err, &complaints)
	}
	return out
}

// proof is a page as Poppler renders it, in greys.
type proof struct {
	*image.Gray
	perMM float64
}

func render(t *testing.T, pdf []byte, page int, perMM float64) proof {
	t.Helper()
	number := strconv.Itoa(page)
	file := poppler(t, pdf, "pdftoppm", "-gray", "-f", number, "-l", number, "-r", fmt.Sprint(perMM*25.4))
	var width, height int
	if _, err := fmt.Fscanf(bytes.NewReader(file), "P5\n%d %d", &width, &height); err != nil {
		t.Fatal(err)
	}
	return proof{&image.Gray{Pix: file[len(file)-width*height:], Stride: width, Rect: image.Rect(0, 0, width, height)}, perMM}
}

func (p proof) at(x, y float64) uint8 { return p.GrayAt(int(x*p.perMM), int(y*p.perMM)).Y }

// lines finds the middles of the dark lines that a walk crosses, from 0 to length.
func (p proof) lines(length float64, shade func(along float64) uint8) (middles []float64) {
	start := -1.0
	for i := 0.5; i < length*p.perMM-1; i++ {
		if dark := shade(i/p.perMM) < 140; dark && start < 0 {
			start = i
		} else if !dark && start >= 0 {
			middles, start = append(middles, (start+i-1)/2/p.perMM), -1
		}
	}
	return middles
}

// matrices gives the middle of each Matrix on the page, by card.
func (p proof) matrices(t *testing.T) map[string][]vec.Point {
	t.Helper()
	found := map[string][]vec.Point{}
	for _, card := range scan.Find(p.Gray).Cards {
		a, b := card.Matrix[0], card.Matrix[2]
		if side := math.Hypot(a[0]-b[0], a[1]-b[1]) / math.Sqrt2 / p.perMM; math.Abs(side-12) > 0.3 {
			t.Errorf("the Matrix of %s is %.2f mm wide", card.Card, side)
		}
		found[card.Card] = append(found[card.Card], vec.Point{X: (a[0] + b[0]) / 2 / p.perMM, Y: (a[1] + b[1]) / 2 / p.perMM})
	}
	return found
}

func printed(t *testing.T, design *theme.Theme, p Printing) vec.Document {
	t.Helper()
	doc, err := Print(design, p)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// firstSheet is a PDF of the first page and its backs.
func firstSheet(t *testing.T, deck string, p Printing) []byte {
	t.Helper()
	doc := printed(t, theme.Default(deck), p)
	doc.Pages = doc.Pages[:2]
	return doc.PDF()
}

func TestEveryPrintedCardScans(t *testing.T) {
	t.Parallel()
	for _, deck := range []string{theme.NoGame, theme.Nockwood} {
		doc := printed(t, theme.Default(deck), Printing{NoBacks: true})
		pdf := doc.PDF()
		var read []string
		for page := range doc.Pages {
			for card, places := range render(t, pdf, page+1, 5).matrices(t) {
				read = append(read, slices.Repeat([]string{card}, len(places))...)
			}
		}
		want := art.New(theme.Default(deck)).Cards()
		if slices.Sort(read); !slices.Equal(read, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: read %v", deck, read)
		}
	}
}

var formats = []struct {
	paper, size                   string
	pageWidth, pageHeight, across float64
}{
	{"a4", "poker", 297, 210, 63.5},
	{"a4", "bridge", 297, 210, 57.15},
	{"letter", "poker", 279.4, 215.9, 63.5},
	{"letter", "bridge", 279.4, 215.9, 57.15},
}

func TestSheetsMeasureRight(t *testing.T) {
	t.Parallel()
	for _, f := range formats {
		t.Run(f.paper+" "+f.size, func(t *testing.T) {
			pdf := firstSheet(t, theme.NoGame, Printing{Stock: Stock{Size: f.size}, Paper: f.paper})
			page := render(t, pdf, 1, 12)
			left, top, right, bottom := trimBox(t, pdf, f.pageHeight)

			// The cuts are where the marks in the margin say, as someone with a ruler would find them.
			xs := page.lines(f.pageWidth, func(x float64) uint8 { return page.at(x, bottom+2.8) })
			ys := page.lines(bottom+1, func(y float64) uint8 { return page.at(left-2.2, y) })
			if len(xs) != 2*columns || len(ys) != 2*rows {
				t.Fatalf("marks at %.1f across and %.1f down", xs, ys)
			}
			for i := range columns {
				measures(t, "a card's width", xs[2*i+1]-xs[2*i], f.across)
			}
			for i := range rows {
				measures(t, "a card's height", ys[2*i+1]-ys[2*i], 88.9)
			}
			for i, edge := range []float64{xs[0], ys[0], xs[len(xs)-1], ys[len(ys)-1]} {
				measures(t, "the TrimBox", []float64{left, top, right, bottom}[i], edge)
			}

			ticks := page.lines(f.pageWidth, func(x float64) uint8 { return page.at(x, bottom+7.2) })
			measures(t, "the ruler", ticks[10]-ticks[0], 100)
			marksSurviveCutting(t, page, xs, ys)
			rimIsBlank(t, page, f.pageWidth, f.pageHeight)
			rimIsBlank(t, render(t, pdf, 2, 4), f.pageWidth, f.pageHeight)
		})
	}
}

func measures(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %.2f mm, not %.2f", what, got, want)
	}
}

func trimBox(t *testing.T, pdf []byte, pageHeight float64) (left, top, right, bottom float64) {
	t.Helper()
	_, box, _ := strings.Cut(string(poppler(t, pdf, "pdfinfo", "-box")), "TrimBox:")
	if _, err := fmt.Sscan(box, &left, &bottom, &right, &top); err != nil {
		t.Fatal(err)
	}
	const point = 25.4 / 72
	return left * point, pageHeight - top*point, right * point, pageHeight - bottom*point
}

// marksSurviveCutting looks only inside each card, for that is all that is left once the other cuts
// are made: both marks must still show at each corner, by their white casing on these dark cards.
func marksSurviveCutting(t *testing.T, page proof, xs, ys []float64) {
	t.Helper()
	inward := func(i int) float64 { return float64(1 - i%2*2) }
	shows := func(x, y, dx, dy float64) bool {
		return max(page.at(x+0.1*dx, y+0.1*dy), page.at(x+0.18*dx, y+0.18*dy)) > 160
	}
	for i, x := range xs {
		for j, y := range ys {
			if !shows(x+1.5*inward(i), y, 0, inward(j)) || !shows(x, y+1.5*inward(j), inward(i), 0) {
				t.Errorf("the corner at %.1f, %.1f loses a mark to the first cut", x, y)
			}
		}
	}
}

func rimIsBlank(t *testing.T, page proof, width, height float64) {
	t.Helper()
	const rim = 5.6
	for i, shade := range page.Pix {
		x, y := float64(i%page.Stride)/page.perMM, float64(i/page.Stride)/page.perMM
		if shade != 255 && min(x, y, width-x, height-y) < rim {
			t.Fatalf("there is ink at %.1f, %.1f, where a reader would shrink the page to print it", x, y)
		}
	}
}

func TestReadersAreAskedNotToShrink(t *testing.T) {
	if pdf := firstSheet(t, theme.Nockwood, Printing{}); !bytes.Contains(pdf, []byte("/PrintScaling /None /Duplex /DuplexFlipShortEdge")) {
		t.Error("the viewer preferences are missing")
	}
}

func TestBacksLineUpAndCanBeNudged(t *testing.T) {
	t.Parallel()
	for i, f := range formats {
		nudge := vec.Point{X: 1.5 * float64(i), Y: -0.7 * float64(i)}
		doc := printed(t, theme.Default(theme.NoGame), Printing{Stock: Stock{Size: f.size}, Paper: f.paper, OffsetX: nudge.X, OffsetY: nudge.Y, NoRules: true})
		// The last sheet is not full, so a back on the wrong side of it would have no front.
		doc.Pages = doc.Pages[len(doc.Pages)-2:]
		pdf := doc.PDF()
		fronts, backs := render(t, pdf, 1, 8).matrices(t), render(t, pdf, 2, 8).matrices(t)["DB"]
		if len(fronts) != 7 || len(backs) != 7 {
			t.Fatalf("%+v: %d fronts and %d backs", f, len(fronts), len(backs))
		}
		offCentre := f.across/2 - (matrix.Inset+matrix.Size/2)/mm
		for card, at := range fronts {
			want := vec.Point{X: f.pageWidth - (at[0].X - offCentre) + offCentre + nudge.X, Y: at[0].Y + nudge.Y}
			if !slices.ContainsFunc(backs, func(b vec.Point) bool { return math.Abs(b.X-want.X) < tolerance && math.Abs(b.Y-want.Y) < tolerance }) {
				t.Errorf("%+v: %s wants its back at %.2f, and they are at %.2f", f, card, want, backs)
			}
		}
	}
}

func TestTheMatrixHasNoSeams(t *testing.T) {
	// At this resolution no cell's edge falls between pixels, which is when seams show.
	page := render(t, firstSheet(t, theme.Nockwood, Printing{}), 1, 7.3)
	const border = 12.0 / 2 * 6 / 7 // from the middle of the Matrix to the middle of its border
	found := page.matrices(t)
	for card, at := range found {
		for along := -border; along <= border; along += 0.05 {
			if shade := max(page.at(at[0].X+along, at[0].Y-border), page.at(at[0].X-border, at[0].Y+along)); shade > 0 {
				t.Fatalf("the border of %s is broken by a shade of %d", card, shade)
			}
		}
	}
	if len(found) != columns*rows {
		t.Errorf("looked at %d cards", len(found))
	}
}

func TestPaperShowsWhatTheScreenDoes(t *testing.T) {
	doc := printed(t, withPicture(t), Printing{})
	doc.Pages = doc.Pages[2:3]
	page := render(t, doc.PDF(), 1, 3)
	whole := vec.Box{W: doc.Width, H: doc.Height}
	ours := vec.Raster(vec.Group{whole.Path().Fill(vec.White), doc.Pages[0].Node}, whole, 297*3, 210*3)
	difference := 0.0
	for i := range 297 * 3 * 210 * 3 {
		x, y := i%(297*3), i/(297*3)
		grey, _, _, _ := color.GrayModel.Convert(ours.At(x, y)).RGBA()
		difference += math.Abs(float64(grey>>8)-float64(page.GrayAt(x, y).Y)) / (297 * 3 * 210 * 3)
	}
	if difference > 4 {
		t.Errorf("the two renderings differ by %.1f shades a pixel", difference)
	}
}

// withPicture has a MID that is dark above and pale below, so that it would show upside down.
func withPicture(t *testing.T) *theme.Theme {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, &image.Gray{Pix: []byte{20, 20, 240, 240}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}); err != nil {
		t.Fatal(err)
	}
	spec := theme.Default(theme.NoGame).Spec
	spec.Mid = &theme.LookSpec{Name: "Dusk", Colour: "gray", Image: "dusk.png"}
	design, err := theme.Compile(spec, fstest.MapFS{"dusk.png": {Data: file.Bytes()}})
	if err != nil {
		t.Fatal(err)
	}
	return design
}

func TestLowInkUsesUnderHalf(t *testing.T) {
	ink := func(design *theme.Theme, low bool) (sum float64) {
		doc := printed(t, design, Printing{Stock: Stock{LowInk: low}})
		whole := vec.Box{W: doc.Width, H: doc.Height}
		for _, page := range doc.Pages {
			for _, channel := range vec.Raster(vec.Group{whole.Path().Fill(vec.White), page.Node}, whole, 150, 105).Pix {
				sum += float64(255 - channel)
			}
		}
		return sum
	}
	for _, design := range []*theme.Theme{theme.Default(theme.NoGame), theme.Default(theme.Nockwood)} {
		if share := ink(design, true) / ink(design, false); share > 0.5 {
			t.Errorf("%s: low ink takes %.0f%%", design.ID, 100*share)
		}
	}
}

func TestBadPrintingIsRefused(t *testing.T) {
	for want, p := range map[string]Printing{
		`unknown paper "a3"`:        {Paper: "a3"},
		`unknown card size "tarot"`: {Stock: Stock{Size: "tarot"}},
		"8 mm at most":              {OffsetY: -8.1},
		"at most":                   {OffsetX: math.NaN()},
	} {
		if _, err := Print(theme.Default(theme.NoGame), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
