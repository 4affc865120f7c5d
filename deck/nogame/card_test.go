package nogame

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// These tests work from the written cards and the rule book's tables, and so
// share no arithmetic with the code.
const (
	ring      = `S T1 N1 P1 F1 T2 N2 P2 F2 T3 N3 P3 F3 T4 N4 P4 F4 \`
	deckOrder = `LS LT1 LN1 LP1 LF1 LT2 LN2 LP2 LF2 LT3 LN3 LP3 LF3 LT4 LN4 LP4 LF4 LM\ ` +
		`MS MT1 MN1 MP1 MF1 MT2 MN2 MP2 MF2 MT3 MN3 MP3 MF3 MT4 MN4 MP4 MF4 MH\ ` +
		`HS HT1 HN1 HP1 HF1 HT2 HN2 HP2 HF2 HT3 HN3 HP3 HF3 HT4 HN4 HP4 HF4 HL\ DB`
)

var (
	harmonyOf = map[byte]string{'L': "LOW", 'M': "MID", 'H': "HIGH"}
	keyOf     = map[string]string{
		"LOW Circle": "HIGH", "MID Circle": "LOW", "HIGH Circle": "MID",
		"LOW Square": "MID", "MID Square": "HIGH", "HIGH Square": "LOW",
		"LOW Hexagon": "HIGH", "MID Hexagon": "LOW", "HIGH Hexagon": "MID",
		"LOW Cross": "MID", "MID Cross": "HIGH", "HIGH Cross": "LOW",
	}
)

func cardsOf(t testing.TB, words string) (cards []Card) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		c, err := Parse(word)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, c)
	}
	return cards
}

// writtenNotes returns a written card's Notes from left to right.
func writtenNotes(name string) []string {
	if len(name) != 3 || name[2] == '\\' {
		return nil
	}
	if name[1] == 'T' {
		return strings.Split([]string{"Cross|Circle", "Circle|Square", "Square|Hexagon", "Hexagon|Cross"}[name[2]-'1'], "|")
	}
	note := []string{"Circle", "Square", "Hexagon", "Cross"}[name[2]-'1']
	return []string{note, note}
}

// writtenRank returns a written card's place on the ring, or -1.
func writtenRank(name string) int {
	return slices.Index(strings.Fields(ring), strings.TrimLeft(name, "LMH"))
}

func TestDeckOrder(t *testing.T) {
	if got := fmt.Sprint(slices.Collect(All.All())); got != "["+deckOrder+"]" {
		t.Errorf("got %s", got)
	}
}

func TestTypes(t *testing.T) {
	for kind, want := range map[Type]struct {
		set   Set
		count int
	}{
		PhaseType: {Phases, 36}, TransitionType: {Transitions, 12}, SolidType: {Solids, 3},
		SplitType: {Splits, 3}, DoubleBackType: {Quantum &^ Solids &^ Splits, 1},
	} {
		for c := range All.All() {
			if (c.Type() == kind) != want.set.Has(c) || want.set.Len() != want.count {
				t.Errorf("%s is a %s; the set of %s cards has %d", c, c.Type(), kind, want.set.Len())
			}
		}
	}
}

func TestPartsOfEveryCard(t *testing.T) {
	for c := range All.All() {
		name := c.String()
		want := map[string]string{"notes": "none none", "keys": "none none", "key": "none", "phase": "none", "quadrant": "0"}
		harmony := harmonyOf[name[0]]
		want["harmonies"] = harmony + " " + harmony
		if c == DoubleBack {
			want["harmonies"] = "none none"
		} else if strings.HasSuffix(name, `\`) {
			want["harmonies"] = harmony + " " + harmonyOf[name[1]]
		} else if notes := writtenNotes(name); notes != nil {
			want["notes"], want["quadrant"] = strings.Join(notes, " "), name[2:]
			want["keys"] = keyOf[harmony+" "+notes[0]] + " " + keyOf[harmony+" "+notes[1]]
			if phase, ok := map[byte]string{'N': "New", 'P': "Partial", 'F': "Full"}[name[1]]; ok {
				want["phase"], want["key"] = phase, keyOf[harmony+" "+notes[0]]
			}
		}
		got := map[string]string{
			"harmonies": fmt.Sprint(c.Harmonies()), "notes": fmt.Sprint(c.Notes()), "keys": fmt.Sprint(c.Keys()),
			"key": c.Key().String(), "phase": c.Phase().String(), "quadrant": fmt.Sprint(c.Quadrant()),
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s:\n got %v\nwant %v", c, got, want)
		}
		if c != DoubleBack && (int(c.Rank()) != writtenRank(name) || Of(c.Harmony(), c.Rank()) != c) {
			t.Errorf("%s has the rank %s", c, c.Rank())
		}
	}
}

func TestRelationsOfEveryPair(t *testing.T) {
	for a := range All.All() {
		for b := range All.All() {
			x, y := a.String(), b.String()
			apart := (writtenRank(x) - writtenRank(y) + 18) % 18
			inScale := x != "DB" && y != "DB" && (apart == 1 || apart == 17)
			step := inScale && x[0] == y[0] && !strings.Contains(x+y, `\`)
			sharing := slices.ContainsFunc(writtenNotes(x), func(n string) bool { return slices.Contains(writtenNotes(y), n) })
			if a.InScale().Has(b) != inScale || a.HarmonicSteps().Has(b) != step || a.SharingNote().Has(b) != sharing {
				t.Errorf("%s and %s: want in Scale %t, a Harmonic step %t, sharing a Note %t", a, b, inScale, step, sharing)
			}
		}
	}
}

func TestNotationIsForgiving(t *testing.T) {
	for typed, want := range map[string]string{
		"ln1": "LN1", "Hp4": "HP4", "LN1H": "LN1", "mp2h": "MP2", "LM/": `LM\`, "mh": `MH\`, `hl\`: `HL\`, "db": "DB",
	} {
		if c, err := Parse(typed); err != nil || c.String() != want {
			t.Errorf("%s: got %s, %v", typed, c, err)
		}
	}
	for i, name := range strings.Fields(ring) {
		if r, err := ParseRank(strings.ToLower(name)); err != nil || int(r) != i || r.String() != name {
			t.Errorf("the rank %s: got %s, %v", name, r, err)
		}
	}
}

func TestBadNotationIsExplained(t *testing.T) {
	for typed, want := range map[string]string{
		"LN1M": "LN1 has the Key HIGH, not MID", "n1": "LN1, MN1 or HN1", "": "not a NoGame card", "LN5": "not a NoGame card",
		"LT1H": "not a NoGame card", `LL\`: "not a NoGame card", "LS/": "not a NoGame card", "Di/Co": "not a NoGame card",
	} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
	if _, err := Parse(strings.Repeat("x", 1<<16)); err == nil || len(err.Error()) > 200 {
		t.Error("a long word is accepted, or quoted in full")
	}
}

func TestCardsSurviveJSON(t *testing.T) {
	all := slices.Collect(All.All())
	var back []Card
	data, err := json.Marshal(all)
	if err != nil || json.Unmarshal(data, &back) != nil || !slices.Equal(back, all) {
		t.Errorf("got %v from %s, %v", back, data, err)
	}
}
