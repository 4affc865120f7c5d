package guide

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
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
func Topics() []Topic {
	return []Topic{deckTopic(), partsTopic(), notationTopic(), groupsTopic(), designTopic(), riddleTopic(), nockwoodTopic()}
}

// rulingMark starts a paragraph that is a Ruling.
const rulingMark = "Ruling: "

func section(id, heading string, paragraphs ...string) Section {
	s := Section{ID: id, Heading: heading}
	for _, paragraph := range paragraphs {
		words, ruling := strings.CutPrefix(paragraph, rulingMark)
		s.Passages = append(s.Passages, Passage{words, ruling})
	}
	return s
}

func (s Section) showing(figure Figure, examples ...Example) Section {
	s.Figure, s.Examples = figure, examples
	return s
}

func (s Section) laying(figure Figure, grid Grid) Section {
	s.Figure, s.Grid = figure, &grid
	return s
}

func example(cards, caption string) Example { return Example{strings.Fields(cards), caption} }

// harmonyGrid has a row for each Harmony, and a column for each rank of the cards.
func harmonyGrid(cards nogame.Set, column func(nogame.Card) string) Grid {
	grid := Grid{Rows: harmonyNames, Cards: make([][]string, len(harmonyNames))}
	for c := range cards.All() {
		if h := c.Harmony(); h != nogame.NoHarmony {
			grid.Cards[h] = append(grid.Cards[h], c.String())
			if name := column(c); !slices.Contains(grid.Columns, name) {
				grid.Columns = append(grid.Columns, name)
			}
		}
	}
	return grid
}
