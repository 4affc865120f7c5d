package theme

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// parseColour reads #rrggbb, #rgb, either without its #, or a CSS colour name.
func parseColour(written string) (vec.Colour, error) {
	if written == "" {
		return vec.Colour{}, errors.New(`the colour is missing: add a line such as colour = "teal"`)
	}
	digits := strings.ToLower(strings.TrimPrefix(strings.TrimSpace(written), "#"))
	if named, known := colornames.Map[digits]; known {
		return vec.Colour{R: named.R, G: named.G, B: named.B}, nil
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) != 3 {
		return vec.Colour{}, fmt.Errorf(`%.40q is not a colour; write one as "#0f5a4a" or "teal"`, written)
	}
	return vec.Colour{R: channels[0], G: channels[1], B: channels[2]}, nil
}

// linear is red, green and blue as amounts of light, from 0 to 1.
type linear [3]float64

// expand undoes sRGB's gamma.
var expand = func() (table [256]float64) {
	for i := range table {
		v := float64(i) / 255
		if table[i] = v / 12.92; v > 0.04045 {
			table[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return table
}()

func toLinear(c vec.Colour) linear { return linear{expand[c.R], expand[c.G], expand[c.B]} }

func (l linear) colour() vec.Colour {
	compress := func(v float64) uint8 {
		if v <= 0.0031308 {
			return uint8(math.Round(255 * 12.92 * max(v, 0)))
		}
		return uint8(math.Round(255 * (1.055*math.Pow(min(v, 1), 1/2.4) - 0.055)))
	}
	return vec.Colour{R: compress(l[0]), G: compress(l[1]), B: compress(l[2])}
}

func (l linear) dot(m linear) float64 { return l[0]*m[0] + l[1]*m[1] + l[2]*m[2] }

var luminance = linear{0.2126, 0.7152, 0.0722}

// light is a colour's relative luminance: how it looks in monotone, from 0 to 1.
func light(c vec.Colour) float64 { return toLinear(c).dot(luminance) }

// contrast is WCAG's ratio between two luminances, from 1 to 21.
func contrast(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }
