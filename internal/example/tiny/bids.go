package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// Bids is for two to four, and has no shuffle. Each holds the first three cards
// of a suit: seat 1 He/He, He/Co and He/Di, seat 2 Co/He, Co/Co and Co/Di, and so
// on. In each of three rounds all "bid CARD" at once. Round n gives n points to
// the highest small suit, unless that is tied. The most points win.
var Bids = declare(game.Game{
	Name: "tiny-bids", Title: "Tiny Bids", Summary: "Bid at once for three prizes.",
	Players: []int{2, 3, 4},
	Verbs:   []game.Verb{{Kind: bid, Name: "bid", Args: layVerb.Args}},
}, rules{
	scored: true, openHands: true,
	pack: func(players int) (pack nockwood.Set) {
		for seat := range game.Table(players).All() {
			pack |= bidCards(seat)
		}
		return pack
	},
	deal: func(p *position, _ game.Shuffler) {
		for seat := range p.table().All() {
			p.hands[seat] = bidCards(seat)
		}
		p.await(p.table())
	},
	moves: func(p *position, seat game.Seat, buf []game.Move) []game.Move {
		return game.AppendEach(buf, game.NewMove(seat, bid), 0, p.hands[seat])
	},
	play: func(p *position, m game.Move, _ game.Shuffler) {
		p.sealed[m.Seat()] = nockwood.Card(m.Arg(0))
		if waiting := p.Due &^ game.SeatsOf(m.Seat()); waiting != 0 {
			p.await(waiting)
			return
		}
		p.openBids()
		if p.await(p.table()); p.hands[1] == 0 {
			p.finish(finished, p.leaders())
		}
	},
	tell: func(before, after *position, m game.Move, log *game.Log) {
		seat, c := m.Seat(), nockwood.Card(m.Arg(0))
		log.AddPrivate(game.SeatsOf(seat),
			game.Event{Kind: "bid", Seat: seat, Cards: game.Names(c), Text: game.Say("{%d} bid [%s].", seat, c)},
			game.Event{Kind: "chose", Seat: seat, Text: game.Say("{%d} chose.", seat)})
		if shown := list(after.laid &^ before.laid); len(shown) > 0 {
			log.Add(game.Event{Kind: "show", Cards: game.Names(shown...), Text: game.Say("The bids were %s.", game.Show(shown...))})
		}
	},
})

func bidCards(seat game.Seat) nockwood.Set { return 0b111 << (nockwood.Suits * (seat - 1)) }

func (p *position) openBids() {
	var bidders [nockwood.Suits]game.Seats
	var highest nockwood.Suit
	for seat := range p.table().All() {
		c := p.sealed[seat]
		p.hands[seat] &^= 1 << c
		p.laid |= 1 << c
		bidders[c.Secondary()] |= game.SeatsOf(seat)
		highest = max(highest, c.Secondary())
	}
	if best := bidders[highest]; best.Len() == 1 {
		p.Points[best.After(game.Nobody)-1] += p.laid.Len() / p.setup.Players
	}
}
