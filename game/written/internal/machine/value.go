package machine

import (
	"cmp"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// WordTemplate is the Template by which a word serves as a text.
const WordTemplate = 0

func (m *Machine) equal(a, b int64, t *types.Type) bool {
	if a == b || !t.OnHeap() || a|b < 0 || a|b < onHeap || length(a) != length(b) {
		return a == b
	}
	left, right := m.Items(a), m.Items(b)
	m.work(len(left))
	for i := range left {
		if t.Kind != types.Dict {
			if !m.equal(left[i], right[i], m.typeAt(t, left, i)) {
				return false
			}
		} else if i%2 == 0 {
			if at := m.keyAt(b, left[i], t.Key); at < 0 || !m.equal(left[i+1], right[at+1], t.Item) {
				return false
			}
		}
	}
	return true
}

func (m *Machine) order(a, b int64, t *types.Type) int {
	if t.IsNumber() {
		return cmp.Compare(m.number(a), m.number(b))
	}
	left, right := m.Items(a), m.Items(b)
	for i := range min(len(left), len(right)) {
		// As in Python, None is no fault where both have it.
		if m.work(1); left[i] != right[i] {
			if part := t.At(i); part.IsNumber() {
				return cmp.Compare(m.number(left[i]), m.number(right[i]))
			} else if order := m.order(left[i], right[i], part); order != 0 {
				return order
			}
		}
	}
	return cmp.Compare(len(left), len(right))
}

func (m *Machine) convert(v int64, from, to *types.Type) int64 {
	switch {
	case v == None || !types.Differs(from, to):
		return v
	case from.Kind == types.Place:
		return m.cardsOf(v)
	case from.Kind == types.Word:
		return m.list([]int64{WordTemplate, v})
	}
	items := m.Items(v)
	list := m.list(items)
	for i, item := range items {
		item = m.convert(item, from.At(i), to.At(i))
		m.heap[startOf(list)+i] = item
	}
	return list
}

func (m *Machine) who(v int64) int64 {
	if v == None {
		panic(m.none("a player or team"))
	}
	return v
}

func (m *Machine) seats(v int64, t *types.Type) (seats game.Seats) {
	switch m.who(v); t.Kind {
	case types.Player:
		return 1 << v
	case types.Team:
		return m.SeatsOfTeam(int(v))
	}
	for _, item := range m.Items(v) {
		m.work(1)
		seats |= m.seats(item, t.Item)
	}
	return seats
}

// best serves players and teams alike, since seat n is in team (n-1) mod Teams + 1.
func (m *Machine) best(family, sign int64) (list int64) {
	members := m.Items(family)
	most := None
	for _, score := range members {
		most = max(most, sign*m.number(score))
	}
	for n := range m.Players {
		if seat := m.Around(m.Dealer, n+1); sign*members[int(seat-1)%len(members)] == most {
			list = m.appended(list, int64(seat))
		}
	}
	return list
}

// cardList returns a list's cards in scratch space.
func (m *Machine) cardList(list int64) []game.Card {
	m.listed = m.listed[:0]
	if uint64(list) < onHeap {
		for ; list != 0; list &= list - 1 {
			m.listed = append(m.listed, game.Card(first(list)))
		}
		return m.listed
	}
	m.work(length(list))
	for _, c := range m.Items(list) {
		m.listed = append(m.listed, m.card(c))
	}
	return m.listed
}

func (m *Machine) card(v int64) game.Card {
	if v == None {
		panic(m.none("a card"))
	}
	return game.Card(v)
}

// listOfCards uses a set where that will do.
func (m *Machine) listOfCards(cards []game.Card) int64 {
	var set uint64
	for _, c := range cards {
		if set>>c != 0 || 1<<c >= uint64(onHeap) {
			list, room := m.newList(len(cards))
			for i, c := range cards {
				room[i] = int64(c)
			}
			return list
		}
		set |= 1 << c
	}
	return int64(set)
}
