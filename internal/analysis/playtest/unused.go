package playtest

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// fewestSurveyed is the fewest games after which a rule is called unused.
const fewestSurveyed = 300

func (j judge) unused(s *survey, verbs *scales) {
	list := &j.Findings
	never := Measure{Name: "used", Bots: Random, Games: s.games, Estimate: stats.Estimate{High: min(3/float64(max(s.games, 1)), 1)}}
	tried := fmt.Sprintf("Not once in %s games, across every number of players and the options.", thousands(s.games))
	switch {
	case slices.ContainsFunc(j.Findings, func(f Finding) bool { return f.Kind == Fault }):
		list, tried = &j.Unsure, "Games that break down may have hidden it."
	case slices.ContainsFunc(j.Unsure, func(f Finding) bool { return f.Title == doubtfulWin }):
		list, tried = &j.Unsure, "The bots never won, so better play may reach it."
	case s.blind:
		list, tried = &j.Unsure, "The game is too large to follow line by line."
	case !s.whole || s.games < fewestSurveyed:
		list, tried = &j.Unsure, fmt.Sprintf("There was time for only %s.", text.Count(s.games, "game"))
	}
	report := func(f Finding, first, last int) {
		f.Details, f.Evidence = []string{tried}, []Measure{never}
		j.point(&f, first, last)
		*list = append(*list, f)
	}
	for _, verb := range j.game.Verbs {
		if !s.offered[verb.Kind] {
			f := newFinding(UnusedRule, say.Prose("“{move}” was never offered.", verb.Name), "Loosen what it needs, or take it out.")
			f.Verb = verb.Name
			report(f, s.verbLine(verb), s.verbLine(verb))
		} else if cost, worthless := verbs.cost(verb.Kind); worthless {
			j.Findings = append(j.Findings, j.worthless(verb, s.verbLine(verb), cost, verbs.verbs[verb.Kind]))
		}
	}
	for _, lines := range s.unrun() {
		title := say.Prose("Lines {first} to {last} never ran.", lines[0], lines[1])
		if lines[0] == lines[1] {
			title = say.Prose("Line {line} never ran.", lines[0])
		}
		report(newFinding(UnusedRule, title, "Check what leads there. If it guards against something very rare, it can stay."), lines[0], lines[1])
	}
}

func (s *survey) verbLine(verb game.Verb) int {
	if s.coverage == nil {
		return 0
	}
	return s.coverage.VerbLine(verb.Kind)
}

func (j judge) worthless(verb game.Verb, line int, cost stats.Estimate, w *weighing) Finding {
	f := newFinding(UnusedRule, say.Prose("“{move}” was never worth choosing.", verb.Name),
		"Make it pay better, or take it out. If all that it gives is knowledge or a bluff, bots cannot judge it.")
	m := Measure{Name: measureCost, Bots: Quick, Games: int(w.pair.A.Deals), Estimate: cost, share: true}
	f.Verb, f.Evidence = verb.Name, []Measure{m}
	f.Details = []string{fmt.Sprintf("At none of %s choices was it the best move, even for someone who sees every card. Choosing it costs %s of the chance to win.",
		thousands(w.choices), m.written(100, " points"))}
	if j.point(&f, line, line); line == 0 {
		f.Record = j.example(j.Tables[0].played, Quick, outcome.ended, f.Title)
	}
	return f
}
