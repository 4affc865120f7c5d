package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// Partners is three tricks between two teams, of four or six players in all.
// "lay CARD" takes any card, and the highest wins the trick and leads. Each seat
// scores its own tricks, and the team with more wins.
var Partners = declare(game.Game{
	Name: "tiny-partners", Title: "Tiny Partners", Summary: "Take two of three tricks for your team.",
	Players: []int{4, 6}, Teams: func(int) int { return 2 },
	Verbs: []game.Verb{layVerb},
}, rules{
	pack: lowest(20), deal: dealEach(3), tell: tellCards, scored: true,
	moves: func(p *position, seat game.Seat, buf []game.Move) []game.Move {
		return game.AppendEach(buf, game.NewMove(seat, lay), 0, p.hands[seat])
	},
	play: func(p *position, m game.Move, _ game.Shuffler) {
		p.lay(m.Seat(), nockwood.Card(m.Arg(0)))
		next := p.left(m.Seat())
		if p.laid.Len()%p.setup.Players == 0 {
			p.Points[p.Leader-1]++
			next, p.Top = p.Leader, 0
		}
		if p.await(game.SeatsOf(next)); p.hands[next] == 0 {
			p.finish(finished, p.leaders())
		}
	},
})
