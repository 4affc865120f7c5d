package game

import "slices"

// A group is held as its place in the list of all groups of up to 64 different
// cards: by size, and then in the combinatorial number system.
const (
	groupCards   = 64
	largestGroup = 13
)

var groupRoom = [maxArgs + 1]int{largestGroup, 8, 5, 2, 0}

// GroupRoom returns the most cards that a move holds after so many arguments:
// 13 after none, 8 after one, 5 after two and 2 after three.
func GroupRoom(from int) int { return groupRoom[from] }

// groupsBelow[n][c] is the number of groups of n cards, twins allowed, whose cards all come before c.
var groupsBelow = func() (table [largestGroup + 1][groupCards + 1]uint64) {
	for c := range table[0] {
		table[0][c] = 1
	}
	for n := 1; n <= largestGroup; n++ {
		for c := 1; c <= groupCards; c++ {
			table[n][c] = table[n][c-1] + table[n-1][c]
		}
	}
	return table
}()

// WithGroup returns m holding some cards, in no order, in the room of argument
// from and those after it, which must still be 0. It panics if there are more
// than GroupRoom, or if one is past the 64th of its deck.
func (m Move) WithGroup(from int, cards []Card) Move {
	if len(cards) > GroupRoom(from) {
		panic("game: the move has no room for so many cards")
	}
	var room [largestGroup]Card
	sorted := room[:copy(room[:], cards)]
	slices.Sort(sorted)
	var place uint64
	for i, c := range sorted {
		if c >= groupCards {
			panic("game: a group holds only the first 64 cards of a deck")
		}
		place += groupsBelow[i][groupCards] + groupsBelow[i+1][c]
	}
	return m | Move(place)<<(argShift+argBits*from)
}

// Group appends the cards that WithGroup put in the move to buf, in deck order.
func (m Move) Group(from int, buf []Card) []Card {
	place, n := uint64(m>>(argShift+argBits*from)), 0
	for ; n < largestGroup && place >= groupsBelow[n][groupCards]; n++ {
		place -= groupsBelow[n][groupCards]
	}
	start := len(buf)
	for c := groupCards - 1; n > 0; n-- {
		for groupsBelow[n][c] > place {
			c--
		}
		place -= groupsBelow[n][c]
		buf = append(buf, Card(c))
	}
	slices.Reverse(buf[start:])
	return buf
}
