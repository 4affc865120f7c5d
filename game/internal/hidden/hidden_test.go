package hidden

import (
	"slices"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
)

type card uint8

func TestTheCardsThatStayWiden(t *testing.T) {
	// The 2 that left may have been the second card, and then the first, a 1, is still there.
	hand := Cards[card]{deck.SetOf[card](1, 2), deck.SetOf[card](2, 3, 4), deck.SetOf[card](5)}
	hand.Lose(2)
	if want := (Cards[card]{deck.SetOf[card](1, 2, 3, 4), deck.SetOf[card](5)}); !slices.Equal(hand, want) {
		t.Errorf("got %b, want %b", hand, want)
	}
}

// fits reports whether each card can have a set of its own that allows it.
func fits(cards []card, sets Cards[card]) bool {
	for i, could := range sets {
		if could.Has(cards[0]) && fits(cards[1:], slices.Delete(slices.Clone(sets), i, i+1)) {
			return true
		}
	}
	return len(sets) == 0
}

func TestTheTrueHandIsNeverRuledOut(t *testing.T) {
	for seed := range uint64(300) {
		r := game.NewRand(seed)
		var truth []card
		var hand Cards[card]
		for range 20 {
			if len(truth) < 2+r.IntN(4) {
				c := card(r.IntN(8))
				truth = append(truth, c)
				hand.Gain(1, deck.SetOf(c, card(r.IntN(8)), card(r.IntN(8))))
				continue
			}
			i := r.IntN(len(truth))
			if r.IntN(3) > 0 {
				hand.Lose(truth[i])
			} else if could := hand.LoseUnseen(); !could.Has(truth[i]) {
				t.Fatalf("seed %d: %d left, which is not in %b", seed, truth[i], could)
			}
			if truth = slices.Delete(truth, i, i+1); !fits(truth, hand) {
				t.Fatalf("seed %d: the hand %v does not fit %b", seed, truth, hand)
			}
		}
	}
}
