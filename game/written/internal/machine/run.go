package machine

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// run goes on until a choice, the end or a Halt.
func (m *Machine) run(pc int) {
	for r := m.registers; ; pc++ {
		if pc = m.sprint(pc); pc == waiting {
			return
		}
		m.pc = pc
		switch in := &m.Code[pc]; in.Op {
		case Halt:
			return
		case Choose:
			m.choose(r[in.B], &m.Choices[in.X])
			return
		case ChooseAll:
			if m.chooseAll(in) {
				return
			}
		case Finish:
			m.finish(r[in.B], &m.Ends[in.X])
			return
		case SetOf:
			m.work(lengthOf(r[in.B]))
			set, whole := m.setOf(r[in.B])
			if r[in.A] = set; !whole {
				pc = int(in.X) - 1
			}
		case JumpAlike, JumpUnlike, JumpBelow, JumpNotBelow, JumpIs, JumpIsNot:
			if r[in.B]|r[in.C] >= 0 {
				panic(m.none("a number"))
			}
			panic(m.noAttribute(in.D))
		default:
			if b, c, d := r[in.B], r[in.C], r[in.D]; in.Op.hasValue() {
				r[in.A] = m.value(in, b, c, d)
			} else {
				m.step(in, b, c, d)
			}
		}
	}
}

func (op Op) hasValue() bool { return op >= Add && (op < MoveCard || op > Finish) }

// step does an action that sprint left undone, or has the fault of a jump.
func (m *Machine) step(in *Instruction, b, c, d int64) {
	switch in.Op {
	case Next:
		if b == None {
			panic(m.none("a list"))
		}
		fallthrough
	case Loop, Call, NextCard, NextNumber:
		panic(m.endless())
	case Fail, NeedSet, NeedSome:
		panic(m.Messages[in.X])
	case JumpLess, JumpNotLess:
		panic(m.none("a number"))
	case Visit:
		if m.Watcher != nil {
			m.Watcher.Visited(m.Where[m.pc])
		}
	case MoveCard:
		m.moveCard(b, c, d, in.X)
	case MoveCount:
		m.moveCount(b, c, d, in.X)
	case MoveCards:
		m.moveCards(b, c, d, in.X)
	case MoveAll:
		m.moveAll(b, c)
	case Turn:
		m.turnTop(b, c != 0)
	case Deal:
		m.deal(b, c, d)
	case Shuffle:
		m.shuffle(b)
	case Show:
		m.show(b, c, game.Seats(d))
	case Say:
		m.say(b, game.Seats(c))
	}
}

// value works out an instruction that has a result and no other effect.
func (m *Machine) value(in *Instruction, b, c, d int64) int64 {
	switch in.Op {
	case Add, Subtract, Multiply, Divide, Remainder:
		return m.arithmetic(in.Op, m.number(b), m.number(c))
	case Abs:
		return max(m.number(b), -b)
	case Span:
		return m.span(b, c, d)
	case Equal:
		return truth(m.equal(b, c, m.Types[in.X]))
	case Order:
		return int64(m.order(b, c, m.Types[in.X]))
	case Convert:
		return m.convert(b, m.Types[in.X], m.Types[in.X+1])

	case Make:
		return m.gather(m.Operands[in.X])
	case Append:
		return m.appended(b, c)
	case Length:
		return int64(len(m.Items(b)))
	case Item:
		return m.item(b, c)
	case Member:
		return m.item(b, m.who(c)-1)
	case Put:
		return m.replaced(b, c, d)
	case PutMember:
		return m.replaced(b, m.who(c)-1, d)
	case Slice:
		return m.slice(b, m.Items(c))
	case Concat:
		return m.concat(b, c)
	case Repeat:
		return m.repeat(b, c)
	case Range:
		return m.numbers(b, c, d)
	case Contains:
		return truth(m.search(b, c, m.Types[in.X]) >= 0)
	case Find:
		return int64(m.find(b, c, m.Types[in.X]))
	case Tally:
		return m.tally(b, c, m.Types[in.X])
	case Remove:
		return m.removed(b, c, m.Types[in.X])
	case Reverse:
		return m.slice(b, []int64{None, None, -1})
	case Sort:
		return m.sorted(b, c, d != 0, m.Types[in.X])
	case Zip:
		return m.zip(m.Items(b))
	case NeedLength:
		return m.needLength(b, int(in.X))

	case Lookup:
		return m.lookup(b, c, m.Types[in.X])
	case Store:
		return m.stored(b, c, d, m.Types[in.X])
	case HasKey:
		return truth(m.keyAt(b, c, m.Types[in.X]) >= 0)
	case Column:
		return m.column(b, int(in.X))

	case Keep:
		return m.keep(b, c)
	case KeepFrom:
		return m.keep(m.cardsOf(b), c)
	case Attribute:
		panic(m.noAttribute(in.X))
	case Related:
		panic(m.none("a card"))
	case IsGroup:
		return truth(m.Groups[in.X](m.cardList(b)))
	case Selections:
		return m.selections(b, c, d, in.X)
	case Sets:
		return m.sets(m.Items(b), m.Types[in.X])
	case Runs:
		return m.runs(m.Items(b), m.Types[in.X])
	case Seats:
		return int64(m.seats(b, m.Types[in.X]))
	case Best:
		return m.best(b, c)

	case Cards:
		return m.cardsOf(b)
	case PlaceSet, Count:
		panic(m.none("a place"))
	case Top:
		m.pile(b, "has no top")
	case Tops:
		return m.tops(b, c)
	case CardAt:
		return m.cardAt(b, c)
	case IsTurned:
		return truth(m.place(b).turned)
	case Cell:
		return m.cell(b, int(in.X))

	case Offered:
		return m.offered(b, c)
	case Options:
		return m.options(b, game.Kind(in.X+1))
	case GroupOptions:
		return m.groupOptions(b, c, d, game.Kind(in.X+1))
	case Picked:
		return m.picked(game.Move(m.answer(b)) << seatBits)
	case VerbOf:
		return m.Verbs[uint8(m.answer(b))-1].Word
	}
	panic(syntax.Errorf(m.Where[m.pc], "Baize has no instruction %d.", in.Op))
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
