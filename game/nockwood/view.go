package nockwood

import (
	"slices"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// A View is what one seat sees of Nockwood.
type View struct {
	// Hand is the seat's own cards, and Counts the size of every hand: 0 for a seat that is out.
	Hand   []nockwood.Card `json:"hand"`
	Counts []int           `json:"counts"`
	// Suit is the one of which the hand has most, and Progress how many cards
	// count towards its set. A set is a whole hand.
	Suit     string `json:"suit,omitempty"`
	Progress int    `json:"progress"`
	// Top is the pile's top card, and Below the one under it, if there is one.
	Top   nockwood.Card  `json:"top"`
	Below *nockwood.Card `json:"below,omitempty"`
	// Pile and Stock count their cards. What lies deeper in the pile is for players to remember.
	Pile  int `json:"pile"`
	Stock int `json:"stock"`
	Turns int `json:"turns"`
	// Shown is every hand, once the game is over.
	Shown [][]nockwood.Card `json:"shown,omitempty"`
}

func (p *position) View(seat game.Seat) game.View {
	v := &View{
		Hand:   p.hands[seat].Append(make([]nockwood.Card, 0, p.handSize)),
		Counts: make([]int, p.players),
		Top:    *p.pile.top(), Pile: p.pile.size, Stock: p.stock.Len(), Turns: p.turns,
	}
	if p.in.Has(seat) {
		suit, progress := p.longestSuit(&p.hands[seat])
		v.Suit, v.Progress = suit.String(), progress
	}
	if p.pile.size > 1 {
		v.Below = new(p.pile.cards[p.pile.size-2])
	}
	for s := range game.Table(p.players).All() {
		v.Counts[s-1] = p.hands[s].Len()
		if p.result.Over() {
			v.Shown = append(v.Shown, p.hands[s].Append([]nockwood.Card{}))
		}
	}
	return v
}

// Sketch implements game.View.
func (v *View) Sketch() []game.Phrase {
	pile := game.Say("Pile: [%s] alone, so any card may swap", v.Top)
	if v.Below != nil {
		pile = game.Say("Pile: [%s] on top of [%s]", v.Top, *v.Below)
	}
	return []game.Phrase{
		game.Say("Cards held: %s. Stock: %d.", game.BySeat(v.Counts), v.Stock),
		pile,
		game.Say("Hand: %s", game.Show(v.Hand...)),
	}
}

func (p *position) Hand(seat game.Seat) []game.Card { return game.Cards(p.hands[seat].Append(nil)...) }

func (p *position) Zones() []game.Zone {
	return slices.Concat(game.HandZones(p.players, p), []game.Zone{
		{Name: "stock", Cards: p.stock.Cards()},
		{Name: "pile", Cards: game.Cards(p.pile.cards[:p.pile.size]...), SeenBy: game.Everyone},
	})
}
