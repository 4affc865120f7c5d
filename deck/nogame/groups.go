package nogame

import (
	"slices"

	"github.com/baize-cards/baize/deck"
)

// A Group is one of the designers' names for cards that belong together.
type Group uint8

// The named groups. The designers say "Harmonic Chord" both for any cards of
// one Harmony and for four of one Harmony and Phase; the two are kept apart.
const (
	Scale               Group = iota // consecutive ranks, in any Harmonies
	HarmonicScale                    // a Scale in one Harmony, without a Split
	SplitHarmonicScale               // Harmonic Scales joined by the Splits that carry both Harmonies
	KeyGroup                         // Phase cards of one Key
	PhaseChord                       // three Phase cards of one rank; twins count
	HarmonicQuadrant                 // New, Partial and Full of one Quadrant and Harmony
	WideHarmonicChord                // any cards of one Harmony
	HarmonicChordOfFour              // one Harmony and Phase, in all four Quadrants
)

// Groups returns every name that applies to the cards as a whole.
func Groups(cards ...Card) []Group {
	var groups []Group
	for g := range HarmonicChordOfFour + 1 {
		if g.Is(cards...) {
			groups = append(groups, g)
		}
	}
	return groups
}

// Is reports whether all the cards, in some order, form the group. Where the
// designers are silent, these are our rulings: a group has two cards or more, a
// Split belongs to the wide Harmonic Chords of both its Harmonies, and a Split
// Harmonic Scale may begin or end with a Split.
func (g Group) Is(cards ...Card) bool {
	if len(cards) < 2 || slices.Max(cards) >= DoubleBack {
		return false
	}
	set := deck.SetOf(cards...)
	first := set.First()
	distinct := set.Len() == len(cards)
	phases := set&^Phases == 0
	switch g {
	case Scale:
		return isScale(cards)
	case HarmonicScale:
		return distinct && IsHarmonicScale(set)
	case SplitHarmonicScale:
		return set&Splits != 0 && isSplitHarmonicScale(cards)
	case KeyGroup:
		return set&^first.Key().KeyGroup() == 0
	case PhaseChord:
		return len(cards) == 3 && phases && set&^first.Rank().Cards() == 0
	case HarmonicQuadrant:
		return distinct && first.Phase() == New && set == 0b111<<first
	case WideHarmonicChord:
		return set&^Low.Cards() == 0 || set&^Mid.Cards() == 0 || set&^High.Cards() == 0
	case HarmonicChordOfFour:
		return distinct && phases && first.Quadrant() == 1 && set == 0x1111<<first
	}
	return false
}

// IsHarmonicScale reports whether the cards are consecutive in one Harmony.
func IsHarmonicScale(cards Set) bool {
	// Splits part the Harmonies in deck order, so a Harmonic Scale is any
	// unbroken row of bits without one. Adding its lowest bit clears such a row.
	return cards != 0 && cards&(Splits|1<<DoubleBack) == 0 && cards&(cards+cards&-cards) == 0
}

// isScale looks for a rank from which the cards go round the ring.
func isScale(cards []Card) bool {
	var held [Ranks]int
	for _, c := range cards {
		held[c.Rank()]++
	}
	for start := range Ranks {
		var needed [Ranks]int
		for i := range cards {
			needed[(start+i)%Ranks]++
		}
		if needed == held {
			return true
		}
	}
	return false
}

func isSplitHarmonicScale(cards []Card) bool {
	bag := deck.BagOf(cards...)
	if bag.Len() != len(cards) || !isScale(cards) {
		return false
	}
	for h := range NoHarmony {
		for r := range NoRank {
			if climbs(bag, h, r) {
				return true
			}
		}
	}
	return false
}

// climbs reports whether the bag can be laid upwards from rank r of Harmony h,
// changing Harmony at each Split to the other one that the Split carries.
func climbs(bag Bag, h Harmony, r Rank) bool {
	if bag.Set() == 0 {
		return true
	}
	for c := range (bag.Set() & h.Cards() & r.Cards()).All() {
		rest := bag
		rest.Remove(c)
		first, second := c.Harmonies()
		if climbs(rest, first+second-h, (r+1)%Ranks) {
			return true
		}
	}
	return false
}
