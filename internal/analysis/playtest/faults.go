package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// A fault is a game that went wrong, or a setup that cannot be dealt and has no moves.
type fault struct {
	err     error
	players int
	setup   game.Setup
	replay
}

// faultOf plays the moves of game n again, and returns their fault if they have one.
func faultOf(p *purse, setup game.Setup, seed uint64, r replay) *fault {
	position, dealer := setup.Position(), game.NewRand(seed, dealerKey, uint64(r.n))
	position.Deal(dealer)
	for _, m := range r.moves {
		if position.Turn() == game.Nobody || p.stopped {
			return nil
		}
		position.Play(m, dealer)
		p.spend(float64(workOf(position, 0)))
	}
	if faulter, ok := position.(game.Faulter); ok && faulter.Fault() != nil {
		return &fault{err: faulter.Fault(), players: setup.Players, setup: setup, replay: replay{r.n, slices.Clone(r.moves)}}
	}
	return nil
}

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
		faults = append(faults, faultOf(b.purse(0), t.setup, t.seed, replay{n, t.again(b, n)}))
	}
	if n := slices.IndexFunc(t.thinking, faulted); n >= 0 {
		faults = append(faults, faultOf(b.purse(0), t.setup, t.seed, replay{n, t.thinking[n].made}))
	}
	return slices.DeleteFunc(append(faults, t.skillFault), func(f *fault) bool { return f == nil })
}

func (j judge) faultFinding(alike []*fault) Finding {
	// A game under the rules that were asked for is the easiest to believe.
	first := slices.MinFunc(alike, func(a, b *fault) int {
		const otherRules = 1 << 20
		return len(a.moves) - len(b.moves) + otherRules*(oneIf(rulesOf(j.game, a.setup.Options) != j.Rules)-oneIf(rulesOf(j.game, b.setup.Options) != j.Rules))
	})
	f, cause := newFinding(Fault, say.Prose("The game breaks down."), ""), text.Sentence(first.err.Error())
	if mistake, ok := errors.AsType[*written.Error](first.err); ok {
		f, cause = newFinding(Fault, say.Prose("The game breaks down at line {line}.", mistake.Line), mistake.Mend), mistake.Message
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
