package report

import (
	"encoding/csv"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/analysis/lab"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/library"
)

const noSamples = "skill.games = 0\ndrama.games = 0\n"

func newRun(t *testing.T, source string) *lab.Run {
	t.Helper()
	study, err := lab.Parse(source, library.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return lab.NewRun(study, lab.Whole)
}

func played(t *testing.T, source string) *lab.Results {
	t.Helper()
	run := newRun(t, source)
	if err := run.Play(t.Context(), lab.Settings{Workers: 1}); err != nil {
		t.Fatal(err)
	}
	return run.Results()
}

func around(value, margin float64) stats.Estimate {
	return stats.Estimate{Value: value, Low: value - margin, High: value + margin}
}

func TestTheAnswerFollowsTheMeasures(t *testing.T) {
	r := played(t, noSamples+"game = 'nockwood'\ngames = 5\nmeasures = 'turns'\narm = [{name = 'Old'}, {name = 'New', hand = 5}]")
	for _, c := range []struct {
		change, margin float64
		verdict        Verdict
		words          string
	}{
		{-4, 0.5, Noticeable, "With “New” in place of “Old”, the average length falls from 20.0 to 16.0 turns (−20%)."},
		{0.5, 0.2, Slight, "With “New” in place of “Old”, the average length rises from 20.0 to 20.5 turns (+2%)."},
		{0.1, 0.21, Negligible, "With “New” in place of “Old”, the average length shows no difference larger than 0.4 turns."},
		{-1, 2, Unclear, "With “New” in place of “Old”, the average length shows no clear difference, but could differ by up to 3.0 turns."},
		{0, 0, Negligible, "With “New” in place of “Old”, the average length does not change at all."},
	} {
		from, to, difference := r.Variants[0].Measure("turns"), r.Variants[1].Measure("turns"), around(c.change, c.margin)
		from.Estimate, to.Estimate = around(20, 1), around(20+c.change, 1)
		to.Difference, to.JointDifference = &difference, &difference
		if a := AnswerOf(r); a.Headline != c.words || a.Findings[0].Verdict != c.verdict {
			t.Errorf("got %q, %s; want %q, %s", a.Headline, a.Findings[0].Verdict, c.words, c.verdict)
		}
	}
}

func TestAnswersOfEveryShape(t *testing.T) {
	for source, want := range map[string]string{
		"game = 'nockwood'\narm = [{}, {hand = 4}]\nsweep.players = [2, 3]":                                                    `^With “hand=4” in place of “Standard rules”, the average length falls by [\d to]+% \(from [\d.]+ to [\d.]+ turns with 2 players\)`,
		"game = 'nomino'\nsweep.turn-limit = [7, 1, 2, 3, 4, 5]":                                                               `^The average length falls in every variant, most of all with “turn-limit=1”`,
		"game = 'focus'\nbots = 'blind, easy'":                                                                                 `^The “blind” bot wins [\d.]+% of games, more than a fair share`,
		"game = 'focus'\nmeasures = 'forced'":                                                                                  `^None of the games gave a value for forced`,
		"variant = [{game = 'nomino'}, {game = 'nomino', turn-limit = 2}, {game = 'focus'}, {game = 'focus', turn-limit = 2}]": `^Of the 2 changes tried, 2 make a noticeable difference. Noticeable: “Nomino, turn-limit=2” and`,
	} {
		a := AnswerOf(played(t, noSamples+"games = 300\n"+source))
		if got := a.Headline + " " + strings.Join(a.Remarks, " "); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q: got %s", source, got)
		}
	}
}

func TestHeatMapsShowPatternsAndNotNoise(t *testing.T) {
	for want, shares := range map[string][]float64{"0 0.15 1.00": {0, 0.1, 0.2}, "0.93 1.00": {0.49, 0.5}, "0 0": {0, 0}} {
		var got []string
		for _, c := range heatMapOf(&lab.VariantResults{Heat: [][]float64{shares}}).Cells {
			got = append(got, c.Opacity)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%v: got %v, want %s", shares, got, want)
		}
	}
}

func TestClaimsRestOnTheJointIntervals(t *testing.T) {
	r := played(t, noSamples+"game = 'nockwood'\ngames = 50\nsweep.hand = [4, 5, 6]")
	if r.Claims != 9 {
		t.Errorf("%d claims, want three measures twice and three edges", r.Claims)
	}
	for _, variant := range r.Variants[1:] {
		turns := variant.Measure("turns")
		if ratio := turns.JointDifference.Margin() / turns.Difference.Margin(); ratio < 1.4 || ratio > 1.5 {
			t.Errorf("the joint interval is %.2f times as wide", ratio)
		}
		*turns.Difference, *turns.JointDifference = around(1, 0.9), around(1, 1.3)
	}
	if got := AnswerOf(r).Headline; strings.Count(got, "could differ by up to 2.3 turns") != 2 {
		t.Error(got)
	}
}

func TestTypedTextStaysText(t *testing.T) {
	const markup = `</style></title><img src=x onerror=alert(1)>`
	files := Files(played(t, noSamples+"game = 'nomino'\ngames = 4\nquestion = '"+markup+"'\nnote = '"+markup+"'\n"+
		`variant = [{name = '=1+1;@x,"y"'}, {name = '"`+markup+`', hand = 3}]`))
	if strings.Contains(files[0].Contents, "<img") {
		t.Error("the report holds typed markup")
	}
	rows, err := csv.NewReader(strings.NewReader(files[1].Contents)).ReadAll()
	if err != nil || rows[1][0] != `'=1+1;'@x,"y"` || rows[len(rows)-1][10] != rows[1][0] {
		t.Errorf("the CSV begins %q: %v", rows[1], err)
	}
}

func TestReportsStandAloneAtEveryStage(t *testing.T) {
	const source = `games = 30
skill = { games = 4, ladder = ["random", "easy"] }
drama = { games = 2, search = 10 }
variant = [{ game = "nomino", table = "4x4" }, { game = "nomino", turn-limit = 1 }, { game = "focus", bots = "blind, easy" }]`
	outside := regexp.MustCompile(`(src|href)="[^d]|url\(|@import|<script| style=|NaN|Inf\b|ZgotmplZ|%!`)
	finished := played(t, source)
	for _, r := range []*lab.Results{newRun(t, source).Results(), finished} {
		files := Files(r)
		for _, file := range files {
			if found := outside.FindString(file.Contents); found != "" {
				t.Errorf("%s holds %q", file.Name, found)
			}
		}
		if !json.Valid([]byte(files[2].Contents)) || strings.Contains(files[0].Contents, "Unfinished") == r.Complete {
			t.Errorf("after %d deals: %.200s", r.Deals, files[2].Contents)
		}
	}
	page := Files(finished)[0].Contents
	for _, words := range []string{"not people", "Wins by seat", "Forced moves", "easy against random", "Changes of lead", "Where the cards lie", "Steals", "baize lab run"} {
		if !strings.Contains(page, words) {
			t.Errorf("the report lacks %q", words)
		}
	}
}

func TestAxesAreRoundAndHoldTheirData(t *testing.T) {
	for want, data := range map[string][2]float64{
		"0 10 20 30":              {12, 26},
		"−0.2 0.0 0.2 0.4":        {-0.15, 0.4},
		"0.0 0.2 0.4 0.6 0.8 1.0": {0, 0},
	} {
		var labels []string
		for _, tick := range axisOver(data[0], data[1]).ticks(format{}, format.plain) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%v: got %s, want %s", data, got, want)
		}
	}
}
