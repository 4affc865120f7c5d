package guide

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
	"github.com/baize-cards/baize/languages"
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
func Terms(l *languages.Language) []Term {
	// forms is every way in which a term is written, between commas.
	term := func(forms say.Message, place string, meaning say.Message, names ...say.Message) Term {
		var all []string
		for _, m := range slices.Concat([]say.Message{forms}, names) {
			for word := range strings.FieldsFuncSeq(l.Say(m), func(r rune) bool { return r == ',' || r == '、' }) {
				all = append(all, strings.TrimSpace(word))
			}
		}
		return Term{text.Capital(all[0]), all, l.Say(meaning), "/guide/" + place}
	}
	group := func(kind nogame.Group, meaning say.Message, forms ...say.Message) Term {
		return term(say.Name(kind), "groups#"+anchor(kind), meaning, forms...)
	}
	// Translators: a term in each form that should link to its meaning, between commas. "Set" alone starts too many sentences.
	set := term(say.Prose("a set, whole set, winning set"), "nockwood#set", say.Prose("A set is all six Nockwood cards of one primary suit."), partOfSet)
	set.Name = l.Say(fullSet)
	// Translators: if this is a term, give each form of it that should link to its meaning, between commas.
	return []Term{
		term(say.Prose("Harmony, Harmonies"), "parts#harmony", say.Prose("A card's background: LOW, MID or HIGH.")),
		term(say.Prose("Note, Notes"), "parts#note", say.Prose("A card's shape: Circle, Square, Hexagon or Cross.")),
		term(say.Prose("Key, Keys"), "parts#key", say.Prose("The fill of a Note, which is the look of another Harmony.")),
		term(say.Prose("Quadrant, Quadrants"), "parts#note", say.Prose("A quarter of a Harmony: the cards of one Note.")),
		term(say.Prose("Phase, Phases, Phase card, Phase cards"), "parts#phase", say.Prose("How much of its Note a card shows: New, Partial or Full.")),
		term(say.Prose("Transition, Transitions"), "parts#transition", say.Prose("The card between two Quadrants, with half of each Note.")),
		term(say.Prose("Quantum, Quantum card, Quantum cards"), "parts#quantum", say.Prose("A card with no Note: a Solid, a Split or the Double Back.")),
		term(say.Prose("Solid, Solids"), "parts#quantum", say.Prose("The card that is one Harmony and nothing else.")),
		term(say.Prose("Split, Splits"), "parts#quantum", say.Prose("The card that carries two Harmonies.")),
		term(say.Prose("Double Back, Double Backs"), "double-back#riddle", say.Prose("The card with no Harmony, rank, Note or Key.")),
		term(say.Prose("rank, ranks"), "nogame#ring", say.Prose("One of the 18 places on the ring, whatever the Harmony.")),
		term(say.Prose("twin, twins"), "nogame#twins", say.Prose("A copy of a card, from another deck.")),
		term(say.Prose("Matrix"), "design#matrix", say.Prose("The mark in a card's top right corner that tells its Harmony.")),
		group(nogame.Scale, say.Prose("Consecutive ranks, in any Harmonies."), say.Prose("Scales, in Scale, In Scale")),
		group(nogame.HarmonicScale, say.Prose("A Scale in one Harmony, without a Split."), say.Prose("Harmonic Scales")),
		group(nogame.SplitHarmonicScale, say.Prose("Harmonic Scales joined by the Split that carries both Harmonies."), say.Prose("Split Harmonic Scales")),
		group(nogame.KeyGroup, say.Prose("Phase cards of one Key."), say.Prose("Key Groups")),
		group(nogame.PhaseChord, say.Prose("Three Phase cards of one Quadrant and Phase."), say.Prose("Phase Chords")),
		group(nogame.HarmonicQuadrant, say.Prose("New, Partial and Full of one Quadrant and Harmony."), say.Prose("Harmonic Quadrants")),
		group(nogame.HarmonicChordOfFour, say.Prose("Four cards of one Harmony and Phase, one from each Quadrant."), say.Prose("Harmonic Chord, Harmonic Chords")),
		group(nogame.WideHarmonicChord, say.Prose("Any cards of one Harmony.")),
		term(say.Prose("primary suit, primary suits"), "nockwood#suits", say.Prose("The large symbol on a Nockwood card.")),
		term(say.Prose("secondary suit, secondary suits"), "nockwood#suits", say.Prose("The small symbol on a Nockwood card.")),
		term(say.Prose("connect, connects, Connects"), "nockwood#connect", say.Prose("Two Nockwood cards connect when they share a symbol."), connecting),
		term(say.Prose("Sigil, Sigils"), "nockwood#sigil", say.Prose("The extra Nockwood card, which connects with every other.")),
		set,
	}
}
