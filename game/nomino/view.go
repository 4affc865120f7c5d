package nomino

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// A View is what one seat may see.
type View struct {
	Columns   int    `json:"columns"`
	Rows      int    `json:"rows"`
	Obstacles []Cell `json:"obstacles"`
	// Stock counts the stock's cards. StockCell is left out until the dealer has chosen it.
	Stock     int  `json:"stock"`
	StockCell Cell `json:"stockCell,omitempty"`
	// Starter is the card that the dealer has turned up and is about to lay.
	Starter *nogame.Card `json:"starter,omitempty"`
	// Table lists the cards that are laid, row by row.
	Table []Placed `json:"table"`
	// Dead lists the dead zones: free cells that touch a card, where no card
	// that is still to be laid would fit, Double Back aside.
	Dead []Cell `json:"dead"`
	// Run is left out until a card other than Double Back is placed in a turn.
	Run *Run `json:"run,omitempty"`
	// Hand is in deck order, and Counts has the size of every seat's.
	Hand   []nogame.Card `json:"hand"`
	Counts []int         `json:"counts"`
	// Leads lists the cards of the hand with which a run could begin.
	Leads []Lead `json:"leads"`
	// Passes counts the players who have passed in a row.
	Passes int `json:"passes"`
	// Shown is every hand, once the game is over.
	Shown [][]nogame.Card `json:"shown,omitempty"`
}

// Placed is a card on the table.
type Placed struct {
	Cell   Cell        `json:"cell"`
	Card   nogame.Card `json:"card"`
	Turned bool        `json:"turned,omitempty"`
}

// A Run is the cards placed so far in this turn, Double Backs aside.
type Run struct {
	Length int `json:"length"`
	// Last is the cell of its latest card.
	Last Cell `json:"last"`
	// Scale lists the cards of Hand that would carry it on as a Harmonic Scale.
	Scale []nogame.Card `json:"scale"`
	// OpenTrio is set when a third card must follow.
	OpenTrio bool `json:"openTrio,omitempty"`
}

// A Lead is a card, and those of the same hand that could follow it if the table has room.
type Lead struct {
	Card  nogame.Card   `json:"card"`
	Scale []nogame.Card `json:"scale"`
	Trio  []nogame.Card `json:"trio"`
}

func leadsIn(hand nogame.Bag) []Lead {
	leads := []Lead{}
	for card := range hand.Set().All() {
		if scale, trio := followers(hand, card); scale|trio != 0 {
			leads = append(leads, Lead{card, listed(scale), listed(trio)})
		}
	}
	return leads
}

func listed(cards nogame.Set) []nogame.Card { return slices.AppendSeq([]nogame.Card{}, cards.All()) }

func (p *position) View(seat game.Seat) game.View {
	v := &View{
		Columns: p.columns, Rows: p.rows, Obstacles: slices.Clone(p.obstacles),
		Stock: p.stock.Len(), StockCell: p.stockCell, Passes: p.passes,
		Table: []Placed{}, Dead: []Cell{}, Hand: p.hands[seat].Append([]nogame.Card{}), Leads: leadsIn(p.hands[seat]),
	}
	if p.stage == starting {
		v.Starter = new(p.starter)
	}
	for _, c := range p.cells {
		if there := p.table.grid[c]; there.isCard() {
			v.Table = append(v.Table, Placed{c, there.laid().Card, there.laid().Turned})
		}
	}
	for _, o := range p.table.openings {
		if p.isDead(o) {
			v.Dead = append(v.Dead, o.cell)
		}
	}
	slices.Sort(v.Dead)
	if run := p.turn.run; run.length > 0 {
		v.Run = &Run{int(run.length), run.lastCell, listed(run.scale & p.hands[seat].Set()), run.isOpenTrio()}
	}
	for s := range game.Table(p.setup.Players).All() {
		v.Counts = append(v.Counts, int(p.held[s]))
		if p.stage == over {
			v.Shown = append(v.Shown, p.hands[s].Append([]nogame.Card{}))
		}
	}
	return v
}

func (p *position) Hand(seat game.Seat) []game.Card { return game.Cards(p.hands[seat].Append(nil)...) }

func (p *position) Zones() []game.Zone {
	public := p.table.cards.Append(nil)
	if p.stage == starting {
		public = append(public, p.starter)
	}
	return append(game.HandZones(p.setup.Players, p),
		game.Zone{Name: "stock", Cards: p.stock.Cards()},
		game.Zone{Name: "table", Cards: game.Cards(public...), SeenBy: game.Everyone})
}

// Sketch draws the part of the table that is in play.
func (v *View) Sketch() []game.Phrase {
	lines := v.sketchTable()
	if v.Starter != nil {
		lines = append(lines, game.Say("First card: [%s]", *v.Starter))
	}
	lines = append(lines, game.Say("Cards held: %s. Stock: %d.", game.BySeat(v.Counts), v.Stock))
	if len(v.Hand) > 0 {
		lines = append(lines, game.Say("Your hand: %s", game.Show(v.Hand...)))
	}
	return lines
}

const sketchWidth = 5

func (v *View) sketchTable() []game.Phrase {
	marks := v.marks()
	from, to := v.inPlay()
	heading := "   "
	for column := from.column(); column <= to.column(); column++ {
		heading += fmt.Sprintf(" %-*c", sketchWidth-1, 'a'+column-1)
	}
	lines := []game.Phrase{game.Phrase(strings.TrimRight(heading, " "))}
	for row := from.row(); row <= to.row(); row++ {
		line := fmt.Sprintf("%2d ", row)
		for column := from.column(); column <= to.column(); column++ {
			mark, marked := marks[cellAt(column, row)]
			if !marked {
				mark = " ."
			}
			line += string(mark) + strings.Repeat(" ", sketchWidth-len(mark.Error()))
		}
		lines = append(lines, game.Phrase(strings.TrimRight(line, " ")))
	}
	return append(lines, "=== stock, ### obstacle, x dead zone, ' turned")
}

func (v *View) marks() map[Cell]game.Phrase {
	marks := map[Cell]game.Phrase{v.StockCell: "==="}
	for _, c := range v.Obstacles {
		marks[c] = "###"
	}
	for _, c := range v.Dead {
		marks[c] = " x"
	}
	for _, placed := range v.Table {
		marks[placed.Cell] = game.Say("[%s]", placed.Card)
		if placed.Turned {
			marks[placed.Cell] += "'"
		}
	}
	return marks
}

// inPlay returns the corners of the cards and the cells round them, or of the
// whole table before the first card.
func (v *View) inPlay() (from, to Cell) {
	if len(v.Table) == 0 {
		return cellAt(1, 1), cellAt(v.Columns, v.Rows)
	}
	first, last := longestSide, 1
	for _, placed := range v.Table {
		first, last = min(first, placed.Cell.column()), max(last, placed.Cell.column())
	}
	top, bottom := v.Table[0].Cell.row(), v.Table[len(v.Table)-1].Cell.row()
	return cellAt(max(first-1, 1), max(top-1, 1)), cellAt(min(last+1, v.Columns), min(bottom+1, v.Rows))
}
