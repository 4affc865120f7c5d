package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

var measures = []game.Measure{
	{Name: "eliminations", Label: "Eliminations", Help: "Players who went out in a game for want of a move."},
	{Name: "suit-changes", Label: "Changes of suit", Help: "Times in a game that another suit overtook a player's longest."},
	{Name: "swaps", Label: "Swaps", Help: "Turns in a game on which a player swapped."},
	{Name: "turn-overs", Label: "Stock turned over", Subject: "the number of times that the stock is turned over", Help: "Times in a game that the pile became the stock."},
}

type meter struct {
	moves              [out + 1]int
	changes, turnOvers int
	// suits holds the longest suit of each seat in started.
	suits   [game.MaxPlayers + 1]nockwood.Suit
	started game.Seats
}

func (t *meter) Watch(before game.Position, m game.Move) {
	p, seat := before.(*position), m.Seat()
	t.moves[m.Kind()]++
	if m.Kind() == play && p.stock.Len() == 1 {
		t.turnOvers++
	}
	hand := &p.hands[seat]
	suit, most := p.longestSuit(hand)
	if !t.started.Has(seat) {
		t.suits[seat] = suit
		t.started |= game.SeatsOf(seat)
	} else if most > p.towards(hand, t.suits[seat]) {
		t.suits[seat] = suit
		t.changes++
	}
}

func (t *meter) Read(_ game.Position, counts []int) {
	copy(counts, []int{t.moves[out], t.changes, t.moves[swap], t.turnOvers})
	*t = meter{}
}
