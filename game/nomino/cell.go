package nomino

import (
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/say"
)

// A Cell is a place for one card. It is written like c3: a column from a to z,
// then a row from 1 to 26. The zero Cell is nowhere.
type Cell uint16

const (
	shortestSide = 3
	longestSide  = 26

	// A margin runs round the largest table, so every cell has four sides.
	stride   = longestSide + 1
	gridSize = (longestSide+2)*stride + 1
)

// cellAt counts columns and rows from 1.
func cellAt(column, row int) Cell { return Cell(row*stride + column) }

func (c Cell) column() int { return int(c % stride) }
func (c Cell) row() int    { return int(c / stride) }

// A side is the direction from a cell to one that it touches, or else the same
// cell or one apart from it.
type side uint8

const (
	left side = iota
	right
	above
	below
	same
	apart
)

// sideAt is indexed by the difference of two cells. A look-up spares the loop
// over the openings a branch that cannot be predicted.
var sideAt = func() (table [1024]side) {
	for i := range table {
		table[i] = apart
	}
	table[0] = same
	for s, step := range Cell(0).around() {
		table[int(step)%len(table)] = side(s)
	}
	return table
}()

// sideOf returns the side of c on which another cell lies.
func (c Cell) sideOf(other Cell) side { return sideAt[int(other-c)%len(sideAt)] }

// around returns the cells that c touches, by side.
func (c Cell) around() [4]Cell { return [4]Cell{c - 1, c + 1, c - stride, c + stride} }

func (c Cell) String() string { return string(rune('a'+c.column()-1)) + strconv.Itoa(c.row()) }

func parseCell(word string) (Cell, error) {
	if name := strings.ToLower(word); len(name) >= 2 && name[0] >= 'a' && name[0] <= 'z' {
		if row, err := strconv.ParseUint(name[1:], 10, 8); err == nil && row >= 1 && row <= longestSide {
			return cellAt(int(name[0]-'a')+1, int(row)), nil
		}
	}
	return 0, say.Error("nomino.not-cell", "{word} is not a cell: write a column from a to z and a row from 1 to 26, such as c3", say.Quoted(word, 20))
}

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name in any letter case.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = parseCell(string(text))
	return err
}
