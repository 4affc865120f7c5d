package invent

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

func everyAnswer(questions []Question) []map[string]string {
	all := []map[string]string{{}}
	for _, q := range questions {
		var longer []map[string]string
		for _, answers := range all {
			for _, choice := range q.Choices {
				next := maps.Clone(answers)
				next[q.Name] = choice.Value
				longer = append(longer, next)
			}
		}
		all = longer
	}
	return all
}

func TestEveryFormWritesItsOwnGameThatRunsToItsEnd(t *testing.T) {
	for _, family := range families {
		seen := map[string]bool{}
		for _, answers := range everyAnswer(family.Questions) {
			t.Run(fmt.Sprint(family.Name, answers), func(t *testing.T) {
				source, err := Form{Family: family.Name, Answers: answers}.write()
				if _, rules, _ := strings.Cut(source, "\ngame("); err != nil || seen[rules] {
					t.Fatalf("other answers wrote the same rules, or none were written: %v", err)
				} else {
					seen[rules] = true
				}
				playsOut(t, source)
			})
		}
	}
}

func playsOut(t *testing.T, source string) {
	t.Helper()
	g, mistake := compile(source)
	if mistake != nil {
		t.Fatal(mistake.Explain())
	}
	// A check that is stopped at once still has the warnings about the text.
	stopped, stop := context.WithCancel(t.Context())
	stop()
	report, _ := written.Check(stopped, g)
	for _, warning := range report.Warnings {
		t.Error(warning.Explain())
	}
	for _, players := range g.PlayerCounts() {
		setup, err := g.Setup(players, nil)
		if err != nil {
			t.Fatal(err)
		}
		p, r := setup.Position(), game.NewRand(1)
		for range 10 {
			for p.Deal(r); p.Turn() != game.Nobody; {
				moves := p.Moves(nil)
				p.Play(moves[r.IntN(len(moves))], r)
			}
			if end := p.Result().End; end == game.Faulted.Name || end == game.OutOfTurns.Name {
				t.Fatalf("with %d players it ended by %s: %v", players, end, p.(game.Faulter).Fault())
			}
		}
	}
}

func TestEachFamilysFirstGamePassesTheCheck(t *testing.T) {
	s := serve(t)
	for _, family := range families {
		source := answer[Source](s, "/invent/start", Form{Family: family.Name})
		if checked := answer[Checked](s, "/invent/check", source); checked.Mistake != nil || checked.Warnings != nil || checked.Games == 0 {
			t.Errorf("%s: %+v", family.Name, checked)
		}
	}
}

func TestTheChangesThatCommentsInviteRun(t *testing.T) {
	for _, change := range []struct{ family, from, to string }{
		{"shedding", `# (if m\.play.*\n *)# `, "$1"},
		{"shedding", `== top.rank`, "> top.rank"},
		{"tricks", `play=following or `, "play="},
		{"tricks", `\+= tricks\[p\]`, "+= tricks[p] * tricks[p]"},
		{"rummy", `cards, 3, 4`, "cards, 2, 4"},
		{"rummy", `= len\(hand\[p\]\)`, "= sum(c.rank for c in hand[p])"},
		{"drafting", `kept = fan\(each="player"`, `$0, seen_by="owner"`},
		{"bidding", `return card`, "return -card"},
	} {
		source, _ := Form{Family: change.family}.write()
		changed := regexp.MustCompile(change.from).ReplaceAllString(source, change.to)
		if changed == source {
			t.Errorf("%s has no %s", change.family, change.from)
		}
		t.Run(change.family+" "+change.to, func(t *testing.T) { playsOut(t, changed) })
	}
}

func TestATitleStaysATitle(t *testing.T) {
	for typed, want := range map[string]string{`Al's "best" \n`: `Al's "best" \n`, " Two\nlines ": "Two lines", "\t": "Last Card Out", "七並べ {p}": "七並べ {p}"} {
		source, _ := Form{Family: "shedding", Title: typed}.write()
		if g, mistake := compile(source); mistake != nil || g.Title != want {
			t.Errorf("%q gave %v, from\n%s", typed, mistake, source)
		}
	}
}

func TestAWrongFormIsRefused(t *testing.T) {
	s := serve(t)
	for want, form := range map[string]Form{
		"no family":     {Family: "parts"},
		"not an answer": {Family: "rummy", Answers: map[string]string{"hand": "7\nboom"}},
		"at most 60":    {Family: "rummy", Title: strings.Repeat("é", 61)},
	} {
		if status, body := s.post("/invent/start", form); status != http.StatusBadRequest || !strings.Contains(body, want) {
			t.Errorf("%v: %d %s", form, status, body)
		}
	}
}
