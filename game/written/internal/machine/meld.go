package machine

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// Each way of listing melds gathers them in spare, as lists of cards in deck order.

func (m *Machine) selections(cards, least, most int64, table uint16) int64 {
	var companions Table
	if m.spare = m.spare[:0]; table > 0 {
		companions = m.Tables[table-1]
	}
	if uint64(cards) >= onHeap {
		m.selectFrom(m.cardList(cards), m.howMany(least), m.howMany(most), companions)
		return m.list(m.spare)
	}
	for size, largest := m.howMany(least), min(m.howMany(most), count(cards)); size <= largest; size++ {
		m.extendSet(0, cards, size, companions)
	}
	return m.list(m.spare)
}

// extendSet is extend for cards without twins.
func (m *Machine) extendSet(selection, rest int64, more int, companions Table) {
	if more == 0 {
		m.needShort(len(m.spare) + 1)
		m.spare = append(m.spare, selection)
		return
	}
	left := count(rest)
	if m.work(left); more == 1 && companions == nil {
		m.needShort(len(m.spare) + left)
		spare := m.spare
		for ; rest != 0; rest &= rest - 1 {
			spare = append(spare, selection|rest&-rest)
		}
		m.spare = spare
		return
	}
	for ; left >= more; left-- {
		card := rest & -rest
		rest ^= card
		if companions == nil {
			m.extendSet(selection|card, rest, more-1, nil)
		} else if with := companions[first(card)].Value; with&card != 0 {
			m.extendSet(card, rest&with, more-1, nil)
		}
	}
}

// selectFrom takes the cards of m.listed, and uses the room after them.
func (m *Machine) selectFrom(cards []game.Card, least, most int, companions Table) {
	slices.Sort(cards)
	n := len(cards)
	m.listed = slices.Grow(cards, n)
	for size := least; size <= min(most, n); size++ {
		m.extend(m.listed[n:n], m.listed[:n], size, companions)
	}
}

// extend adds so many more cards to a selection, in every different way.
func (m *Machine) extend(selection, rest []game.Card, more int, companions Table) {
	if more == 0 {
		m.found(selection)
		return
	}
	m.work(len(rest))
	for i, c := range rest[:len(rest)-more+1] {
		longer := append(selection, c)
		if (i == 0 || c != rest[i-1]) && (companions == nil || companions[longer[0]].Value>>c&1 != 0) {
			m.extend(longer, rest[i+1:], more-1, companions)
		}
	}
}

func (m *Machine) found(meld []game.Card) {
	m.work(len(meld) + 1)
	m.needShort(len(m.spare) + 1)
	m.spare = append(m.spare, m.listOfCards(meld))
}

// sets selects only among cards that share a value, so its work follows its answer.
func (m *Machine) sets(args []int64, t *types.Type) int64 {
	cards, least, most, shared := m.Items(args[0]), max(m.howMany(args[1]), 1), m.howMany(args[2]), m.Items(args[3])
	m.spare = m.spare[:0]
	var done uint64
	for i, c := range cards {
		if done>>m.card(c)&1 != 0 || shared[i] == None {
			continue
		}
		m.work(len(cards))
		alike := m.listed[:0]
		for j := i; j < len(cards); j++ {
			if m.equal(shared[i], shared[j], t) {
				alike, done = append(alike, m.card(cards[j])), done|1<<m.card(cards[j])
			}
		}
		m.selectFrom(alike, least, most, nil)
	}
	return m.meldsInOrder()
}

// A runSearch follows cards whose numbers go up by one.
type runSearch struct {
	cards, shared, numbers []int64
	sharedType             *types.Type
	least, most            int
	// ring is the count of numbers after which they come round again, or None.
	ring int64
}

func (m *Machine) runs(args []int64, t *types.Type) int64 {
	s := runSearch{
		cards: m.Items(args[0]), least: m.howMany(args[1]), most: m.howMany(args[2]),
		shared: m.Items(args[3]), sharedType: t, numbers: m.Items(args[4]), ring: args[5],
	}
	if s.ring != None {
		s.most = min(s.most, m.howMany(s.ring))
	}
	m.spare = m.spare[:0]
	m.follow(&s, -1, 0)
	return m.meldsInOrder()
}

// follow tries each card that can come after item from, or with -1 begin a run.
func (m *Machine) follow(s *runSearch, from int, run uint64) {
	if count(int64(run)) >= s.most {
		return
	}
	m.work(len(s.cards))
	tried := run
	for i, c := range s.cards {
		bit := uint64(1) << m.card(c)
		if tried&bit != 0 || s.numbers[i] == None || s.shared[i] == None {
			continue
		}
		if from >= 0 {
			gap := s.numbers[i] - s.numbers[from] - 1
			if s.ring != None {
				gap %= s.ring
			}
			if gap != 0 || !m.equal(s.shared[from], s.shared[i], s.sharedType) {
				continue
			}
		}
		if tried |= bit; count(int64(run))+1 >= s.least {
			m.listed = m.listed[:0]
			for set := int64(run | bit); set != 0; set &= set - 1 {
				m.listed = append(m.listed, game.Card(first(set)))
			}
			m.found(m.listed)
		}
		m.follow(s, i, run|bit)
	}
}

// meldsInOrder lists what was found as groups would: by size, then in deck order.
func (m *Machine) meldsInOrder() int64 {
	order := func(a, b int64) int {
		m.work(2)
		if bySize := cmp.Compare(length(a), length(b)); bySize != 0 || a == b {
			return bySize
		}
		if a|b < onHeap {
			differ := a ^ b
			return 1 - 2*int(truth(a&differ&-differ != 0))
		}
		heap := len(m.heap)
		byCards := slices.Compare(m.Items(a), m.Items(b))
		m.heap = m.heap[:heap]
		return byCards
	}
	slices.SortFunc(m.spare, order)
	return m.list(slices.CompactFunc(m.spare, func(a, b int64) bool { return order(a, b) == 0 }))
}
