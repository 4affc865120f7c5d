// Package nogame is the NoGame deck of Sam Smith (Pastel White) and Jessica
// Arévalo: its 55 cards, their notation, relations and named groups.
package nogame

import "github.com/baize-cards/baize/deck"

// A Card is a place in deck order, from 0 (LS) to 54 (DoubleBack).
type Card uint8

type (
	// A Set holds at most one copy of each card.
	Set = deck.Set[Card]
	// A Bag holds cards with their twins.
	Bag = deck.Bag[Card]
)

const (
	// Size is the number of cards in one deck.
	Size = 55
	// DoubleBack has no Harmony, Rank, Note or Key.
	DoubleBack Card = Size - 1
)

// A Harmony is a card's background. A Key, the fill of a Note, is the look of
// another Harmony, and so has this type too.
type Harmony uint8

// The Harmonies, from dark to light.
const (
	Low Harmony = iota
	Mid
	High
	NoHarmony
)

// A Note is a card's shape. Quadrant n has Note n-1.
type Note uint8

// The Notes, in the order of their Quadrants.
const (
	Circle Note = iota
	Square
	Hexagon
	Cross
	NoNote
)

// A Phase is how much of its Note a Phase card shows.
type Phase uint8

// The Phases, in Scale order.
const (
	New Phase = iota
	Partial
	Full
	NoPhase
)

// A Rank is a place on the ring S, T1, N1, P1, F1, T2 … F4, Split.
type Rank uint8

// The ranks without a Note, and the length of the ring.
const (
	SolidRank Rank = 0
	SplitRank Rank = Ranks - 1
	NoRank    Rank = Ranks
	Ranks          = 18
)

// A Type is one of the five sorts of card.
type Type uint8

// The types of card. The last three are the Quantum cards.
const (
	PhaseType Type = iota
	TransitionType
	SolidType
	SplitType
	DoubleBackType
)

// Of returns the card of a Harmony and Rank. With SplitRank it is the Split
// that follows that Harmony in deck order.
func Of(h Harmony, r Rank) Card { return Card(h)*Ranks + Card(r) }

// Rank returns the card's place on the ring, or NoRank for Double Back.
func (c Card) Rank() Rank {
	if c >= DoubleBack {
		return NoRank
	}
	return Rank(c % Ranks)
}

// Type returns the sort of card that c is.
func (c Card) Type() Type {
	switch r := c.Rank(); {
	case r == NoRank:
		return DoubleBackType
	case r == SolidRank:
		return SolidType
	case r == SplitRank:
		return SplitType
	case r%4 == 1:
		return TransitionType
	}
	return PhaseType
}

// Harmony returns the card's Harmony: for a Split the first of its two, and
// NoHarmony for Double Back.
func (c Card) Harmony() Harmony { return Harmony(c / Ranks) }

// Harmonies returns both Harmonies of a Split, and any other card's twice.
func (c Card) Harmonies() (first, second Harmony) {
	h := c.Harmony()
	if c.Rank() == SplitRank {
		return h, (h + 1) % 3
	}
	return h, h
}

// Quadrant returns 1 to 4 for a Phase or Transition card, and otherwise 0.
func (c Card) Quadrant() int {
	if Quantum.Has(c) {
		return 0
	}
	return int(c.Rank()+3) / 4
}

// Phase returns the Phase of a Phase card, and otherwise NoPhase.
func (c Card) Phase() Phase {
	if !Phases.Has(c) {
		return NoPhase
	}
	return Phase((c.Rank() - 2) % 4)
}

// Notes returns the Notes on the left and right of the upright card: the two
// halves of a Transition, a Phase card's Note twice, or NoNote twice.
func (c Card) Notes() (leading, trailing Note) {
	if Quantum.Has(c) {
		return NoNote, NoNote
	}
	n := Note(c.Quadrant() - 1)
	if Transitions.Has(c) {
		return (n + 3) % 4, n
	}
	return n, n
}

// Keys returns the fills of the Notes that Notes returns, or NoHarmony twice.
func (c Card) Keys() (leading, trailing Harmony) {
	left, right := c.Notes()
	return left.keyIn(c.Harmony()), right.keyIn(c.Harmony())
}

// Key returns the Key of a Phase card, and otherwise NoHarmony.
func (c Card) Key() Harmony {
	if !Phases.Has(c) {
		return NoHarmony
	}
	return Note(c.Quadrant() - 1).keyIn(c.Harmony())
}

// keyIn rotates the published Keys of LOW through the other Harmonies.
func (n Note) keyIn(h Harmony) Harmony {
	if n == NoNote {
		return NoHarmony
	}
	return (h + 2 - Harmony(n%2)) % 3
}
