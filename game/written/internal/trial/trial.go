// Package trial plays a written game at random, to find the faults that only play shows.
package trial

import (
	"context"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// The work is counted in the machine's steps and not in time, so that the answer is always the same.
const (
	// allSteps is shared among the setups, though each gets at least one game.
	allSteps = 100_000_000
	// moveSteps is what a move costs besides its own steps.
	moveSteps = 60
	mostGames = 400
	// mixes is how many setups have several options changed at once.
	mixes = 16
)

// Found is what a Run found.
type Found struct {
	Games    int
	Fault    error
	Record   *game.Record
	Warnings []*syntax.Error
}

type trial struct {
	Found
	ctx   context.Context
	rules *play.Rules
	moves []game.Move
	// finished counts the games that the rules themselves ended.
	finished int
}

// Run plays until it finds a fault, or has done its share of work.
func Run(ctx context.Context, rules *play.Rules) Found {
	t := &trial{ctx: ctx, rules: rules}
	setups := t.setups()
	for _, wanted := range setups {
		setup, err := rules.Game.Setup(wanted.Players, wanted.Options)
		if t.Fault = err; err == nil {
			t.try(setup, allSteps/len(setups))
		}
		if t.Fault != nil || ctx.Err() != nil {
			return t.Found
		}
	}
	if t.finished == 0 {
		t.Warnings = append(t.Warnings, syntax.Errorf(rules.Tree.Play.Pos, "No random game came to its end: each was stopped at the turn limit.").
			Try("Can finish(…) be reached? If the game is only long, add turn_limit=5000 to game(…)."))
	}
	return t.Found
}

// setups lists the defaults for each number of players, then each option's other values, then some mixes.
func (t *trial) setups() (setups []game.Setup) {
	g, r := t.rules.Game, game.NewRand(1)
	counts, options := g.PlayerCounts(), g.Options[:len(g.Options)-1]
	for _, players := range counts {
		setups = append(setups, game.Setup{Players: players})
	}
	for _, o := range options {
		for _, value := range slices.DeleteFunc(valuesOf(o), func(value string) bool { return value == o.Default }) {
			for _, players := range slices.Compact([]int{counts[0], counts[len(counts)-1]}) {
				setups = append(setups, game.Setup{Players: players, Options: game.Options{o.Name: value}})
			}
		}
	}
	for n := 0; n < mixes && len(options) > 0; n++ {
		mix := game.Setup{Players: counts[r.IntN(len(counts))], Options: game.Options{}}
		for _, o := range options {
			values := valuesOf(o)
			mix.Options[o.Name] = values[r.IntN(len(values))]
		}
		setups = append(setups, mix)
	}
	return setups
}

// valuesOf returns an option's values or, if they are many, a spread of them with both ends.
func valuesOf(o game.Option) (values []string) {
	const most = 8
	count := len(o.Choices)
	if o.Max > 0 {
		count = o.Max - o.Min + 1
	}
	for n := range min(count, most) {
		i := n * (count - 1) / max(min(count, most)-1, 1)
		if o.Max > 0 {
			values = append(values, strconv.Itoa(o.Min+i))
		} else {
			values = append(values, o.Choices[i].Value)
		}
	}
	return values
}

// try plays games of one setup, and keeps the shortest that has a fault.
func (t *trial) try(setup game.Setup, steps int) {
	p := setup.Position().(*play.Position)
	shortest, culprit := -1, uint64(0)
	for seed := uint64(0); seed < mostGames && steps > 0 && t.ctx.Err() == nil; seed++ {
		steps -= t.play(p, seed)
		t.Games++
		if end := p.Result().End; end == game.Faulted.Name && (shortest < 0 || p.Turns() < shortest) {
			shortest, culprit = p.Turns(), seed
		} else if end != game.OutOfTurns.Name {
			t.finished++
		}
	}
	if shortest >= 0 {
		t.play(p, culprit)
		t.Fault, t.Record = p.Fault(), new(recordOf(setup, culprit, t.moves))
		return
	}
	if leak, record := findLeak(t.ctx, setup); leak != nil {
		t.Fault, t.Record = t.rules.Locate(leak), record
	}
}

// play plays one game, and returns the steps that it took. It leaves a game that has had its share.
func (t *trial) play(p *play.Position, seed uint64) (steps int) {
	dealer, player := game.NewRand(seed), game.NewRand(seed, 1)
	var legal []game.Move
	t.moves = t.moves[:0]
	for p.Deal(dealer); p.Turn() != game.Nobody && steps < allSteps/20 && t.ctx.Err() == nil; {
		legal = p.Moves(legal[:0])
		steps += p.Steps() + moveSteps + len(legal)
		t.moves = append(t.moves, legal[player.IntN(len(legal))])
		p.Play(t.moves[len(t.moves)-1], dealer)
	}
	return steps + p.Steps()
}

func recordOf(setup game.Setup, seed uint64, moves []game.Move) game.Record {
	session, _ := game.NewSession(setup, game.NewRand(seed))
	for _, m := range moves {
		_, _ = session.Play(m) // These moves have been played on these shuffles.
	}
	return session.Record()
}
