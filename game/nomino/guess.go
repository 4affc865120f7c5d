package nomino

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// A slot is one hidden card of a hand.
type slot struct {
	seat game.Seat
	may  nogame.Set
	card game.Card
	// asked marks it during one search for a card that another slot needs.
	asked bool
}

// A guesser deals the cards that a seat has not seen to the places where they may be.
type guesser struct {
	// known has only the cards whose place is certain.
	known, guess *position
	slots        []slot
	// spare is the part of unseen that no slot has yet.
	unseen, spare []game.Card
}

func (g *guesser) prepare() {
	var seen [nogame.Size]int
	for _, zone := range g.known.Zones() {
		if zone.SeenBy != 0 {
			for _, card := range zone.Cards {
				seen[card]++
			}
		}
	}
	for _, card := range g.known.cards {
		if seen[card]--; seen[card] < 0 {
			g.unseen = append(g.unseen, card)
		}
	}
	// The choosiest slots pick first.
	slices.SortStableFunc(g.slots, func(a, b slot) int { return a.may.Len() - b.may.Len() })
	g.spare = make([]game.Card, len(g.unseen))
}

func (g *guesser) deal(r *game.Rand) game.Position {
	g.known.Copy(g.guess)
	g.spare = append(g.spare[:0], g.unseen...)
	for i := range g.slots {
		if !g.pick(&g.slots[i], r) {
			for j := range i {
				g.slots[j].asked = false
			}
			g.borrow(&g.slots[i], g.slots[:i], r)
		}
	}
	for _, s := range g.slots {
		g.guess.hands[s.seat].Add(nogame.Card(s.card))
	}
	r.Shuffle(g.spare)
	g.guess.stock.Reset(g.spare)
	return g.guess
}

// pick gives a slot one of the spare cards that it may be, each as likely as another.
func (g *guesser) pick(s *slot, r *game.Rand) bool {
	last := len(g.spare) - 1
	for untried := len(g.spare); untried > 0; untried-- {
		i := r.IntN(untried)
		card := g.spare[i]
		if s.may.Has(nogame.Card(card)) {
			s.card, g.spare[i], g.spare = card, g.spare[last], g.spare[:last]
			return true
		}
		g.spare[i], g.spare[untried-1] = g.spare[untried-1], card
	}
	return false
}

// borrow gives a slot the card of a filled one that can do with another. The
// true deal fills every slot, so some chain of such loans always does.
func (g *guesser) borrow(s *slot, filled []slot, r *game.Rand) bool {
	for i := range filled {
		lender := &filled[i]
		if card := lender.card; !lender.asked && s.may.Has(nogame.Card(card)) {
			lender.asked = true
			if g.pick(lender, r) || g.borrow(lender, filled, r) {
				s.card = card
				return true
			}
		}
	}
	return false
}
