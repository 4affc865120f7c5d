package chain

import (
	"slices"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// A view lists what one seat may see.
type view struct {
	Hand   []nockwood.Card `json:"hand"`
	Counts []int           `json:"counts"`
	Laid   []nockwood.Card `json:"laid"`
	Last   *nockwood.Card  `json:"last,omitempty"`
}

func list(set nockwood.Set) []nockwood.Card { return slices.AppendSeq([]nockwood.Card{}, set.All()) }

func (p *position) View(seat game.Seat) game.View {
	v := view{Hand: list(p.hands[seat]), Laid: list(p.laid)}
	for s := range game.Table(p.players).All() {
		v.Counts = append(v.Counts, p.hands[s].Len())
	}
	if p.laid != 0 {
		v.Last = new(p.last)
	}
	return v
}

func (v view) Sketch() []game.Phrase {
	lines := []game.Phrase{game.Say("Hand: %s", game.Show(v.Hand...))}
	if v.Last != nil {
		lines = append(lines, game.Say("Last laid: [%s]", *v.Last))
	}
	return lines
}

func (p *position) TellDeal(log *game.Log) { log.AddHands(p.players, cards, p) }

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	p.Play(m, shuffler)
	log.Add(game.Event{
		Kind: "lay", Seat: m.Seat(), Cards: game.Names(p.last),
		Text: game.Say("{%d} laid [%s].", m.Seat(), p.last),
	})
}

func (p *position) Hand(seat game.Seat) []game.Card { return game.Cards(list(p.hands[seat])...) }

func (p *position) Zones() []game.Zone {
	return append(game.HandZones(p.players, p),
		game.Zone{Name: "chain", Cards: game.Cards(list(p.laid)...), SeenBy: game.Everyone},
		game.Zone{Name: "stock", Cards: game.Cards(list(p.unplaced())...)})
}

// unplaced returns the cards that are neither held nor laid.
func (p *position) unplaced() nockwood.Set {
	set := (1<<nockwood.Size - 1) &^ p.laid
	for _, hand := range p.hands {
		set &^= hand
	}
	return set
}
