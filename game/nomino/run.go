package nomino

import "github.com/baize-cards/baize/deck/nogame"

// A run is the cards placed so far this turn, Double Backs aside: a Harmonic
// Scale, a trio, or the beginning of either. The zero run has no cards.
type run struct {
	// scale is the cards that would carry it on as a Harmonic Scale, and trio
	// those that would as a trio.
	scale, trio nogame.Set
	length      uint8
	first, last nogame.Card
	lastCell    Cell
	// isScale holds for as long as its cards are a Harmonic Scale in order.
	isScale bool
}

// next returns the cards that may follow.
func (r *run) next() nogame.Set {
	if r.length == 0 {
		return ordinary
	}
	return r.scale | r.trio
}

// isOpenTrio reports whether a third card must follow.
func (r *run) isOpenTrio() bool { return r.length == 2 && !r.isScale }

// opensTrio returns the cards that would leave a trio open.
func (r *run) opensTrio() nogame.Set {
	if r.length != 1 {
		return 0
	}
	return r.trio &^ r.scale
}

// add takes one of the next cards.
func (r *run) add(card nogame.Card, at Cell) {
	if r.length == 0 {
		*r = run{scale: card.HarmonicSteps(), trio: card.SharingNote(), first: card, isScale: true}
	} else {
		r.isScale = r.scale.Has(card)
		r.scale, r.trio = 0, 0
		if r.isScale {
			r.scale = card.HarmonicSteps() &^ (1 << r.last)
		}
		if r.length == 1 {
			r.trio = thirds(r.last, card)
		}
	}
	r.length++
	r.last, r.lastCell = card, at
}

// thirds returns the cards that make a trio with a and b: all three share one Note.
func thirds(a, b nogame.Card) nogame.Set { return showingAny[notesOf[a]&notesOf[b]] }

// notesOf has a bit for each Note of a card, and showingAny the cards for such bits.
var notesOf, showingAny = func() (notes [256]uint8, cards [1 << nogame.NoNote]nogame.Set) {
	for note := range nogame.NoNote {
		for c := range note.Cards().All() {
			notes[c] |= 1 << note
		}
		for bits := range cards {
			if bits>>note&1 != 0 {
				cards[bits] |= note.Cards()
			}
		}
	}
	return notes, cards
}()

// followers returns the cards of a hand that could come after one of its own:
// in a Harmonic Scale, and in a trio that the hand can finish.
func followers(hand nogame.Bag, first nogame.Card) (scale, trio nogame.Set) {
	hand.Remove(first)
	leading, trailing := first.Notes()
	for _, note := range [...]nogame.Note{leading, trailing} {
		if hand.Count(note.Cards()) >= 2 {
			trio |= hand.Set() & note.Cards()
		}
	}
	return hand.Set() & first.HarmonicSteps(), trio
}
