package nogame

import (
	"fmt"
	"slices"
	"strings"
)

const harmonyLetters = "LMH"

var (
	rankNames = [...]string{
		"S", "T1", "N1", "P1", "F1", "T2", "N2", "P2", "F2",
		"T3", "N3", "P3", "F3", "T4", "N4", "P4", "F4", `\`,
	}
	cardNames = nameCards()
)

func nameCards() (names [Size]string) {
	for c := range DoubleBack {
		first, second := c.Harmonies()
		names[c] = harmonyLetters[first : first+1]
		if second != first {
			names[c] += harmonyLetters[second : second+1]
		}
		names[c] += rankNames[c.Rank()]
	}
	names[DoubleBack] = "DB"
	return names
}

func nameAt(i uint8, names ...string) string {
	if int(i) >= len(names) {
		return "none"
	}
	return names[i]
}

// String returns the card's notation, such as LN1, HT3, MS, LM\ or DB.
func (c Card) String() string { return nameAt(uint8(c), cardNames[:]...) }

// String returns the notation of the place alone, such as S, N1 or \.
func (r Rank) String() string { return nameAt(uint8(r), rankNames[:]...) }

func (h Harmony) String() string { return nameAt(uint8(h), "LOW", "MID", "HIGH") }

func (n Note) String() string { return nameAt(uint8(n), "Circle", "Square", "Hexagon", "Cross") }

func (p Phase) String() string { return nameAt(uint8(p), "New", "Partial", "Full") }

func (t Type) String() string {
	return nameAt(uint8(t), "Phase", "Transition", "Solid", "Split", "Double Back")
}

// Name says the card in words, such as "LOW New Circle".
func (c Card) Name() string {
	first, second := c.Harmonies()
	leading, trailing := c.Notes()
	switch c.Type() {
	case PhaseType:
		return fmt.Sprintf("%s %s %s", first, c.Phase(), leading)
	case TransitionType:
		return fmt.Sprintf("%s %s-%s Transition", first, leading, trailing)
	case SolidType:
		return fmt.Sprintf("%s Solid", first)
	case SplitType:
		return fmt.Sprintf("%s-%s Split", first, second)
	}
	return "Double Back"
}

// Parse reads a card in any letter case. It also takes a Phase card with its
// Key appended (LN1H), and a Split as LM/ or LM.
func Parse(word string) (Card, error) {
	name := strings.ToUpper(word)
	if c, ok := named(name); ok {
		return c, nil
	}
	if c, ok := named(strings.TrimSuffix(name, "/") + `\`); ok {
		return c, nil
	}
	if len(name) == 4 {
		c, ok := named(name[:3])
		if key := strings.IndexByte(harmonyLetters, name[3]); ok && key >= 0 && Phases.Has(c) {
			if Harmony(key) != c.Key() {
				return 0, fmt.Errorf("%s has the Key %s, not %s: write %[1]s or %[1]s%[4]c",
					c, c.Key(), Harmony(key), harmonyLetters[c.Key()])
			}
			return c, nil
		}
	}
	if r, err := ParseRank(word); err == nil && r != SplitRank {
		return 0, fmt.Errorf("%q needs its Harmony: write %s, %s or %s", word, Of(Low, r), Of(Mid, r), Of(High, r))
	}
	return 0, fmt.Errorf(`%.20q is not a NoGame card: they are written like LN1, MT2, HS, LM\ and DB`, word)
}

func named(name string) (Card, bool) {
	i := slices.Index(cardNames[:], name)
	return Card(i), i >= 0
}

// ParseRank reads a place in the sequence without its Harmony, such as S or n1.
func ParseRank(word string) (Rank, error) {
	i := slices.Index(rankNames[:], strings.ReplaceAll(strings.ToUpper(word), "/", `\`))
	if i < 0 {
		return NoRank, fmt.Errorf(`%.20q is not a rank: they run S, T1, N1, P1, F1, T2 … F4, \`, word)
	}
	return Rank(i), nil
}

// MarshalText writes the card's notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what Parse reads.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}
