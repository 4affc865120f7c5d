package machine

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

func (m *Machine) moveCard(c, from, to int64, manner Manner) {
	if c|from|to < 0 || m.places[from].set>>(c&63)&1 == 0 {
		m.place(min(from, to))
		panic(m.missing(m.card(c), from))
	}
	m.act(1)
	n, depth := m.take(&m.places[from], game.Card(c))
	m.put(&m.places[to], n)
	if m.Watcher != nil {
		m.Watcher.Moved(game.Card(c), int(from), int(to), depth, manner&Chosen != 0)
	}
	if p := &m.places[to]; manner&Under != 0 && !p.fan && p.count > 1 {
		m.cards[p.bottom].below, p.bottom, p.top = n, n, m.cards[n].below
		if m.Watcher != nil {
			m.Watcher.Buried(int(to))
		}
	}
}

func (m *Machine) missing(c game.Card, from int64) *syntax.Error {
	fault := m.faultf("The card %s is not in %s.", m.Deck.Format(c), m.Places[from].Name)
	if at := slices.IndexFunc(m.places, func(p place) bool { return p.set>>c&1 != 0 }); at >= 0 {
		return fault.Try("It is in %s. Name the place where it lies; the order is move(WHAT, FROM, TO).", m.Places[at].Name)
	}
	return fault.Try("No place holds it. Put it in one at the start, with holds=.")
}

func (m *Machine) moveCards(list, from, to int64, manner Manner) {
	m.place(min(from, to))
	for _, c := range m.Items(list) {
		m.moveCard(c, from, to, manner)
	}
}

const notByNumber = "has no top, so cards cannot be taken from it by number"

func (m *Machine) moveCount(n, from, to int64, manner Manner) {
	source := m.pile(from, notByNumber)
	m.place(to)
	for range min(m.howMany(n), int(source.count)) {
		if m.unwatched() && manner&Under == 0 {
			m.lay(&m.places[to], m.lift(source))
		} else {
			m.moveCard(int64(m.cards[source.top].face), from, to, manner&Under)
		}
	}
}

// lift is take for the top card of a pile, moved unwatched.
func (m *Machine) lift(p *place) uint16 {
	n := p.top
	p.set, p.count, p.top, p.turned = p.set&^(1<<(n&63)), p.count-1, m.cards[n].below, false
	return n
}

// moveAll tells of the cards from the bottom up, which keeps their order.
func (m *Machine) moveAll(from, to int64) {
	source, target := m.place(from), m.place(to)
	if from == to {
		return
	}
	m.act(int(source.count))
	if m.Watcher == nil && target.loose {
		target.set, target.count = target.set|source.set, target.count+source.count
		source.set, source.count, source.turned = 0, 0, false
		return
	}
	if m.Watcher == nil && !m.twins && !source.loose && source.count > 0 {
		if m.cards[source.bottom].below = target.top; target.count == 0 {
			target.bottom = source.bottom
		}
		target.set, target.count, target.top, target.turned = target.set|source.set, target.count+source.count, source.top, false
		source.set, source.count, source.turned = 0, 0, false
		return
	}
	m.spare = m.spare[:0]
	for source.count > 0 {
		face := m.cards[source.top].face
		if source.loose {
			face = game.Card(last(source.set))
		}
		n, _ := m.take(source, face)
		m.spare = append(m.spare, int64(n))
	}
	for depth, n := range slices.Backward(m.spare) {
		if m.put(target, uint16(n)); m.Watcher != nil {
			m.Watcher.Moved(m.cards[n].face, int(from), int(to), depth*int(truth(!source.fan)), false)
		}
	}
}

func (m *Machine) turnTop(v int64, turned bool) {
	if p := m.pile(v, "has no top card to turn"); p.count > 0 && p.turned != turned {
		m.act(1)
		if p.turned = turned; m.Watcher != nil {
			m.Watcher.Turned(int(v), turned)
		}
	}
}

func (m *Machine) deal(n, from, targetList int64) {
	source, targets := m.pile(from, notByNumber), m.Items(targetList)
	m.work(len(targets))
	for _, to := range targets {
		m.place(to)
	}
	for next, cards := 0, min(m.howMany(n)*len(targets), int(source.count)); cards > 0; cards-- {
		if to := targets[next]; m.unwatched() {
			m.lay(&m.places[to], m.lift(source))
		} else {
			m.moveCard(int64(m.cards[source.top].face), from, to, 0)
		}
		if next++; next == len(targets) {
			next = 0
		}
	}
}

func (m *Machine) shuffle(v int64) {
	p := m.pile(v, "has no order, so it cannot be shuffled")
	if p.count == 0 {
		return
	}
	m.act(int(p.count))
	order := slices.Grow(m.listed[:0], int(p.count))[:p.count]
	for i, n := 0, p.top; i < len(order); i++ {
		order[i], n = m.cards[n].face, m.cards[n].below
	}
	m.listed, p.turned = order, false
	m.shuffler.Shuffle(order)
	if m.twins {
		for i, n := 0, p.top; i < len(order); i++ {
			m.cards[n].face, n = order[i], m.cards[n].below
		}
	} else {
		p.top, p.bottom = uint16(order[0]), uint16(order[len(order)-1])
		for i, below := range order[1:] {
			m.cards[order[i]].below = uint16(below)
		}
	}
	if m.Watcher != nil {
		m.Watcher.Shuffled(int(v))
	}
}

func (m *Machine) show(list, from int64, to game.Seats) {
	var held [256]int16
	m.work(int(m.place(from).count))
	m.listed = m.AppendCards(m.listed[:0], int(from))
	for _, c := range m.listed {
		held[c]++
	}
	cards := m.cardList(list)
	for _, c := range cards {
		if held[c]--; held[c] < 0 {
			panic(m.missing(c, from))
		}
	}
	if m.act(len(cards) + 1); m.Watcher != nil {
		m.Watcher.Shown(cards, int(from), to)
	}
}

func (m *Machine) say(text int64, to game.Seats) {
	if text == None {
		panic(m.none("something to say"))
	}

	if m.act(lineWeight); m.Watcher != nil {
		m.Watcher.Said(text, to)
	}
}

func (m *Machine) finish(named int64, end *game.End) {
	winners := game.Seats(named)
	if end.Loss {
		winners = game.Table(m.Players) &^ winners
	}
	m.stop(end, winners)
}
