package cli

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"
)

func TestCards(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"LN1 MN1 HN1", 0, "LN1 MN1 HN1: Phase Chord\n"},
		{"ln1,mn1 --hand 3", 0, "Phase Chord  LN1 MN1 + HN1"},
		{"LN1 MN1 HN1 --json --hand 3", 0, `"ways": "12"`},
		{"MT2", 0, "The Transition into Quadrant 2"},
		{"Di/Co Di/He --out pair.svg", 0, "Wrote pair.svg"},
		{"LF4 LM/ MS --out scale.PNG --theme monotone --printed", 0, "Split Harmonic Scale"},
		{"LN1M", 1, "LN1H"},
		{"LN1 --hand 56", 2, "1 to 55 cards"},
		{"LN1 --out card.gif", 2, ".svg or .png"},
		{"LN1 --theme suits", 2, "add --out"},
		{"LN1 --theme tavern --out card.svg", 1, "a theme for nockwood"},
	} {
		var out bytes.Buffer
		status := Run(t.Context(), strings.Fields("cards "+c.line), Streams{Out: &out, Err: &out})
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: got status %d and %.400q, want %d and %q", c.line, status, &out, c.status, c.want)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 2 {
		t.Errorf("wrote %v", files)
	}
	file, _ := os.ReadFile("scale.PNG")
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width < 2*size.Height {
		t.Errorf("three cards in a row are %d by %d: %v", size.Width, size.Height, err)
	}
}
