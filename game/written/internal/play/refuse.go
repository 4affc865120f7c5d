package play

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

// Check implements game.Position. It goes only by the seat's own options and hand.
func (p *Position) Check(m game.Move) error {
	seat := m.Seat()
	switch {
	case p.Pick(seat) != 0:
		return game.Phrase("You have chosen already.")
	case !p.DueSeats().Has(seat):
		return game.NotYourTurn(p.Turn())
	}
	legal := p.MovesOf(nil, seat)
	if slices.Contains(legal, m) {
		return nil
	}
	var verbs, options []string
	g, fromHand := p.Rules.Game, p.hand(seat) >= 0
	for _, other := range legal {
		if verb := p.verbWords(other); !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
		if other.Kind() == m.Kind() {
			fromHand = fromHand && p.lacking(other) == nil
			options = append(options, string(p.optionPhrase(other)))
		}
	}
	if options == nil {
		if int(m.Kind())-1 >= len(g.Verbs) || m.Kind() == 0 {
			return game.Phrase("There is no such move.")
		}
		return game.Say("You cannot %s now: you can %s.", p.verbWords(m), text.List(verbs, "or"))
	}
	if lacking := p.lacking(m); fromHand && lacking != nil {
		return game.Say("[%s] is not in your hand.", p.Deck.Format(*lacking))
	}
	const most = 8
	if len(options) > most {
		options = append(options[:most], text.Count(len(options)-most, "other"))
	}
	return game.Say("You cannot %s %s now: choose %s.", p.verbWords(m), p.optionPhrase(m), text.List(options, "or"))
}

func (p *Position) verbWords(m game.Move) string {
	return strings.ReplaceAll(p.Verbs[m.Kind()-1].Name, "-", " ")
}

// lacking returns a card of the move that the mover's hand does not have, or nil.
func (p *Position) lacking(m game.Move) *game.Card {
	hand := p.Hand(m.Seat())
	for _, c := range p.CardsOf(m) {
		i := slices.Index(hand, c)
		if i < 0 {
			return &c
		}
		hand = slices.Delete(hand, i, i+1)
	}
	return nil
}
