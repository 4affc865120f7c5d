package play

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/internal/say"
)

// Check implements game.Position. It goes only by the seat's own options and hand.
func (p *Position) Check(m game.Move) error { return wording.As[game.Phrase](p.Explain(m)) }

// Explain implements game.Explainer.
func (p *Position) Explain(m game.Move) error {
	seat := m.Seat()
	switch {
	case p.Pick(seat) != 0:
		return say.New("written.chosen-already", "You have chosen already.")
	case !p.DueSeats().Has(seat):
		return wording.NotYourTurn(p.Turn())
	}
	legal := p.MovesOf(nil, seat)
	if slices.Contains(legal, m) {
		return nil
	}
	if int(m.Kind()) > len(p.Verbs) || m.Kind() == 0 {
		return say.New("written.no-move", "There is no such move.")
	}
	alike := slices.DeleteFunc(slices.Clone(legal), func(other game.Move) bool { return other.Kind() != m.Kind() })
	if len(alike) == 0 {
		var verbs []string
		for _, other := range slices.CompactFunc(legal, func(a, b game.Move) bool { return a.Kind() == b.Kind() }) {
			verbs = append(verbs, p.verbWords(other))
		}
		// Translators: the verbs are the author's, in any language, so quote them.
		return say.New("written.wrong-verb", "You cannot {verb} now: you can {verbs}.", p.verbWords(m), say.Or(verbs...))
	}
	var held tally
	for _, c := range p.Hand(seat) {
		held[c]++
	}
	// The hand is the reason only if all the options come from it.
	fromElsewhere := func(other game.Move) bool { _, lacks := held.lacking(p.CardsOf(other)); return lacks }
	if c, lacks := held.lacking(p.CardsOf(m)); lacks && p.hand(seat) >= 0 && !slices.ContainsFunc(alike, fromElsewhere) {
		return wording.NotInHand(p.Deck.Format(c))
	}
	const most = 8
	var options []any
	for _, other := range alike[:min(len(alike), most)] {
		options = append(options, p.optionWords(other))
	}
	if len(alike) > most {
		// Translators: the last of the {options} that a player may choose.
		options = append(options, say.New("written.others", "{n, plural, one {# other} other {# others}}", len(alike)-most))
	}
	// Translators: the verb is the author's, in any language, so quote it.
	return say.New("written.wrong-choice", "You cannot {verb} {what} now: choose {options}.", p.verbWords(m), p.optionWords(m), say.Or(options...))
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
