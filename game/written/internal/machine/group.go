package machine

import (
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game"
)

// groupTerms[i][c] is what card c adds to a move as card i of a group that is its only argument.
var groupTerms = func() (terms [13][64]game.Move) {
	for i := range terms {
		group := make([]game.Card, i+1)
		before := game.Move(0).WithGroup(0, group[:i])
		for c := range terms[i] {
			group[i] = game.Card(c)
			terms[i][c] = game.Move(0).WithGroup(0, group) - before
		}
	}
	return terms
}()

// withSet is Move.WithGroup for a list that is held as a set, and so needs no sorting.
func withSet(move game.Move, set int64) game.Move {
	for i := 0; set != 0; i, set = i+1, set&(set-1) {
		move += groupTerms[i][first(set)&63]
	}
	return move
}

// groupOptions holds every so many of some different cards in two words: minus the size, and the set.
// Passing three cards of thirteen would otherwise take more room than all the rest of a position.
func (m *Machine) groupOptions(cards, least, most int64, kind game.Kind) int64 {
	if uint64(cards) < onHeap && least == most && least > 0 && least <= int64(min(count(cards), len(groupTerms))) {
		n := 1
		for i := range int(least) {
			n = n * (count(cards) - i) / (i + 1)
		}
		if n <= MaxOptions {
			m.work(8 * n)
			return m.list([]int64{-least, cards})
		}
	}
	return m.options(m.selections(cards, least, most, 0), kind)
}

// appendGroups appends the move with every so many cards of a set, in the order that sortOptions gives.
func appendGroups(buf []game.Move, move game.Move, set int64, size int) []game.Move {
	terms := &groupTerms[size-1]
	for rest := set; rest != 0; rest &= rest - 1 {
		if longer := move + terms[first(rest)&63]; size == 1 {
			buf = append(buf, longer)
		} else {
			buf = appendGroups(buf, longer, set&^rest, size-1)
		}
	}
	return buf
}

// sortOptions sorts the options of one verb in place, and drops repeats. A long list
// of small ones, such as every three cards of a hand, is ticked off in a bitmap.
func sortOptions(options []int64) []int64 {
	const kindBits, long, words = 8, 64, 1024
	var all int64
	for _, option := range options {
		all |= option
	}
	if len(options) < long || uint64(all)>>kindBits >= 64*words {
		slices.Sort(options)
		return slices.Compact(options)
	}
	// used has a bit for each word of ticked that is not 0.
	var ticked [words]uint64
	var used [words / 64]uint64
	for _, option := range options {
		n := uint16(option >> kindBits)
		ticked[n/64] |= 1 << (n % 64)
		used[n/64/64] |= 1 << (n / 64 % 64)
	}
	sorted, kind := options[:0], int64(uint8(all))
	for i, set := range used {
		for ; set != 0; set &= set - 1 {
			word := 64*i + bits.TrailingZeros64(set)
			for ticks := ticked[word]; ticks != 0; ticks &= ticks - 1 {
				sorted = append(sorted, int64(64*word+bits.TrailingZeros64(ticks))<<kindBits|kind)
			}
		}
	}
	return sorted
}
