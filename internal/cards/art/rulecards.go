package art

import (
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// Rules are set as large as fits, from about 9 pt down to 6.5 pt; what is left goes on another card.
const (
	largestRules, smallestRules = 12.5, 9.0
	rulesLeading                = 1.24
	rulesMargin                 = margin + 2
	rulesTop                    = -Height/2 + 58
)

var creditStyle = lettering.Style{Size: 7, Colour: vec.Colour{R: 80, G: 80, B: 80}}

// RuleCards draws a game's short rules, on as few cards as hold them.
func (d Deck) RuleCards(g *game.Game) []vec.Node {
	left, width := -d.Width/2+rulesMargin, d.Width-2*rulesMargin
	var credit vec.Group
	lines := creditStyle.Wrap(g.Credit+" Told in our words, with our rulings.", width)
	bottom := Height/2 - rulesMargin - float64(len(lines))*creditStyle.Size*rulesLeading
	for i, line := range lines {
		credit = append(credit, creditStyle.Left(line, left, bottom+float64(i+1)*creditStyle.Size*rulesLeading))
	}
	area := vec.Box{X: left, Y: rulesTop, W: width, H: bottom - 4 - rulesTop}
	columns := d.flow(g.Brief, area, largestRules)
	for size := largestRules - 0.25; size >= smallestRules; size -= 0.25 {
		if tighter := d.flow(g.Brief, area, size); len(tighter) < len(columns) {
			columns = tighter
		}
	}
	var cards []vec.Node
	for i, column := range columns {
		title := g.Title
		if i > 0 {
			title += ", continued"
		}
		cards = append(cards, vec.Group{d.heading(title), column, credit})
	}
	return cards
}

// flow sets paragraphs in an area, and starts it afresh whenever it is full.
func (d Deck) flow(paragraphs []string, area vec.Box, size float64) []vec.Group {
	const indent = 9
	style := lettering.Style{Size: size, Colour: vec.Black}
	var columns []vec.Group
	y := area.H
	for _, paragraph := range paragraphs {
		for i, line := range style.Wrap(game.Phrase(paragraph).Error(), area.W-indent) {
			if y+size > area.H {
				columns, y = append(columns, nil), 0
			}
			column := &columns[len(columns)-1]
			if i == 0 {
				*column = append(*column, vec.Circle(area.X+2, area.Y+y+size*0.52, 2).Fill(d.Theme.Back.Colour))
			}
			*column = append(*column, style.Left(line, area.X+indent, area.Y+y+size*0.8))
			y += size * rulesLeading
		}
		y += size * 0.45
	}
	return columns
}

// heading is a white card with a title.
func (d Deck) heading(title string) vec.Node {
	band := vec.Box{X: theme.Field.X, Y: theme.Field.Y, W: theme.Field.W, H: rulesTop - 10 - theme.Field.Y}
	style := lettering.Style{Display: true, Size: 26, Tracking: 0.04, MaxWidth: d.Width - 2*rulesMargin, Colour: d.Theme.On(d.Theme.Back.Colour)}
	ground := band.Path().Fill(d.Theme.Back.Colour)
	if d.LowInk {
		style.Colour, ground = vec.Black, band.Path().Stroke(1.5, d.Theme.Back.Colour)
	}
	return vec.Group{theme.Field.Path().Fill(vec.White), ground,
		style.Left(strings.ToUpper(title), -d.Width/2+rulesMargin, band.Y+band.H-12)}
}

// Reference draws a key to the deck, for the backs of the rule cards.
func (d Deck) Reference() vec.Node {
	if d.Theme.Deck == theme.Nockwood {
		return vec.Group{d.heading("The suits"), d.suitKey(),
			d.footnote("Two cards connect when any symbol of one, large or small, is on the other.")}
	}
	return vec.Group{d.heading("The Scale"), d.scaleKey(),
		d.footnote(`S, T1, N1 … F4, Split, then S again. Neighbours are in Scale, whatever their Harmonies. The steps by the Matrix rise from LOW to HIGH.`)}
}

func (d Deck) footnote(words string) vec.Node {
	style := lettering.Style{Size: 9.5, Colour: vec.Black}
	lines := style.Wrap(words, d.Width-2*rulesMargin)
	var note vec.Group
	for i, line := range lines {
		note = append(note, style.Left(line, -d.Width/2+rulesMargin, Height/2-rulesMargin-float64(len(lines)-1-i)*style.Size*rulesLeading))
	}
	return note
}

// scaleKey lays out the sixteen ranks that have Notes, a Quadrant to a row.
func (d Deck) scaleKey() vec.Node {
	d.LowInk = true
	label := lettering.Style{Display: true, Size: 13, Colour: vec.Black}
	var key vec.Group
	for i := range 16 {
		c := nogame.Of(nogame.Low, nogame.Rank(i+1))
		at := vec.Place((float64(i%4)-1.5)*(d.Width-2*rulesMargin)/4, rulesTop+20+float64(i/4)*57, 1)
		key = append(key, at.Draw(d.notes(c, 32, true), label.Centred(c.Rank().String(), 0, 30)))
	}
	return key
}

func (d Deck) suitKey() vec.Node {
	label := lettering.Style{Display: true, Size: 14, Tracking: 0.06, Colour: vec.Black}
	var key vec.Group
	for i, suit := range d.Theme.Suits {
		at := vec.Place((float64(i%2)-0.5)*(d.Width-2*rulesMargin)/2, rulesTop+30+float64(i/2)*80, 1)
		shape, short := scaled(suit.Shape, 44), nockwood.Of(nockwood.Suit(i), 0).String()[:2]
		key = append(key, at.Draw(shape.Stroke(2, vec.Black), shape.Fill(suit.Colour), label.Centred(suit.Name+" · "+short, 0, 41)))
	}
	return key
}
