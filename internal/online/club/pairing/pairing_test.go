package pairing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

var shapes = []Shape{{2, 2}, {3, 3}, {4, 4}, {4, 2}, {6, 3}, {6, 2}, {8, 8}}

func fieldOf(shape Shape, size int, seed uint64) Field {
	f := Field{Shape: shape, Size: size, Seed: seed}
	for e := range size {
		f.Active = append(f.Active, e)
	}
	return f
}

func wantWhole(t *testing.T, f Field, round Round) {
	t.Helper()
	all := slices.Concat(slices.Concat(round.Tables...), round.Byes)
	if !slices.Equal(slices.Sorted(slices.Values(all)), slices.Sorted(slices.Values(f.Active))) || len(round.Byes) >= f.Entrants ||
		slices.ContainsFunc(round.Tables, func(table []int) bool { return len(table) != f.Entrants }) {
		t.Fatalf("%v does not seat %v at tables of %d", round, f.Active, f.Entrants)
	}
}

func spread(counts []int, among []int) int {
	var some []int
	for _, e := range among {
		some = append(some, counts[e])
	}
	return slices.Max(some) - slices.Min(some)
}

func seatSpread(h *history) (widest int) {
	for _, seats := range h.seats {
		widest = max(widest, slices.Max(seats)-slices.Min(seats))
	}
	return widest
}

func TestEveryoneMeetsOnceAtTablesOfTwo(t *testing.T) {
	for size := 2; size <= 41; size++ {
		f := fieldOf(Shape{2, 2}, size, 0)
		f.Played = RoundRobin(f)
		for _, round := range f.Played {
			wantWhole(t, f, round)
		}
		h := historyOf(f)
		if !h.complete(f.Active) || len(f.Played) != size-1+size%2 || spread(h.byes, f.Active) != 0 || seatSpread(h) > 1 {
			t.Errorf("%d entrants: %d rounds, byes %v, seats %v", size, len(f.Played), h.byes, h.seats)
		}
	}
}

func TestARoundRobinOfLargerTablesIsShortAndFair(t *testing.T) {
	for _, c := range []struct {
		shape            Shape
		size, mostRounds int
	}{
		{Shape{3, 3}, 9, 4}, {Shape{3, 3}, 7, 6}, {Shape{4, 4}, 4, 1}, {Shape{4, 4}, 16, 7}, {Shape{4, 4}, 30, 14},
		{Shape{4, 2}, 4, 3}, {Shape{4, 2}, 5, 5}, {Shape{4, 2}, 8, 7}, {Shape{4, 2}, 14, 18}, {Shape{6, 2}, 12, 8}, {Shape{8, 8}, 20, 8},
	} {
		f := fieldOf(c.shape, c.size, 1)
		f.Played = RoundRobin(f)
		for _, round := range f.Played {
			wantWhole(t, f, round)
		}
		h := historyOf(f)
		t.Logf("%v of %d: %d rounds, seats within %d", c.shape, c.size, len(f.Played), seatSpread(h))
		if !h.complete(f.Active) || len(f.Played) > c.mostRounds || spread(h.byes, f.Active) > 1 || seatSpread(h) > 3 {
			t.Errorf("%v of %d: %d rounds, byes %v, seats %v", c.shape, c.size, len(f.Played), h.byes, h.seats)
		}
	}
}

func TestARoundRobinIsPlannedAgainForThoseWhoRemain(t *testing.T) {
	f := fieldOf(Shape{3, 3}, 10, 1)
	f.Played = RoundRobin(f)[:2]
	f.Active = f.Active[2:]
	for _, round := range RoundRobin(f) {
		wantWhole(t, f, round)
		f.Played = append(f.Played, round)
	}
	if !historyOf(f).complete(f.Active) {
		t.Errorf("some have not met: %v", f.Played)
	}
}

// playSwiss has random entrants win, and now and then one withdraw.
func playSwiss(f Field, rounds int, withdrawals bool, check func(Field, []float64, Round)) Field {
	random := rand.New(rand.NewPCG(f.Seed, 99))
	wins := make([]float64, f.Size)
	for range rounds {
		slices.SortStableFunc(f.Active, func(a, b int) int { return cmp.Compare(wins[b], wins[a]) })
		round := Swiss(f, wins)
		check(f, wins, round)
		for _, table := range round.Tables {
			for i := random.IntN(f.Sides); i < len(table); i += f.Sides {
				wins[table[i]]++
			}
		}
		if f.Played = append(f.Played, round); withdrawals && len(f.Active) > f.Entrants && random.IntN(3) == 0 {
			gone := random.IntN(len(f.Active))
			f.Active = slices.Delete(f.Active, gone, gone+1)
		}
	}
	return f
}

func TestSwissRoundsAreWholeAndRepeatable(t *testing.T) {
	for seed := range uint64(28) {
		shape := shapes[seed%7]
		f := playSwiss(fieldOf(shape, shape.Entrants+int(seed*5%13), seed), 5, true, func(f Field, wins []float64, round Round) {
			wantWhole(t, f, round)
			if len(f.Played) == 2 && !reflect.DeepEqual(round, Swiss(f, wins)) {
				t.Fatal("the same field was paired in two ways")
			}
		})
		if h := historyOf(f); spread(h.byes, f.Active) > 1 {
			t.Errorf("seed %d: byes %v among %v", seed, h.byes, f.Active)
		}
	}
}

// canAvoid tries every way to fill the tables with strangers, and the bench with those who have had the fewest byes.
func canAvoid(h *history, left, table []int, byes, fewest int) bool {
	if len(table) == h.Entrants {
		table = nil
	}
	if len(left) == 0 {
		return table == nil
	}
	if table == nil {
		return canAvoid(h, left[1:], left[:1:1], byes, fewest) || byes > 0 && h.byes[left[0]] == fewest && canAvoid(h, left[1:], nil, byes-1, fewest)
	}
	for i, e := range left {
		if e > table[len(table)-1] && !slices.ContainsFunc(table, func(other int) bool { return h.met[e][other] > 0 }) &&
			canAvoid(h, slices.Concat(left[:i], left[i+1:]), append(slices.Clip(table), e), byes, fewest) {
			return true
		}
	}
	return false
}

func TestSwissRepeatsNoMeetingThatCouldBeAvoided(t *testing.T) {
	avoided := 0
	for seed := range uint64(120) {
		shape := shapes[seed%2]
		size := 4 + int(seed/2%9)
		playSwiss(fieldOf(shape, size, seed), (size-1)/(shape.Entrants-1), seed%3 == 0, func(f Field, _ []float64, round Round) {
			h := historyOf(f)
			fewest := h.byes[slices.MinFunc(f.Active, func(a, b int) int { return h.byes[a] - h.byes[b] })]
			if !canAvoid(h, slices.Sorted(slices.Values(f.Active)), nil, len(round.Byes), fewest) {
				return
			}
			avoided++
			for _, table := range round.Tables {
				for i, a := range table {
					if slices.ContainsFunc(table[:i], func(b int) bool { return h.met[a][b] > 0 }) {
						t.Errorf("seed %d, round %d: %v meet again", seed, len(f.Played)+1, table)
					}
				}
			}
		})
	}
	if avoided < 400 {
		t.Errorf("only %d rounds were checked", avoided)
	}
}

func TestSwissPairsLikeWithLikeAndRotatesSeats(t *testing.T) {
	for seed := range uint64(10) {
		f := playSwiss(fieldOf(Shape{2, 2}, 31, seed), 5, false, func(f Field, wins []float64, round Round) {
			for _, table := range round.Tables {
				if gap := wins[table[0]] - wins[table[1]]; gap*gap > 1 {
					t.Errorf("seed %d: %v have %v and %v wins", seed, table, wins[table[0]], wins[table[1]])
				}
			}
			byes := historyOf(f).byes
			if below := f.Active[slices.Index(f.Active, round.Byes[0])+1:]; slices.ContainsFunc(below, func(e int) bool { return byes[e] == 0 }) {
				t.Errorf("seed %d: the bye passed over one of %v", seed, below)
			}
		})
		// Two leaders who are due the same seat must still meet.
		if h := historyOf(f); seatSpread(h) > 3 {
			t.Errorf("seed %d: seats %v", seed, h.seats)
		}
	}
}

func TestSwissGivesNewPartners(t *testing.T) {
	h := historyOf(playSwiss(fieldOf(Shape{4, 2}, 10, 1), 6, false, func(Field, []float64, Round) {}))
	for a, row := range h.partnered {
		if slices.Max(slices.Delete(row, a, a+1)) > 1 {
			t.Errorf("%d has had a partner twice", a)
		}
	}
}

func BenchmarkPairing(b *testing.B) {
	for _, shape := range []Shape{{2, 2}, {4, 4}, {4, 2}, {8, 8}} {
		b.Run(fmt.Sprint("round 20 of a Swiss of 256 ", shape), func(b *testing.B) {
			var wins []float64
			f := playSwiss(fieldOf(shape, 256, 1), 19, false, func(_ Field, w []float64, _ Round) { wins = w })
			for b.Loop() {
				Swiss(f, wins)
			}
		})
		b.Run(fmt.Sprint("round robin of 40 ", shape), func(b *testing.B) {
			for b.Loop() {
				RoundRobin(fieldOf(shape, 40, 1))
			}
		})
	}
}
