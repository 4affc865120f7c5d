package machine

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

// index counts a negative one from the end.
func (m *Machine) index(i int64, length int) int {
	n := int64(length)
	switch {
	case m.number(i) >= -n && i < 0:
		return int(i + n)
	case i >= 0 && i < n:
		return int(i)
	case n == 0:
		panic(m.faultf("There is no item %d here, because the list or place is empty.", i).Try(`Test it first: "if trick:" is true when it has any.`))
	}
	panic(m.faultf("There is no item %d among %s.", i, text.Count(length, "item")).Try("Counting begins at 0, so the last is %d, or -1.", n-1))
}

func (m *Machine) item(list, i int64) int64 {
	if uint64(list) >= onHeap {
		items := m.Items(list)
		return items[m.index(i, len(items))]
	}
	for range m.index(i, count(list)) {
		list &= list - 1
	}
	return first(list)
}

func (m *Machine) replaced(list, i, item int64) int64 {
	items := m.Items(list)
	at := m.index(i, len(items))
	list = m.list(items)
	m.heap[startOf(list)+at] = item
	return list
}

// SliceOf returns the first index, the step and the size of a slice of a list, as
// Python has them. A bound that is left out is None, and the step is not 0.
func SliceOf(length int, from, to, step int64) (start, stride, size int64) {
	n := int64(length)
	if step == None {
		step = 1
	}
	start, end, least := int64(0), n, int64(0)
	if step < 0 {
		start, end, least = n-1, -1, -1
	}
	clamp := func(i, absent int64) int64 {
		if i == None {
			return absent
		}
		if i < 0 {
			i += n
		}
		return min(max(i, least), n+least)
	}
	start = clamp(from, start)
	return start, step, span(start, clamp(to, end), step)
}

func (m *Machine) slice(list int64, bounds []int64) int64 {
	items := m.Items(list)
	from, step, size := SliceOf(len(items), bounds[0], bounds[1], m.stride(bounds[2]))
	if step == 1 && list >= onHeap {
		return listAt(startOf(list)+int(from), int(size))
	}
	list, room := m.newList(int(size))
	for i := range room {
		room[i] = items[from+int64(i)*step]
	}
	return list
}

func (m *Machine) concat(a, b int64) int64 {
	if a|b >= 0 && (a == 0 || b == 0) {
		return a | b
	}
	front, back := m.Items(a), m.Items(b)
	if len(back) == 1 {
		return m.appended(a, back[0])
	}
	list, room := m.newList(len(front) + len(back))
	copy(room[copy(room, front):], back)
	return list
}

func (m *Machine) repeat(list, times int64) int64 {
	items := m.Items(list)
	list, room := m.newList(len(items) * m.howMany(max(m.number(times), 0)))
	for i := range room {
		room[i] = items[i%len(items)]
	}
	return list
}

func (m *Machine) numbers(from, to, step int64) int64 {
	list, room := m.newList(m.howMany(m.span(from, to, step)))
	for i := range room {
		room[i] = from + int64(i)*step
	}
	return list
}

// search returns where the list first has the item, or -1.
func (m *Machine) search(list, item int64, t *types.Type) int {
	if uint64(list) < onHeap {
		if uint64(list)>>uint64(item)&1 == 0 {
			return -1
		}
		return count(list & (1<<item - 1))
	}
	items := m.Items(list)
	m.work(len(items))
	if !t.OnHeap() {
		return slices.Index(items, item)
	}
	return slices.IndexFunc(items, func(other int64) bool { return m.equal(other, item, t) })
}

func (m *Machine) find(list, item int64, t *types.Type) int {
	at := m.search(list, item, t)
	if at < 0 {
		panic(m.faultf("%s is not in the list.", m.quote(item, t)).Try(`Test first, with "if ITEM in LIST:".`))
	}
	return at
}

func (m *Machine) tally(list, item int64, t *types.Type) (n int64) {
	items := m.Items(list)
	m.work(len(items))
	for _, other := range items {
		n += truth(m.equal(other, item, t))
	}
	return n
}

func (m *Machine) removed(list, item int64, t *types.Type) int64 {
	at := m.find(list, item, t)
	if list < onHeap {
		return list &^ (1 << item)
	}
	items := m.Items(list)
	list, room := m.newList(len(items) - 1)
	copy(room[copy(room, items[:at]):], items[at+1:])
	return list
}

// sorted keeps items with equal keys in their order, also downwards.
func (m *Machine) sorted(list, keyList int64, downwards bool, t *types.Type) int64 {
	items, keys := m.Items(list), m.Items(keyList)
	list, room := m.newList(len(items))
	for i := range room {
		room[i] = int64(i)
	}
	slices.SortStableFunc(room, func(a, b int64) int {
		if m.work(4); downwards {
			a, b = b, a
		}
		return m.order(keys[a], keys[b], t)
	})
	for i, from := range room {
		room[i] = items[from]
	}
	return list
}

func (m *Machine) zip(lists []int64) int64 {
	n := MaxItems
	for _, list := range lists {
		n = min(n, len(m.Items(list)))
	}
	width := len(lists)
	start := m.reserve(n * (1 + width))
	for column, list := range lists {
		for i, item := range m.Items(list)[:n] {
			tuple := start + n + i*width
			m.heap[start+i], m.heap[tuple+column] = listAt(tuple, width), item
		}
	}
	return listAt(start, n)
}

func (m *Machine) needLength(list int64, n int) int64 {
	if has := len(m.Items(list)); has != n {
		panic(m.faultf("There are %s here, for %s.", text.Count(n, "name"), text.Count(has, "value")).Try("Give as many names as there are values."))
	}
	return list
}

// setOf returns the different cards of a list, and whether that is all it holds.
func (m *Machine) setOf(list int64) (set int64, whole bool) {
	if list < onHeap {
		return list, list >= 0
	}
	var signs int64
	for _, c := range m.Items(list) {
		set, signs = set|1<<(c&63), signs|c
	}
	return set, signs >= 0
}

func (m *Machine) keep(list, set int64) int64 {
	if list < onHeap {
		return list & set
	}
	items := m.Items(list)
	list, room := m.newList(len(items))
	n := 0
	for _, c := range items {
		room[n] = c
		n += int(set >> c & 1)
	}
	m.heap = m.heap[:startOf(list)+n]
	return listAt(startOf(list), n)
}

// keyAt returns where a dict holds the key, or -1.
func (m *Machine) keyAt(dict, key int64, t *types.Type) int {
	if dict == None {
		panic(m.none("a dict"))
	}
	items := m.Items(dict)
	m.work(len(items) / 2)
	for i := 0; i < len(items); i += 2 {
		if items[i] == key || t.OnHeap() && m.equal(items[i], key, t) {
			return i
		}
	}
	return -1
}

func (m *Machine) lookup(dict, key int64, t *types.Type) int64 {
	at := m.keyAt(dict, key, t)
	if at < 0 {
		panic(m.faultf("The dict has no entry for %s.", m.quote(key, t)).Try(`Give it one at the start, or test first with "if KEY in DICT:".`))
	}
	return m.Items(dict)[at+1]
}

func (m *Machine) stored(dict, key, item int64, t *types.Type) int64 {
	if at := m.keyAt(dict, key, t); at >= 0 {
		return m.replaced(dict, int64(at+1), item)
	}
	return m.appended(m.appended(dict, key), item)
}

func (m *Machine) column(dict int64, column int) int64 {
	items := m.Items(dict)
	list, room := m.newList(len(items) / 2)
	for i := range room {
		if column < 2 {
			room[i] = items[2*i+column]
		} else {
			room[i] = listAt(startOf(dict)+2*i, 2)
		}
	}
	return list
}
