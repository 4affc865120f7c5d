package aruco

import (
	"math"
	"math/bits"
)

// Code is the cells of a marker by rows, true for white.
type Code [codeSide][codeSide]bool

// Dictionary is the codes to look for. It is safe for concurrent use.
type Dictionary struct{ words []word }

// word is a code as it may appear in a picture.
type word struct {
	white    uint32 // a bit for each cell, as shades numbers them
	id       int
	turns    int // quarter turns clockwise
	mirrored bool
}

// NewDictionary numbers the codes from 0.
func NewDictionary(codes []Code) *Dictionary {
	d := new(Dictionary)
	for _, mirrored := range []bool{false, true} {
		for id, code := range codes {
			if mirrored {
				code = code.mirrored()
			}
			for turns := range 4 {
				d.words = append(d.words, word{code.bits(), id, turns, mirrored})
				code = code.turned()
			}
		}
	}
	return d
}

func (c Code) bits() (white uint32) {
	for i := range codeSide * codeSide {
		if c[i/codeSide][i%codeSide] {
			white |= 1 << i
		}
	}
	return white
}

func (c Code) turned() (turned Code) {
	for row := range c {
		for col, white := range c[row] {
			turned[col][codeSide-1-row] = white
		}
	}
	return turned
}

func (c Code) mirrored() (mirrored Code) {
	for row := range c {
		for col, white := range c[row] {
			mirrored[row][codeSide-1-col] = white
		}
	}
	return mirrored
}

const (
	// maxWrong is the most cells that may be nearer the wrong colour.
	maxWrong = 3
	// maxDoubt bounds the sum of doubt over a code's cells. A missed card is seen and
	// added by hand; a wrong one may go unnoticed. So this is far stricter than the
	// codes' distance would allow.
	maxDoubt = 2.6
)

// match returns the word that the cells show, if there is little doubt of it.
// Mirror images compete so that they are not taken for some other card, but never win.
func (d *Dictionary) match(cells shades) (word, bool) {
	var seen uint32
	for i, v := range cells {
		if v > 0 {
			seen |= 1 << i
		}
	}
	best, least := word{}, math.Inf(1)
	for _, w := range d.words {
		if bits.OnesCount32(w.white^seen) > maxWrong {
			continue
		}
		if doubt := w.doubt(cells); doubt < least {
			best, least = w, doubt
		}
	}
	return best, least <= maxDoubt && !best.mirrored
}

// doubt adds nothing for a cell that is clearly right, 0.5 for a grey one and 2
// for one that is clearly wrong.
func (w word) doubt(cells shades) (sum float64) {
	const clearly = 0.6
	for i, v := range cells {
		if w.white&(1<<i) == 0 {
			v = -v
		}
		short := 1 - min(max(v/clearly, -1), 1)
		sum += short * short / 2
	}
	return sum
}
