package play

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/decks"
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
	if int(m.Kind()) > len(p.Verbs) || m.Kind() == 0 {
		return game.Phrase("There is no such move.")
	}
	alike := slices.DeleteFunc(slices.Clone(legal), func(other game.Move) bool { return other.Kind() != m.Kind() })
	if len(alike) == 0 {
		var verbs []string
		for _, other := range slices.CompactFunc(legal, func(a, b game.Move) bool { return a.Kind() == b.Kind() }) {
			verbs = append(verbs, p.verbWords(other))
		}
		return game.Say("You cannot %s now: you can %s.", p.verbWords(m), text.List(verbs, "or"))
	}
	var held tally
	for _, c := range p.Hand(seat) {
		held[c]++
	}
	// The hand is the reason only if all the options come from it.
	fromElsewhere := func(other game.Move) bool { _, lacks := held.lacking(p.CardsOf(other)); return lacks }
	if c, lacks := held.lacking(p.CardsOf(m)); lacks && p.hand(seat) >= 0 && !slices.ContainsFunc(alike, fromElsewhere) {
		return game.Say("[%s] is not in your hand.", p.Deck.Format(c))
	}
	const most = 8
	var options []string
	for _, other := range alike[:min(len(alike), most)] {
		options = append(options, string(p.optionPhrase(other)))
	}
	if len(alike) > most {
		options = append(options, text.Count(len(alike)-most, "other"))
	}
	return game.Say("You cannot %s %s now: choose %s.", p.verbWords(m), p.optionPhrase(m), text.List(options, "or"))
}

func (p *Position) verbWords(m game.Move) string {
	return strings.ReplaceAll(p.Verbs[m.Kind()-1].Name, "-", " ")
}

// A tally counts the twins of each card.
type tally [decks.MaxCards]int16

// lacking returns the first of some cards of which there are too few.
func (t tally) lacking(cards []game.Card) (game.Card, bool) {
	for _, c := range cards {
		if t[c%decks.MaxCards]--; t[c%decks.MaxCards] < 0 {
			return c, true
		}
	}
	return 0, false
}
