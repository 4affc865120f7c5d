package written

import (
	"context"
	"errors"
	"fmt"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/trial"
)

// A Report is what Check found.
type Report struct {
	// Games counts the games played.
	Games int
	// Mistake is the first fault, or nil. If it came in play, Record has the shortest game found that leads to it.
	Mistake *Error
	Record  *game.Record
	// Warnings are about lines that work, but probably not as was meant.
	Warnings []*Error
}

// Check plays a written game at random, for every number of players and across
// its options, for about a second. The same game always gets the same report. It
// fails only for a game in Go, or if ctx ends.
func Check(ctx context.Context, g *game.Game) (Report, error) {
	rules := play.RulesOf(g)
	if rules == nil {
		return Report{}, fmt.Errorf("%s is built in: only a written game can be checked", g.Title)
	}
	found := trial.Run(ctx, rules)
	report := Report{Games: found.Games, Record: found.Record}
	errors.As(found.Fault, &report.Mistake)
	for _, warning := range append(found.Warnings, rules.Tree.Warnings...) {
		located, _ := errors.AsType[*Error](rules.Locate(warning))
		report.Warnings = append(report.Warnings, located)
	}
	return report, ctx.Err()
}
