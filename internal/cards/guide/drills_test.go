package guide

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/languages"
)

// The answers are worked out again from the notation and the rule book's table of Keys.
func TestDrillsHaveOneRightChoice(t *testing.T) {
	ranks := strings.Fields(`S T1 N1 P1 F1 T2 N2 P2 F2 T3 N3 P3 F3 T4 N4 P4 F4 \`)
	rank := func(card string) int { return slices.Index(ranks, strings.TrimLeft(card, "LMH")) }
	harmony := func(card string) string { return map[byte]string{'L': "LOW", 'M': "MID", 'H': "HIGH"}[card[0]] }
	key := func(card string) string {
		return map[byte][2]string{'L': {"MID", "HIGH"}, 'M': {"HIGH", "LOW"}, 'H': {"LOW", "MID"}}[card[0]][card[2]%2]
	}
	call := func(asked, shown, choice string) bool {
		return asked == shown && choice == asked || asked != shown && choice == "No match"
	}
	for name, isRight := range map[string]func(shown []string, choice string) bool{
		"scale":   func(s []string, c string) bool { return (rank(c)+rank(s[0])-2*rank(s[1]))%len(ranks) == 0 },
		"key":     func(s []string, c string) bool { return c == key(s[0]) },
		"match":   func(s []string, c string) bool { return call(harmony(s[0]), key(s[1]), c) },
		"stagger": func(s []string, c string) bool { return call(key(s[0]), harmony(s[1]), c) },
	} {
		places := map[int]bool{}
		for seed := range uint64(20) {
			d, err := NewDrill(languages.English, name, rand.New(rand.NewPCG(seed, 1)))
			if err != nil {
				t.Fatal(err)
			}
			if len(d.Questions) != 30 {
				t.Fatalf("%s has %d questions, and the API promises 30", name, len(d.Questions))
			}
			for _, q := range d.Questions {
				right := slices.DeleteFunc(slices.Clone(q.Choices), func(c string) bool { return !isRight(q.Shown, c) })
				if !slices.Equal(right, []string{q.Answer}) {
					t.Fatalf("%s: %+v, but the right choices are %v", name, q, right)
				}
				places[slices.Index(q.Choices, q.Answer)] = true
			}
		}
		if len(places) < 3 {
			t.Errorf("%s: the answer is only ever at %v", name, places)
		}
	}
}

func TestBotsAreSlowerUnderStagger(t *testing.T) {
	plain, staggered := reactions(false), reactions(true)
	for i := range plain {
		if plain[i].Millis <= 0 || staggered[i].Millis <= plain[i].Millis {
			t.Errorf("%v, and staggered %v", plain[i], staggered[i])
		}
	}
}
