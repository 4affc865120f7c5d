package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/library"
)

const (
	noSamples = "skill.games = 0\ndrama.games = 0\n"
	// varied has every part, mixed bots, a heat map and a real-time game.
	varied = `games = 60
skill = { games = 6, ladder = ["random", "easy"] }
drama = { games = 3, search = 10 }
variant = [
  { game = "force-majeure" },
  { game = "force-majeure", players = 3, bots = ["easy", "random"] },
  { game = "nomino", table = "4x4" },
  { game = "focus" },
]`
	untilNarrow = noSamples + "game = 'force-majeure'\ngames = 2500\nprecision.first-seat = 5\nsweep.hand = [3, 4]"
)

func play(t testing.TB, r *Run, workers int) *Run {
	t.Helper()
	if err := r.Play(t.Context(), Settings{Workers: workers}); err != nil {
		t.Fatal(err)
	}
	return r
}

func reload(t *testing.T, r *Run) *Run {
	t.Helper()
	loaded, err := Load(string(r.Save()), library.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func merge(runs ...*Run) (*Run, error) {
	var m Merger
	for i, r := range runs {
		if err := m.Add(fmt.Sprint("file", i+1), r); err != nil {
			return nil, err
		}
	}
	return m.Run()
}

func TestEveryWayOfRunningGivesTheSameTotals(t *testing.T) {
	for _, source := range []string{varied, untilNarrow} {
		s := parse(t, source)
		want := play(t, NewRun(s, Whole), 1).Save()
		check := func(how string, r *Run) {
			if !bytes.Equal(r.Save(), want) {
				t.Errorf("%s changes the totals of\n%s", how, source)
			}
		}
		check("more workers", play(t, NewRun(s, Whole), 5))

		var shards []*Run
		for _, i := range []int{4, 1, 3, 2} {
			shards = append(shards, reload(t, playInFits(t, s, Shard{i, 4})))
		}
		merged, err := merge(shards...)
		if err != nil {
			t.Fatal(err)
		}
		check("sharding", merged)
		check("interruption", playInFits(t, s, Whole))
	}
}

// playInFits interrupts a run after every few batches, and resumes it from its file.
func playInFits(t *testing.T, s *Study, shard Shard) *Run {
	t.Helper()
	r := NewRun(s, shard)
	for !r.Finished() {
		ctx, cancel := context.WithCancel(t.Context())
		batches := 0
		err := r.Play(ctx, Settings{Workers: 2, Progress: func() error {
			if batches++; batches == 5 {
				cancel()
			}
			return nil
		}})
		if cancel(); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		earlier := reload(t, r)
		if r = NewRun(s, shard); !r.Resume(earlier) {
			t.Fatal("the run was not resumed")
		}
	}
	return r
}

func TestPlayStopsAtThePrecision(t *testing.T) {
	r := play(t, NewRun(parse(t, untilNarrow), Whole), 2).Results()
	margin := r.Variants[1].Measure(measureFirstSeat).Difference.Margin()
	if r.Stopped != StoppedAtPrecision || r.Deals >= 2500 || margin > 0.05 || margin < 0.04 {
		t.Errorf("stopped at %s after %d deals, with a margin of %v", r.Stopped, r.Deals, margin)
	}
}

func TestResumeTakesOnlyTheSameStudy(t *testing.T) {
	const base = noSamples + "game = 'nockwood'\n"
	for change, want := range map[string]bool{
		"games = 30\nquestion = 'Reworded?'": true,
		"games = 10":                         false,
		"games = 20\nseed = 2":               false,
		"games = 20\nhand = 5":               false,
		"games = 20\nbots = 'random'":        false,
	} {
		r := NewRun(parse(t, base+change), Whole)
		if got := r.Resume(play(t, NewRun(parse(t, base+"games = 20"), Whole), 1)); got != want {
			t.Errorf("%q: resumed is %v", change, got)
		}
		if !bytes.Equal(play(t, r, 1).Save(), play(t, NewRun(r.Study, Whole), 1).Save()) {
			t.Errorf("%q: the totals are not those of a fresh run", change)
		}
	}
}

func TestMergeRefuses(t *testing.T) {
	const base = noSamples + "game = 'nockwood'\n"
	shard := func(i, n int, more string) *Run {
		return play(t, NewRun(parse(t, base+more), Shard{i, n}), 1)
	}
	const same = "games = 9"
	for want, other := range map[string]*Run{
		"1 shard missing: 2/3":                shard(3, 3, same),
		"1/3 is repeated: file1 and file2":    shard(1, 3, same),
		"one of 4 shards":                     shard(2, 4, same),
		"its seed is 7":                       shard(2, 3, same+"\nseed = 7"),
		"variants, bots or precision differ":  shard(2, 3, same+"\nhand = 5"),
		"different numbers of games":          shard(2, 3, "games = 12"),
		"file2 is not finished: run shard 2/": NewRun(parse(t, base+same), Shard{2, 3}),
	} {
		if _, err := merge(shard(1, 3, same), other); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLoadRefusesAnotherBuild(t *testing.T) {
	file := string(NewRun(parse(t, "game = 'nomino'"), Whole).Save())
	_, err := Load(strings.Replace(file, Build(), "(devel)", 1), library.Standard)
	if err == nil || !strings.Contains(err.Error(), "may play otherwise") {
		t.Errorf("this is %s, and got %v", Build(), err)
	}
}

func TestLoadRefusesDamage(t *testing.T) {
	file := string(play(t, NewRun(parse(t, noSamples+"game = 'nockwood'\ngames = 9"), Whole), 1).Save())
	for _, damaged := range []string{"", "{}", file[:len(file)/2], strings.Replace(file, `"n":9`, `"n":8`, 1)} {
		if _, err := Load(damaged, library.Standard); err == nil {
			t.Errorf("loaded %.60q", damaged)
		}
	}
}

// The example games are played again apart from the study, so they check its counts.
func TestMeasuresAgreeWithTheRecords(t *testing.T) {
	run := play(t, NewRun(parse(t, varied), Whole), 2)
	results := run.Results()
	if err := run.AddExamples(t.Context(), results, Settings{}); err != nil {
		t.Fatal(err)
	}
	for _, variant := range results.Variants {
		sums := map[Group]float64{}
		for _, f := range variant.Measures {
			sums[f.Group] += f.Value
		}
		if math.Abs(sums[Seats]-1) > 1e-9 || math.Abs(sums[Endings]-1) > 1e-9 || len(variant.Examples) != 3 {
			t.Fatalf("%s: sums %v, and %d examples", variant.Name, sums, len(variant.Examples))
		}
		for _, example := range variant.Examples {
			if turns := replayedTurns(t, example.Record); turns != example.Turns || variant.Lengths[turns] == 0 {
				t.Errorf("%s: the %s game has %d turns, not %d", variant.Name, example.Kind, turns, example.Turns)
			}
		}
	}
	nomino, cards := results.Variants[2], 0.0
	for _, row := range nomino.Heat {
		for _, share := range row {
			cards += share
		}
	}
	if want := nomino.Measure("cards-laid").Value; math.Abs(cards-want) > 1e-9 {
		t.Errorf("the heat map holds %v cards, not %v", cards, want)
	}
	if easy := results.Variants[1].Measure("wins-easy").Value; math.Abs(easy+2*results.Variants[1].Measure("wins-random").Value-1) > 1e-9 {
		t.Error("the bots' wins do not add up")
	}
}

func replayedTurns(t *testing.T, record string) int {
	t.Helper()
	records, err := library.Standard.ParseRecords(record)
	if err != nil {
		t.Fatal(err)
	}
	session, err := records[0].Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return session.Position().Turns()
}

func TestCommandsNeedLeave(t *testing.T) {
	for _, source := range []string{"bots = 'exec:true'", "skill.ladder = ['easy', 'exec:true']"} {
		if err := NewRun(parse(t, "game = 'nockwood'\n"+source), Whole).Play(t.Context(), Settings{}); !errors.Is(err, ErrCommands) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

// BenchmarkGame is the lab's whole cost for each random two-player game of Force Majeure.
func BenchmarkGame(b *testing.B) {
	s := parse(b, noSamples+"game = 'force-majeure'\nbots = 'random'")
	s.Games = b.N
	b.ReportAllocs()
	play(b, NewRun(s, Whole), 1)
}
