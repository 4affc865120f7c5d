package machine

import (
	"slices"

	"github.com/baize-cards/baize/game"
)

// These read a position without touching its heap or its count of steps.

// Len returns the number of items in a list, tuple or family; in a dict, of keys and values.
func Len(list int64) int { return length(list) }

// Peek returns item i of those.
func (m *Machine) Peek(list int64, i int) int64 {
	if list >= onHeap {
		return m.heap[startOf(list)+i]
	}
	for range i {
		list &= list - 1
	}
	return first(list)
}

// Top returns the top card of a pile that has one.
func (m *Machine) Top(pile int) game.Card { return m.cards[m.places[pile].top].face }

// MostCopies returns the most copies that there are of any card.
func (m *Machine) MostCopies() int {
	var copies [256]int
	for at := range m.places {
		for _, c := range m.AppendCards(nil, at) {
			copies[c]++
		}
	}
	return slices.Max(copies[:])
}

// All lists every word, the empty one first.
func (w *Words) All() []string { return slices.Concat(w.Plain, w.phrases) }

// Index returns a word's place in All.
func (w *Words) Index(n int64) int {
	if n >= firstPhrase {
		return len(w.Plain) + int(n-firstPhrase)
	}
	return int(n)
}

// Pieces returns the number of cards in the game, twins included.
func (p *Program) Pieces() int {
	n := 0
	for _, place := range p.start.places {
		n += int(place.count)
	}
	return n
}
