package theme

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// minSuitDifference is in CIEDE2000, where about 2 can just be seen side by side. Colour blindness
// is left to the shapes: no six colours on one paper are far apart for every vision.
const minSuitDifference = 10

func perceived(c vec.Colour) colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

func difference(a, b vec.Colour) float64 { return 100 * perceived(a).DistanceCIEDE2000(perceived(b)) }

func (t *Theme) checkSuitColours() Finding {
	least, first, second := math.Inf(1), "", ""
	for i, suit := range t.Suits {
		for _, other := range t.Suits[i+1:] {
			if d := difference(suit.Colour, other.Colour); d < least {
				least, first, second = d, suit.Name, other.Name
			}
		}
	}
	return verdict("Suits' colours differ", least >= minSuitDifference,
		fmt.Sprintf("The most alike are %s and %s, which differ by %.0f; %d is enough.", first, second, math.Floor(least), minSuitDifference),
		fmt.Sprintf("Give %s a colour of its own.", second))
}

// A colourWord is one that every player knows. Its bounds are wide: only a plain mismatch is a fault.
type colourWord struct {
	name string
	// The hues that it covers, in degrees, going up through 360. A word for a grey has none.
	from, to float64
	// The least and the most that its brightest channel may be, from 0 to 1.
	darkest, lightest float64
}

var colourWords = []colourWord{
	{"Black", 0, 0, 0, 0.35},
	{"Grey", 0, 0, 0.15, 0.92},
	{"Gray", 0, 0, 0.15, 0.92},
	{"White", 0, 0, 0.78, 1},
	{"Red", 330, 22, 0, 1},
	{"Pink", 285, 25, 0.55, 1},
	{"Orange", 8, 48, 0.5, 1},
	{"Brown", 345, 60, 0, 0.8},
	{"Yellow", 36, 75, 0.55, 1},
	{"Green", 58, 188, 0, 1},
	{"Teal", 150, 205, 0, 1},
	{"Blue", 172, 268, 0, 1},
	{"Navy", 195, 268, 0, 0.65},
	{"Purple", 248, 335, 0, 1},
}

func (w colourWord) fits(c vec.Colour) bool {
	hue, saturation, value := perceived(c).Hsv()
	chroma := saturation * value
	switch {
	case value < w.darkest || value > w.lightest:
		return false
	case w.from == w.to:
		return chroma < 0.2
	}
	return chroma > 0.03 && math.Mod(hue-w.from+360, 360) <= math.Mod(w.to-w.from+360, 360)
}

// fitsName is false only of a name that ends in a colourWord which the colour is not: "Dark green" for red.
func fitsName(c vec.Colour, name string) bool {
	last := name[strings.LastIndexByte(name, ' ')+1:]
	return !slices.ContainsFunc(colourWords, func(w colourWord) bool { return strings.EqualFold(w.name, last) && !w.fits(c) })
}

// nameFor returns the best word for a colour that is not taken, or "" if there is none.
func nameFor(c vec.Colour, taken []string) string {
	least, name := math.Inf(1), ""
	for _, w := range colourWords {
		usual, _ := parseColour(w.name) // Each is a CSS name.
		isTaken := slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, w.name) })
		if d := difference(c, usual); w.fits(c) && !isTaken && d < least {
			least, name = d, w.name
		}
	}
	return name
}

// seen is the colour that a player would name: a pattern does not change it, and a picture does.
func (l Look) seen() vec.Colour {
	if l.Picture != nil {
		return l.Tone
	}
	return l.Colour
}

func misnamed(h int, name string, seen vec.Colour, taken []string) Finding {
	finding := verdict("Names for Focus!", false, fmt.Sprintf("%s is called %q, on its cards too, but is not that colour.", harmonyName(h), name),
		"Call it what it looks like.")
	if better := nameFor(seen, taken); better != "" {
		finding.Rename = &Rename{harmonyKeys[h], better}
		finding.Advice = fmt.Sprintf("Call it what it looks like: %s.name = %q is enough.", harmonyKeys[h], better)
	}
	return finding
}
