package stats

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func ratioOf(y int, xs ...int) (r Ratio) {
	for _, x := range xs {
		r.Add(Observation{x, y})
	}
	return r
}

func (p *Pair) add(a, b Observation) {
	p.A.Add(a)
	p.B.Add(b)
	p.Cross.Add(a, b)
}

func near(t *testing.T, got, want Estimate, within float64) {
	t.Helper()
	if !(max(math.Abs(got.Value-want.Value), math.Abs(got.Low-want.Low), math.Abs(got.High-want.High)) <= within) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Student's sleep data of 1908, in tenths of an hour, with two hours added.
func TestStudentsSleepData(t *testing.T) {
	first := []int{27, 4, 18, 8, 19, 54, 57, 28, 20, 40}
	second := []int{39, 28, 31, 21, 19, 64, 75, 36, 66, 54}
	near(t, ratioOf(10, first...).Mean(Level).Plus(-2), Estimate{0.75, -0.5297804, 2.0297804}, 1e-6)
	var p Pair
	for i := range first {
		p.add(Observation{first[i], 10}, Observation{second[i], 10})
	}
	near(t, p.Means(Level), Estimate{-1.58, -2.4598858, -0.7001142}, 1e-6)
}

func TestSharesOfSingleTrialsAreWilsons(t *testing.T) {
	trials := func(hits, n int) Ratio {
		r := ratioOf(1, make([]int, n-hits)...)
		for range hits {
			r.Add(Observation{1, 1})
		}
		return r
	}
	near(t, trials(81, 263).Share(Level), Estimate{0.3080, 0.2553, 0.3662}, 5e-4)
	near(t, trials(0, 1000).Share(Level), Estimate{0, 0, 0.00383}, 2e-5)
	near(t, trials(1000, 1000).Share(Level), Estimate{1, 0.99617, 1}, 2e-5)
	near(t, trials(1, 1).Share(Level), Estimate{1, 0, 1}, 0)
	near(t, Ratio{}.Mean(Level), Estimate{}, 0)
}

func TestRepeatingAGameOnItsDealAddsNothing(t *testing.T) {
	once, twice := ratioOf(1, 1, 0, 0, 1, 1), ratioOf(2, 2, 0, 0, 2, 2)
	near(t, twice.Share(Level), once.Share(Level), 1e-12)
}

func TestIdenticalVariantsDifferByExactlyNothing(t *testing.T) {
	var p Pair
	for i := range 1000 {
		o := Observation{1<<40 + i*i, 1<<41 + i}
		p.add(o, o)
	}
	near(t, p.Means(Level), Estimate{}, 0)
	near(t, p.Shares(Level), Estimate{0, -0.00278, 0.00278}, 1e-5)
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const studies, deals = 2000, 200
	r := rand.New(rand.NewPCG(1, 2))
	covered := map[string]int{}
	for range studies {
		var length, forced Pair
		for range deals {
			// The deal's luck is common to both variants, and to every move of a game.
			luck, rate := int(r.ExpFloat64()*10), 0.6*r.Float64()
			play := func() (turns, hits Observation) {
				turns = Observation{1 + luck + r.IntN(9), 1}
				for hits.Y = 0; hits.Y < turns.X; hits.Y++ {
					if r.Float64() < rate {
						hits.X++
					}
				}
				return turns, hits
			}
			turnsA, hitsA := play()
			turnsB, hitsB := play()
			length.add(turnsA, turnsB)
			forced.add(hitsA, hitsB)
		}
		for name, missed := range map[string]bool{
			"mean":                 length.A.Mean(Level).Excludes(5 + 1/math.Expm1(0.1)),
			"share":                forced.A.Share(Level).Excludes(0.3),
			"difference of means":  length.Means(Level).Excludes(0),
			"difference of shares": forced.Shares(0.95).Excludes(0),
		} {
			if !missed {
				covered[name]++
			}
		}
	}
	for name, n := range covered {
		most := 0.965
		if name == "difference of shares" {
			most = 0.99 // The allowance for unseen deals tells, with so few.
		}
		if share := float64(n) / studies; share < 0.935 || share > most {
			t.Errorf("the %s was covered in %.3f of studies", name, share)
		}
	}
	t.Log(covered)
}

func TestAnySplitGivesTheSameTotals(t *testing.T) {
	type totals struct {
		Pair
		Lengths Histogram
	}
	rapid.Check(t, func(t *rapid.T) {
		var whole, merged totals
		parts := make([]totals, 3)
		for n, x := range rapid.SliceOf(rapid.IntRange(0, 1<<50)).Draw(t, "values") {
			for _, into := range []*totals{&whole, &parts[rapid.IntRange(0, 2).Draw(t, "part")]} {
				into.add(Observation{x, x / 3}, Observation{x / 7, 5})
				into.Lengths.Add(x%20, n)
			}
		}
		for _, part := range rapid.Permutation(parts).Draw(t, "order") {
			var read totals
			saved, _ := json.Marshal(part)
			if err := json.Unmarshal(saved, &read); err != nil {
				t.Fatal(err)
			}
			merged.A.Merge(read.A)
			merged.B.Merge(read.B)
			merged.Cross.Merge(read.Cross)
			merged.Lengths.Merge(read.Lengths)
		}
		if !reflect.DeepEqual(whole, merged) {
			t.Fatalf("whole %+v, merged %+v", whole, merged)
		}
	})
}

func TestQuantiles(t *testing.T) {
	var h Histogram
	for n := range 100 {
		h.Add(100-n, n)
	}
	near(t, h.Quantile(0.5, 100, Level), Estimate{50, 41, 60}, 0)
	if h.At(0) != 1 || h.At(1) != 100 || h[1].First != 99 {
		t.Errorf("from %d to %d, the shortest being game %d", h.At(0), h.At(1), h[1].First)
	}
}
