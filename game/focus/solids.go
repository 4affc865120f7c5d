package focus

import (
	"math/bits"

	"github.com/baize-cards/baize/deck/nogame"
)

// A row is Solids in the order in which they came. Each takes two bits, which
// hold its Harmony plus one, and the latest is lowest. The zero row is empty.
type row uint8

func (r row) len() int { return (bits.Len8(uint8(r)) + 1) / 2 }

// full reports whether the row has all three Solids.
func (r row) full() bool { return r>>4 != 0 }

func (r row) has(h nogame.Harmony) bool {
	code := row(h + 1)
	return r&3 == code || r>>2&3 == code || r>>4 == code
}

// latest returns the Solid that came last. The row must not be empty.
func (r row) latest() nogame.Harmony { return nogame.Harmony(r&3) - 1 }

// then returns the row with the Solids of another after its own.
func (r row) then(later row) row { return r<<(2*later.len()) | later }

func only(h nogame.Harmony) row { return row(h + 1) }

func (r row) without(h nogame.Harmony) row {
	switch only(h) {
	case r & 3:
		return r >> 2
	case r >> 2 & 3:
		return r>>4<<2 | r&3
	case r >> 4:
		return r & 15
	}
	return r
}

// cards returns the Solids, earliest first. It is never nil.
func (r row) cards() []nogame.Card {
	cards := make([]nogame.Card, r.len())
	for i := len(cards) - 1; i >= 0; i-- {
		cards[i] = solidOf(r.latest())
		r >>= 2
	}
	return cards
}
