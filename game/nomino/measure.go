package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

const (
	deadZones = iota
	cardsLaid
	draws
	passes
	scales
	trios
	longestRun
	doubleBacksPlaced
	doubleBacksTaken
	measureCount
)

var measures = []game.Measure{
	deadZones:         {Name: "dead-zones", Label: "Dead zones", Help: "Free cells beside a card, at the end, that no card still to be laid fits, Double Back aside."},
	cardsLaid:         {Name: "cards-laid", Label: "Cards on the table", Help: "Cards on the table at the end, the first one included."},
	draws:             {Name: "draws", Label: "Draws", Help: "Turns on which a player had no card that fitted, and drew."},
	passes:            {Name: "passes", Label: "Passes", Help: "Turns on which a player had no card that fitted, and the stock was empty."},
	scales:            {Name: "scales", Label: "Harmonic Scales", Help: "Runs of two or more cards that were a Harmonic Scale."},
	trios:             {Name: "trios", Label: "Trios", Help: "Runs of three cards that shared a Note and were not a Harmonic Scale."},
	longestRun:        {Name: "longest-run", Label: "Longest run", Subject: "the longest run", Help: "The most cards in one run, Double Backs aside."},
	doubleBacksPlaced: {Name: "double-backs-placed", Label: "Double Backs placed", Help: "Times that a player placed a Double Back."},
	doubleBacksTaken:  {Name: "double-backs-taken", Label: "Double Backs taken", Help: "Times that a player took a Double Back from the table."},
}

type meter [measureCount]int

func (c *meter) Watch(p game.Position, m game.Move) {
	switch m.Kind() {
	case draw:
		c[draws]++
	case pass:
		c[passes]++
	case replace:
		c[doubleBacksTaken]++
	case place:
		if cardOf(m) == nogame.DoubleBack {
			c[doubleBacksPlaced]++
		}
	case end:
		c.countRun(&p.(*position).turn.run)
	}
}

func (c *meter) countRun(r *run) {
	c[longestRun] = max(c[longestRun], int(r.length))
	switch {
	case r.length < 2:
	case r.isScale:
		c[scales]++
	default:
		c[trios]++
	}
}

func (c *meter) Read(final game.Position, counts []int) {
	p := final.(*position)
	c.countRun(&p.turn.run)
	c[cardsLaid] = p.table.cards.Len()
	for _, o := range p.table.openings {
		if p.isDead(o) {
			c[deadZones]++
		}
	}
	copy(counts, c[:])
	*c = meter{}
}

// Size implements game.Grid.
func (p *position) Size() (columns, rows int) { return p.columns, p.rows }

// Heat implements game.Grid.
func (p *position) Heat(cells []int) {
	for _, c := range p.cells {
		if p.table.grid[c].isCard() {
			cells[(c.row()-1)*p.columns+c.column()-1]++
		}
	}
}
