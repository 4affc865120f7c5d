package agent

import (
	"math/bits"
	"sync"

	"github.com/baize-cards/baize/game"
)

// smallGroups has each group of one to three different cards, by its groupNumber, and 0 for
// any other. Passing three cards has hundreds of options, which Move.Group is too slow to read.
var (
	smallGroups     []uint64
	listSmallGroups = sync.OnceFunc(func() {
		add := func(cards ...game.Card) {
			n := groupNumber(game.Move(0).WithGroup(0, cards), 0)
			for len(smallGroups) <= n {
				smallGroups = append(smallGroups, 0)
			}
			for _, c := range cards {
				smallGroups[n] |= 1 << c
			}
		}
		for high := range game.Card(64) {
			add(high)
			for middle := range high {
				add(middle, high)
				for low := range middle {
					add(low, middle, high)
				}
			}
		}
	})
)

// groupNumber is the number by which a move holds its group, in the room of the arguments from that one on.
func groupNumber(m game.Move, from int) int { return int(m >> groupShifts[from]) }

var groupShifts = func() (shifts [4]int) {
	for arg := range shifts {
		shifts[arg] = bits.TrailingZeros64(uint64(game.Move(0).With(arg, 1)))
	}
	return shifts
}()

// rest returns the different cards of a move's group that are yet to be named. They may be named in any order.
func (d *draft) rest(m game.Move, from int) uint64 {
	if n := groupNumber(m, from); n < len(smallGroups) && smallGroups[n] != 0 {
		return smallGroups[n] &^ d.namedSet
	}
	return d.restOfAny(m, from)
}

func (d *draft) restOfAny(m game.Move, from int) (rest uint64) {
	var room [16]game.Card
	var named [64]uint8
	for _, c := range d.named {
		named[c]++
	}
	for _, c := range m.Group(from, room[:0]) {
		if named[c] > 0 {
			named[c]--
		} else {
			rest |= 1 << c
		}
	}
	return rest
}

// The next two repeat the start of rest, which is too long to be inlined. A call for each option halves their speed.

// nextCards returns the cards that some option has yet to name, and whether one has none.
func (d *draft) nextCards(options []game.Move, from int) (cards uint64, closes bool) {
	small, shift, named := smallGroups, groupShifts[from]&63, d.namedSet
	for _, m := range options {
		var rest uint64
		if n := uint64(m >> shift); n < uint64(len(small)) && small[n] != 0 {
			rest = small[n] &^ named
		} else {
			rest = d.restOfAny(m, from)
		}
		if cards |= rest; rest == 0 {
			closes = true
		}
	}
	return cards, closes
}

// keepWith appends the options that have yet to name a card. They must lie in kept's array, at or past its end.
func (d *draft) keepWith(kept, options []game.Move, from int, card game.Card) []game.Move {
	small, shift, named := smallGroups, groupShifts[from]&63, d.namedSet
	count, kept := len(kept), kept[:cap(kept)]
	for _, m := range options {
		var rest uint64
		if n := uint64(m >> shift); n < uint64(len(small)) && small[n] != 0 {
			rest = small[n] &^ named
		} else {
			rest = d.restOfAny(m, from)
		}
		kept[count] = m
		count += int(rest >> (card & 63) & 1)
	}
	return kept[:count]
}
