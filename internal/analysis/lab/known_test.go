package lab

import (
	"math"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
)

// In the game of Ace two players cut a few cards in turn, and the first to cut
// the ace wins. Seat 1 has one way to cut and seat 2 has three, all alike. The
// burn option changes every game, and none of the odds.
var ace = &game.Game{
	Name: "ace", Title: "Ace",
	Options: []game.Option{{Name: "cards", Default: "2", Min: 2, Max: 4}, {Name: "burn", Default: "0", Max: 1}},
	Ends:    []game.End{{Name: "ace", Text: "the ace"}},
	New: func(s game.Setup) (game.Position, error) {
		return &acePosition{cards: make([]game.Card, s.Options.Int("cards")), burn: s.Options.Int("burn")}, nil
	},
}

// acePosition has only as much of a Position as random bots use.
type acePosition struct {
	game.Position
	cards       []game.Card
	burn, turns int
	winners     game.Seats
}

func (p *acePosition) cut(s game.Shuffler) bool {
	clear(p.cards)
	p.cards[0] = 1
	s.Shuffle(p.cards)
	return p.cards[0] == 1
}

func (p *acePosition) Deal(s game.Shuffler) {
	p.turns, p.winners = 0, 0
	for range p.burn {
		p.cut(s)
	}
}

func (p *acePosition) Turn() game.Seat {
	if p.winners != 0 {
		return game.Nobody
	}
	return game.Seat(1 + p.turns%2)
}

func (p *acePosition) Moves(buf []game.Move) []game.Move {
	for way := range 2*int(p.Turn()) - 1 {
		buf = append(buf, game.NewMove(p.Turn(), 0).With(0, way))
	}
	return buf
}

func (p *acePosition) Play(m game.Move, s game.Shuffler) {
	if p.turns++; p.cut(s) {
		p.winners = game.SeatsOf(m.Seat())
	}
}

func (p *acePosition) Turns() int { return p.turns }

func (p *acePosition) Result() game.Result {
	if p.winners == 0 {
		return game.Result{}
	}
	return game.Result{End: "ace", Winners: p.winners}
}

// aceMeasures are exact: the length is geometric, and seat 1 has the odd turns.
func aceMeasures(cards float64) map[string]float64 {
	odd := cards / (2*cards - 1)
	return map[string]float64{"turns": cards, "first-seat": odd - 0.5, "seat-2": 1 - odd, "forced": odd, "moves": odd + 3*(1-odd)}
}

func aceStudy(t *testing.T, more string) *Study {
	t.Helper()
	s, err := Parse(noSamples+"game = 'ace'\nbots = 'random'\n"+more, library.With(ace))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestMeasuresOfAGameWithKnownAnswers(t *testing.T) {
	variant := play(t, NewRun(aceStudy(t, "games = 200_000\nsweep.cards = [2, 4]"), Whole), 2).Results().Variants[1]
	for name, want := range aceMeasures(4) {
		f := variant.Measure(name)
		if math.Abs(f.Value-want) > 2*f.Margin() || f.Margin() > 0.02 {
			t.Errorf("%s is %+v, want %v", name, f.Estimate, want)
		}
		if change := want - aceMeasures(2)[name]; math.Abs(f.Difference.Value-change) > 2*f.Difference.Margin() {
			t.Errorf("%s changes by %+v, want %v", name, f.Difference, change)
		}
	}
	// Within 2 turns 44% of games end, and within 3, 58%. Within 8, 89.99%.
	if median, long := variant.Measure("median-turns"), variant.Measure("long-turns"); median.Value != 3 || long.Excludes(9) {
		t.Errorf("the median is %+v and a long game %+v", median.Estimate, long.Estimate)
	}
	// The variance of the length is 4·3.
	if got, want := variant.Measure("turns").Margin(), 1.96*math.Sqrt(12.0/200_000); math.Abs(got/want-1) > 0.02 {
		t.Errorf("the margin of the length is %v, want %v", got, want)
	}
}

// coverage plays a study from many seeds, and checks that each interval which
// look shows it holds its truth about 95 times in 100.
func coverage(t *testing.T, s *Study, studies int, look func(r *Results, covers func(name string, held bool))) {
	t.Helper()
	covered := map[string]float64{}
	for seed := range studies {
		s.Seed = uint64(seed + 1)
		look(play(t, NewRun(s, Whole), 1).Results(), func(name string, held bool) {
			covered[name] += float64(oneIf(held)) / float64(studies)
		})
	}
	for name, share := range covered {
		t.Logf("%s: %.3f", name, share)
		if math.Abs(share-0.95) > 3.5*math.Sqrt(0.95*0.05/float64(studies)) {
			t.Errorf("%s was covered in %.3f of studies", name, share)
		}
	}
}

func TestIntervalsCoverKnownAnswers(t *testing.T) {
	coverage(t, aceStudy(t, "games = 400\nmeasures = 'turns'\nsweep.burn = [0, 1]"), 1000, func(r *Results, covers func(string, bool)) {
		for name, truth := range aceMeasures(2) {
			f := r.Variants[1].Measure(name)
			covers(name, !f.Excludes(truth))
			covers(name+" difference", !f.Difference.Excludes(0))
		}
	})
}

func TestStoppingAtAPrecisionKeepsTheCoverage(t *testing.T) {
	coverage(t, aceStudy(t, "precision.turns = 0.1\nmeasures = 'turns'\nsweep.burn = [0, 1]"), 500, func(r *Results, covers func(string, bool)) {
		f := r.Variants[1].Measure("turns")
		covers("turns", !f.Excludes(2))
		covers("turns difference", !f.Difference.Excludes(0))
	})
}

// Two variants of a real game have the same rules. So that they do not play the very
// same games, the deal starts at another seat, whose bot has its own luck.
func TestIntervalsCoverNoDifferenceBetweenEqualVariants(t *testing.T) {
	s := parse(t, noSamples+"game = 'force-majeure'\nbots = 'random'\nhand = 3\ngames = 150\nmeasures = 'turns'\narm = [{name = 'A'}, {name = 'B'}]")
	s.Variants[1].Setup.Dealer = 1
	coverage(t, s, 500, func(r *Results, covers func(string, bool)) {
		for _, name := range []string{"turns", "moves", "draws", "points"} {
			covers(name, !r.Variants[1].Measure(name).Difference.Excludes(0))
		}
	})
}
