// Package matrix holds the code that is printed in the top right corner of each card.
package matrix

import "slices"

const (
	// Count is the number of codes: 55 NoGame cards, 36 Nockwood cards and the Sigil.
	Count = 92
	// Side is the number of data cells along each side. A black border one cell wide surrounds
	// them, and a white margin of at least one cell surrounds the border.
	Side = 5
	// Back is the ID on the back of every NoGame card, and so on both faces of the Double Back.
	Back = 54
)

// Where the Matrix lies on an upright poker card, in hundredths of an inch.
const (
	CardWidth  = 250.0
	CardHeight = 350.0
	// Size is the side of the black square, border included: 12 mm.
	Size = 47.25
	// Inset is the distance from the black square to the card's top edge, and to its right edge.
	Inset = 22.0
)

// Code is one card's Matrix.
type Code struct {
	ID   int
	Card string // the card's notation
	Bits uint32 // 25 cells, row by row from the top left, which is the highest bit; 1 is white
}

// White reports whether a data cell is white.
func (c Code) White(row, column int) bool {
	return c.Bits>>(Side*Side-1-row*Side-column)&1 == 1
}

// Codes lists every code, in order of ID.
func Codes() []Code { return slices.Clone(codes[:]) }

// Of returns the code of a card, given in its written notation.
func Of(card string) (Code, bool) {
	for _, code := range codes {
		if code.Card == card {
			return code, true
		}
	}
	return Code{}, false
}
