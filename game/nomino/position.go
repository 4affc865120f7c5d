package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/ending"
)

// A stage is how far the game has come.
type stage uint8

const (
	placingStock stage = iota
	starting
	playing
	over
)

// A turn is what the seat that is due has done so far.
type turn struct {
	run run
	// doubleBacks is those placed this turn.
	doubleBacks cellList
	laid        bool
}

// position implements game.Position.
type position struct {
	*rules
	table layout
	stock game.Stock
	// hands and held, their sizes, are indexed by seat.
	hands [game.MaxPlayers + 1]nogame.Bag
	held  [game.MaxPlayers + 1]uint8

	stage     stage
	due       game.Seat
	stockCell Cell
	// starter is the card that the dealer turned up.
	starter nogame.Card
	turn    turn
	// passes counts those made in a row.
	turns, passes int
	result        ending.Ending
}

func newPosition(setup game.Setup) (game.Position, error) {
	r, err := newRules(setup)
	if err != nil {
		return nil, err
	}
	return r.undealt(), nil
}

func (r *rules) undealt() *position {
	// The first card opens four cells. Each later one closes one and opens up to three.
	most := min(len(r.cells), 2*len(r.cards)+3)
	return &position{rules: r, table: layout{openings: make([]opening, 0, most)}}
}

func (p *position) Deal(shuffler game.Shuffler) {
	p.reset()
	p.stock.Shuffle(shuffler)
	seat := p.setup.Dealer
	for range p.hand * p.setup.Players {
		seat = seat.Left(p.setup.Players)
		p.give(seat, nogame.Card(p.stock.Draw()))
	}
}

func (p *position) reset() {
	r, openings := p.rules, p.table.openings[:0]
	*p = position{}
	p.rules, p.due = r, r.setup.Dealer
	p.table.grid, p.table.openings = r.emptyTable, openings
	p.stock.Reset(r.cards)
}

func (p *position) Turn() game.Seat     { return p.due }
func (p *position) Result() game.Result { return p.result.Result() }
func (p *position) Turns() int          { return p.turns }

func (p *position) Copy(into game.Position) game.Position {
	c, ok := into.(*position)
	if !ok {
		c = p.undealt()
	}
	openings := append(c.table.openings[:0], p.table.openings...)
	*c = *p
	c.table.openings = openings
	return c
}

func (p *position) Play(m game.Move, _ game.Shuffler) {
	switch m.Kind() {
	case stock:
		p.putStock(Cell(m.Arg(0)))
	case start:
		p.table.lay(Laid{p.starter, m.Arg(1) != 0}, Cell(m.Arg(0)))
		p.stage, p.due = playing, p.due.Left(p.setup.Players)
	case replace:
		p.layFromHand(laidBy(m))
		p.give(p.due, nogame.DoubleBack)
	case place:
		p.place(laidBy(m))
	case draw:
		p.give(p.due, nogame.Card(p.stock.Draw()))
		p.endTurn()
	case pass:
		p.passes++
		p.endTurn()
	case end:
		p.endTurn()
	}
}

func (p *position) give(seat game.Seat, card nogame.Card) {
	p.hands[seat].Add(card)
	p.held[seat]++
}

func (p *position) putStock(at Cell) {
	p.table.grid[at], p.stockCell = theStock, at
	p.stage, p.starter = starting, nogame.Card(p.stock.Draw())
}

func (p *position) layFromHand(l Laid, at Cell) {
	p.hands[p.due].Remove(l.Card)
	p.held[p.due]--
	p.table.lay(l, at)
	p.turn.laid, p.passes = true, 0
}

func (p *position) place(l Laid, at Cell) {
	p.layFromHand(l, at)
	if l.Card == nogame.DoubleBack {
		p.turn.doubleBacks.add(at)
	} else {
		p.turn.run.add(l.Card, at)
	}
	if p.held[p.due] == 0 {
		p.turns++
		p.finish(wentOut.Name, 1<<p.due)
	}
}

func (p *position) endTurn() {
	p.turn = turn{}
	p.turns++
	p.due = p.due.Left(p.setup.Players)
	switch {
	case p.passes == p.setup.Players:
		p.finish(blocked.Name, p.fewestCards())
	case p.turns == p.turnLimit:
		p.finish(game.OutOfTurns.Name, 0)
	}
}

func (p *position) finish(end string, winners game.Seats) {
	p.stage, p.due, p.result = over, game.Nobody, ending.Ending{End: end, Winners: winners}
}

func (p *position) fewestCards() (seats game.Seats) {
	fewest := p.held[1]
	for seat := range game.Table(p.setup.Players).All() {
		if p.held[seat] < fewest {
			fewest, seats = p.held[seat], 0
		}
		if p.held[seat] == fewest {
			seats |= 1 << seat
		}
	}
	return seats
}

// mayPlace reports whether the due seat has n cards to spare: a Double Back may
// not be among the cards that end the game.
func (p *position) mayPlace(n uint8) bool {
	return p.held[p.due] > n || p.held[p.due] == n && p.turn.doubleBacks.n == 0
}

// unlaid returns the cards of which a copy is not on the table.
func (p *position) unlaid() nogame.Set {
	return nogame.All &^ p.table.cards[len(p.cards)/nogame.Size-1]
}

// isDead reports whether an opening is a dead zone: all that fits there,
// Double Back aside, is on the table already.
func (p *position) isDead(o opening) bool { return o.cards()&p.unlaid() == 0 }
