package game_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/baize-cards/baize/game"
)

func inOrder(n int) []game.Card {
	cards := make([]game.Card, n)
	for i := range cards {
		cards[i] = game.Card(i)
	}
	return cards
}

// requireEven fails if counts so uneven would come by chance once in a billion runs.
func requireEven(t *testing.T, what string, counts []int) {
	t.Helper()
	var mean, chi2 float64
	for _, n := range counts {
		mean += float64(n) / float64(len(counts))
	}
	for _, n := range counts {
		chi2 += (float64(n) - mean) * (float64(n) - mean) / mean
	}
	if p := (distuv.ChiSquared{K: float64(len(counts) - 1)}).Survival(chi2); p < 1e-9 {
		t.Errorf("%s are uneven: χ² is %.0f over %d counts", what, chi2, len(counts))
	}
}

// reseeded shuffles as a simulation does, with consecutive seeds.
type reseeded uint64

func (seed *reseeded) Shuffle(cards []game.Card) {
	*seed++
	game.NewRand(1, uint64(*seed)).Shuffle(cards)
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	for name, shuffler := range map[string]game.Shuffler{"Rand": game.NewRand(1), "reseeded": new(reseeded), "Secure": game.Secure{}} {
		// Six cards take one whole batch of Rand's draws, and part of another.
		counts := make([]int, 720)
		for range 50 * len(counts) {
			cards, order := inOrder(6), 0
			shuffler.Shuffle(cards)
			for c := range game.Card(6) {
				i := slices.Index(cards, c)
				order, cards = order*len(cards)+i, slices.Delete(cards, i, i+1)
			}
			counts[order]++
		}
		requireEven(t, name+"'s orders", counts)
	}
}

func TestEveryCardOfFourDecksReachesEveryPlace(t *testing.T) {
	const size = 220
	r, counts := game.NewRand(1), make([]int, size*size)
	for range 100 * size {
		cards := inOrder(size)
		r.Shuffle(cards)
		for place, c := range cards {
			counts[place*size+int(c)]++
		}
	}
	requireEven(t, "the places", counts)
}

func TestKeysThatDifferGiveOtherStreams(t *testing.T) {
	firsts := map[uint64][]uint64{}
	for _, keys := range [][]uint64{{}, {0}, {1}, {0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 0, 0}} {
		first := game.NewRand(keys...).Uint64()
		if other, seen := firsts[first]; seen || first != game.NewRand(keys...).Uint64() {
			t.Errorf("%v does not repeat, or repeats %v", keys, other)
		}
		firsts[first] = keys
	}
}

// The stock is a ring, so it is run far enough to wrap round many times.
func TestAStockBehavesLikeAQueue(t *testing.T) {
	var stock game.Stock
	r, queue := game.NewRand(1), inOrder(250)
	stock.Reset(queue)
	for step := range uint64(5000) {
		switch choice := r.IntN(41); {
		case choice == 0:
			stock.Shuffle(game.NewRand(step))
			game.NewRand(step).Shuffle(queue)
		case choice <= 20 && len(queue) > 0:
			if c := stock.Draw(); c != queue[0] || stock.Drawn() != c {
				t.Fatalf("step %d: drew %d, want %d", step, c, queue[0])
			}
			queue = queue[1:]
		case len(queue) < 255:
			stock.PutUnder(game.Card(step))
			queue = append(queue, game.Card(step))
		}
		if stock.Len() != len(queue) || !slices.Equal(stock.Cards(), queue) {
			t.Fatalf("step %d: the stock is %v, want %v", step, stock.Cards(), queue)
		}
	}
}
