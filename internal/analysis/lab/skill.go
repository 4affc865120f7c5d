package lab

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
)

// A rung has a stronger bot play one side, and a weaker one all the others, if there are any.
type rung struct {
	stronger, weaker string
	doubling         bool
}

func (r rung) bots(setup game.Setup) []string {
	return arena.Seating(setup, []string{r.stronger, r.weaker}[:min(setup.Sides(), 2)])
}

// rungsOf pairs each bot of the ladder with the one below, and the last, if it
// searches, with a bot that searches twice as long. Where nobody has a rival, the
// lowest has a rung too.
func rungsOf(ladder []string, setup game.Setup) []rung {
	g := setup.Game
	// The default ladder may go higher than a game's bots do.
	ladder = slices.DeleteFunc(slices.Clone(ladder), func(name string) bool {
		_, err := checkBot(name, g)
		return err != nil
	})
	var rungs []rung
	if setup.Sides() == 1 {
		rungs = []rung{{stronger: ladder[0]}}
	}
	for i, name := range ladder[1:] {
		rungs = append(rungs, rung{stronger: name, weaker: ladder[i]})
	}
	top := ladder[len(ladder)-1]
	if twice, ok := doubled(top, g); ok {
		rungs = append(rungs, rung{stronger: twice, weaker: top, doubling: true})
	}
	return rungs
}

func (a *Variant) planSkill(ladder []string) {
	for _, r := range rungsOf(ladder, a.Setup) {
		p := ladderPart
		if mostSimulations(a.Setup.Game, r.bots(a.Setup)) > 0 {
			p = searchPart
		}
		a.rungs[p] = append(a.rungs[p], r)
		a.measures[p] = append(a.measures[p], r.measure(a))
	}
}

func (r rung) measure(variant *Variant) Measure {
	if !variant.contested() {
		return r.uncontestedMeasure()
	}
	fair, one := variant.fair(), "one %s bot at a table of %s bots"
	if variant.Setup.Teams() > 0 {
		one = "one team of %s bots among %s bots"
	}
	if r.doubling {
		return Measure{
			Name: "doubling", Group: Ladder, Label: "Twice the search", Share: true, Fair: fair,
			Subject: "the share won with twice the search",
			Help:    fmt.Sprintf("The share of wins of one bot that searches twice as long as the %s bots at its table.", r.weaker),
		}
	}
	return Measure{
		Name: "skill-" + r.stronger, Group: Ladder, Label: r.stronger + " against " + r.weaker, Share: true, Fair: fair,
		Subject: fmt.Sprintf("the share that %s wins against %s", r.stronger, r.weaker),
		Help:    fmt.Sprintf("The share of wins of "+one+", taking each seat in turn.", r.stronger, r.weaker),
	}
}

func (r rung) uncontestedMeasure() Measure {
	name := "skill-" + r.stronger
	if r.doubling {
		name = "doubling"
	}
	return Measure{
		Name: name, Group: Ladder, Label: "Won by " + r.stronger, Share: true,
		Subject: fmt.Sprintf("the share that %s wins", r.stronger),
		Help:    fmt.Sprintf("The share of all games that are won with the %s bot in every seat.", r.stronger),
	}
}
