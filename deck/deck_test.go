package deck_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
)

func TestABagAgreesWithASortedList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var bag deck.Bag[uint8]
	var list []uint8
	copies := func(c uint8) int {
		return len(list) - len(slices.DeleteFunc(slices.Clone(list), func(d uint8) bool { return d == c }))
	}
	for range 5000 {
		c := []uint8{0, 1, 31, 32, 63}[random.IntN(5)]
		if i, held := slices.BinarySearch(list, c); random.IntN(2) == 0 {
			bag.Add(c)
			if copies(c) < deck.MaxTwins {
				list = slices.Insert(list, i, c)
			}
		} else if bag.Remove(c); held {
			list = slices.Delete(list, i, i+1)
		}
		if !slices.Equal(bag.Append(nil), list) || bag != deck.BagOf(list...) || bag.Len() != len(list) ||
			bag.Copies(c) != copies(c) || bag.Has(c) != slices.Contains(list, c) || bag.Set() != deck.SetOf(list...) {
			t.Fatalf("the bag is %v, want %v", bag.Append(nil), list)
		}
	}
}

func TestASetIsInDeckOrder(t *testing.T) {
	want := []uint8{0, 5, 40, 63}
	set := deck.SetOf[uint8](63, 5, 0, 40, 5)
	if got := slices.Collect(set.All()); !slices.Equal(got, want) || set.Len() != 4 || set.First() != 0 || set.Has(6) {
		t.Errorf("got %v, want %v", got, want)
	}
	for i, c := range want {
		if set.Nth(i) != c {
			t.Errorf("card %d is %d, want %d", i, set.Nth(i), c)
		}
	}
}

func ExampleBag() {
	solid := nogame.Of(nogame.Low, nogame.SolidRank)
	hand := deck.BagOf(nogame.DoubleBack, solid, solid)
	fmt.Println(hand.Append(nil), hand.Count(nogame.Solids), hand.Set().Len())
	// Output: [LS LS DB] 2 2
}
