package playtest

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/library"
)

// small is the effort of most tests.
const small = 0.015

// edited compiles a game of testdata, with each old text replaced by the new one that follows it.
func edited(t *testing.T, name string, edits ...string) *game.Game {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".game")
	if err != nil {
		t.Fatal(err)
	}
	source := string(data)
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(source, edit[0]) {
			t.Fatalf("%s has no %q", name, edit[0])
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	g, err := written.Compile(name+".game", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func standard(t *testing.T, name string) *game.Game {
	t.Helper()
	g, err := library.Standard.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func run(t *testing.T, c Config) *Report {
	t.Helper()
	if c.Effort == 0 {
		c.Effort = small
	}
	r, err := Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func told(r *Report) string { return r.Text(func(Finding) string { return "" }) }

func kinds(findings []Finding) (kinds []Kind) {
	for _, f := range findings {
		kinds = append(kinds, f.Kind)
	}
	return kinds
}

func resultOf(t *testing.T, record string) game.Result {
	t.Helper()
	records, err := library.Standard.ParseRecords(record)
	if err != nil {
		t.Fatal(err)
	}
	session, err := records[0].Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return session.Result()
}

const (
	chooseCard = "        c = choose(p, play=hand[p])\n"
	finish     = "    finish(highest(score))\n"
)

var (
	headStart = []string{"def play():\n", "def play():\n    score[dealer] = 45\n"}
	// The last card back on the stock is an ace in about one game in thirteen.
	endless = []string{finish, "    while stock.top.rank == 14:\n        offer(dealer, wait=True)\n" + finish}
	broken  = []string{finish, "    if stock.top.rank == 14:\n        score[dealer] += past.top.rank\n" + finish}
)

func TestFindsEachPlantedFlaw(t *testing.T) {
	for _, c := range []struct {
		name, game string
		edits      []string
		options    game.Options
		want       []Kind
		// allowed is a flaw that may follow from the one planted.
		allowed Kind
		effort  float64
		// The first finding has a record whose result shows it, or a line with that source.
		shows  func(game.Result) bool
		source string
	}{
		{name: "a fault", game: "tricks", edits: broken, want: []Kind{Fault}, source: "past.top.rank",
			shows: func(r game.Result) bool { return r.End == game.Faulted.Name }},
		{name: "a fault under another option", game: "tricks", edits: []string{"score[winner] += 1", "score[winner] += hand[winner][0].rank"},
			want: []Kind{Fault}, source: "hand[winner][0]", shows: func(r game.Result) bool { return r.End == game.Faulted.Name }},
		{name: "no way out", game: "tricks", edits: endless, options: game.Options{"turn-limit": "40"}, want: []Kind{Stalls},
			shows: func(r game.Result) bool { return r.End == game.OutOfTurns.Name }},
		{name: "a head start", game: "tricks", edits: headStart, want: []Kind{SeatAdvantage},
			shows: func(r game.Result) bool { return r.Winners == game.SeatsOf(2) }},
		{name: "an advantage that takes thought", game: "nim", want: []Kind{SeatAdvantage},
			shows: func(r game.Result) bool { return r.Winners == game.SeatsOf(1) }},
		{name: "choices that do not count", game: "tricks", edits: []string{
			"past = pile()", "past = pile()\nlots = pile(seen_by=\"nobody\", holds=deck[:12])",
			finish, "    shuffle(lots)\n    finish(players[lots.top.rank % len(players)])\n"},
			want: []Kind{NoSkill}, shows: game.Result.Over},
		{name: "choices made blind", game: "blind", effort: 0.04, want: []Kind{NoSkill}, shows: game.Result.Over},
		{name: "one card to play", game: "tricks", edits: []string{"play=hand[p]", "play=hand[p][:1]"}, want: []Kind{FewChoices, NoSkill}, shows: game.Result.Over},
		{name: "coarse scores", game: "tricks", edits: []string{finish, "    finish([p for p in players if score[p] > 15])\n"}, want: []Kind{Ties}, allowed: NoSkill,
			shows: func(r game.Result) bool { return r.Winners.Len() == 2 }},
		{name: "a patience that is never won", game: "higher", options: game.Options{"needed": "6"}, effort: 0.03, want: []Kind{Ties},
			shows: func(r game.Result) bool { return r.Winners == 0 }},
		{name: "a patience that is always won", game: "higher", options: game.Options{"needed": "0"}, want: []Kind{Ties},
			shows: func(r game.Result) bool { return r.Winners != 0 }},
		{name: "a line that never runs", game: "tricks", edits: []string{finish, "    if score[dealer] > 500:\n        say(\"A record\")\n        finish(dealer)\n" + finish},
			want: []Kind{UnusedRule}, source: "        say(\"A record\")\n        finish(dealer)"},
		{name: "a function that is never called", game: "tricks", edits: []string{"def play():", "def spare():\n    return 1\n\ndef play():"},
			want: []Kind{UnusedRule}, source: "def spare():\n    return 1"},
		{name: "a verb that is never offered", game: "tricks", edits: []string{chooseCard, "        c = offer(p, play=hand[p], claim=len(hand[p]) > 5).play\n"},
			want: []Kind{UnusedRule}, source: "claim="},
		{name: "a verb that never pays", game: "tricks", edits: []string{chooseCard,
			"        m = offer(p, play=hand[p], waste=hand[p])\n        c = m.play or m.waste\n        if m.waste:\n            score[p] -= 10\n"},
			effort: 0.03, want: []Kind{UnusedRule}, source: "waste="},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := edited(t, c.game, c.edits...)
			r := run(t, Config{Game: g, Players: g.PlayerCounts()[:1], Options: c.options, Effort: c.effort})
			found := slices.DeleteFunc(kinds(r.Findings), func(k Kind) bool { return k == c.allowed })
			if !slices.Equal(found, c.want) {
				t.Fatalf("want %v:\n%s", c.want, told(r))
			}
			f := r.Findings[0]
			if c.shows != nil && !c.shows(resultOf(t, f.Record)) {
				t.Errorf("the record does not show it:\n%s", f.Record)
			}
			if lines := strings.Split(r.game.Text, "\n"); c.source != "" && !strings.Contains(strings.Join(lines[f.Line-1:f.LastLine], "\n"), c.source) {
				t.Errorf("lines %d to %d do not have %q", f.Line, f.LastLine, c.source)
			}
		})
	}
}

func TestFindsNothingInSoundGames(t *testing.T) {
	for name, c := range map[string]Config{
		"tricks": {Game: edited(t, "tricks")},
		// Only three players reach one line, and only an option another.
		"tricks for two": {Game: edited(t, "tricks"), Players: []int{2}},
		"a patience":     {Game: edited(t, "higher")},
		"a game that finds a loser": {Players: []int{3}, Game: edited(t, "tricks", finish,
			"    finish([p for p in players if p not in lowest(score)])\n")},
		"lines that play does not run": {Game: edited(t, "tricks", "stock = pile",
			"def standing(p):\n    return score[p]\n\ndef worth(n):\n    if n == 0:\n        return 0\n    return n\n\nNOTHING = worth(0)\nstock = pile", "sum(c.rank for", "sum(worth(c.rank) for")},
		"a game in Go":    {Game: standard(t, "force-majeure"), Players: []int{4}, Effort: 0.05},
		"a game of speed": {Game: standard(t, "focus"), Players: []int{3}},
	} {
		t.Run(name, func(t *testing.T) {
			if r := run(t, c); len(r.Findings) > 0 {
				t.Error(told(r))
			}
		})
	}
}

func TestFoldingIsWorthChoosingThoughItNeverWins(t *testing.T) {
	if r := run(t, Config{Game: standard(t, "leduc")}); slices.Contains(kinds(r.Findings), UnusedRule) {
		t.Error(told(r))
	}
}

func TestAimlessPlayThatNeverEndsIsOnlyANote(t *testing.T) {
	g := edited(t, "tricks", finish, "    ups = 0\n    while ups < 6:\n        ups = ups + 1 if offer(highest(score)[0], up=True, down=True).up else 0\n"+finish)
	r := run(t, Config{Game: g, Players: []int{2}, Options: game.Options{"turn-limit": "80"}})
	if slices.Contains(kinds(r.Findings), Stalls) || !slices.Contains(kinds(r.Notes), Stalls) {
		t.Error(told(r))
	}
}

func TestAPatienceThatIsTooDeepForTheBotsIsNoFlaw(t *testing.T) {
	scores := func(total int) (games []outcome, seen []stats.Observation) {
		for n := range 20 {
			games = append(games, outcome{score: scoreline{total: total + n}})
			seen = append(seen, games[n].score.observed())
		}
		return games, seen
	}
	for deep, want := range map[int]answer{10: flawed, 15: tooThin} {
		played := &table{setup: game.Setup{Game: new(game.Game), Players: 1}, quick: make([]outcome, 200)}
		played.thinking, _ = scores(10)
		played.thinking = append(played.thinking, played.quick...)
		_, played.deepScores = scores(deep)
		if got, _, _ := neverWon(played.measured(), stats.Level); got != want {
			t.Errorf("with a deep score of %d the answer is %v, not %v", deep, got, want)
		}
	}
}

func TestThinEvidenceFindsNoFlaw(t *testing.T) {
	slow := edited(t, "tricks", chooseCard, "        for i in range(200000):\n            score[p] += 0\n"+chooseCard,
		finish, "    if score[dealer] > 130:\n        say(\"Rare\")\n"+finish)
	r := run(t, Config{Game: slow})
	if len(r.Findings) > 0 || !slices.Contains(kinds(r.Unsure), NoSkill) || !slices.Contains(kinds(r.Unsure), UnusedRule) || !strings.Contains(r.Verdict, "Too few") {
		t.Error(told(r))
	}
	if _, err := json.Marshal(r); err != nil || !strings.Contains(r.Page(), r.Verdict) {
		t.Errorf("the report cannot be shown: %v", err)
	}
}

func TestMeasuresMatchWhatIsKnown(t *testing.T) {
	// The lead on points goes to the first player, the second, and the first again.
	r := run(t, Config{Players: []int{2}, Game: edited(t, "blind", "def play():\n",
		"score = marker(0, each=\"player\")\ndef play():\n    for n in range(3):\n        offer(dealer, go=True)\n        score[players[n % 2]] += 10 * n + 10\n",
		"finish(max(players, key=lambda p: hand[p][0].rank))", "finish(highest(score))")})
	for name, want := range map[string]float64{measureTurns: 5, measureForced: 0.6, measureLeads: 2, "seat-1": 1, measureTies: 0, measureMinutes: 0.3} {
		if m, known := r.Tables[0].usual(name); !known || m.Value != want {
			t.Errorf("%s is %v, not %v", name, m.Value, want)
		}
	}
	// Without scores, an onlooker judges: random players throw Nim away again and again.
	if m, _ := run(t, Config{Game: edited(t, "nim")}).Tables[0].usual(measureLeads); m.Low < 0.1 {
		t.Errorf("the lead changes %+v", m.Estimate)
	}
}

func TestTheReportDoesNotDependOnTheWorkers(t *testing.T) {
	var reports []string
	for _, workers := range []int{1, 5} {
		var pauses atomic.Int64
		last := 0.0
		r := run(t, Config{
			Game: edited(t, "tricks", headStart...), Workers: workers, Effort: 0.01, Pause: func(context.Context) { pauses.Add(1) },
			Progress: func(done float64) {
				if done < last {
					t.Errorf("progress fell from %v to %v", last, done)
				}
				last = done
			},
		})
		if last < 0.999 || pauses.Load() < 40 {
			t.Errorf("progress ended at %v, after %d pauses", last, pauses.Load())
		}
		data, _ := json.Marshal(r)
		reports = append(reports, string(data)+r.Page())
	}
	if reports[0] != reports[1] {
		t.Error("the reports differ")
	}
}

func TestStopsWhenAsked(t *testing.T) {
	for _, at := range []float64{0.01, 0.5} {
		ctx, cancel := context.WithCancel(t.Context())
		pauses := 0
		_, err := Run(ctx, Config{Game: edited(t, "tricks"), Effort: small, Workers: 1,
			Progress: func(done float64) {
				if done >= at {
					cancel()
				}
			},
			Pause: func(ctx context.Context) { pauses += oneIf(ctx.Err() != nil) },
		})
		if cancel(); !errors.Is(err, context.Canceled) || pauses > 12 {
			t.Errorf("stopped at %v, it went on for %d pauses and returned %v", at, pauses, err)
		}
	}
}

func TestSaysWhatAnEditChanged(t *testing.T) {
	of := func(edits ...string) *Report {
		return run(t, Config{Game: edited(t, "tricks", edits...), Players: []int{2}})
	}
	sound, unfair := of(), of(headStart...)
	sound.CompareWith(unfair)
	seat := slices.IndexFunc(sound.Against.Changes, func(c Change) bool { return c.Name == "seat-1" && c.Difference.Low > 0.1 })
	if !slices.Equal(kinds(sound.Against.Mended), []Kind{SeatAdvantage}) || len(sound.Against.Introduced) > 0 || seat < 0 {
		t.Error(told(sound))
	}
	if unfair.CompareWith(sound); !slices.Equal(kinds(unfair.Against.Introduced), []Kind{SeatAdvantage}) || !strings.Contains(unfair.Page(), "2 players, before") {
		t.Error(told(unfair))
	}
	// A comment moves the unused line, and changes nothing.
	spare := []string{"def play():", "def spare():\n    return 1\n\ndef play():"}
	commented := of(append(spare, "bonus =", "# A comment.\nbonus =")...)
	if commented.CompareWith(of(spare...)); len(commented.Against.Summary) != 1 || !strings.HasPrefix(commented.Against.Summary[0], "No clear change") {
		t.Error(told(commented))
	}
}

func TestAnAuthorsTextStaysText(t *testing.T) {
	r := run(t, Config{Effort: 0.005, Game: edited(t, "blind", `"Blind"`, `"<script>alert(1)</script>"`,
		"def play():", "def spare():\n    return \"</pre><img src=x>\"\n\ndef play():")})
	if page := r.Page(); strings.Contains(page, "<script") || strings.Contains(page, "<img") || !strings.Contains(page, "&lt;img src=x&gt;") {
		t.Error(page)
	}
}
