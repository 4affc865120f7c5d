package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/text"
)

// fewestSurveyed is the fewest games after which a rule is called unused.
const fewestSurveyed = 300

// faults reports each line that went wrong, by the shortest game found.
func (j judge) faults(s *survey) {
	var faults []*fault
	for _, t := range j.Tables {
		faults = append(faults, t.played.faults(j.budget)...)
	}
	faults = append(faults, s.faults...)
	for len(faults) > 0 {
		line := lineOf(faults[0].err)
		alike := slices.DeleteFunc(slices.Clone(faults), func(f *fault) bool { return lineOf(f.err) != line })
		faults = slices.DeleteFunc(faults, func(f *fault) bool { return lineOf(f.err) == line })
		j.Findings = append(j.Findings, j.faultFinding(alike))
	}
}

func lineOf(err error) int {
	if mistake, ok := errors.AsType[*written.Error](err); ok {
		return mistake.Line
	}
	return 0
}

// faults returns the first of each sort of game that had one.
func (t *table) faults(b *budget) (faults []*fault) {
	faulted := func(o outcome) bool { return o.faulted }
	if n := slices.IndexFunc(t.quick, faulted); n >= 0 {
		faults = append(faults, t.again(b, n).fault(n))
	}
	if n := slices.IndexFunc(t.thinking, faulted); n >= 0 {
		s := newSitting(b.purse(0), t.setup, t.seed)
		s.deal(n, lineup{})
		for _, m := range t.thinking[n].made {
			s.make(m)
		}
		faults = append(faults, s.fault(n))
	}
	if t.skillFault != nil {
		faults = append(faults, t.skillFault)
	}
	return faults
}

func (j judge) faultFinding(alike []*fault) Finding {
	// A game under the rules that were asked for is the easiest to believe.
	first := slices.MinFunc(alike, func(a, b *fault) int {
		const otherRules = 1 << 20
		return len(a.moves) - len(b.moves) + otherRules*(oneIf(rulesOf(j.game, a.setup.Options) != j.Rules)-oneIf(rulesOf(j.game, b.setup.Options) != j.Rules))
	})
	f, cause := newFinding(Fault, "The game breaks down.", ""), text.Sentence(first.err.Error())
	if mistake, ok := errors.AsType[*written.Error](first.err); ok {
		f.Title, f.Advice, cause = fmt.Sprintf("The game breaks down at line %d.", mistake.Line), mistake.Mend, mistake.Message
		j.point(&f, mistake.Line, mistake.Line)
	}
	where := text.Count(first.players, "player")
	if rules := rulesOf(j.game, first.setup.Options); rules != "" {
		where += " and " + rules
	}
	when := "before the first move"
	if len(first.moves) > 0 {
		when = "after " + text.Count(len(first.moves), "move")
	}
	f.Details = []string{cause, fmt.Sprintf("It happened with %s, %s.", where, when)}
	if first.setup.Game != nil {
		f.Record = recordOf(first.setup, j.Seed, first.n, first.moves, f.Title)
	}
	for _, other := range alike {
		f.Players = append(f.Players, other.players)
	}
	slices.Sort(f.Players)
	f.Players = slices.Compact(f.Players)
	for _, t := range j.Tables {
		seen := make([]stats.Observation, len(t.played.quick))
		for n, o := range t.played.quick {
			seen[n] = stats.Observation{X: oneIf(o.faulted), Y: 1}
		}
		m := Measure{Name: measureFaults, Players: t.Players, Bots: Quick, Games: len(seen), share: true, seen: seen}.at(stats.Level)
		if m.Value > 0 && slices.Contains(f.Players, t.Players) {
			f.add(m, fmt.Sprintf("some fault stopped %s of %s", m.percent(), m.source()))
		}
	}
	return f
}

// point has a finding show some lines of a written game.
func (j judge) point(f *Finding, first, last int) {
	if lines := strings.Split(j.game.Text, "\n"); first > 0 && last <= len(lines) {
		f.Line, f.LastLine, f.Source = first, last, strings.Join(lines[first-1:last], "\n")
	}
}

func (j judge) unused(s *survey, verbs *scales) {
	list := &j.Findings
	never := Measure{Name: "used", Bots: Random, Games: s.games, Estimate: stats.Estimate{High: min(3/float64(max(s.games, 1)), 1)}}
	tried := fmt.Sprintf("Not once in %s games, across every number of players and the options.", thousands(s.games))
	switch {
	case slices.ContainsFunc(j.Findings, func(f Finding) bool { return f.Kind == Fault }):
		list, tried = &j.Unsure, "Games that break down may have hidden it."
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
			f := newFinding(UnusedRule, fmt.Sprintf("“%s” was never offered.", verb.Name), "Loosen what it needs, or take it out.")
			f.Verb = verb.Name
			report(f, s.verbLine(verb), s.verbLine(verb))
		} else if cost, worthless := verbs.cost(verb.Kind); worthless {
			j.Findings = append(j.Findings, j.worthless(verb, s.verbLine(verb), cost, verbs.verbs[verb.Kind]))
		}
	}
	for _, lines := range s.unrun() {
		title := fmt.Sprintf("Lines %d to %d never ran.", lines[0], lines[1])
		if lines[0] == lines[1] {
			title = fmt.Sprintf("Line %d never ran.", lines[0])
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
	f := newFinding(UnusedRule, fmt.Sprintf("“%s” was never worth choosing.", verb.Name),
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
