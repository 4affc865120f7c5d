package theme

import (
	"errors"
	"fmt"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// Symbols is a pattern for backs only: a tiling of the deck's own Notes or suits.
const Symbols = "symbols"

// Field is the area that a Look covers: a card and its bleed, centred on the origin.
var Field = vec.Box{X: -140, Y: -190, W: 280, H: 380}

// Look is a colour, with a pattern or a picture over it.
type Look struct {
	Name          string
	Colour        vec.Colour
	Pattern       string
	PatternColour vec.Colour
	Picture       *vec.Bitmap
	// Tone is the one colour that the look has from afar.
	Tone vec.Colour
}

// Plain reports whether the look is only a colour.
func (l Look) Plain() bool { return l.Pattern == "" && l.Picture == nil }

// Paint covers the Field with the look.
func (l Look) Paint() vec.Node { return vec.Group{Field.Path().Fill(l.Colour), l.Finish()} }

// Finish is the look's pattern or picture alone. It may reach beyond the Field.
func (l Look) Finish() vec.Node {
	if l.Picture != nil {
		return vec.Picture{Bitmap: l.Picture, Box: Field}
	}
	if draw, known := patterns[l.Pattern]; known {
		return draw(l.PatternColour)
	}
	return nil
}

// look compiles a table, and returns it again in its usual form.
func (c *compiler) look(key string, spec LookSpec) (Look, *LookSpec) {
	spec.Name = c.name(key+".name", spec.Name)
	spec.Pattern = c.pattern(key, spec.Pattern)
	look := Look{Name: spec.Name, Colour: c.colour(key+".colour", &spec.Colour), Pattern: spec.Pattern}
	look.PatternColour = tint(look.Colour)
	if spec.PatternColour != "" {
		look.PatternColour = c.colour(key+".pattern_colour", &spec.PatternColour)
	}
	if spec.Image != "" && spec.Pattern != "" {
		c.fail(key, errors.New("give a pattern or an image, not both"))
	}
	if spec.Image != "" && c.err == nil && !c.withoutFiles {
		picture, embedded, err := loadPicture(spec.Image, c.folder, look.Colour)
		c.fail(key+".image", err)
		look.Picture, spec.Image = picture, embedded
	}
	look.Tone = look.measure()
	return look, &spec
}

func (c *compiler) pattern(key, name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if _, known := patterns[name]; known || name == "" || (name == Symbols && key == "back") {
		return name
	}
	if name != "none" {
		c.fail(key+".pattern", fmt.Errorf("unknown pattern %.40q; %s", name, text.Suggest(name, Patterns())))
	}
	return ""
}

// tint is a colour that shows on c without fighting the lettering.
func tint(c vec.Colour) vec.Colour {
	if light(c) > 0.5 {
		return c.Mix(vec.Black, 0.12)
	}
	return c.Mix(vec.White, 0.22)
}

// measure averages the light that the look gives off.
func (l Look) measure() vec.Colour {
	if l.Finish() == nil {
		return l.Colour
	}
	pixels := vec.Raster(l.Paint(), Field, 140, 190).Pix
	var sum linear
	for i := 0; i < len(pixels); i += 4 {
		for channel := range sum {
			sum[channel] += expand[pixels[i+channel]] * 4 / float64(len(pixels))
		}
	}
	return sum.colour()
}
