package nomino

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

const (
	maxDecks = deck.MaxTwins
	// sparePerDeck is the least that the deal must leave of each deck.
	sparePerDeck = 8
	noObstacles  = "none"
)

var options = []game.Option{
	{
		Name: "decks", Label: "Decks", Default: "1", Min: 1, Max: maxDecks,
		Help: "How many decks are shuffled together. More decks make dead zones rarer.",
	},
	{
		Name: "hand", Label: "Cards each", Default: "5", Min: 3, Max: 12,
		Help: "How many cards each player is dealt. The deal must leave 8 cards per deck.",
	},
	{
		Name: "table", Label: "Table", Default: "13x8", Ruling: true,
		Format: "COLUMNSxROWS from 3x3 to 26x26", Parse: tidyTable,
		Help: "The size of the table, in cards.",
	},
	{
		Name: "obstacles", Label: "Things on the table", Default: noObstacles,
		Format: "none or cells such as c3,d3,k7", Parse: tidyObstacles,
		Help: "Cells that must be played around. They may cover up to a quarter of the table.",
	},
	game.TurnLimit,
}

// rules is what never changes during a game. Copies of a position share it.
type rules struct {
	setup            game.Setup
	hand, turnLimit  int
	columns, rows    int
	cards            []game.Card
	obstacles, cells []Cell // cells are all the others
	emptyTable       grid
}

func newRules(setup game.Setup) (*rules, error) {
	decks := setup.Options.Int("decks")
	r := &rules{setup: setup, hand: setup.Options.Int("hand"), turnLimit: setup.Options.Int(game.TurnLimit.Name)}
	if most := (nogame.Size - sparePerDeck) * decks; setup.Players*r.hand > most {
		return nil, say.Error("nomino.too-few", "{players} hands of {hand} need more than {decks, plural, one {# deck} other {# decks}}: the deal must leave {spare} cards per deck, so add a deck or deal at most {most} each",
			setup.Players, r.hand, decks, sparePerDeck, most/setup.Players)
	}
	for i := range decks * nogame.Size {
		r.cards = append(r.cards, game.Card(i%nogame.Size))
	}
	var err error
	if r.columns, r.rows, err = parseTable(setup.Options["table"]); err != nil {
		return nil, err
	}
	if r.obstacles, err = parseObstacles(setup.Options["obstacles"]); err != nil {
		return nil, err
	}
	return r, r.layTable()
}

func (r *rules) layTable() error {
	for row := 1; row <= r.rows; row++ {
		for column := 1; column <= r.columns; column++ {
			r.emptyTable[cellAt(column, row)] = bare
		}
	}
	for _, c := range r.obstacles {
		if r.emptyTable[c] == offTable {
			return say.Error("nomino.obstacle-off", "the obstacle at {cell} is off the table, which runs from a1 to {lastCell}", c, r.lastCell())
		}
		r.emptyTable[c] = obstacle
	}
	if most := r.columns * r.rows / 4; len(r.obstacles) > most {
		return say.Error("nomino.obstacles", "obstacles may cover a quarter of the table: {most, plural, one {# cell} other {# cells}}, not {n}", most, len(r.obstacles))
	}
	for c, p := range r.emptyTable {
		if p == bare {
			r.cells = append(r.cells, Cell(c))
		}
	}
	return nil
}

func (r *rules) lastCell() Cell { return cellAt(r.columns, r.rows) }

func isSeparator(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

func parseTable(value string) (columns, rows int, err error) {
	across, down, _ := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(value), "x")
	columns, _ = strconv.Atoi(strings.TrimFunc(across, isSeparator))
	rows, _ = strconv.Atoi(strings.TrimFunc(down, isSeparator))
	if min(columns, rows) < shortestSide || max(columns, rows) > longestSide {
		return 0, 0, say.Error("nomino.not-size", "{word} is not a size: write columns x rows, from 3x3 to 26x26, such as 13x8", say.Quoted(value, 20))
	}
	return columns, rows, nil
}

func tidyTable(value string) (string, error) {
	columns, rows, err := parseTable(value)
	return fmt.Sprintf("%dx%d", columns, rows), err
}

// parseObstacles returns the cells by column and then by row, each once.
func parseObstacles(value string) ([]Cell, error) {
	cells := []Cell{}
	if value == noObstacles {
		return cells, nil
	}
	var named [gridSize]bool
	for word := range strings.FieldsFuncSeq(value, isSeparator) {
		c, err := parseCell(word)
		if err != nil {
			return nil, err
		}
		if !named[c] {
			named[c], cells = true, append(cells, c)
		}
	}
	slices.SortFunc(cells, func(a, b Cell) int { return (a.column()-b.column())*stride + a.row() - b.row() })
	return cells, nil
}

func tidyObstacles(value string) (string, error) {
	cells, err := parseObstacles(value)
	if len(cells) == 0 {
		return noObstacles, err
	}
	return strings.Join(cellNames(cells), ","), nil
}

func cellNames(cells []Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return names
}
