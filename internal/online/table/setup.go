package table

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const (
	defaultStandInSeconds = 30
	defaultOpenMillis     = 1000
)

// MaxGoal is the highest goal that a match of a game may have.
func MaxGoal(g *game.Game) int {
	if g.ByPoints {
		return 500
	}
	return 20
}

// seatsFor returns the fewest players that a game takes, of at least so many.
// If it takes none so large, that number is left for checkSetup to refuse.
func seatsFor(g *game.Game, atLeast int) int {
	for _, n := range g.PlayerCounts() {
		if n >= atLeast {
			return n
		}
	}
	return atLeast
}

// checkSetup returns a setup with every default filled in, and its rules.
func checkSetup(games *library.Library, s wire.Setup) (wire.Setup, game.Setup, error) {
	g, err := games.Find(s.Game)
	if err != nil {
		return s, game.Setup{}, refusalOf(err)
	}
	rules, err := g.Setup(cmp.Or(s.Players, seatsFor(g, 1)), s.Options)
	if err != nil {
		return s, rules, &Refusal{wire.CodeInvalid, refusalOf(err).Message}
	}
	s.Game, s.Players, s.Options = library.Ref(g), rules.Players, rules.Options
	s.Settings, err = checkSettings(g, s.Settings)
	return s, rules, err
}

func checkSettings(g *game.Game, s wire.Settings) (wire.Settings, error) {
	s.StandInSeconds = cmp.Or(s.StandInSeconds, defaultStandInSeconds)
	s.OpenMillis = cmp.Or(s.OpenMillis, defaultOpenMillis)
	s.Pace = cmp.Or(s.Pace, wire.PaceNormal)
	if !slices.Contains(s.Pace.Values(), s.Pace) {
		return s, refuse(wire.CodeInvalid, "The pace cannot be %.20q: it is slow, normal, fast or instant.", s.Pace)
	}
	for _, n := range []struct {
		what            string
		value, min, max int
	}{
		{"The goal", s.Goal, 1, MaxGoal(g)},
		{"The turn clock, in seconds,", s.TurnSeconds, 5, 600},
		{"The time for a turn, in hours,", s.TurnHours, 1, maxTurnHours},
		{"The wait for a stand-in, in seconds,", s.StandInSeconds, 1, 600},
		{"The time that a card stays open, in milliseconds,", s.OpenMillis, 200, 5000},
	} {
		if n.value != 0 && (n.value < n.min || n.value > n.max) {
			return s, refuse(wire.CodeInvalid, "%s must be from %d to %d, not %d.", n.what, n.min, n.max, n.value)
		}
	}
	switch {
	case s.TurnHours > 0 && s.TurnSeconds > 0:
		return s, deny(wire.CodeInvalid, say.New("table.two-clocks", "A turn is timed in seconds or in hours, not both."))
	case s.TurnHours > 0 && g.RealTime != nil:
		return s, deny(wire.CodeInvalid, say.New("table.slow-race", "{game} is played in real time, so it cannot be a slow game.", say.Term(g.Title)))
	}
	return s, nil
}
