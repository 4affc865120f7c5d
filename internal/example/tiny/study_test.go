package tiny_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/report"
	"github.com/baize-cards/baize/internal/analysis/lab/simulate"
	"github.com/baize-cards/baize/internal/analysis/review"
	"github.com/baize-cards/baize/internal/example/tiny"
	"github.com/baize-cards/baize/internal/library"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// study plays a study, saves and loads it, and makes its files.
func study(t *testing.T, source string, more ...*game.Game) (*lab.Results, string) {
	t.Helper()
	games := library.With(slices.Concat(tiny.Games, more)...)
	run := lab.NewRun(must(lab.Parse("games = 400\nskill.games = 200\ndrama.games = 10\n"+source, games)), lab.Whole)
	if err := run.Play(t.Context(), lab.Settings{Workers: 2}); err != nil {
		t.Fatal(err)
	}
	run = must(lab.Load(string(run.Save()), games))
	results := run.Results()
	if err := run.AddExamples(t.Context(), results, lab.Settings{}); err != nil {
		t.Fatal(err)
	}
	for _, file := range report.Files(results) {
		if strings.Contains(file.Contents, "NaN%") || strings.Contains(file.Contents, "%!") {
			t.Errorf("%s is malformed", file.Name)
		}
	}
	for _, variant := range results.Variants {
		must(must(games.ParseRecords(variant.Examples[0].Record))[0].Replay(nil))
	}
	return results, report.Text(results)
}

func config(g *game.Game, players int, bots ...string) arena.Config {
	setup := must(g.Setup(players, nil))
	return arena.Config{Setup: setup, Bots: arena.Seating(setup, bots), Seed: 1}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestAStudyWithoutRivalsCountsItsLostGames(t *testing.T) {
	for _, g := range []*game.Game{tiny.Patience, tiny.Together} {
		results, answer := study(t, "bots = 'random'\ngame = '"+g.Name+"'")
		v := results.Variants[0]
		table, won := must(arena.New(config(g, v.Players, "random"))), 0.0
		for deal := range 400 {
			if must(table.Play(t.Context(), deal*v.Players)).Result().Winners != 0 {
				won++
			}
		}
		if got := v.Measure("won").Value; won == 0 || won == 400 || !near(got, won/400) {
			t.Errorf("%s: %v of 400 games were won, and the study says %v", g.Name, won, got)
		}
		if v.Measure("first-seat") != nil || v.Measure("seat-1") != nil || !strings.Contains(answer, "The share of games won is") {
			t.Errorf("%s: %s", g.Name, answer)
		}
		if random, search := v.Measure("skill-random"), v.Measure("doubling"); search.Low <= random.High {
			t.Errorf("%s: a search wins %+v, and chance %+v", g.Name, search.Estimate, random.Estimate)
		}
	}
}

func TestAStudyOfPartnersIsByTeam(t *testing.T) {
	results, answer := study(t, "game = 'tiny-partners'\nbots = ['hard', 'random']\nsweep.players = [4, 6]")
	for _, v := range results.Variants {
		one, two, hard := v.Measure("team-1"), v.Measure("team-2"), v.Measure("wins-hard")
		if !slices.Equal(v.Bots, slices.Repeat([]string{"hard", "random"}, v.Players/2)) || one.Fair != 0.5 || !near(one.Value+two.Value, 1) {
			t.Errorf("%v: team 1 %+v, team 2 %+v", v.Bots, one, two)
		}
		if hard.Low <= 0.5 || !near(hard.Value+v.Measure("wins-random").Value, 1) || !near(v.Measure("first-seat").Value, one.Value-0.5) {
			t.Errorf("a team of hard bots wins %+v", hard.Estimate)
		}
		if score := v.Measure("score").Value; !near(score, 3/float64(v.Players)) || v.Measure("score-4") == nil {
			t.Errorf("%d players share three tricks, and score %v each", v.Players, score)
		}
		if v.Measure("comebacks") == nil {
			t.Error("a team's win is not an outright one")
		}
	}
	if !strings.Contains(answer, "The team that goes first") || strings.Contains(answer, "The baseline") {
		t.Error(answer)
	}
}

func TestAStudyOfChoicesMadeAtOnceFavoursNoSeat(t *testing.T) {
	results, _ := study(t, "game = 'tiny-bids'\nbots = 'medium'\nplayers = 3")
	v := results.Variants[0]
	if v.Measure("turns").Value != 9 || !near(v.Measure("forced").Value, 1.0/3) {
		t.Errorf("got %+v", v.Measures)
	}
	// A bot that saw the bids before its own would win from the last seat.
	if last := v.Measure("seat-3"); math.Abs(last.Value-1.0/3) > 2*last.Margin() {
		t.Errorf("the last to choose wins %+v", last.Estimate)
	}
}

func TestAGameWithoutKnowledgeHasNoSearch(t *testing.T) {
	results, _ := study(t, "game = 'tiny-shed'")
	if v := results.Variants[0]; v.Measure("skill-easy") == nil || v.Measure("skill-medium") != nil || v.Measure("decided") != nil || v.Measure("score") != nil {
		t.Errorf("got %+v", v.Measures)
	}
	if _, err := lab.Parse("game = 'tiny-shed'\nbots = 'hard'", library.With(tiny.Shed)); err == nil || !strings.Contains(err.Error(), "use random or easy") {
		t.Errorf("got %v", err)
	}
	record := must(must(arena.New(config(tiny.Shed, 2, "easy"))).Record(t.Context(), 0))
	if _, err := review.From(t.Context(), record, 0, nil); !errors.Is(err, review.ErrNoSearch) {
		t.Errorf("got %v", err)
	}
}

// indebted is a position whose scores are all below zero, and which faults when nobody wins.
type indebted struct{ game.Position }

func (p indebted) Result() game.Result {
	r := p.Position.Result()
	if r.Over() {
		r.Scores = game.ScoresOf(r.Scores.Of(1) - 10)
	}
	if r.End == game.OutOfTurns.Name {
		r.End = game.Faulted.Name
	}
	return r
}

func TestNegativeScoresAndFaultsAreReported(t *testing.T) {
	debts := *tiny.Patience
	debts.Name, debts.Title, debts.Know, debts.Ends = "debts", "Debts", nil, append(slices.Clip(debts.Ends), game.Faulted)
	debts.New = func(s game.Setup) (game.Position, error) { return indebted{must(tiny.Patience.New(s))}, nil }
	results, answer := study(t, `measures = "score"
variant = [{game = "tiny-patience"}, {game = "debts"}, {game = "debts", turn-limit = 1}]`, &debts)
	plain, owed := results.Variants[0].Measure("score"), results.Variants[1].Measure("score")
	if !near(owed.Value, plain.Value-10) || !near(owed.Low, plain.Low-10) || plain.Margin() == 0 {
		t.Errorf("%+v less 10 is not %+v", plain.Estimate, owed.Estimate)
	}
	for _, words := range []string{"falls from −", "A fault in the rules stopped some games with “Debts, turn-limit=1”", "The baseline, “Debts”, has turn-limit=1000."} {
		if !strings.Contains(answer, words) {
			t.Errorf("there is no %q in %s", words, answer)
		}
	}
}

func TestSimulatePaysPartnersInFull(t *testing.T) {
	s := must(simulate.Series{Config: config(tiny.Partners, 4, "medium", "random"), Games: 200, Workers: 2}.Run(t.Context()))
	tricks := 0.0
	for _, seat := range s.Seats {
		tricks += seat.Score.Mean
	}
	if s.Bots[0].WinRate != s.Bots[2].WinRate || !near(s.Bots[0].WinRate+s.Bots[1].WinRate, 1) ||
		!near(s.Teams[0].WinRate+s.Teams[1].WinRate, 1) || !near(tricks, 3) {
		t.Errorf("got %+v", s)
	}
}

func TestReviewsAreBySide(t *testing.T) {
	for _, c := range []arena.Config{
		config(tiny.Patience, 1, "random"), config(tiny.Partners, 4, "random"), config(tiny.Together, 3, "random"), config(tiny.Bids, 3, "random"),
	} {
		slips := 0
		for n := range 6 {
			record := must(must(arena.New(c)).Record(t.Context(), n*c.Setup.Players))
			if c.Setup.Game == tiny.Bids {
				slices.Reverse(record.Moves[:3]) // Seats that are due, though it is not their turn.
			}
			part := must(review.From(t.Context(), record, 0, func() bool { return false }))
			result := must(record.Replay(nil)).Result()
			for seat := range game.Table(c.Setup.Players).All() {
				partner := c.Setup.Side(seat).After(seat)
				if first, last := part.Chances[0], part.Chances[len(record.Moves)]; first[seat-1] != first[partner-1] || math.Abs(last[seat-1]-c.Setup.Payoff(result, seat)) > 0.001 {
					t.Errorf("%s: the chances go from %v to %v, for %+v", c.Setup.Game.Name, first, last, result)
				}
			}
			for _, slip := range part.Slips {
				s := must(game.Record{Setup: record.Setup, Deal: record.Deal, Moves: record.Moves[:slip.At]}.Replay(nil))
				if slips++; !slices.Contains(s.Legal(slip.Seat), slip.Better.Move) || slip.Played.Text == slip.Better.Text {
					t.Errorf("%s: %+v", c.Setup.Game.Name, slip)
				}
			}
		}
		if slips == 0 {
			t.Errorf("%s: random play made no slip", c.Setup.Game.Name)
		}
	}
}
