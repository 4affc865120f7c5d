package machine

import (
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game/written/internal/types"
)

// A list is held in one of three ways. The empty list is 0. Different cards in
// deck order may be a set, one bit each, below onHeap. Any other is onHeap plus
// its start and its length.
const (
	onHeap     = 1 << 62
	lengthBits = 24
	// slack is how far the heap grows before it is worth collecting.
	slack = 128
)

func listAt(start, length int) int64 {
	if length == 0 {
		return 0
	}
	return onHeap | int64(start)<<lengthBits | int64(length)
}

func startOf(list int64) int  { return int(list &^ onHeap >> lengthBits) }
func lengthOf(list int64) int { return int(list & (1<<lengthBits - 1)) }
func count(set int64) int     { return bits.OnesCount64(uint64(set)) }
func first(set int64) int64   { return int64(bits.TrailingZeros64(uint64(set))) }
func last(set uint64) int     { return bits.Len64(set) - 1 }

func length(list int64) int {
	if list < onHeap {
		return count(list)
	}
	return lengthOf(list)
}

// reserve adds n words to the heap, for the caller to fill, and returns where they start. Like all that
// makes a list, it may move the heap: slices of it are then good only for reading.
func (m *Machine) reserve(n int) int {
	start := len(m.heap)
	if start+n > maxHeap {
		panic(m.faultf("Lists of more than %d items in all were made without a choice.", maxHeap).
			Try("Does the loop ever end? If it does, make fewer or shorter lists in it."))
	}
	m.steps -= n
	if start+n > cap(m.heap) {
		m.heap = slices.Grow(m.heap, n)
	}
	m.heap = m.heap[:start+n]
	return start
}

// newList returns a list of n items, and those items to fill in.
func (m *Machine) newList(n int) (int64, []int64) {
	m.needShort(n)
	start := m.reserve(n)
	return listAt(start, n), m.heap[start:]
}

func (m *Machine) needShort(n int) {
	if n > MaxItems {
		panic(m.faultf("A list may hold at most %d items.", MaxItems).Try("Make it shorter. Is it added to in a loop that never ends?"))
	}
}

func (m *Machine) list(items []int64) int64 {
	list, room := m.newList(len(items))
	copy(room, items)
	return list
}

func (m *Machine) gather(registers []uint16) int64 {
	list, room := m.newList(len(registers))
	for i, r := range registers {
		room[i] = m.registers[r]
	}
	return list
}

// Items returns the items of a list, which must not be changed.
func (m *Machine) Items(list int64) []int64 {
	if list >= onHeap {
		start := startOf(list)
		return m.heap[start : start+lengthOf(list)]
	}
	if list < 0 {
		panic(m.none("a list"))
	}
	_, room := m.newList(count(list))
	for i := range room {
		room[i], list = first(list), list&(list-1)
	}
	return room
}

// appended grows a list where it lies if the next word is free. Others that
// share its items keep their own length, and so do not see the new one.
func (m *Machine) appended(list, item int64) int64 {
	if list >= onHeap && lengthOf(list) < MaxItems {
		end := startOf(list) + lengthOf(list)
		if end == len(m.heap) {
			m.reserve(1)
			m.heap[end] = vacant
		}
		if m.heap[end] == vacant {
			m.heap[end] = item
			return list + 1
		}
	}
	items := m.Items(list)
	n := len(items)
	m.needShort(n + 1)
	start := m.reserve(max(2*n, 4))
	room := m.heap[start:]
	copy(room, items)
	room[n] = item
	for i := n + 1; i < len(room); i++ {
		room[i] = vacant
	}
	return listAt(start, n+1)
}

// tidy is called at a choice, when only the kept registers matter.
func (m *Machine) tidy() {
	constants := len(m.start.heap)
	m.collect(constants, m.Roots)
	m.collectAt = 2*len(m.heap) - constants + slack
}

// collect copies what the roots refer to down to the end of the constants.
func (m *Machine) collect(constants int, roots []Register) {
	// The registers change only once all has fitted, so that a fault leaves markers that can be read.
	m.spare = slices.Grow(m.spare[:0], len(roots))[:len(roots)]
	for i, root := range roots {
		moved := m.salvage(m.registers[root.Number], root.Type, constants, constants-len(roots))
		m.spare[i] = moved
	}
	for i, root := range roots {
		m.registers[root.Number] = m.spare[i]
	}
	m.heap = append(m.heap[:constants], m.spare[len(roots):]...)
}

// salvage copies a value to spare, whose word n will be word offset+n of the heap.
func (m *Machine) salvage(v int64, t *types.Type, constants, offset int) int64 {
	if !t.OnHeap() || v < onHeap || startOf(v)+lengthOf(v) <= constants {
		return v
	}
	items, at := m.Items(v), len(m.spare)
	if offset+at+len(items) > maxKept {
		panic(m.faultf("The game's lists hold more than %d items in all.", maxKept).Try("Keep fewer or shorter lists."))
	}
	m.spare = append(m.spare, items...)
	if t.Kind != types.List && t.Kind != types.Family || t.Item.OnHeap() {
		for i, item := range items {
			moved := m.salvage(item, m.typeAt(t, items, i), constants, offset)
			m.spare[at+i] = moved
		}
	}
	return listAt(offset+at, len(items))
}

// typeAt returns the type of item i of a value on the heap.
func (m *Machine) typeAt(t *types.Type, items []int64, i int) *types.Type {
	switch {
	case t.Kind != types.Text:
		return t.At(i)
	case i == 0:
		return types.NumberType
	}
	return m.Templates[items[0]].Types[i-1]
}
