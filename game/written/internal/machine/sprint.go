package machine

import (
	"math/bits"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// waiting is what sprint returns once it has opened a choice.
const waiting = 0

// sprint does the commonest instructions, in their usual cases, and returns the
// first that it cannot do. It calls nothing, so that all it needs stays in the
// processor's registers: that is why it is one long function.
func (m *Machine) sprint(pc int) int {
	code, r := m.Code, m.registers
	for {
		in := &code[pc]
		pc++
		switch in.Op {
		case Copy:
			r[in.A] = r[in.B]
			continue
		case Jump:
			pc = int(in.X)
			continue
		case Loop:
			if m.steps -= pc - int(in.X); m.steps >= 0 {
				pc = int(in.X)
				continue
			}
		case Call:
			if m.steps -= int(r[in.B]); m.steps >= 0 {
				r[in.A], pc = int64(pc), int(in.X)
				continue
			}
		case Return:
			pc = int(r[in.B])
			continue
		case NeedSet:
			if r[in.B] != Unset {
				continue
			}
		case NeedSome:
			if r[in.B] != None {
				continue
			}
		case Try:
			m.rescue = int(in.X)
			continue

		// Shifting out the top bit makes None as false as 0 is.
		case JumpTrue:
			if r[in.B]<<1 != 0 {
				pc = int(in.X)
			}
			continue
		case JumpFalse:
			if r[in.B]<<1 == 0 {
				pc = int(in.X)
			}
			continue
		case JumpEqual:
			if r[in.B] == r[in.C] {
				pc = int(in.X)
			}
			continue
		case JumpUnequal:
			if r[in.B] != r[in.C] {
				pc = int(in.X)
			}
			continue
		case JumpLess:
			if b, c := r[in.B], r[in.C]; min(b, c) != None {
				if b < c {
					pc = int(in.X)
				}
				continue
			}
		case JumpNotLess:
			if b, c := r[in.B], r[in.C]; min(b, c) != None {
				if b >= c {
					pc = int(in.X)
				}
				continue
			}
		case JumpCards:
			if p := r[in.B]; p >= 0 && m.places[p].count != 0 {
				pc = int(in.X)
			}
			continue
		case JumpNoCards:
			if p := r[in.B]; p < 0 || m.places[p].count == 0 {
				pc = int(in.X)
			}
			continue
		case JumpHas:
			if uint64(r[in.B])>>uint64(r[in.C])&1 != 0 {
				pc = int(in.X)
			}
			continue
		case JumpLacks:
			if uint64(r[in.B])>>uint64(r[in.C])&1 == 0 {
				pc = int(in.X)
			}
			continue

		case Next:
			list := r[in.B]
			if list == 0 {
				continue
			}
			if m.steps -= pc - int(in.X); m.steps < 0 || list < 0 {
				break
			}
			if pc = int(in.X); list < onHeap {
				r[in.A], r[in.B] = int64(bits.TrailingZeros64(uint64(list))), list&(list-1)
				continue
			}
			rest := list + 1<<lengthBits - 1
			if lengthOf(list) == 1 {
				rest = 0
			}
			r[in.A], r[in.B] = m.heap[startOf(list)], rest
			continue
		case NextCard:
			if set := r[in.B]; set != 0 {
				if m.steps -= pc - int(in.X); m.steps < 0 {
					break
				}
				r[in.A], r[in.B], pc = int64(bits.TrailingZeros64(uint64(set))), set&(set-1), int(in.X)
			}
			continue
		case NextNumber:
			if left := r[in.C]; left > 0 {
				if m.steps -= pc - int(in.X); m.steps < 0 {
					break
				}
				n := r[in.B]
				r[in.A], r[in.B], r[in.C], pc = n, n+r[in.D], left-1, int(in.X)
			}
			continue

		case Add:
			if b, c := r[in.B], r[in.C]; small(b, c) {
				r[in.A] = b + c
				continue
			}
		case Subtract:
			if b, c := r[in.B], r[in.C]; small(b, c) {
				r[in.A] = b - c
				continue
			}
		case Multiply:
			if b, c := r[in.B], r[in.C]; uint64(b+1<<30)|uint64(c+1<<30) < 1<<31 {
				r[in.A] = b * c
				continue
			}
		case IsZero:
			r[in.A] = truth(r[in.B]<<1 == 0)
			continue
		case IsEqual:
			r[in.A] = truth(r[in.B] == r[in.C])
			continue
		case Append:
			if list := r[in.B]; list >= onHeap && lengthOf(list) < MaxItems {
				if end := startOf(list) + lengthOf(list); end < len(m.heap) && m.heap[end] == vacant {
					m.heap[end], r[in.A] = r[in.C], list+1
					continue
				}
			}
		case Make:
			if operands, start := m.Operands[in.X], len(m.heap); m.hasRoom(len(operands)) {
				for i, operand := range operands {
					m.heap[start+i] = r[operand]
				}
				r[in.A] = listAt(start, len(operands))
				continue
			}
		case PutMember:
			if family, who, start := r[in.B], r[in.C], len(m.heap); family|who >= 0 && m.hasRoom(lengthOf(family)) {
				for i := range lengthOf(family) {
					m.heap[start+i] = m.heap[startOf(family)+i]
				}
				m.heap[start+int(who)-1], r[in.A] = r[in.D], listAt(start, lengthOf(family))
				continue
			}
		case Lookup:
			if dict := r[in.B]; dict >= onHeap && lengthOf(dict) <= 2*game.MaxPlayers && !m.Types[in.X].OnHeap() {
				i, end := startOf(dict), startOf(dict)+lengthOf(dict)
				for i < end && m.heap[i] != r[in.C] {
					i += 2
				}
				if i < end {
					r[in.A] = m.heap[i+1]
					continue
				}
			}
		case Length:
			if list := r[in.B]; list >= 0 {
				r[in.A] = int64(length(list))
				continue
			}
		case Item:
			if list, i := r[in.B], r[in.C]; list >= onHeap && uint64(i) < uint64(lengthOf(list)) {
				r[in.A] = m.heap[startOf(list)+int(i)]
				continue
			} else if list > 0 && i == 0 {
				r[in.A] = first(list)
				continue
			}
		case Member:
			if family, who := r[in.B], r[in.C]; family|who >= 0 {
				r[in.A] = m.heap[startOf(family)+int(who)-1]
				continue
			}
		case Attribute:
			if values, of := m.Attributes[in.X].Values, r[in.B]; uint64(of) < uint64(len(values)) {
				r[in.A] = values[of]
				continue
			}
		case JumpAlike, JumpUnlike:
			if values, a, b := m.Attributes[in.D].Values, r[in.B], r[in.C]; max(uint64(a), uint64(b)) < uint64(len(values)) {
				if alike := values[a] == values[b]; alike == (in.Op == JumpAlike) {
					pc = int(in.X)
				}
				continue
			}
		case JumpBelow, JumpNotBelow:
			if values, a, b := m.Attributes[in.D].Values, r[in.B], r[in.C]; max(uint64(a), uint64(b)) < uint64(len(values)) && min(values[a], values[b]) != None {
				if below := values[a] < values[b]; below == (in.Op == JumpBelow) {
					pc = int(in.X)
				}
				continue
			}
		case JumpIs, JumpIsNot:
			if values, of := m.Attributes[in.D].Values, r[in.B]; uint64(of) < uint64(len(values)) {
				if is := values[of] == r[in.C]; is == (in.Op == JumpIs) {
					pc = int(in.X)
				}
				continue
			}
		case Related:
			if a, b := r[in.B], r[in.C]; a|b >= 0 {
				r[in.A] = int64(m.Relations[in.X][a&63] >> (b & 63) & 1)
				continue
			}

		case SetOf:
			if list := r[in.B]; uint64(list) < onHeap {
				r[in.A] = list
				continue
			}
		case PlaceSet:
			if p := r[in.B]; p >= 0 {
				r[in.A] = int64(m.places[p].set)
				continue
			}
		case Intersect:
			r[in.A] = r[in.B] & r[in.C]
			continue
		case Union:
			r[in.A] = r[in.B] | r[in.C]
			continue
		case Without:
			r[in.A] = r[in.B] &^ r[in.C]
			continue
		case Include:
			r[in.A] |= 1 << (r[in.B] & 63)
			continue
		case Keep:
			if list := r[in.B]; uint64(list) < onHeap {
				r[in.A] = list & r[in.C]
				continue
			}
		case KeepFrom:
			if set := r[in.C]; m.places[r[in.B]].loose && uint64(set) < onHeap {
				r[in.A] = set
				continue
			}
		case Sieve:
			if e, set := m.Tables[in.D].entry(r[in.C]), r[in.B]; set&^e.Known == 0 {
				r[in.A], pc = set&e.Value, int(in.X)
			}
			continue
		case Recall:
			if e := m.Tables[in.D].entry(r[in.B]); e.Known != 0 {
				r[in.A], pc = e.Value, int(in.X)
			}
			continue
		case Mix:
			r[in.A] = MixKeys(r[in.B], r[in.C], int64(in.X))
			continue

		case Cards:
			if p := r[in.B]; p >= 0 && m.places[p].loose && m.places[p].set < onHeap {
				r[in.A] = int64(m.places[p].set)
				continue
			}
		case Count:
			if p := r[in.B]; p >= 0 {
				r[in.A] = int64(m.places[p].count)
				continue
			}
		case Top:
			if n := r[in.B]; n >= 0 && !m.places[n].fan {
				top := None
				if p := &m.places[n]; p.count > 0 {
					top = int64(m.cards[p.top].face)
				}
				r[in.A] = top
				continue
			}
		case CardAt:
			if n := r[in.B]; n >= 0 && r[in.C] == 0 {
				if p := &m.places[n]; !p.loose && p.count > 0 {
					r[in.A] = int64(m.cards[p.bottom].face)
					continue
				}
			}
		case MoveCard:
			if c, from, to := r[in.B], r[in.C], r[in.D]; c|from|to >= 0 && in.X < Under && m.unwatched() {
				if source := &m.places[from]; source.loose && source.set>>(c&63)&1 != 0 {
					source.set, source.count = source.set&^(1<<(c&63)), source.count-1
					m.lay(&m.places[to], uint16(c))
					continue
				}
			}
		case MoveCount:
			if from, to := r[in.C], r[in.D]; r[in.B] == 1 && from|to >= 0 && in.X < Under && m.unwatched() {
				if source := &m.places[from]; !source.fan && source.count > 0 {
					m.lay(&m.places[to], m.lift(source))
					continue
				}
			}
		case Say:
			if r[in.B] != None && m.Watcher == nil && m.actions >= lineWeight {
				m.actions -= lineWeight
				continue
			}
		case Offered:
			if n, seat := r[in.B], r[in.C]; n|seat >= 0 {
				if p := &m.places[n]; p.loose && p.set < onHeap && m.Places[n].SeenBy.Has(game.Seat(seat)) {
					r[in.A] = int64(p.set)
					continue
				}
			}
		case Choose:
			// Only cards in a list need checking. The usual choice is one verb, of cards in a set.
			choice, seat := &m.Choices[in.X], r[in.B]
			if (choice.Direct && uint64(r[in.C]-1) < onHeap-1 || m.plainlyOffers(choice)) && seat > 0 && m.turns < m.TurnLimit && len(m.heap) <= m.collectAt {
				m.pc, m.choice, m.due, m.turn = pc-1, choice, 1<<(seat&15), game.Seat(seat)
				return waiting
			}
		case Picked:
			switch answer, option := r[in.B], m.Verbs[in.X].Option; {
			case answer < 0:
			case uint8(answer) != uint8(in.X+1):
				r[in.A] = None
				continue
			case option == nil:
				r[in.A] = 1
				continue
			case option.Kind < types.Place:
				r[in.A] = answer >> 8
				continue
			}
		}
		return pc - 1
	}
}

// plainlyOffers reports that a choice has options, and that none of them is a list of cards.
func (m *Machine) plainlyOffers(choice *Choice) (offered bool) {
	for i := range choice.Offers {
		options := m.registers[choice.Offers[i].Register]
		if options >= onHeap && choice.Offers[i].OfCards {
			return false
		}
		offered = offered || options > 0
	}
	return offered
}

// hasRoom is reserve where the heap need not move. It reports whether it added the words.
func (m *Machine) hasRoom(n int) bool {
	end := len(m.heap) + n
	if end > min(cap(m.heap), maxHeap) {
		return false
	}
	m.heap, m.steps = m.heap[:end], m.steps-n
	return true
}

// small reports that two numbers are far from overflow, and so from None too.
func small(a, b int64) bool { return uint64(a+1<<40)|uint64(b+1<<40) < 1<<41 }

func (t Table) entry(key int64) Entry {
	switch last := len(t) - 1; {
	case uint64(key) < uint64(last):
		return t[key]
	case key == None:
		return t[last]
	}
	return Entry{}
}

// MixKeys makes one key of two. The first is from MixKeys or 0, and the second is
// None or below size. Otherwise it gives -1, which no table has.
func MixKeys(first, second, size int64) int64 {
	if second == None {
		second = size
	} else if uint64(second) >= uint64(size) {
		return -1
	}
	if first < 0 {
		return -1
	}
	return first*(size+1) + second
}
