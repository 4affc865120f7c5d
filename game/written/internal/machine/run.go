package machine

import (
	"math/bits"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// run does the commonest instructions itself, in their usual cases, and leaves
// all else to step. It stores pc only where a fault may follow.
func (m *Machine) run(pc int) {
	code, r := m.Code, m.registers
	for {
		in := &code[pc]
		pc++
		switch in.Op {
		case Halt:
			return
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
			m.pc = pc - 1
			r[in.A] = m.appended(r[in.B], r[in.C])
			continue
		case Make:
			m.pc = pc - 1
			r[in.A] = m.gather(m.Operands[in.X])
			continue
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
		case Related:
			if a, b := r[in.B], r[in.C]; a|b >= 0 {
				r[in.A] = int64(m.Relations[in.X][a&63] >> (b & 63) & 1)
				continue
			}

		case SetOf:
			set, whole := m.setOf(r[in.B])
			if r[in.A] = set; !whole {
				pc = int(in.X)
			}
			continue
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
			m.pc = pc - 1
			r[in.A] = m.cardsOf(r[in.B])
			continue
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
			if c, from, to := r[in.B], r[in.C], r[in.D]; c|from|to >= 0 && m.unwatched() {
				if source := &m.places[from]; source.loose && source.set>>(c&63)&1 != 0 {
					source.set, source.count = source.set&^(1<<(c&63)), source.count-1
					m.lay(&m.places[to], uint16(c))
					continue
				}
			}
			m.pc = pc - 1
			m.moveCard(r[in.B], r[in.C], r[in.D], in.X != 0)
			continue
		case MoveCount:
			m.pc = pc - 1
			m.moveCount(r[in.B], r[in.C], r[in.D])
			continue
		case Offered:
			if n, seat := r[in.B], r[in.C]; n|seat >= 0 {
				if p := &m.places[n]; p.loose && p.set < onHeap && m.Places[n].SeenBy.Has(game.Seat(seat)) {
					r[in.A] = int64(p.set)
					continue
				}
			}
		case Picked:
			answer := r[in.B]
			if answer < 0 {
				break
			}
			switch {
			case uint8(answer) != uint8(in.X+1):
				r[in.A] = None
			case m.Verbs[in.X].Option == nil:
				r[in.A] = 1
			case m.Verbs[in.X].Option.Kind < types.Place:
				r[in.A] = answer >> 8
			default:
				m.pc = pc - 1
				r[in.A] = m.picked(game.Move(answer) << seatBits)
			}
			continue
		case Choose:
			m.pc = pc - 1
			m.choose(r[in.B], &m.Choices[in.X])
			return
		case ChooseAll:
			if m.pc = pc - 1; m.chooseAll(in) {
				return
			}
			continue
		case Finish:
			m.finish(r[in.B], &m.Ends[in.X])
			return
		}
		m.pc = pc - 1
		m.step(in)
	}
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
