package game

// A Measure is a number that a game reports of itself, once for each game played.
type Measure struct {
	Name string `json:"name"`
	// Label heads a plot, and Help defines it in one line.
	Label string `json:"label"`
	Help  string `json:"help"`
	// Subject stands for it in a sentence, if "the number of" and the Label will not. Optional.
	Subject string `json:"-"`
}

// A Meter counts a Game's Measures over one game after another. It allocates nothing.
type Meter interface {
	// Watch sees each move just before it is played.
	Watch(Position, Move)
	// Read writes the finished game's counts, in the order of the Measures, and
	// starts again from nothing.
	Read(final Position, counts []int)
}

// A Grid is a Position whose cards lie on a table of cells, of which the lab
// draws a heat map.
type Grid interface {
	// Size returns the table's columns and rows.
	Size() (columns, rows int)
	// Heat adds 1 for each cell that holds a card, row by row.
	Heat(cells []int)
}
