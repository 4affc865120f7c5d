package nogame

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestGroupsAreNamed(t *testing.T) {
	const (
		wide  = "Harmonic Chord (wide)"
		split = "Scale Split Harmonic Scale"
	)
	sequence := strings.TrimSuffix(deckOrder, "DB")
	for words, want := range map[string]string{
		"":                          "",
		"LN1":                       "",
		"HN1 LN1 MN1":               "Phase Chord",
		"LN1 LN1 MN1":               "Phase Chord",
		"LT1 MT1 HT1":               "",
		"LS MS HS":                  "",
		"LF2 LN2 LP2":               "Scale Harmonic Scale Key Group Harmonic Quadrant " + wide,
		"LN2 LN2 LP2":               "Key Group " + wide,
		"LP2 LF2 LT3":               "Scale Harmonic Scale " + wide,
		"LS LT1":                    "Scale Harmonic Scale " + wide,
		"LF1 LF2 LF3 LF4":           wide + " Harmonic Chord (of four)",
		"LT1 LT2 LT3 LT4":           wide,
		"LN1 MP2 LF3":               "Key Group",
		"MF1 HT2 LN2":               "Scale",
		"LF4 LM MS":                 split,
		"MF4 LM LS":                 split,
		"LF4 LM":                    split + " " + wide,
		"LF4 LM LS":                 "Scale " + wide,
		"LF4 MH HS":                 "Scale",
		"LF4 LS":                    wide,
		"LS DB":                     "",
		sequence:                    split,
		sequence + sequence + " LS": split,
		sequence + " MN1 MN1":       "",
		deckOrder:                   "",
	} {
		if got := fmt.Sprint(Groups(cardsOf(t, words)...)); got != "["+want+"]" {
			t.Errorf("%.40s: got %s, want %s", words, got, want)
		}
	}
	if groups := Groups(0, Size, 200); groups != nil {
		t.Errorf("numbers that are no cards make %v", groups)
	}
}

// The counts were worked out on paper; the test tries every hand of each size.
func TestHowManyGroupsADeckHolds(t *testing.T) {
	want := map[Group][3]int{ // of two, three and four cards
		Scale:               {18 * 9, 18 * 27, 18 * 81}, // a starting rank, and a Harmony for each card
		HarmonicScale:       {3 * 16, 3 * 15, 3 * 14},   // a Harmony, and a start among its 17
		SplitHarmonicScale:  {6 * 2, 6 * 3, 6 * 4},      // a Split crossed either way, at any place in the run
		KeyGroup:            {3 * 66, 3 * 220, 3 * 495}, // a Key, and some of its 12
		PhaseChord:          {0, 12, 0},
		HarmonicQuadrant:    {0, 12, 0},
		WideHarmonicChord:   {3 * 171, 3 * 969, 3 * 3876}, // a Harmony, and some of its 17 and two Splits
		HarmonicChordOfFour: {0, 0, 9},
	}
	got := map[Group][3]int{}
	var grow func(hand []Card, from Card)
	grow = func(hand []Card, from Card) {
		for _, g := range Groups(hand...) {
			counts := got[g]
			counts[len(hand)-2]++
			got[g] = counts
		}
		for c := from; c < Size && len(hand) < 4; c++ {
			grow(append(hand, c), c+1)
		}
	}
	grow(nil, 0)
	for g := range want {
		if got[g] != want[g] {
			t.Errorf("%s: got %v, want %v", g, got[g], want[g])
		}
	}
}

func TestTheLargestGroups(t *testing.T) {
	for h := range NoHarmony {
		key := slices.Collect(h.KeyGroup().All())
		if len(key) != 12 || !KeyGroup.Is(key...) {
			t.Errorf("the Key Group of %s is %v", h, key)
		}
		if line := h.Cards() &^ Splits; line.Len() != 17 || !IsHarmonicScale(line) || IsHarmonicScale(h.Cards()) {
			t.Errorf("the longest Harmonic Scale of %s is not its 17 cards", h)
		}
	}
}
