package focus

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

// A View is the table, which looks the same from every seat.
type View struct {
	// Pair is the top two cards of the centre pile, the lower first; fewer while
	// the pile is shorter. Pile counts all its cards.
	Pair []nogame.Card `json:"pair"`
	Pile int           `json:"pile"`
	// Staggered reports that matching is turned round for the card on top, or on
	// an empty pile for the card to come. StaggeredNext is the same for the next flip.
	Staggered     bool `json:"staggered"`
	StaggeredNext bool `json:"staggeredNext"`
	// Table holds the Solids that nobody has. Lost is those of them that were
	// lost on this card, and so go to a right call.
	Table []nogame.Card `json:"table"`
	Lost  []nogame.Card `json:"lost"`
	// WonBy is the seat whose right call took this card, if any.
	WonBy  game.Seat  `json:"wonBy"`
	Seats  []SeatView `json:"seats"`
	Dealer game.Seat  `json:"dealer"`
	// Flips and Deals count through the game.
	Flips int `json:"flips"`
	Deals int `json:"deals"`
}

// A SeatView is what lies before one player.
type SeatView struct {
	// Cards counts the face-down cards that the seat has yet to flip.
	Cards int `json:"cards"`
	// Solids are in the order won.
	Solids []nogame.Card `json:"solids"`
	// Called reports that the seat has used its call on this card.
	Called bool `json:"called"`
	// Barred reports that lockout keeps the seat from this card, and SitsOut
	// from how many more.
	Barred  bool `json:"barred"`
	SitsOut int  `json:"sitsOut"`
}

func (p *position) View(game.Seat) game.View {
	v := View{
		Pair: []nogame.Card{}, Pile: p.pile,
		Staggered: p.staggered(), StaggeredNext: p.staggeredNext(),
		Table: p.unheld(), Lost: p.lost.cards(), WonBy: p.wonBy,
		Dealer: p.dealer, Flips: p.flips, Deals: p.deals,
	}
	if p.pile == 0 {
		v.Staggered = v.StaggeredNext
	}
	for _, c := range p.pack[max(p.pile-2, 0):p.pile] {
		v.Pair = append(v.Pair, nogame.Card(c))
	}
	for seat := range game.Table(p.players).All() {
		v.Seats = append(v.Seats, SeatView{
			Cards: p.cardsLeft(seat), Solids: p.held[seat].cards(), Called: p.called.Has(seat),
			Barred: p.pile > 0 && (p.barred() &^ p.called).Has(seat), SitsOut: p.sitsOut(seat),
		})
	}
	return v
}

func (p *position) staggeredNext() bool {
	if p.due() == deal {
		return p.stagger.staggers(p.flips+1, p.deals+1)
	}
	return p.stagger.staggers(p.flips+1, p.deals)
}

// unheld returns the Solids on the table.
func (p *position) unheld() []nogame.Card {
	solids := []nogame.Card{}
	for c := range nogame.Solids.All() {
		if p.holder(c.Harmony()) == game.Nobody {
			solids = append(solids, c)
		}
	}
	return solids
}

// Sketch implements game.View.
func (v View) Sketch() []game.Phrase {
	rule := "the Harmony below is the Key on top"
	if v.Staggered {
		rule = "the Key below is the Harmony on top (Stagger)"
	}
	lines := []game.Phrase{
		game.Say("Pile, top last: %s (%s)", showOrNone(v.Pair), text.Count(v.Pile, "card")),
		game.Say("A match: %s", rule),
		game.Say("Solids on the table: %s", showOrNone(v.Table)),
	}
	for i, s := range v.Seats {
		lines = append(lines, game.Say("{%d}: %s to flip; Solids: %s", i+1, text.Count(s.Cards, "card"), showOrNone(s.Solids)))
	}
	return lines
}

func showOrNone(cards []nogame.Card) string {
	if len(cards) == 0 {
		return "none"
	}
	return game.Show(cards...)
}

// Hand returns the Solids that a seat holds: nobody sees their other cards.
func (p *position) Hand(seat game.Seat) []game.Card {
	hand := game.Cards(p.held[seat].cards()...)
	slices.Sort(hand)
	return hand
}

func (p *position) Zones() []game.Zone {
	zones := []game.Zone{
		{Name: "pile", Cards: slices.Clone(p.pack[:p.pile]), SeenBy: game.Everyone},
		{Name: "table", Cards: game.Cards(p.unheld()...), SeenBy: game.Everyone},
	}
	for seat := range game.Table(p.players).All() {
		var stack []game.Card
		for i := p.place(seat); i < p.size; i += p.players {
			if i >= p.pile {
				stack = append(stack, p.pack[i])
			}
		}
		zones = append(zones,
			game.Zone{Name: fmt.Sprintf("stack %d", seat), Cards: stack},
			game.Zone{Name: fmt.Sprintf("solids %d", seat), Cards: p.Hand(seat), SeenBy: game.Everyone})
	}
	return zones
}
