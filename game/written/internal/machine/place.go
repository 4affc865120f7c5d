package machine

import (
	"slices"

	"github.com/baize-cards/baize/game"
)

// A place's cards are chained from the top down, so that a position's size does
// not depend on where they lie. A fan's chain is in deck order.
type place struct {
	// set has the different cards.
	set                uint64
	count, top, bottom uint16
	fan, turned        bool
	// loose marks a fan in a game without twins, which needs no chain: its set says all.
	loose bool
}

// A card is one piece of pasteboard. Without twins, its number is its face.
type card struct {
	below uint16
	face  game.Card
}

func (m *Machine) place(v int64) *place {
	if v == None {
		panic(m.none("a place"))
	}
	return &m.places[v]
}

// pile refuses a fan, which is said to be or do whatever follows.
func (m *Machine) pile(v int64, lacks string) *place {
	p := m.place(v)
	if p.fan {
		panic(m.faultf("%s is a fan, which %s.", m.Places[v].Name, lacks).Try("Name the card, or declare it with pile(…)."))
	}
	return p
}

// put lays a card on a pile, or sorts it into a fan.
func (m *Machine) put(p *place, n uint16) {
	c := &m.cards[n]
	p.set |= 1 << (c.face & 63)
	p.count++
	p.turned = false
	switch {
	case p.loose:
	case p.count == 1:
		p.top, p.bottom = n, n
	case !p.fan || m.cards[p.top].face <= c.face:
		c.below, p.top = p.top, n
	default:
		above := p.top
		for above != p.bottom && m.cards[m.cards[above].below].face > c.face {
			above = m.cards[above].below
		}
		if c.below, m.cards[above].below = m.cards[above].below, n; above == p.bottom {
			p.bottom = n
		}
	}
}

// unwatched reports whether one more card may move by the shortest way: untold, and numbered by its face.
func (m *Machine) unwatched() bool {
	return m.Watcher == nil && !m.twins && m.actions > 0
}

// lay is put for a card that is moved unwatched.
func (m *Machine) lay(p *place, n uint16) {
	if m.actions--; p.count == 0 {
		p.bottom = n
	}
	m.cards[n].below, p.top, p.turned = p.top, n, false
	p.set, p.count = p.set|1<<(n&63), p.count+1
}

// take removes the topmost card of that face, which the place must have. It
// returns the card's number, and how many lay above it.
func (m *Machine) take(p *place, face game.Card) (n uint16, depth int) {
	p.set &^= 1 << (face & 63)
	p.count--
	if p.loose {
		return uint16(face), 0
	}
	if n = p.top; m.cards[n].face == face {
		p.top, p.turned = m.cards[n].below, false
	} else {
		var above uint16
		for ; m.cards[n].face != face; depth++ {
			above, n = n, m.cards[n].below
		}
		if m.cards[above].below = m.cards[n].below; n == p.bottom {
			p.bottom = above
		}
	}
	if m.twins {
		m.steps -= int(p.count)
		for other, left := m.cards[n].below, int(p.count)-depth; left > 0; other, left = m.cards[other].below, left-1 {
			if m.cards[other].face == face {
				p.set |= 1 << (face & 63)
				break
			}
		}
	}
	if p.fan {
		depth = 0
	}
	return n, depth
}

// AppendCards appends a place's cards as it lists them: from the bottom, or in deck order.
func (m *Machine) AppendCards(list []game.Card, at int) []game.Card {
	p := &m.places[at]
	if p.loose {
		for set := int64(p.set); set != 0; set &= set - 1 {
			list = append(list, game.Card(first(set)))
		}
		return list
	}
	start := len(list)
	list = slices.Grow(list, int(p.count))[:start+int(p.count)]
	for i, n := len(list)-1, p.top; i >= start; i-- {
		list[i], n = m.cards[n].face, m.cards[n].below
	}
	return list
}

// Count returns the number of cards in a place.
func (m *Machine) Count(at int) int { return int(m.places[at].count) }

// Holds returns the different cards of a place, one bit each.
func (m *Machine) Holds(at int) uint64 { return m.places[at].set }

// IsTurned reports whether a place's top card lies turned half round.
func (m *Machine) IsTurned(at int) bool { return m.places[at].turned }

func (m *Machine) cardsOf(v int64) int64 {
	p := m.place(v)
	if !p.fan {
		list, room := m.newList(int(p.count))
		for i, n := len(room)-1, p.top; i >= 0; i-- {
			room[i], n = int64(m.cards[n].face), m.cards[n].below
		}
		return list
	}
	m.work(int(p.count))
	m.listed = m.AppendCards(m.listed[:0], int(v))
	return m.listOfCards(m.listed)
}

func (m *Machine) cardAt(v, i int64) int64 {
	p := m.place(v)
	if p.loose {
		return m.item(m.cardsOf(v), i)
	}
	n := p.top
	for depth := int(p.count) - 1 - m.index(i, int(p.count)); depth > 0; depth-- {
		n = m.cards[n].below
		m.steps--
	}
	return int64(m.cards[n].face)
}

func (m *Machine) tops(v, n int64) int64 {
	held := int(m.pile(v, "has no top to take cards from").count)
	return m.slice(m.cardsOf(v), []int64{None, int64(-1 - min(m.howMany(n), held)), -1})
}

// cell tells one of the CellFacts. A place that is not in a grid has None.
func (m *Machine) cell(v int64, fact int) int64 {
	m.place(v)
	p := &m.Places[v]
	if p.Column == 0 {
		return None
	}
	facts := [...]int64{int64(p.Column), int64(p.Row), v - 1, v + 1, v - int64(p.Columns), v + int64(p.Columns)}
	for side, edge := range [...]bool{p.Column == 1, p.Column == p.Columns, p.Row == 1, p.Row == p.Rows} {
		if edge {
			facts[2+side] = None
		}
	}
	if fact < len(facts) {
		return facts[fact]
	}
	return m.list(slices.DeleteFunc(facts[2:], func(v int64) bool { return v == None }))
}
