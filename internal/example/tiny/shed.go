package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

const shedHand = 8

// Shed is for two or three, and has no Knowledge. Each holds eight cards. "shed
// CARDS" lays down all of one large suit. "swap CARDS", allowed once each, names
// the whole hand and changes it unseen, by two shuffles. The first out wins.
var Shed = declare(game.Game{
	Name: "tiny-shed", Title: "Tiny Shed", Summary: "Lay down your hand, a suit at a time.",
	Players: []int{2, 3},
	Verbs: []game.Verb{
		{Kind: shed, Name: "shed", Args: []game.Arg{game.GroupArg("CARDS", cards)}},
		{Kind: swap, Name: "swap", Args: []game.Arg{game.GroupArg("CARDS", cards)}},
	},
}, rules{
	pack: lowest(nockwood.Size), deal: dealEach(shedHand), tell: tellCards, noKnowledge: true,
	moves: func(p *position, seat game.Seat, buf []game.Move) []game.Move {
		for suit := range nockwood.Suit(nockwood.Suits) {
			if set := p.hands[seat] & suit.Cards(); set != 0 {
				buf = append(buf, withSet(game.NewMove(seat, shed), set))
			}
		}
		if !p.Spent.Has(seat) {
			buf = append(buf, withSet(game.NewMove(seat, swap), p.hands[seat]))
		}
		return buf
	},
	play: func(p *position, m game.Move, shuffler game.Shuffler) {
		seat := m.Seat()
		if m.Kind() == swap {
			p.exchange(seat, shuffler)
			p.Spent |= game.SeatsOf(seat)
		} else {
			var room [shedHand]game.Card
			for _, c := range m.Group(0, room[:0]) {
				p.hands[seat] &^= 1 << c
				p.laid |= 1 << c
			}
		}
		if p.await(game.SeatsOf(p.left(seat))); p.hands[seat] == 0 {
			p.finish(finished, game.SeatsOf(seat))
		}
	},
})

func withSet(m game.Move, set nockwood.Set) game.Move {
	group := make([]game.Card, 0, shedHand)
	for c := range set.All() {
		group = append(group, game.Card(c))
	}
	return m.WithGroup(0, group)
}
