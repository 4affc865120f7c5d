package guide

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
)

// Topic is one page of the guide. Its text marks a card as [LN1].
type Topic struct {
	ID       string    `json:"id"`
	Deck     string    `json:"deck" ts:"\"nogame\" | \"nockwood\""`
	Title    string    `json:"title"`
	Summary  string    `json:"summary"`
	Cover    []string  `json:"cover"`
	Sections []Section `json:"sections"`
}

// Section is a heading, its text, and something to look at.
type Section struct {
	ID       string    `json:"id"`
	Heading  string    `json:"heading"`
	Passages []Passage `json:"passages"`
	// Figure is how to show the Grid or the Examples.
	Figure   Figure    `json:"figure,omitempty"`
	Grid     *Grid     `json:"grid,omitempty"`
	Examples []Example `json:"examples,omitempty"`
}

// Passage is a paragraph. A Ruling is our reading of a point that the designers leave open.
type Passage struct {
	Text   string `json:"text"`
	Ruling bool   `json:"ruling,omitempty"`
}

// Grid is cards in named rows and columns.
type Grid struct {
	Columns []string   `json:"columns"`
	Rows    []string   `json:"rows"`
	Cards   [][]string `json:"cards"`
}

// Example is some cards with a caption.
type Example struct {
	Cards   []string `json:"cards"`
	Caption string   `json:"caption"`
}

// Figure is a way to show cards.
type Figure string

// The figures.
const (
	gallery  Figure = "gallery"  // all the Examples at once
	carousel Figure = "carousel" // one of the Examples at a time
	table    Figure = "table"    // the Grid as it is
	ring     Figure = "ring"     // the Grid's rows as circles, with a card to choose
	explorer Figure = "explorer" // the Grid, with a card to choose
	anatomy  Figure = "anatomy"  // one card of the Grid, and its parts
	reader   Figure = "reader"   // a field to type in, and the Examples' captions to try
	themes   Figure = "designs"  // the Example in every theme, and in monotone
	printed  Figure = "printed"  // the Example as it is printed
)

// Values lists the figures.
func (Figure) Values() []Figure {
	return []Figure{gallery, carousel, table, ring, explorer, anatomy, reader, themes, printed}
}

// Topics returns the guide's pages in reading order.
func Topics(l *languages.Language) []Topic {
	p := pages{l}
	return []Topic{p.deck(), p.parts(), p.notation(), p.groups(), p.design(), p.riddle(), p.nockwood()}
}

// pages writes the topics in one language.
type pages struct{ *languages.Language }

func (p pages) section(id string, heading say.Message, passages ...Passage) Section {
	return Section{ID: id, Heading: p.Say(heading), Passages: passages}
}

func (p pages) passage(m say.Message) Passage { return Passage{Text: p.Say(m)} }

func (p pages) ruling(m say.Message) Passage { return Passage{Text: p.Say(m), Ruling: true} }

func (s Section) showing(figure Figure, examples ...Example) Section {
	s.Figure, s.Examples = figure, examples
	return s
}

func (s Section) laying(figure Figure, grid Grid) Section {
	s.Figure, s.Grid = figure, &grid
	return s
}

func (p pages) example(cards string, caption say.Message) Example {
	return Example{strings.Fields(cards), p.Say(caption)}
}

// harmonyGrid has a row for each Harmony, and a column for each rank of the cards.
func (p pages) harmonyGrid(cards nogame.Set, column func(nogame.Card) say.Message) Grid {
	grid := Grid{Cards: make([][]string, nogame.NoHarmony)}
	for h := range nogame.NoHarmony {
		grid.Rows = append(grid.Rows, p.Say(say.Name(h)))
	}
	for c := range cards.All() {
		if h := c.Harmony(); h != nogame.NoHarmony {
			grid.Cards[h] = append(grid.Cards[h], c.String())
			if name := p.Say(column(c)); !slices.Contains(grid.Columns, name) {
				grid.Columns = append(grid.Columns, name)
			}
		}
	}
	return grid
}
