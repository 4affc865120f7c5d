package machine

import (
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestOptionsAreSortedAlikeAtAnySize(t *testing.T) {
	r := game.NewRand(1)
	for _, below := range []int{10, 1 << 16, 1<<16 + 1, 1 << 30} {
		for _, n := range []int{1, 63, 64, 500} {
			options := []int64{int64(below-1)<<8 | 5}
			for range n - 1 {
				options = append(options, int64(r.IntN(below))<<8|5)
			}
			want := slices.Compact(slices.Sorted(slices.Values(options)))
			if got := sortOptions(options); !slices.Equal(got, want) {
				t.Errorf("%d options below %d: got %v, want %v", n, below, got, want)
			}
		}
	}
}

func TestASetIsHeldAsItsGroupIs(t *testing.T) {
	r := game.NewRand(1)
	for size := range len(groupTerms) + 1 {
		var set int64
		var cards []game.Card
		for count(set) < size {
			if c := r.IntN(62); set>>c&1 == 0 {
				set, cards = set|1<<c, append(cards, game.Card(c))
			}
		}
		if m := game.NewMove(2, 3); withSet(m, set) != m.WithGroup(0, cards) {
			t.Errorf("%v is held as %v", cards, withSet(m, set).Group(0, nil))
		}
	}
}

func TestUnlistedGroupsComeInTheOrderOfListedOnes(t *testing.T) {
	const hand, kind = 0b1011_0000_0110_1001 << 40, 2
	for size := 1; size <= count(hand); size++ {
		m := &Machine{Program: &Program{}}
		m.steps = MaxSteps
		m.extendSet(0, hand, size, nil)
		var want []game.Move
		for _, group := range m.spare {
			want = append(want, withSet(game.NewMove(1, kind), group))
		}
		if got := appendGroups(nil, game.NewMove(1, kind), hand, size); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("groups of %d: got %v, want %v in order", size, got, want)
		}
	}
}
