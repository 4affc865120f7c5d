package matrix

import (
	"math/bits"
	"testing"
)

func turned(c Code) Code {
	var cells uint32
	for i := range Side * Side {
		cells <<= 1
		if c.White(Side-1-i%Side, i/Side) {
			cells |= 1
		}
	}
	c.Bits = cells
	return c
}

// A slip in the table would bring two codes nearer than the dictionary has them.
func TestCodesAreFarApartAtEveryTurn(t *testing.T) {
	for i, a := range Codes() {
		if found, ok := Of(a.Card); a.ID != i || !ok || found != a {
			t.Errorf("code %d is listed as %+v, and found as %+v", i, a, found)
		}
		for _, b := range Codes() {
			for turn := range 4 {
				if apart := bits.OnesCount32(a.Bits ^ b.Bits); apart < 7 && (a.ID != b.ID || turn > 0) {
					t.Errorf("%s and %s, turned %d times, differ in only %d cells", a.Card, b.Card, turn, apart)
				}
				b = turned(b)
			}
		}
	}
}
