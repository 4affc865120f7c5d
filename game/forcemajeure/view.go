package forcemajeure

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// A View is what one seat sees of Force Majeure.
type View struct {
	// Hand is the seat's own cards, and Counts the size of every hand.
	Hand   []nogame.Card `json:"hand"`
	Counts []int         `json:"counts"`
	Piles  []Pile        `json:"piles"`
	// Stock and Covered count the cards to draw, and those beneath the piles' tops.
	Stock   int `json:"stock"`
	Covered int `json:"covered"`
	// Player is whose turn it is, even while others give cards for a foul.
	Player game.Seat `json:"player"`
	// Discarded and Drawn say what the player has done this turn.
	Discarded bool `json:"discarded"`
	Drawn     bool `json:"drawn"`
	// Turns counts the turns played, and Passes those passed in a row.
	Turns  int `json:"turns"`
	Passes int `json:"passes"`
	// Announced is the seats whose last card is announced.
	Announced game.Seats `json:"announced"`
	// Givers still owe the Offender a card.
	Offender game.Seat  `json:"offender,omitempty"`
	Givers   game.Seats `json:"givers,omitempty"`
	// Shown is every hand, once the game is over.
	Shown [][]nogame.Card `json:"shown,omitempty"`
}

// A Pile is one discard pile.
type Pile struct {
	Top nogame.Card `json:"top"`
	// Laid is the player's Harmonic Scale on it this turn, ending with Top.
	Laid []nogame.Card `json:"laid,omitempty"`
	// Closed is set when it took a Phase Chord this turn. A pile with neither is fresh.
	Closed bool `json:"closed,omitempty"`
}

func (p *position) View(seat game.Seat) game.View {
	v := &View{
		Hand:   p.hands[seat].cards.Append(make([]nogame.Card, 0, p.hands[seat].size)),
		Counts: make([]int, p.players),
		Piles:  make([]Pile, p.piles.count),
		Stock:  p.stock.Len(), Covered: p.piles.buried.Len(),
		Player: p.player, Discarded: p.discarded, Drawn: p.drawn,
		Turns: p.Turns(), Passes: p.passes,
		Offender: p.fouls.offender, Givers: p.fouls.givers,
	}
	for s := range game.Table(p.players).All() {
		v.Counts[s-1] = p.hands[s].size
		if p.hands[s].size == 1 && !p.isUnannounced(s) {
			v.Announced |= game.SeatsOf(s)
		}
		if p.result.Over() {
			v.Shown = append(v.Shown, p.hands[s].cards.Append([]nogame.Card{}))
		}
	}
	for i, on := range p.piles.all() {
		v.Piles[i] = Pile{Top: on.top, Closed: !p.isFresh(on) && on.from == closed}
		if !p.isFresh(on) && on.from != closed {
			v.Piles[i].Laid = on.laid()
		}
	}
	return v
}

func (p pile) laid() []nogame.Card {
	laid := []nogame.Card{p.from}
	for c := p.from; c != p.top; laid = append(laid, c) {
		if c < p.top {
			c++
		} else {
			c--
		}
	}
	return laid
}

// Sketch implements game.View.
func (v *View) Sketch() []game.Phrase {
	piles := make([]string, len(v.Piles))
	for i, p := range v.Piles {
		piles[i] = fmt.Sprintf("%d %s", i+1, game.Show(p.Top))
	}
	return []game.Phrase{
		game.Say("Cards held: %s. Stock: %d.", game.BySeat(v.Counts), v.Stock),
		game.Say("Piles: %s", strings.Join(piles, "   ")),
		game.Say("Hand:  %s", game.Show(v.Hand...)),
	}
}

func (p *position) Hand(seat game.Seat) []game.Card {
	return game.Cards(p.hands[seat].cards.Append(nil)...)
}

func (p *position) Zones() []game.Zone {
	var tops []nogame.Card
	for _, on := range p.piles.all() {
		tops = append(tops, on.top)
	}
	return append(game.HandZones(p.players, p),
		game.Zone{Name: "stock", Cards: p.stock.Cards()},
		game.Zone{Name: "tops", Cards: game.Cards(tops...), SeenBy: game.Everyone},
		game.Zone{Name: "covered", Cards: game.Cards(p.piles.buried.Append(nil)...), SeenBy: game.Everyone},
	)
}
