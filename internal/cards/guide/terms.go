package guide

import (
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
)

// Term is a word of the decks' language. Words are the ways in which it is
// written in a sentence, and Link is the address of its place in the guide.
type Term struct {
	Name    string   `json:"name"`
	Words   []string `json:"words"`
	Meaning string   `json:"meaning"`
	Link    string   `json:"link"`
}

// Terms returns the glossary.
func Terms() []Term {
	term := func(words, place, meaning string) Term {
		all := strings.Split(words, ", ")
		return Term{capital(all[0]), all, meaning, "/guide/" + place}
	}
	group := func(kind nogame.Group, more, meaning string) Term {
		return term(kind.String()+more, "groups#"+anchor(kind), meaning)
	}
	return []Term{
		term("Harmony, Harmonies", "parts#harmony", "A card's background: LOW, MID or HIGH."),
		term("Note, Notes", "parts#note", "A card's shape: Circle, Square, Hexagon or Cross."),
		term("Key, Keys", "parts#key", "The fill of a Note, which is the look of another Harmony."),
		term("Quadrant, Quadrants", "parts#note", "A quarter of a Harmony: the cards of one Note."),
		term("Phase, Phases, Phase card, Phase cards", "parts#phase", "How much of its Note a card shows: New, Partial or Full."),
		term("Transition, Transitions", "parts#transition", "The card between two Quadrants, with half of each Note."),
		term("Quantum, Quantum card, Quantum cards", "parts#quantum", "A card with no Note: a Solid, a Split or the Double Back."),
		term("Solid, Solids", "parts#quantum", "The card that is one Harmony and nothing else."),
		term("Split, Splits", "parts#quantum", "The card that carries two Harmonies."),
		term("Double Back, Double Backs", "double-back#riddle", "The card with no Harmony, rank, Note or Key."),
		term("rank, ranks", "nogame#ring", "One of the 18 places on the ring, whatever the Harmony."),
		term("twin, twins", "nogame#twins", "A copy of a card, from another deck."),
		term("Matrix", "design#matrix", "The mark in a card's top right corner that tells its Harmony."),
		group(nogame.Scale, ", Scales, in Scale, In Scale", "Consecutive ranks, in any Harmonies."),
		group(nogame.HarmonicScale, ", Harmonic Scales", "A Scale in one Harmony, without a Split."),
		group(nogame.SplitHarmonicScale, ", Split Harmonic Scales", "Harmonic Scales joined by the Split that carries both Harmonies."),
		group(nogame.KeyGroup, ", Key Groups", "Phase cards of one Key."),
		group(nogame.PhaseChord, ", Phase Chords", "Three Phase cards of one Quadrant and Phase."),
		group(nogame.HarmonicQuadrant, ", Harmonic Quadrants", "New, Partial and Full of one Quadrant and Harmony."),
		group(nogame.HarmonicChordOfFour, ", Harmonic Chord, Harmonic Chords", "Four cards of one Harmony and Phase, one from each Quadrant."),
		group(nogame.WideHarmonicChord, "", "Any cards of one Harmony."),
		term("primary suit, primary suits", "nockwood#suits", "The large symbol on a Nockwood card."),
		term("secondary suit, secondary suits", "nockwood#suits", "The small symbol on a Nockwood card."),
		term("connect, connects, Connects, "+connecting, "nockwood#connect", "Two Nockwood cards connect when they share a symbol."),
		term("Sigil, Sigils", "nockwood#sigil", "The extra Nockwood card, which connects with every other."),
		// "Set" alone starts too many sentences.
		{fullSet, []string{"a set", "whole set", "winning set", partOfSet}, "A set is all six Nockwood cards of one primary suit.", "/guide/nockwood#set"},
	}
}

func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
