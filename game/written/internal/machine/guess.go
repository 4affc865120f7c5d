package machine

import (
	"hash/crc32"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// moveSteps is what a move costs besides its own Steps.
const moveSteps = 40

// Cost returns the work of the last move, in steps, with what any move takes.
func (m *Machine) Cost() int { return m.Steps() + moveSteps }

// AppendMarkers appends what the markers show, as numbers: for each marker, how
// many it takes and then those. Markers that read alike give the same numbers.
func (m *Machine) AppendMarkers(flat []int64) []int64 {
	for i := range m.Markers {
		marker, start := &m.Markers[i], len(flat)
		flat = m.flatten(append(flat, 0), m.registers[marker.Number], marker.Type, start+maxText)
		flat[start] = int64(len(flat) - start - 1)
	}
	return flat
}

func (m *Machine) flatten(flat []int64, v int64, t *types.Type, most int) []int64 {
	switch {
	case v == None:
	case t.Kind == types.Offer:
		v = int64(uint8(v))
	case t.Kind == types.Text:
		v = int64(crc32.ChecksumIEEE([]byte(m.Phrase(v, t))))
	case t.OnHeap() && v < onHeap:
		for flat = append(flat, int64(count(v))); v != 0; v &= v - 1 {
			flat = append(flat, first(v))
		}
		return flat
	case t.OnHeap():
		items := m.Items(v)
		flat = append(flat, int64(len(items)))
		for i := 0; i < len(items) && len(flat) < most; i++ {
			flat = m.flatten(flat, items[i], t.At(i), most)
		}
		return flat
	}
	return append(flat, v)
}

// The rest makes a position that play may never reach, for a guess that is not exact.

// Impose sets the number of moves made, and those markers that hold no lists or texts, from AppendMarkers.
func (m *Machine) Impose(turns int, flat []int64) {
	plain := func(t *types.Type) bool { return !t.OnHeap() && t.Kind != types.Offer }
	m.turns = turns
	for _, marker := range m.Markers {
		values := flat[1 : 1+flat[0]]
		switch flat = flat[1+flat[0]:]; {
		case plain(marker.Type):
			m.registers[marker.Number] = values[0]
		case marker.Type.Kind == types.Family && plain(marker.Type.Item) && len(values) > 1:
			m.registers[marker.Number] = m.list(values[1:])
		}
	}
}

// Lay puts every card of the game anew, each on top of its place.
func (m *Machine) Lay(faces []game.Card, places []int) {
	var turned [MaxPlaces]bool
	for i := range m.places {
		p := &m.places[i]
		p.set, p.count, turned[i] = 0, 0, p.turned
	}
	for i, face := range faces {
		n := i
		if !m.twins {
			n = int(face)
		}
		m.cards[n].face = face
		m.put(&m.places[places[i]], uint16(n))
	}
	for i := range m.places {
		m.places[i].turned = turned[i] && m.places[i].count > 0
	}
}

// Reshuffle shuffles a pile, unknown to the game's text.
func (m *Machine) Reshuffle(place int, shuffler game.Shuffler) {
	m.shuffler, m.actions = shuffler, MaxActions
	m.shuffle(int64(place))
}
