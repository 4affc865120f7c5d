// Package playtest has bots play a game, and says in plain words what is wrong with it.
//
// Each number of players is a table. It plays many quick games, then fewer in which
// every seat thinks, and others in which one side thinks and the rest play at random.
// Work is counted and never timed, so the same Config always gives the same Report.
package playtest

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

// A Config says what to playtest.
type Config struct {
	Game *game.Game
	// Players lists the numbers of players to try. Optional: all that the game takes.
	Players []int
	Options game.Options
	Seed    uint64
	// Effort multiplies the usual work, which is about ten seconds of two cores. Optional.
	Effort float64

	// The rest do not change the Report.

	// Workers is the number of cores to use; 0 means all.
	Workers int
	// Progress is told the share of the work that is done, by one worker at a time. Optional.
	Progress func(done float64)
	// Pause is called by each worker every few milliseconds, and may block to
	// give way to other work until the context ends. Optional.
	Pause func(context.Context)
}

// The parts of the work. The first four are divided among the tables.
const (
	quickShare    = 0.10
	thinkingShare = 0.27
	skillShare    = 0.38
	leadShare     = 0.10
	verbsShare    = 0.07
	surveyShare   = 0.08
)

// Run playtests a game. It fails if the game does not take those players or options,
// or if ctx ends. A fault in the game is a Finding.
func Run(ctx context.Context, c Config) (*Report, error) {
	tables, err := c.tables()
	if err != nil {
		return nil, err
	}
	b := &budget{ctx: ctx, size: usualWork * cmp.Or(c.Effort, 1), progress: c.Progress, pause: c.Pause}
	var workers errgroup.Group
	workers.SetLimit(cmp.Or(c.Workers, runtime.GOMAXPROCS(0)))
	start := func(share float64, job func(*purse)) {
		workers.Go(func() error {
			p := b.purse(share)
			job(p)
			p.close()
			return ctx.Err()
		})
	}
	each := 1 / float64(max(len(tables), 1))
	s, verbs := newSurvey(c), newScales(c.Game)
	start(surveyShare, s.play)
	for _, t := range tables {
		start(quickShare*each, t.playQuick)
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, t := range tables {
		t.takeStock()
		start(skillShare*each, t.playSkill)
		start(thinkingShare*each, t.playThinking)
	}
	start(verbsShare, func(p *purse) { verbs.weighAll(p, tables) })
	for _, t := range tables {
		start(leadShare*each, t.followLead)
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	s.learnFrom(b.purse(0), tables)
	return reportOf(c, b, tables, s, verbs), ctx.Err()
}

// tables leaves out a number of players for which the text has a mistake, which the survey reports.
func (c Config) tables() (tables []*table, err error) {
	counts := c.Players
	if len(counts) == 0 {
		counts = c.Game.PlayerCounts()
	}
	var refusal error
	for _, players := range counts {
		switch setup, err := c.Game.Setup(players, c.Options); {
		case err == nil:
			tables = append(tables, &table{setup: setup, seed: c.Seed})
		case len(c.Players) > 0 && !errors.As(err, new(*written.Error)):
			return nil, err
		case refusal == nil:
			refusal = err
		}
	}
	if len(tables) == 0 {
		return nil, refusal
	}
	return tables, nil
}
