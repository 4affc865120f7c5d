package own

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

const (
	margin = 15.0
	// indexWidth is, with the margin, what shows of a card in a fanned hand.
	indexWidth = 60.0
)

// Face draws one of the deck's cards, out beyond its bleed.
func (d Deck) Face(card string) vec.Node {
	r := read(card)
	l := looks(d.Cards)[r.suit]
	// red/square must not show red's circle. Its index then names the colour, since the emblem does not.
	values := slices.Concat([]string{r.headline}, r.rest)
	if i := slices.IndexFunc(values, func(value string) bool { return value != r.suit && emblemOf(value) >= 0 }); i >= 0 {
		l.emblem, r.shaped = emblems[emblemOf(values[i])].thing, true
	}
	panel := d.Trim.Grow(-margin - 1)
	panel.X, panel.W = panel.X+indexWidth+5, panel.W-indexWidth-5
	// deep is the suit's colour, made dark enough to read on paper.
	deep, lettered := l.colour, d.Paper
	for (&theme.Theme{Paper: d.Paper, Ink: d.Ink}).On(deep) == d.Ink {
		deep, lettered = deep.Mix(d.Ink, 0.1), d.Ink
	}
	if d.LowInk {
		return vec.Group{theme.Field.Path().Fill(vec.White), panel.Rounded(10).Stroke(4, l.colour), d.index(r, l, deep), picture(r, l, panel, deep)}
	}
	return vec.Group{theme.Field.Path().Fill(l.colour), panel.Rounded(10).Fill(d.Paper), d.index(r, l, lettered), picture(r, l, panel, deep)}
}

// shout writes a value as the cards have it: DRAW TWO.
func shout(value string) string {
	if isNumber(value) {
		return value
	}
	return strings.ToUpper(strings.Join(strings.FieldsFunc(value, func(r rune) bool { return r == '-' || r == '_' }), " "))
}

// fitted returns the largest style, up to a size, in which text need hardly be narrowed to fit a width.
func fitted(text string, size, width float64, colour vec.Colour) lettering.Style {
	style := lettering.Style{Display: true, Size: size, MaxWidth: width, Colour: colour}
	style.Size *= min(1, 1.25*width/style.Width(text))
	return style
}

// index runs down the left side: the number, the emblem, and then all that is left to say.
func (d Deck) index(r reading, l look, colour vec.Colour) vec.Node {
	axis, y := d.Trim.X+margin+indexWidth/2-2, d.Trim.Y+margin+3
	var index vec.Group
	number := func(value string) {
		style := fitted(value, 86, indexWidth, colour)
		y += style.Size * lettering.CapHeight
		index = append(index, style.Centred(value, axis, y))
		y += 12
	}
	words := slices.Concat([]string{r.headline}, r.rest)
	size := 56.0
	if isNumber(r.headline) {
		number(r.headline)
		words, size = slices.Concat([]string{r.suit}, r.rest), 40
	} else if r.shaped {
		words = slices.Concat([]string{r.suit}, words)
	}
	if r.suit != "" {
		index = append(index, emblem.At(l.emblem, axis, y+25, 50, colour))
		y += 62
	} else if words = r.rest; len(words) > 0 {
		y += 8
		number(words[0])
		words = words[1:]
	}
	if len(words) == 0 {
		return index
	}
	for i, word := range words {
		words[i] = shout(word)
	}
	spine := strings.Join(words, " · ")
	style := fitted(spine, size, -d.Trim.Y-margin-3-y, colour)
	return append(index, vec.Rotate(90).Then(vec.Place(axis, y, 1)).Draw(style.Left(spine, 0, style.Size*lettering.CapHeight/2)))
}

// picture stacks the emblem, the headline and the other values in the middle of the panel.
func picture(r reading, l look, panel vec.Box, colour vec.Colour) vec.Node {
	var stack vec.Group
	y, width := 0.0, panel.W-18
	set := func(value string, size, gap float64) {
		rows := lines(shout(value), lettering.Style{Display: true, Size: size}, width)
		for _, row := range rows {
			size = fitted(row, size, width, colour).Size
		}
		y += gap
		for _, row := range rows {
			y += size * (lettering.CapHeight + 0.14)
			stack = append(stack, fitted(row, size, width, colour).Centred(row, 0, y))
		}
	}
	if r.suit != "" {
		stack, y = vec.Group{vec.Place(0, 42, 0.84).Draw(l.emblem.Stroke(4, colour), l.emblem.Fill(l.colour))}, 90
	}
	if isNumber(r.headline) {
		set(r.headline, 170, 0)
	} else {
		set(r.headline, 58, 12)
	}
	y += 6
	for _, value := range slices.Concat([]string{r.suit}, r.rest) {
		switch {
		case value == "" || value == r.suit && value == r.headline:
		case isNumber(value) && r.suit == "":
			set(value, 170, 10)
		case isNumber(value):
			set(value, 70, 10)
		default:
			set(value, 32, 10)
		}
	}
	scale := min(1, (panel.H-24)/y)
	return vec.Place(panel.Centre().X, -y*scale/2, scale).Draw(stack)
}

// lines breaks text at its spaces, and a word that is too long to read in one line at its middle.
func lines(text string, style lettering.Style, width float64) (rows []string) {
	const longest = 13
	for _, row := range style.Wrap(text, width) {
		if half := (len(row) + 1) / 2; len(row) > longest && !strings.Contains(row, " ") {
			rows, row = append(rows, row[:half]+"-"), row[half:]
		}
		rows = append(rows, row)
	}
	return rows
}

// Back draws the back, which is the same either way up.
func (d Deck) Back() vec.Node {
	ground, frame := vec.Hex(0x28324d), d.Trim.Grow(-margin-2).Rounded(7)
	seal := func(colour vec.Colour) vec.Node {
		return vec.Group{vec.Circle(0, 0, 54).Stroke(2.5, colour), emblem.Burst(8, 42, 19).Fill(vec.Hex(0xf0b63c))}
	}
	if d.LowInk {
		return vec.Group{theme.Field.Path().Fill(vec.White), frame.Stroke(1.5, ground), seal(ground)}
	}
	var lattice vec.Path
	for x := -300.0; x <= 300; x += 30 {
		lattice = slices.Concat(lattice, vec.Line(x-175, -175, x+175, 175), vec.Line(x+175, -175, x-175, 175))
	}
	return vec.Group{theme.Field.Path().Fill(ground), frame.Clip(lattice.Stroke(2, ground.Mix(d.Paper, 0.25))), frame.Stroke(2.5, d.Paper),
		vec.Circle(0, 0, 62).Fill(ground), seal(d.Paper)}
}
