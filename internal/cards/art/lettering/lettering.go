// Package lettering turns text into outlines, so that it looks the same on every device.
// The typefaces are Latin subsets of Barlow, by the Barlow Project Authors, under the licence in OFL.txt.
package lettering

import (
	_ "embed" // the typefaces
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

var (
	//go:embed BarlowCondensed-Bold.ttf
	displayFile []byte
	//go:embed Barlow-Medium.ttf
	bodyFile []byte

	display = typeface(displayFile)
	body    = typeface(bodyFile)
)

func typeface(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		f, err := sfnt.Parse(file)
		if err != nil {
			panic("lettering: an embedded typeface is damaged: " + err.Error())
		}
		return f
	})
}

const (
	// CapHeight is the height of a capital, as a share of the size.
	CapHeight = 0.7
	// em is the size at which outlines are kept: there, all their coordinates are short numbers.
	em = 1000
)

// Style is a way to set text.
type Style struct {
	Display  bool // condensed and bold, rather than for reading
	Size     float64
	Tracking float64 // extra space between letters, as a share of the size
	MaxWidth float64 // if set, longer text is narrowed to fit
	Colour   vec.Colour
}

// Left sets text with its baseline starting at (x, y).
func (s Style) Left(text string, x, y float64) vec.Node { return s.set(text, x, y, 0) }

// Centred sets text with the middle of its baseline at (x, y).
func (s Style) Centred(text string, x, y float64) vec.Node { return s.set(text, x, y, 0.5) }

// Right sets text with its baseline ending at (x, y).
func (s Style) Right(text string, x, y float64) vec.Node { return s.set(text, x, y, 1) }

// Width is the length of the text's baseline, before any narrowing.
func (s Style) Width(text string) float64 {
	return s.layOut(text, func(sfnt.GlyphIndex, float64) {}) * s.Size / em
}

// Wrap breaks text at spaces into lines of at most the given width.
func (s Style) Wrap(text string, width float64) []string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && s.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// CanSet reports whether the typefaces have every character of the text.
func CanSet(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := body().GlyphIndex(nil, r)
		return err != nil || glyph == 0
	})
}

func (s Style) font() *sfnt.Font {
	if s.Display {
		return display()
	}
	return body()
}

func (s Style) set(text string, x, y, anchor float64) vec.Node {
	var path vec.Path
	var buffer sfnt.Buffer
	width := s.layOut(text, func(glyph sfnt.GlyphIndex, at float64) {
		if segments, err := s.font().LoadGlyph(&buffer, glyph, fixed.I(em), nil); err == nil {
			path = appendGlyph(path, segments, at)
		}
	})
	across := s.Size / em
	if s.MaxWidth > 0 && width*across > s.MaxWidth {
		across = s.MaxWidth / width
	}
	return vec.Transform{across, 0, 0, s.Size / em, x - anchor*width*across, y}.Draw(path.Fill(s.Colour))
}

// layOut visits each glyph with its place on the baseline, and returns the whole length.
// A glyph or a kerning pair that the typeface lacks counts as zero.
func (s Style) layOut(text string, visit func(glyph sfnt.GlyphIndex, at float64)) float64 {
	f, at := s.font(), 0.0
	var buffer sfnt.Buffer
	var previous sfnt.GlyphIndex
	for i, r := range text {
		glyph, _ := f.GlyphIndex(&buffer, r)
		if i > 0 {
			kern, _ := f.Kern(&buffer, previous, glyph, fixed.I(em), font.HintingNone)
			at += float64(kern.Round()) + s.Tracking*em
		}
		visit(glyph, at)
		advance, _ := f.GlyphAdvance(&buffer, glyph, fixed.I(em), font.HintingNone)
		at, previous = at+float64(advance.Round()), glyph
	}
	return at
}

func appendGlyph(path vec.Path, segments sfnt.Segments, at float64) vec.Path {
	for _, s := range segments {
		point := func(i int) vec.Point {
			return vec.Point{X: at + float64(s.Args[i].X.Round()), Y: float64(s.Args[i].Y.Round())}
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(point(0).X, point(0).Y)
		case sfnt.SegmentOpLineTo:
			path.LineTo(point(0).X, point(0).Y)
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(point(0), point(1))
		case sfnt.SegmentOpCubeTo:
			path.CubicTo(point(0), point(1), point(2))
		}
	}
	return path
}
