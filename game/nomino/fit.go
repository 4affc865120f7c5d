package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

// Laid is a card as it lies on the table.
type Laid struct {
	Card nogame.Card
	// Turned marks a Transition rotated half a turn, with its leading half on the right.
	Turned bool
}

// Misfit returns nil if two touching cards fit, and otherwise a game.Phrase that
// says why not. Card a is to the left of b if they are beside each other, and
// otherwise above it.
func Misfit(a, b Laid, beside bool) error { return wording.As[game.Phrase](misfit(a, b, beside)) }

func misfit(a, b Laid, beside bool) error {
	switch {
	case fit(a, b, beside):
		return nil
	case !related(a.Card, b.Card):
		return say.New("nomino.unrelated", "{card} and {otherCard} are not in Scale and share no Note.", a.Card, b.Card)
	case nogame.Solids.Has(a.Card):
		return say.New("nomino.cross-half", "{card} must show its Cross half to the Solid {solid}.", b.Card, a.Card)
	case nogame.Solids.Has(b.Card):
		return say.New("nomino.cross-half", "{card} must show its Cross half to the Solid {solid}.", a.Card, b.Card)
	}
	return say.New("nomino.notes-differ", "Side by side, the Notes that meet must be the same: the {note} of {card} meets the {otherNote} of {otherCard}.",
		a.noteOn(right), a.Card, b.noteOn(left), b.Card)
}

func fit(a, b Laid, beside bool) bool {
	if a.Card == nogame.DoubleBack || b.Card == nogame.DoubleBack {
		return true
	}
	return related(a.Card, b.Card) && (!beside || facing(a, b))
}

// related reports whether two cards go together, whichever way they face.
func related(a, b nogame.Card) bool {
	both := func(cards nogame.Set) bool { return cards.Has(a) && cards.Has(b) }
	return a.InScale().Has(b) || a.SharingNote().Has(b) || both(nogame.Solids) || both(nogame.Splits)
}

// facing reports whether related cards face the right way with a to the left of b.
func facing(a, b Laid) bool {
	switch {
	case !nogame.Transitions.Has(a.Card) && !nogame.Transitions.Has(b.Card):
		return true
	case nogame.Solids.Has(a.Card):
		return !b.Turned
	case nogame.Solids.Has(b.Card):
		return a.Turned
	}
	return a.noteOn(right) == b.noteOn(left)
}

// noteOn returns the Note that the card shows on its left or right.
func (l Laid) noteOn(s side) nogame.Note {
	leading, trailing := l.Card.Notes()
	if (s == left) != l.Turned {
		return leading
	}
	return trailing
}

// arranged puts a card and the neighbour on one side of it as Misfit takes them.
func arranged(card, neighbour Laid, on side) (a, b Laid, beside bool) {
	beside = on == left || on == right
	if on == left || on == above {
		return neighbour, card, beside
	}
	return card, neighbour, beside
}

// A choice is the cards that fit somewhere, each way up. It leaves out Double
// Back, which fits everywhere.
type choice struct{ upright, turned nogame.Set }

const ordinary = nogame.All &^ (1 << nogame.DoubleBack)

var anyCard = choice{ordinary, nogame.Transitions}

func (c choice) cards() nogame.Set { return c.upright | c.turned }

func (c choice) and(d choice) choice { return choice{c.upright & d.upright, c.turned & d.turned} }

func (c choice) among(cards nogame.Set) choice { return choice{c.upright & cards, c.turned & cards} }

// allowedBy holds the answers of fit: allowedBy[p][s] may lie where p is on side s.
var allowedBy = tabulateFit()

func tabulateFit() (table [256][apart + 1]choice) {
	for p := range table {
		table[p][apart] = anyCard
		for s := range below + 1 {
			table[p][s] = anyCard
			if piece(p).isCard() {
				table[p][s] = choiceNextTo(piece(p).laid(), s)
			}
		}
	}
	return table
}

func choiceNextTo(neighbour Laid, on side) (c choice) {
	for card := range anyCard.upright.All() {
		if fit(arranged(Laid{card, false}, neighbour, on)) {
			c.upright |= 1 << card
		}
		if anyCard.turned.Has(card) && fit(arranged(Laid{card, true}, neighbour, on)) {
			c.turned |= 1 << card
		}
	}
	return c
}
