package nomino

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

func (p *position) Check(m game.Move) error { return wording.As[game.Phrase](p.Explain(m)) }

func (p *position) Explain(m game.Move) error {
	switch {
	case m.Seat() != p.due:
		return wording.NotYourTurn(p.due)
	case p.stage == placingStock && m.Kind() != stock:
		return say.New("nomino.stock-first", "First choose a cell for the stock.")
	case p.stage == starting && m.Kind() != start:
		return say.New("nomino.start-first", "First choose a cell for {card}, which starts the game.", p.starter)
	case p.stage == playing && m.Kind() == stock:
		return say.New("nomino.stock-stays", "The stock stays where the dealer put it.")
	case p.stage == playing && m.Kind() == start:
		return say.New("nomino.started", "The first card is already on the table.")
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
		return refuseIf(!p.turn.laid, say.New("nomino.nothing-laid", "You have laid nothing yet: lay a card, or draw if none fits."))
	}
	return p.checkDrawOrPass(m.Kind())
}

func refuseIf(broken bool, rule say.Message) error {
	if broken {
		return rule
	}
	return nil
}

func (p *position) checkFree(at Cell) error {
	switch there := p.table.grid[at]; {
	case there == offTable:
		return say.New("nomino.off-table", "{cell} is off the table, which runs from a1 to {lastCell}.", at, p.lastCell())
	case there == obstacle:
		return say.New("nomino.obstacle", "Something stands on {cell}: play around it.", at)
	case there == theStock:
		return say.New("nomino.stock-cell", "{cell} belongs to the stock, even once that is empty.", at)
	case there.isCard():
		return say.New("nomino.taken", "{card} already lies on {cell}.", there.laid().Card, at)
	}
	return nil
}

func checkTurned(l Laid) error {
	if l.Turned && !nogame.Transitions.Has(l.Card) {
		return say.New("nomino.not-transition", "Only a Transition can be turned, and {card} is not one.", l.Card)
	}
	return nil
}

func (p *position) checkStart(l Laid, at Cell) error {
	if err := cmp.Or(checkTurned(l), p.checkFree(at)); err != nil {
		return err
	}
	return refuseIf(!p.table.grid.hasFreeSide(at), say.New("nomino.no-free-side", "The first card needs a free side, so that another can join it."))
}

func (p *position) checkHeld(l Laid) error {
	if !p.hands[p.due].Has(l.Card) {
		return wording.NotInHand(l.Card.String())
	}
	return checkTurned(l)
}

func (p *position) checkReplace(l Laid, at Cell) error {
	return cmp.Or(
		p.checkHeld(l),
		refuseIf(!slices.Contains(p.table.doubleBacks.all(), at), say.New("nomino.no-double-back", "There is no Double Back on {cell} to take.", at)),
		refuseIf(p.turn.laid, say.New("nomino.replace-first", "A Double Back can be taken only as the first move of a turn.")),
		refuseIf(l.Card == nogame.DoubleBack, say.New("nomino.replace-twin", "One Double Back cannot take the place of another.")),
		p.checkFit(l, at),
	)
}

func (p *position) checkPlace(m game.Move) error {
	l, at := laidBy(m)
	if err := cmp.Or(p.checkHeld(l), p.checkFree(at)); err != nil {
		return err
	}
	if p.table.grid[at] == bare {
		return say.New("nomino.apart", "{cell} touches no card: lay yours against one, along a side.", at)
	}
	if l.Card == nogame.DoubleBack {
		return refuseIf(p.held[p.due] == 1, say.New("nomino.double-back-last", "A Double Back may not be your last card."))
	}
	err := cmp.Or(
		refuseIf(!p.mayPlace(1), say.New("nomino.last-must-wait", "You placed a Double Back this turn, so your last card must wait for the next.")),
		p.checkRun(l.Card, at),
		p.checkFit(l, at),
	)
	if err == nil && p.strandsTrio(m) {
		return say.New("nomino.stranded", "{last} and {card} are not a Harmonic Scale, so they would begin a trio, and you could not lay a third card from {cell}.",
			p.turn.run.last, l.Card, at)
	}
	return err
}

func (p *position) checkFit(l Laid, at Cell) error {
	for s, c := range at.around() {
		if there := p.table.grid[c]; there.isCard() {
			if err := misfit(arranged(l, there.laid(), side(s))); err != nil {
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
		return say.New("nomino.must-touch", "The next card of a run must touch {last} on {cell}, or a Double Back that you placed this turn.",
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
		return say.New("nomino.trio-done", "Your trio is complete: it has exactly three cards.")
	case run.next() == 0:
		return say.New("nomino.run-ends", "No run goes on from {last}.", run.last)
	case run.trio == 0:
		return say.New("nomino.only-next", "Only {card} carries on your Harmonic Scale from {last}.", run.scale.First(), run.last)
	default:
		return say.New("nomino.not-next", "{card} neither follows {last} in a Harmonic Scale nor shares a Note for a trio.", card, run.last)
	}
}

func (p *position) trioIsOpen() error {
	return say.New("nomino.trio-open", "{card} and {otherCard} began a trio: now lay a third card with the Note that they share.",
		p.turn.run.first, p.turn.run.last)
}

func (p *position) checkDrawOrPass(kind game.Kind) error {
	if p.turn.laid {
		return say.New("nomino.laid-already", "You have laid a card this turn, so you need no other: end your turn.")
	}
	if fitting := p.hands[p.due].Set() & p.table.placeable; fitting != 0 {
		return say.New("nomino.must-lay", "You must lay a card when one fits, and {card} does.", fitting.First())
	}
	if kind == draw {
		return refuseIf(p.stock.Len() == 0, say.New("nomino.must-pass", "The stock is empty: pass instead."))
	}
	return refuseIf(p.stock.Len() > 0, say.New("nomino.must-draw", "You may pass only once the stock is empty: draw a card."))
}
