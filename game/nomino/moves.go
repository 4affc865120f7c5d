package nomino

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

func (p *position) Moves(buf []game.Move) []game.Move {
	switch {
	case p.stage == playing && p.turn.laid:
		return p.laterMoves(buf)
	case p.stage == playing:
		return p.firstMoves(buf)
	case p.stage == placingStock:
		return p.stockMoves(buf)
	case p.stage == starting:
		return p.startMoves(buf)
	}
	return buf
}

func (p *position) move(kind game.Kind) game.Move { return game.NewMove(p.due, kind) }

func (p *position) stockMoves(buf []game.Move) []game.Move {
	m := p.move(stock)
	for _, c := range p.cells {
		buf = append(buf, m.With(0, int(c)))
	}
	return buf
}

func (p *position) startMoves(buf []game.Move) []game.Move {
	m, from := p.move(start), len(buf)
	for _, c := range p.cells {
		if c != p.stockCell && p.table.grid.hasFreeSide(c) {
			buf = append(buf, m.With(0, int(c)))
		}
	}
	if nogame.Transitions.Has(p.starter) {
		for _, upright := range buf[from:] {
			buf = append(buf, upright.With(1, 1))
		}
	}
	return buf
}

// firstMoves lists the moves that begin a turn.
func (p *position) firstMoves(buf []game.Move) []game.Move {
	hand := p.hands[p.due].Set()
	for _, at := range p.table.doubleBacks.all() {
		buf = appendLayings(buf, p.move(replace), p.table.grid.choiceAt(at).among(hand), at)
	}
	buf = p.doubleBackMoves(buf)
	switch {
	case hand&p.table.placeable != 0:
		return p.runStarts(buf)
	case p.stock.Len() > 0:
		return append(buf, p.move(draw))
	}
	return append(buf, p.move(pass))
}

// laterMoves lists the moves once something has been laid this turn.
func (p *position) laterMoves(buf []game.Move) []game.Move {
	run := &p.turn.run
	if p.hands[p.due].Set()&run.next() != 0 && p.mayPlace(1) {
		if run.length == 0 {
			buf = p.runStarts(buf)
		} else {
			buf = p.runContinuations(buf)
		}
	}
	if run.isOpenTrio() {
		return buf
	}
	return append(p.doubleBackMoves(buf), p.move(end))
}

func (p *position) doubleBackMoves(buf []game.Move) []game.Move {
	if p.hands[p.due].Has(nogame.DoubleBack) && p.held[p.due] > 1 {
		m := p.move(place).With(0, int(nogame.DoubleBack))
		for _, o := range p.table.openings {
			buf = append(buf, m.With(1, int(o.cell)))
		}
	}
	return buf
}

func (p *position) runStarts(buf []game.Move) []game.Move {
	hand, m := p.hands[p.due].Set(), p.move(place)
	for _, o := range p.table.openings {
		if o.cards()&hand != 0 {
			buf = appendLayings(buf, m, o.among(hand), o.cell)
		}
	}
	return buf
}

func (p *position) runContinuations(buf []game.Move) []game.Move {
	next, from := p.hands[p.due].Set()&p.turn.run.next(), len(buf)
	var room reachRoom
	for _, at := range p.reach(p.turn.run.lastCell, &room) {
		buf = appendLayings(buf, p.move(place), p.table.grid.choiceAt(at).among(next), at)
	}
	if next&p.turn.run.opensTrio() == 0 {
		return buf
	}
	return buf[:from+len(slices.DeleteFunc(buf[from:], p.strandsTrio))]
}

// reachRoom has room for the sides of one card and of every Double Back.
type reachRoom [4 * (1 + maxDecks)]Cell

// reach returns the free cells on which a run may go on from its card at last:
// those that touch it, or a Double Back placed this turn.
func (p *position) reach(last Cell, room *reachRoom) []Cell {
	cells := room[:0]
	for _, c := range last.around() {
		if p.table.grid[c].isFree() {
			cells = append(cells, c)
		}
	}
	for _, doubleBack := range p.turn.doubleBacks.all() {
		for _, c := range doubleBack.around() {
			if p.table.grid[c].isFree() && c != last && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// strandsTrio reports whether a placement would open a trio that no third card
// could close.
func (p *position) strandsTrio(m game.Move) bool {
	second, at := laidBy(m)
	if !p.turn.run.opensTrio().Has(second.Card) {
		return false
	}
	rest := p.hands[p.due]
	rest.Remove(second.Card)
	candidates := rest.Set() & thirds(p.turn.run.last, second.Card)
	if candidates == 0 || !p.mayPlace(2) {
		return true
	}
	var room reachRoom
	for _, c := range p.reach(at, &room) {
		fitting := p.table.grid.choiceAt(c).and(allowedBy[pieceOf(second)][c.sideOf(at)])
		if fitting.cards()&candidates != 0 {
			return false
		}
	}
	return true
}

// appendLayings completes m with each card of a choice.
func appendLayings(buf []game.Move, m game.Move, c choice, at Cell) []game.Move {
	m = m.With(1, int(at))
	return game.AppendEach(game.AppendEach(buf, m, 0, c.upright), m.With(2, 1), 0, c.turned)
}
