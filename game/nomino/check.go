package nomino

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

func (p *position) Check(m game.Move) error {
	switch {
	case m.Seat() != p.due:
		return game.NotYourTurn(p.due)
	case p.stage == placingStock && m.Kind() != stock:
		return game.Phrase("First choose a cell for the stock.")
	case p.stage == starting && m.Kind() != start:
		return game.Say("First choose a cell for [%s], which starts the game.", p.starter)
	case p.stage == playing && m.Kind() == stock:
		return game.Phrase("The stock stays where the dealer put it.")
	case p.stage == playing && m.Kind() == start:
		return game.Phrase("The first card is already on the table.")
	case p.turn.run.isOpenTrio() && (m.Kind() != place || cardOf(m) == nogame.DoubleBack):
		return p.trioIsOpen()
	}
	switch m.Kind() {
	case stock:
		return p.checkFree(Cell(m.Arg(0)))
	case start:
		return p.checkStart(Laid{p.starter, m.Arg(1) != 0}, Cell(m.Arg(0)))
	case replace:
		return p.checkReplace(laidBy(m))
	case place:
		return p.checkPlace(m)
	case end:
		return refuseIf(!p.turn.laid, "You have laid nothing yet: lay a card, or draw if none fits.")
	}
	return p.checkDrawOrPass(m.Kind())
}

func refuseIf(broken bool, rule game.Phrase) error {
	if broken {
		return rule
	}
	return nil
}

func (p *position) checkFree(at Cell) error {
	switch there := p.table.grid[at]; {
	case there == offTable:
		return game.Say("%s is off the table, which runs from a1 to %s.", at, p.lastCell())
	case there == obstacle:
		return game.Say("Something stands on %s: play around it.", at)
	case there == theStock:
		return game.Say("%s belongs to the stock, even once that is empty.", at)
	case there.isCard():
		return game.Say("[%s] already lies on %s.", there.laid().Card, at)
	}
	return nil
}

func checkTurned(l Laid) error {
	if l.Turned && !nogame.Transitions.Has(l.Card) {
		return game.Say("Only a Transition can be turned, and [%s] is not one.", l.Card)
	}
	return nil
}

func (p *position) checkStart(l Laid, at Cell) error {
	if err := cmp.Or(checkTurned(l), p.checkFree(at)); err != nil {
		return err
	}
	return refuseIf(!p.table.grid.hasFreeSide(at), "The first card needs a free side, so that another can join it.")
}

func (p *position) checkHeld(l Laid) error {
	if !p.hands[p.due].Has(l.Card) {
		return game.NotInHand(l.Card)
	}
	return checkTurned(l)
}

func (p *position) checkReplace(l Laid, at Cell) error {
	return cmp.Or(
		p.checkHeld(l),
		refuseIf(!slices.Contains(p.table.doubleBacks.all(), at), game.Say("There is no Double Back on %s to take.", at)),
		refuseIf(p.turn.laid, "A Double Back can be taken only as the first move of a turn."),
		refuseIf(l.Card == nogame.DoubleBack, "One Double Back cannot take the place of another."),
		p.checkFit(l, at),
	)
}

func (p *position) checkPlace(m game.Move) error {
	l, at := laidBy(m)
	if err := cmp.Or(p.checkHeld(l), p.checkFree(at)); err != nil {
		return err
	}
	if p.table.grid[at] == bare {
		return game.Say("%s touches no card: lay yours against one, along a side.", at)
	}
	if l.Card == nogame.DoubleBack {
		return refuseIf(p.held[p.due] == 1, "A Double Back may not be your last card.")
	}
	err := cmp.Or(
		refuseIf(!p.mayPlace(1), "You placed a Double Back this turn, so your last card must wait for the next."),
		p.checkRun(l.Card, at),
		p.checkFit(l, at),
	)
	if err == nil && p.strandsTrio(m) {
		return game.Say("[%s] and [%s] are not a Harmonic Scale, so they would begin a trio, and you could not lay a third card from %s.",
			p.turn.run.last, l.Card, at)
	}
	return err
}

func (p *position) checkFit(l Laid, at Cell) error {
	for s, c := range at.around() {
		if there := p.table.grid[c]; there.isCard() {
			if err := Misfit(arranged(l, there.laid(), side(s))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *position) checkRun(card nogame.Card, at Cell) error {
	run := &p.turn.run
	var room reachRoom
	switch {
	case run.length == 0:
		return nil
	case !run.next().Has(card):
		return p.notNext(card)
	case !slices.Contains(p.reach(run.lastCell, &room), at):
		return game.Say("The next card of a run must touch [%s] on %s, or a Double Back that you placed this turn.",
			run.last, run.lastCell)
	}
	return nil
}

// notNext says why a card cannot carry on the run.
func (p *position) notNext(card nogame.Card) error {
	switch run := &p.turn.run; {
	case run.isOpenTrio():
		return p.trioIsOpen()
	case !run.isScale:
		return game.Phrase("Your trio is complete: it has exactly three cards.")
	case run.next() == 0:
		return game.Say("No run goes on from [%s].", run.last)
	case run.trio == 0:
		return game.Say("Only [%s] carries on your Harmonic Scale from [%s].", run.scale.First(), run.last)
	default:
		return game.Say("[%s] neither follows [%s] in a Harmonic Scale nor shares a Note for a trio.", card, run.last)
	}
}

func (p *position) trioIsOpen() error {
	return game.Say("[%s] and [%s] began a trio: now lay a third card with the Note that they share.",
		p.turn.run.first, p.turn.run.last)
}

func (p *position) checkDrawOrPass(kind game.Kind) error {
	if p.turn.laid {
		return game.Phrase("You have laid a card this turn, so you need no other: end your turn.")
	}
	if fitting := p.hands[p.due].Set() & p.table.placeable; fitting != 0 {
		return game.Say("You must lay a card when one fits, and [%s] does.", fitting.First())
	}
	if kind == draw {
		return refuseIf(p.stock.Len() == 0, "The stock is empty: pass instead.")
	}
	return refuseIf(p.stock.Len() > 0, "You may pass only once the stock is empty: draw a card.")
}
