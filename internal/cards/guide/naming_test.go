package guide

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/languages"
)

func named(t *testing.T, typed string, hand, decks int) Naming {
	t.Helper()
	cards, err := Read(typed)
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	n, err := cards.Name(languages.English, hand, decks)
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	return n
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"HN1 LN1 MN1":     "LN1 MN1 HN1: Phase Chord",
		"LN1 LN1 MN1":     "LN1 LN1 MN1: Phase Chord",
		"LF1 LN1 LP1":     "LN1 LP1 LF1: Harmonic Quadrant, Harmonic Scale, Scale, Key Group, Harmonic Chord (wide)",
		"LF1 LF2 LF3 LF4": "LF1 LF2 LF3 LF4: Harmonic Chord (of four), Harmonic Chord (wide)",
		"LS HL HF4":       `HF4 HL\ LS: Split Harmonic Scale, Scale`,
		"LS MH LF4":       `LF4 MH\ LS: Scale`,
		"HL DB LS":        `LS HL\ DB: `,
		"Di/Co Co/Sp":     "Co/Sp Di/Co: All connect",
		"He/He Di/Di":     "He/He Di/Di: ",

		"He/He He/Co He/Di He/Sh He/Sp He/Fl": "He/He He/Co He/Di He/Sh He/Sp He/Fl: Set, All connect",
	} {
		n := named(t, typed, 0, 0)
		if got := strings.Join(n.Cards, " ") + ": " + strings.Join(n.Names, ", "); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestWhatOneMoreCardCompletes(t *testing.T) {
	for typed, want := range map[string]string{
		"LN1 MN1":                       "Phase Chord [HN1]",
		"LN1 LF1 DB":                    "Harmonic Quadrant [LP1]",
		"HP1 HP2 HP4":                   "Harmonic Chord (of four) [HP3]",
		"LF4 MS":                        `Split Harmonic Scale [LM\]`,
		"He/He He/Co He/Di He/Sh He/Sp": "Set [He/Fl]",
	} {
		first := named(t, typed, 0, 0).OneMore[0]
		if got := fmt.Sprint(first.Names[0], " ", first.Add); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
	if got := named(t, "LN1 MN1", 0, 2).OneMore[0].Add; !slices.Equal(got, []string{"LN1", "MN1", "HN1"}) {
		t.Errorf("with two decks, twins complete a Phase Chord too, but got %v", got)
	}
}

func TestChancesAreThoseWorkedByHand(t *testing.T) {
	for _, c := range []struct {
		typed string
		hand  int
		want  string
	}{
		{"LN1 MN1 HN1", 7, "3245466/202927725 1.6%, or 1 in 63"}, // 12 C(52,4) - C(12,2) 49 of C(55,7)
		{"LN1 MN1 HN1", 2, "0/1485 never"},
		{"LN1 MN1 HN1", 55, "1/1 always"},
		{"DB", 11, "23930713170/119653565850 20%"},
		{"He/He He/Co He/Di He/Sh He/Sp He/Fl", 0, "6/1947792 1 in 324,632"},
	} {
		first := named(t, c.typed, c.hand, 0).Chances[0]
		if got := fmt.Sprintf("%s/%s %s", first.Ways, first.Hands, first.Words); got != c.want {
			t.Errorf("%s in %d: got %s, want %s", c.typed, c.hand, got, c.want)
		}
	}
}

func TestCardsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, typed := range []string{
		"ln1 lm mp2", "LN1H, LM/, MP2.", `["LN1","LM\\","MP2"]`, "\ufeffLN1\r\nLM\\\r\nMP2\r\n", "ＬＮ１\u00a0“LM\\”\tMP2", "[LN1] + [LM\\] + [MP2]",
	} {
		if h, err := Read(typed); err != nil || strings.Join(h.Cards(), " ") != `LN1 LM\ MP2` {
			t.Errorf("%q: got %v, %v", typed, h.Cards(), err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		" , ":                       "at least one card",
		"LN1M":                      "LN1H",
		"LN1 LN5":                   "LN5",
		"Di/Xx":                     "Xx",
		"LN1 Di/Co":                 "keep to one deck",
		strings.Repeat("LS ", 5):    "more than 4 of LS",
		strings.Repeat("LS ", 221):  "limit is 220",
		strings.Repeat("L", 10_000): "limit is 220",
	} {
		h, err := Read(typed)
		if err == nil {
			_, err = h.Name(languages.English, 0, 0)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", typed, err, want)
		}
	}
}

func BenchmarkNamingFourDecks(b *testing.B) {
	cards, _ := Read(strings.Repeat(strings.Join(deckOrder[:54], " ")+" ", 4))
	for b.Loop() {
		if _, err := cards.Name(languages.English, 0, 0); err != nil {
			b.Fatal(err)
		}
	}
}
