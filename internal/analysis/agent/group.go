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

func smallGroup(m game.Move, from int) uint64 {
	if n := groupNumber(m, from); n < len(smallGroups) {
		return smallGroups[n]
	}
	return 0
}
