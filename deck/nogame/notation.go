package nogame

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/say"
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
				return 0, say.Error("card.wrong-key", "{card} has the Key {key}, not {typed}: write {card} or {card}{letter}",
					c.String(), c.Key(), Harmony(key), string(harmonyLetters[c.Key()]))
			}
			return c, nil
		}
	}
	if r, err := ParseRank(word); err == nil && r != SplitRank {
		return 0, say.Error("card.needs-harmony", "{word} needs its Harmony: write {low}, {mid} or {high}", say.Quoted(word, say.Whole), Of(Low, r).String(), Of(Mid, r).String(), Of(High, r).String())
	}
	return 0, say.Error("card.not-nogame", `{word} is not a NoGame card: they are written like LN1, MT2, HS, LM\ and DB`, say.Quoted(word, 20))
}

func named(name string) (Card, bool) {
	i := slices.Index(cardNames[:], name)
	return Card(i), i >= 0
}

// ParseRank reads a place in the sequence without its Harmony, such as S or n1.
func ParseRank(word string) (Rank, error) {
	i := slices.Index(rankNames[:], strings.ReplaceAll(strings.ToUpper(word), "/", `\`))
	if i < 0 {
		return NoRank, say.Error("card.not-rank", `{word} is not a rank: they run S, T1, N1, P1, F1, T2 … F4, \`, say.Quoted(word, 20))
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
