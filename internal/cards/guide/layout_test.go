package guide

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/languages"
)

var deckOrder = listed(nogame.All)

// inRows lays cards tidily. In a snake, every other row runs back.
func inRows(cards []string, columns int, snake bool) (layout []Laid) {
	for i, card := range cards {
		row, column := i/columns, i%columns
		if snake && row%2 == 1 {
			column = columns - 1 - column
		}
		layout = append(layout, Laid{Card: card, X: float64(108 * column), Y: float64(148 * row)})
	}
	return layout
}

func TestLayouts(t *testing.T) {
	with := func(layout []Laid, i int, change func(*Laid)) []Laid {
		change(&layout[i])
		return layout
	}
	line := func() []Laid { return inRows(deckOrder, len(deckOrder), false) }
	mixed := slices.Clone(deckOrder)
	mixed[2], mixed[20] = mixed[20], mixed[2]
	suits := listed(nockwood.All)[:nockwood.Size]
	for _, c := range []struct {
		name, deck string
		layout     []Laid
		want       string
	}{
		{"a line", NoGame, line(), "from end to end"},
		{"a snake", NoGame, inRows(deckOrder, 9, true), "from end to end"},
		{"mixed Harmonies", NoGame, inRows(mixed, 9, true), "from end to end"},
		{"rows", NoGame, inRows(deckOrder, 9, false), "has 9 of the 54"},
		{"a card face down", NoGame, with(line(), 40, func(l *Laid) { l.FaceDown = true }), "has 40 of"},
		{"a card astray", NoGame, with(line(), 10, func(l *Laid) { l.Y = 300 }), "has 43 of"},
		{"a card on its side", NoGame, with(line(), 10, func(l *Laid) { l.Angle = 90 }), "from end to end"},
		{"corners", NoGame, []Laid{{Card: "LS"}, {Card: "LT1", X: 108, Y: 148}}, "No two"},
		{"a heap", NoGame, []Laid{{Card: "LS"}, {Card: "LT1"}, {Card: "LN1"}}, "No two"},
		{"an empty table", NoGame, nil, "No two"},
		{"the grid", Nockwood, inRows(suits, 6, false), "all neighbours connect"},
		{"a clash", Nockwood, inRows([]string{"He/He", "Co/Co", "Sigil"}, 3, false), "1 pair left to part"},
	} {
		v, err := Judge(languages.English, c.deck, c.layout)
		if err != nil || !strings.Contains(v.Says, c.want) || v.Solved != strings.HasPrefix(v.Says, "It ") {
			t.Errorf("%s: got %+v, %v, want %q", c.name, v, err, c.want)
		}
	}
}

func TestPairsAreTheOtherNeighboursInScale(t *testing.T) {
	v, _ := Judge(languages.English, NoGame, inRows(strings.Fields("LS MT1 LN1 DB HF2 HP2"), 6, false))
	if len(v.Links) != 2 || !slices.Equal(v.Pairs, [][2]string{{"HP2", "HF2"}}) {
		t.Errorf("got %+v", v)
	}
}

func TestLongestScaleAgreesWithTryingEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 60 {
		beside := map[nogame.Card]nogame.Set{}
		share := 0.2 + 0.3*random.Float64()
		for a := range nogame.All.All() {
			for b := range (a.InScale() >> a << a).All() {
				if random.Float64() < share {
					beside[a], beside[b] = beside[a]|1<<b, beside[b]|1<<a
				}
			}
		}
		var from func(c nogame.Card, used nogame.Set) int
		from = func(c nogame.Card, used nogame.Set) (most int) {
			for next := range (beside[c] & ((c.Rank() + 1) % nogame.Ranks).Cards() &^ used).All() {
				most = max(most, from(next, used|1<<next))
			}
			return most + 1
		}
		want := 0
		for c := range beside {
			want = max(want, from(c, 1<<c))
		}
		if got := longestScale(beside); len(got) != want || !nogame.Scale.Is(got...) {
			t.Fatalf("got %v, want %d cards", got, want)
		}
	}
}
