package art

import (
	"fmt"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// Tinted returns a card's notation with the colour of its Harmony or suit, for a
// terminal of 256 colours. Any other word comes back as it is.
func (d Deck) Tinted(card string) string {
	ground, known := d.tint(card)
	if !known {
		return card
	}
	ink := d.Theme.On(ground)
	if d.Theme.Deck == theme.Standard {
		// A black ground would be lost in a dark terminal.
		ink, ground = ground, d.Theme.Paper
	}
	return fmt.Sprintf("\x1b[48;5;%d;38;5;%dm%s\x1b[0m", inCube(ground), inCube(ink), card)
}

func (d Deck) tint(card string) (colour vec.Colour, known bool) {
	t := d.Theme
	switch t.Deck {
	case theme.Standard:
		return d.standard().Colour(card)
	case theme.Own:
		return d.own().Colour(card)
	case theme.NoGame:
		c, err := nogame.Parse(card)
		if err != nil || c == nogame.DoubleBack {
			return t.Ink, err == nil
		}
		return t.Harmonies[c.Harmony()].Colour, true
	}
	c, err := nockwood.Parse(card)
	if err != nil || c == nockwood.Sigil {
		return t.Ink, err == nil
	}
	return t.Suits[c.Primary()].Colour, true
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
