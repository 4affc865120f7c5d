package decks

import (
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

var words = types.ListOf(types.WordType)

func attribute[C ~uint8](name string, t *types.Type, of func(C) any) Attribute {
	return Attribute{name, t, func(c game.Card) any { return of(C(c)) }}
}

// only returns the value if the card has it.
func only(has bool, value any) any {
	if !has {
		return nil
	}
	return value
}

func lower(s interface{ String() string }) string { return strings.ToLower(s.String()) }

func relation[C ~uint8, S ~uint64](size int, with func(C) S) *[MaxCards]uint64 {
	var table [MaxCards]uint64
	for c := range size {
		table[c] = uint64(with(C(c)))
	}
	return &table
}

// halves lists the two halves of a card, or one if they are alike.
func halves[T interface {
	comparable
	String() string
}](leading, trailing, none T) any {
	switch leading {
	case none:
		return []string{}
	case trailing:
		return []string{lower(leading)}
	}
	return []string{lower(leading), lower(trailing)}
}

func isGroup(group nogame.Group) func([]game.Card) bool {
	return func(cards []game.Card) bool {
		var room [32]nogame.Card
		own := room[:0]
		for _, c := range cards {
			own = append(own, nogame.Card(c))
		}
		return group.Is(own...)
	}
}

var nogameDeck = (&Deck{
	Deck: game.DeckOf("nogame", nogame.Parse), Size: nogame.Size, Listed: nogame.Size, Suit: "harmony",
	Attributes: []Attribute{
		attribute("type", types.WordType, func(c nogame.Card) any {
			return [...]string{"phase", "transition", "solid", "split", "double-back"}[c.Type()]
		}),
		attribute("harmony", types.WordType, func(c nogame.Card) any {
			return only(c.Type() < nogame.SplitType, lower(c.Harmony()))
		}),
		attribute("harmonies", words, func(c nogame.Card) any {
			first, second := c.Harmonies()
			return halves(first, second, nogame.NoHarmony)
		}),
		attribute("note", types.WordType, func(c nogame.Card) any {
			note, _ := c.Notes()
			return only(nogame.Phases.Has(c), lower(note))
		}),
		attribute("notes", words, func(c nogame.Card) any {
			leading, trailing := c.Notes()
			return halves(leading, trailing, nogame.NoNote)
		}),
		attribute("key", types.WordType, func(c nogame.Card) any { return only(nogame.Phases.Has(c), lower(c.Key())) }),
		attribute("keys", words, func(c nogame.Card) any {
			leading, trailing := c.Keys()
			return halves(leading, trailing, nogame.NoHarmony)
		}),
		attribute("phase", types.WordType, func(c nogame.Card) any { return only(nogame.Phases.Has(c), lower(c.Phase())) }),
		attribute("quadrant", types.NumberType, func(c nogame.Card) any { return only(c.Quadrant() > 0, c.Quadrant()) }),
		attribute("rank", types.NumberType, func(c nogame.Card) any { return only(c != nogame.DoubleBack, int(c.Rank())) }),
	},
	Relations: map[string]*[MaxCards]uint64{
		"in_scale":   relation(nogame.Size, nogame.Card.InScale),
		"share_note": relation(nogame.Size, nogame.Card.SharingNote),
		"share_harmony": relation(nogame.Size, func(c nogame.Card) nogame.Set {
			first, second := c.Harmonies()
			return first.Cards() | second.Cards()
		}),
	},
	Groups: map[string]func([]game.Card) bool{
		"is_scale":                  isGroup(nogame.Scale),
		"is_harmonic_scale":         isGroup(nogame.HarmonicScale),
		"is_split_harmonic_scale":   isGroup(nogame.SplitHarmonicScale),
		"is_key_group":              isGroup(nogame.KeyGroup),
		"is_phase_chord":            isGroup(nogame.PhaseChord),
		"is_harmonic_quadrant":      isGroup(nogame.HarmonicQuadrant),
		"is_harmonic_chord":         isGroup(nogame.WideHarmonicChord),
		"is_harmonic_chord_of_four": isGroup(nogame.HarmonicChordOfFour),
	},
}).withName()

var nockwoodDeck = (&Deck{
	Deck: game.DeckOf("nockwood", nockwood.Parse), Size: nockwood.Size + 1, Listed: nockwood.Size, Suit: "primary",
	Attributes: []Attribute{
		attribute("primary", types.WordType, func(c nockwood.Card) any { return only(c != nockwood.Sigil, lower(c.Primary())) }),
		attribute("secondary", types.WordType, func(c nockwood.Card) any { return only(c != nockwood.Sigil, lower(c.Secondary())) }),
	},
	Extras:    map[string]game.Card{"sigil": game.Card(nockwood.Sigil)},
	Relations: map[string]*[MaxCards]uint64{"connect": relation(nockwood.Size+1, nockwood.Card.Connecting)},
}).withName()

const joker game.Card = 52

var standardDeck = (&Deck{
	Deck: byNames("standard", "2C, TD, QS and AH", standardNames()), Size: int(joker) + 1, Listed: int(joker), Suit: "suit",
	Attributes: []Attribute{
		{"suit", types.WordType, func(c game.Card) any { return [...]any{"clubs", "diamonds", "hearts", "spades", nil}[c/13] }},
		{"colour", types.WordType, func(c game.Card) any { return [...]any{"black", "red", "red", "black", nil}[c/13] }},
		{"rank", types.NumberType, func(c game.Card) any { return only(c != joker, int(c%13)+2) }},
	},
	Extras: map[string]game.Card{"joker": joker},
}).withName()

func standardNames() (names []string) {
	for _, suit := range "CDHS" {
		for _, rank := range "23456789TJQKA" {
			names = append(names, string(rank)+string(suit))
		}
	}
	return append(names, "Joker")
}
