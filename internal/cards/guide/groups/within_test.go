package groups

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
)

func bagFrom(t *testing.T, words string) (bag nogame.Bag) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		c, err := nogame.Parse(word)
		if err != nil {
			t.Fatal(err)
		}
		bag.Add(c)
	}
	return bag
}

// Every part of a hand is tried, to show that the quick search misses nothing.
func TestEveryGroupInAHandIsPartOfOneThatIsNamed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		var held nogame.Set
		for start := random.IntN(nogame.Ranks); held.Len() < 8; {
			held |= deck.SetOf(nogame.Of(nogame.Harmony(random.IntN(3)), nogame.Rank((start+random.IntN(6))%nogame.Ranks)))
		}
		groups := Within(nogame.Bag{held})
		for part := held; part != 0; part = (part - 1) & held {
			cards := slices.Collect(part.All())
			for _, kind := range nogame.Groups(cards...) {
				holds := func(g Group) bool {
					whole := deck.SetOf(g.Cards...)
					for _, c := range g.Cards {
						if kind == nogame.Scale { // one card stands for its rank
							whole |= c.Rank().Cards()
						}
					}
					return slices.Contains(g.Names, kind.String()) && part&^whole == 0
				}
				if !slices.ContainsFunc(groups, holds) {
					t.Fatalf("the %v %v is missing from %v", kind, cards, groups)
				}
			}
		}
	}
}

func TestAScaleGoesRoundMoreThanOnce(t *testing.T) {
	hand := bagFrom(t, "MN1 HP1 HF3")
	hand[0] |= nogame.Low.Cards()
	for _, g := range Within(hand) {
		if g.Names[0] == "Scale" && len(g.Cards) == 20 && g.Cards[0].Rank().String() == "N1" {
			return
		}
	}
	t.Errorf("no Scale of 20 from N1 in %v", Within(hand))
}

func TestOneMore(t *testing.T) {
	for _, c := range []struct {
		hand  string
		decks int
		want  string
	}{
		{"DB", 1, `[]`},
		{"LN1 MN1", 1, `[{[Phase Chord] [LN1 MN1] [HN1]}]`},
		{"LN1 MN1", 2, `[{[Phase Chord] [LN1 MN1] [LN1 MN1 HN1]}]`},
		{"LF1 LF2 LF4 HS", 1, `[{[Harmonic Chord (of four) Harmonic Chord (wide)] [LF1 LF2 LF4] [LF3]} ` +
			`{[Split Harmonic Scale Scale] [LF4 HS] [HL\]} {[Scale] [LF4 HS] [LM\ MH\]}]`},
	} {
		got := OneMore(bagFrom(t, c.hand), c.decks)
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s:\n got %v\nwant %s", c.hand, got, c.want)
		}
	}
}

func BenchmarkOneMoreOfNearlyFourDecks(b *testing.B) {
	hand := nogame.Bag{nogame.All, nogame.All, nogame.All}
	for b.Loop() {
		OneMore(hand, 4)
	}
}
