package lab

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
)

// A rung seats one stronger bot at a table of weaker ones.
type rung struct {
	stronger, weaker string
	doubling         bool
}

func (r rung) bots(players int) []string {
	return append([]string{r.stronger}, slices.Repeat([]string{r.weaker}, players-1)...)
}

// rungsOf pairs each bot of the ladder with the one below, and the last, if it
// searches, with a bot that searches twice as long.
func rungsOf(ladder []string, g *game.Game) []rung {
	// The default ladder may go higher than a game's bots do.
	ladder = slices.DeleteFunc(slices.Clone(ladder), func(name string) bool {
		_, err := checkBot(name, g)
		return err != nil
	})
	var rungs []rung
	for i, name := range ladder[1:] {
		rungs = append(rungs, rung{stronger: name, weaker: ladder[i]})
	}
	top := ladder[len(ladder)-1]
	if twice, ok := doubled(top, g); ok {
		rungs = append(rungs, rung{stronger: twice, weaker: top, doubling: true})
	}
	return rungs
}

func (a *Arm) planSkill(ladder []string) {
	for _, r := range rungsOf(ladder, a.Setup.Game) {
		p := ladderPart
		if mostSimulations(a.Setup.Game, r.bots(2)) > 0 {
			p = searchPart
		}
		a.rungs[p] = append(a.rungs[p], r)
		a.figures[p] = append(a.figures[p], r.figure(a.fair()))
	}
}

func (r rung) figure(fair float64) Figure {
	if r.doubling {
		return Figure{
			Name: "doubling", Group: Ladder, Label: "Twice the search", Share: true, Fair: fair,
			Subject: "the share won with twice the search",
			Help:    fmt.Sprintf("The share of wins of one bot that searches twice as long as the %s bots at its table.", r.weaker),
		}
	}
	return Figure{
		Name: "skill-" + r.stronger, Group: Ladder, Label: r.stronger + " against " + r.weaker, Share: true, Fair: fair,
		Subject: fmt.Sprintf("the share that %s wins against %s", r.stronger, r.weaker),
		Help:    fmt.Sprintf("The share of wins of one %s bot at a table of %s bots, taking each seat in turn.", r.stronger, r.weaker),
	}
}
