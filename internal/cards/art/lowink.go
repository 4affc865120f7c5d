package art

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// lowInkFace keeps the Harmony as a band at the head of a white card. A Split's second is at its foot.
func (d Deck) lowInkFace(c nogame.Card) vec.Node {
	first, second := c.Harmonies()
	head := vec.Box{X: theme.Field.X, Y: theme.Field.Y, W: theme.Field.W, H: 86 + (theme.Field.H-Height)/2}
	upper, lower := d.smallPrint(c)
	face := vec.Group{
		theme.Field.Path().Fill(vec.White),
		paint(head.Path(), d.Theme.Harmonies[first]),
		d.topLeft().Draw(vec.Place(0, 9, 1).Draw(notation(c.String(), d.Theme.On(d.Theme.Harmonies[first].Tone)))),
		d.matrixPlate(c.String(), first, second),
	}
	switch c.Type() {
	case nogame.SolidType:
		return append(face, vec.Place(0, 20, 0.7).Draw(d.title(first, vec.Black)), d.caption(upper, lower, vec.Black))
	case nogame.SplitType:
		foot := d.Theme.Harmonies[second]
		return append(face, paint(head.Path().Map(vec.Rotate(180)), foot), d.caption(upper, lower, d.Theme.On(foot.Tone)),
			vec.Place(0, -44, 0.55).Draw(d.title(first, vec.Black)), vec.Place(0, 42, 0.55).Draw(d.title(second, vec.Black)))
	}
	return append(face, d.topLeft().Draw(vec.Place(margin+indexWidth/2, 116, 1).Draw(d.notes(c, 38, true))),
		vec.Place(0, 38, 1).Draw(d.notes(c, 116, false)), d.caption(upper, lower, vec.Black))
}
