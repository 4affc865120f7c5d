package bot

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

const (
	// MaxSimulations is the largest budget that "hard:N" may name.
	MaxSimulations = 10_000_000
	// defaultBudget serves a game that names none.
	defaultBudget = 1000
	// mediumShare divides the hard bot's budget.
	mediumShare = 32
	// glance is the budget of the easy bot in a written game, which has no rule of thumb.
	glance = 24
)

// A Level is a strength of bot at one turn-based game.
type Level struct {
	Name string
	// Simulations is the budget for each choice, or 0 for a bot that answers at once.
	Simulations int
	// glances is set for the easy bot of a written game.
	glances bool
}

// Levels returns the names of the levels, weakest first.
func Levels() []string { return []string{"random", "easy", "medium", "hard"} }

// LevelsFor returns those of the Levels that can play a game: "medium" and "hard"
// need its Knowledge, unless it is played in real time.
func LevelsFor(g *game.Game) []string {
	if g.Know == nil && g.RealTime == nil {
		return []string{"random", "easy"}
	}
	return Levels()
}

// ParseLevel reads one of the Levels, or "hard:N" for a budget of N simulations.
func ParseLevel(g *game.Game, name string) (Level, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	level, budget := Level{Name: name}, cmp.Or(g.Budget, defaultBudget)
	switch number, named := strings.CutPrefix(name, "hard:"); {
	case name == "random" || name == "easy":
		level.glances = name == "easy" && g.Text != "" && g.Know != nil
		return level, nil
	case name == "medium":
		level.Simulations = max(budget/mediumShare, 1)
	case name == "hard":
		level.Simulations = budget
	case named:
		n, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || n < 1 || n > MaxSimulations {
			return Level{}, fmt.Errorf("the N of hard:N is a number of simulations from 1 to %d, not %.20q", MaxSimulations, number)
		}
		level = Level{Name: "hard:" + strconv.Itoa(n), Simulations: n}
	default:
		known := LevelsFor(g)
		if g.Know != nil {
			known = append(known, "hard:N")
		}
		return Level{}, fmt.Errorf("there is no bot %.30q: %s", name, text.Suggest(name, known))
	}
	if g.RealTime != nil {
		return Level{}, fmt.Errorf("%s is played in real time, by the bots of NewReflex", g.Title)
	}
	if g.Know == nil {
		return Level{}, fmt.Errorf("%s has no searching bots, such as %s: use %s", g.Title, name, text.List(LevelsFor(g), "or"))
	}
	return level, nil
}

// New returns a bot of this level, which must Sit before any other use.
func (l Level) New() Bot {
	switch {
	case l.Simulations > 0:
		return &Search{budget: l.Simulations}
	case l.glances:
		return &Search{budget: glance}
	case l.Name == "easy":
		return new(easy)
	}
	return new(random)
}
