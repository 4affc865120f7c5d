package art

import (
	"fmt"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// Tinted returns a card's notation on the colour of its Harmony or suit, for a
// terminal of 256 colours. Any other word comes back as it is.
func (d Deck) Tinted(card string) string {
	t, ground := d.Theme, d.Theme.Ink
	if t.Deck == theme.NoGame {
		c, err := nogame.Parse(card)
		if err != nil {
			return card
		}
		if c != nogame.DoubleBack {
			ground = t.Harmonies[c.Harmony()].Colour
		}
	} else {
		c, err := nockwood.Parse(card)
		if err != nil {
			return card
		}
		if c != nockwood.Sigil {
			ground = t.Suits[c.Primary()].Colour
		}
	}
	return fmt.Sprintf("\x1b[48;5;%d;38;5;%dm%s\x1b[0m", inCube(ground), inCube(t.On(ground)), card)
}

// inCube returns the nearest of xterm's 216 colours, whose levels are 0 and then 95 to 255 in steps of 40.
func inCube(c vec.Colour) int {
	level := func(v uint8) int {
		if v < 48 {
			return 0
		}
		return max(int(v)-35, 40) / 40
	}
	return 16 + 36*level(c.R) + 6*level(c.G) + level(c.B)
}
