package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// Together is for two to four, who all win or all lose. Each holds four cards.
// "lay CARD" needs a card higher than the last, and four of them win. "whisper
// CARD", allowed once each, shows a card to the next seat: the others are told
// only that the seat waited, and nothing of the nod that answers it.
var Together = declare(game.Game{
	Name: "tiny-together", Title: "Tiny Together", Summary: "Lay four rising cards between you.",
	Players: []int{2, 3, 4}, Teams: func(int) int { return 1 },
	Verbs: []game.Verb{layVerb, {Kind: whisper, Name: "whisper", Args: layVerb.Args}},
}, rules{
	pack: lowest(20), deal: dealEach(4),
	moves: func(p *position, seat game.Seat, buf []game.Move) []game.Move {
		buf = game.AppendEach(buf, game.NewMove(seat, lay), 0, p.higher(seat))
		if !p.Spent.Has(seat) {
			buf = game.AppendEach(buf, game.NewMove(seat, whisper), 0, p.hands[seat])
		}
		return buf
	},
	play: func(p *position, m game.Move, _ game.Shuffler) {
		if m.Kind() == whisper {
			p.Spent |= game.SeatsOf(m.Seat())
		} else {
			p.lay(m.Seat(), nockwood.Card(m.Arg(0)))
		}
		next := p.left(m.Seat())
		switch p.await(game.SeatsOf(next)); {
		case p.laid.Len() == 4:
			p.finish(finished, p.table())
		case p.higher(next) == 0 && p.Spent.Has(next):
			p.finish(finished, 0)
		}
	},
	tell: func(before, after *position, m game.Move, log *game.Log) {
		if m.Kind() != whisper {
			tellCards(before, after, m, log)
			return
		}
		seat, next, c := m.Seat(), after.left(m.Seat()), nockwood.Card(m.Arg(0))
		log.AddPrivate(game.SeatsOf(seat, next), game.Event{
			Kind: "whisper", Seat: seat, Other: next, Cards: game.Names(c), Count: 1, Where: []string{"hand"},
			Text: game.Say("{%d} whispered [%s] to {%d}.", seat, c, next),
		}, game.Event{Kind: "wait", Text: game.Say("{%d} waited.", seat)})
		log.AddPrivate(game.SeatsOf(seat, next), game.Event{Kind: "nod", Seat: next, Text: game.Say("{%d} nodded.", next)}, game.Event{})
	},
})
