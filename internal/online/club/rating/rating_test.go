package rating

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
)

// The figures are from the npm package openskill 5.0.1, with gamma set to 1.
func TestUpdatesAgreeWithOpenSkill(t *testing.T) {
	for name, c := range map[string]struct {
		sides [][]Rating
		won   []bool
		want  []Rating
	}{
		"newcomers": {[][]Rating{{New()}, {New()}}, []bool{true, false}, []Rating{{27.635389493, 7.906080641}, {22.364610507, 7.906080641}}},
		"partners": {[][]Rating{{New(), {32.444, 5.123}}, {{43.381, 2.421}, {25.188, 6.211}}}, []bool{true, false},
			[]Rating{{28.669650041, 7.977793322}, {33.831098572, 5.042072476}, {43.070938714, 2.413862913}, {23.149339322, 6.065598652}}},
		"a tie": {[][]Rating{{{30, 4}}, {{20, 7}}}, []bool{true, true}, []Rating{{29.629240351, 3.937277823}, {21.135119673, 6.653972743}}},
		"a tie of three": {[][]Rating{{{30, 4}}, {{20, 7}}, {{26, 2}}}, []bool{true, true, true},
			[]Rating{{29.791646054, 3.934358369}, {20.629024429, 6.777119343}, {26.000725489, 1.994384996}}},
		// OpenSkill goes on to order the losers, so only the winner can be compared.
		"the winner of four": {[][]Rating{{{20, 7}}, {{30, 4}}, {{26, 2}}, {New()}}, []bool{true, false, false, false}, []Rating{{22.825685852, 6.883878510}}},
	} {
		sides := make([]Side, len(c.sides))
		for i, players := range c.sides {
			sides[i].Won = c.won[i]
			for j := range players {
				sides[i].Players = append(sides[i].Players, &players[j])
			}
		}
		Update(sides)
		got := slices.Concat(c.sides...)
		for i, want := range c.want {
			if math.Abs(got[i].Mean-want.Mean)+math.Abs(got[i].Deviation-want.Deviation) > 1e-8 {
				t.Errorf("%s: player %d has %v, want %v", name, i, got[i], want)
			}
		}
	}
}

// season has players of known skill meet at random. Each side plays at the sum
// of its skills, give or take normal luck, which is not the model's own shape of luck.
func season(random *rand.Rand, skills []float64, seats, sides, gamesEach int) []Rating {
	ratings := slices.Repeat([]Rating{New()}, len(skills))
	for range gamesEach * len(skills) / seats {
		table, play := make([]Side, sides), make([]float64, sides)
		for seat, p := range random.Perm(len(skills))[:seats] {
			table[seat%sides].Players = append(table[seat%sides].Players, &ratings[p])
			play[seat%sides] += skills[p] + 2*luck*random.NormFloat64()
		}
		table[slices.Index(play, slices.Max(play))].Won = true
		Update(table)
	}
	return ratings
}

func places(values []float64) []float64 {
	sorted := slices.SortedFunc(slices.Values(values), cmp.Compare)
	var places []float64
	for _, v := range values {
		places = append(places, float64(slices.Index(sorted, v)))
	}
	return places
}

func TestRatingsRecoverAKnownOrder(t *testing.T) {
	const players, clubs = 30, 50
	skills := make([]float64, players)
	for i := range skills {
		skills[i] = 15 + 20*float64(i)/(players-1)
	}
	for _, c := range []struct {
		name         string
		seats, sides int
		least        float64
	}{{"two players", 2, 2, 0.94}, {"four players", 4, 4, 0.94}, {"two pairs", 4, 2, 0.88}} {
		for _, games := range []int{10, 30, 100} {
			var agreement, unsure float64
			for seed := range uint64(clubs) {
				var means []float64
				for _, r := range season(rand.New(rand.NewPCG(seed, 0)), skills, c.seats, c.sides, games) {
					if means = append(means, r.Mean); r.Unsure() {
						unsure += 1.0 / players / clubs
					}
				}
				agreement += stat.Correlation(places(skills), places(means), nil) / clubs
			}
			t.Logf("%s, %d games each: rank correlation %.2f, %.0f%% unsure", c.name, games, agreement, 100*unsure)
			if games == 100 && (agreement < c.least || unsure > 0.05) {
				t.Errorf("%s: the order is not found", c.name)
			}
			if games == 10 && unsure < 0.75 {
				t.Errorf("%s: ten games are trusted", c.name)
			}
		}
	}
}
