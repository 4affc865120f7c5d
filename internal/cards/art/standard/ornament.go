package standard

import (
	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

var (
	ink     = vec.Hex(0x191c2b)
	cream   = vec.Hex(0xfffcf4)
	gold    = vec.Hex(0xf0b63c)
	ochre   = vec.Hex(0xc98a1b)
	crimson = vec.Hex(0xd2232f)
	wine    = vec.Hex(0x8e1a2b)
	blue    = vec.Hex(0x2f62ad)
	teal    = vec.Hex(0x16837a)
	plum    = vec.Hex(0x6f3494)
	steel   = vec.Hex(0x8797b0)
)

func fill(colour vec.Colour, data string) vec.Node { return vec.MustParsePath(data).Fill(colour) }

func line(colour vec.Colour, width float64, data string) vec.Node {
	return vec.MustParsePath(data).Stroke(width, colour)
}

func dot(colour vec.Colour, x, y, radius float64) vec.Node {
	return vec.Circle(x, y, radius).Fill(colour)
}

var mirror = vec.Transform{-1, 0, 0, 1, 0, 0}

// pair draws something on both sides of the upright axis.
func pair(nodes ...vec.Node) vec.Node { return vec.Group{vec.Group(nodes), mirror.Draw(nodes...)} }

// wheel draws something so many times round the origin.
func wheel(times int, nodes ...vec.Node) vec.Node {
	var all vec.Group
	for i := range times {
		all = append(all, vec.Rotate(360*float64(i)/float64(times)).Draw(nodes...))
	}
	return all
}

// finial is three gold leaves that grow from (0, y).
func finial(y float64) vec.Node {
	return vec.Place(0, y, 1).Draw(fill(gold, "M0-3C8-14 6-26 0-36C-6-26-8-14 0-3z"), pair(fill(gold, "M3-3C6-13 13-19 23-19C20-9 13-4 3-3z")))
}

func (d Deck) ace(suit int, colour vec.Colour) vec.Node {
	paper := d.paper()
	if suit != spades {
		return vec.Group{
			vec.Circle(0, 0, 72).Stroke(2, gold), pair(dot(gold, 72, 0, 4)),
			bothWays(finial(-72)),
			emblem.At(pips[suit], 0, map[int]float64{clubs: -4, hearts: 5}[suit], 104, colour),
		}
	}
	scroll := vec.Group{
		line(gold, 1.3, "M0 16C2 2 14-5 24-1C34 3 35 18 26 22C19 25 13 19 16 13C18 9 24 10 24 14"), dot(gold, 23, 14.5, 2),
		fill(gold, "M1 2C3-8 9-14 18-14C16-6 10-2 1 2z"), dot(paper, 25, -8, 1.3), dot(paper, 9, -21, 1.3),
	}
	return vec.Place(0, 0, d.Trim.W/262).Draw(
		vec.MustParsePath("M-58-175H125V40H58V175H-125V-40H-58z").Clip(wheel(24,
			fill(gold, "M0-104L2.6-70H-2.6z"), vec.Rotate(7.5).Draw(fill(gold, "M0-90L1.8-70H-1.8z")))),
		dot(paper, 0, 0, 72),
		vec.Place(0, -6, 1.8).Draw(
			emblem.Spade.Stroke(6, paper), emblem.Spade.Fill(colour),
			line(paper, 0.9, "M0-43C13-24 40-10 40 12C40 23 33 29 24 29C13 29 4 23 0 9C-4 23-13 29-24 29C-33 29-40 23-40 12C-40-10-13-24 0-43z"),
			pair(vec.Place(0, 0, 0.98).Draw(scroll)), fill(gold, "M0-31C6-21 5-12 0-3C-5-12-6-21 0-31z"),
		),
		bothWays(finial(-110)),
	)
}

// Back draws the back, which is the same either way up.
func (d Deck) Back() vec.Node {
	frame := d.Trim.Grow(-17).Rounded(7)
	rosette := vec.Group{wheel(8, fill(gold, "M0-8C11-20 9-34 0-45C-9-34-11-20 0-8z")),
		vec.Rotate(22.5).Draw(wheel(8, dot(crimson, 0, -41, 3.5))), dot(crimson, 0, 0, 7)}
	if d.LowInk {
		return vec.Group{theme.Field.Path().Fill(vec.White), frame.Stroke(1.5, wine), vec.Circle(0, 0, 54).Stroke(1.5, wine), rosette}
	}
	const step = 36
	var rings, sparks vec.Path
	for row := -5.0; row <= 5; row++ {
		for column := -3.0; column <= 3; column++ {
			rings = append(rings, vec.Circle(column*step, row*step, 25.5)...)
			sparks = append(sparks, emblem.Burst(4, 6, 3).Map(vec.Place(column*step, row*step, 1))...)
		}
	}
	ground := vec.Hex(0xa81f2f)
	return vec.Group{
		theme.Field.Path().Fill(ground),
		frame.Clip(rings.Stroke(1.8, ground.Mix(cream, 0.4)), sparks.Fill(ground.Mix(gold, 0.7))), frame.Stroke(2.5, cream),
		dot(ground, 0, 0, 72), emblem.Burst(24, 68, 59).Fill(gold), dot(cream, 0, 0, 56), dot(ink, 0, 0, 52), rosette,
	}
}
