package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// Patience is for one player, who holds three of twelve cards. "lay CARD" needs
// a card higher than the last, and draws another; five of them win. "redeal",
// allowed once, changes the hand by two shuffles. The score is the cards laid.
var Patience = declare(game.Game{
	Name: "tiny-patience", Title: "Tiny Patience", Summary: "Lay five cards, each higher than the last.",
	Players: []int{1},
	Verbs:   []game.Verb{layVerb, {Kind: redeal, Name: "redeal"}},
}, rules{
	pack: lowest(12), deal: dealEach(3), tell: tellCards, scored: true,
	moves: func(p *position, seat game.Seat, buf []game.Move) []game.Move {
		buf = game.AppendEach(buf, game.NewMove(seat, lay), 0, p.higher(seat))
		if p.Spent == 0 {
			buf = append(buf, game.NewMove(seat, redeal))
		}
		return buf
	},
	play: func(p *position, m game.Move, shuffler game.Shuffler) {
		seat := m.Seat()
		if m.Kind() == redeal {
			p.exchange(seat, shuffler)
			p.Spent = p.table()
		} else {
			p.lay(seat, nockwood.Card(m.Arg(0)))
			p.draw(seat, 1)
			p.Points[0]++
		}
		switch {
		case p.laid.Len() == 5:
			p.finish(finished, p.table())
		case p.higher(seat) == 0 && p.Spent != 0:
			p.finish(finished, 0)
		}
	},
})
