package compile

import (
	"math"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

func (c *compiler) here() uint16 { return uint16(len(c.Code)) }

func (c *compiler) emit(at syntax.Pos, in machine.Instruction) {
	if in.Op == machine.Copy && in.A == in.B {
		return
	}
	c.needRoom(len(c.Code) < math.MaxUint16, at)
	c.Code, c.Where = append(c.Code, in), append(c.Where, at)
}

func (c *compiler) copy(at syntax.Pos, to, from register) {
	c.emit(at, machine.Instruction{Op: machine.Copy, A: to, B: from})
}

func (c *compiler) truncate(length uint16) { c.Code, c.Where = c.Code[:length], c.Where[:length] }

// A label lists the jumps that wait to learn where they lead.
type label []uint16

func (c *compiler) jump(at syntax.Pos, in machine.Instruction, to *label) {
	*to = append(*to, c.here())
	c.emit(at, in)
}

func (c *compiler) goTo(at syntax.Pos, to *label) {
	c.jump(at, machine.Instruction{Op: machine.Jump}, to)
}

// land makes a label's jumps lead to the next instruction.
func (c *compiler) land(l label) {
	for _, from := range l {
		c.Code[from].X = c.here()
	}
}

// index adds to one of the program's lists, and returns where, as an X.
func index[T any](c *compiler, list *[]T, items ...T) uint16 {
	c.needRoom(len(*list)+len(items) <= math.MaxUint16, c.game.Pos)
	*list = append(*list, items...)
	return uint16(len(*list) - len(items))
}

// shortenJumps sends a jump that lands on a Jump to where that leads.
func (c *compiler) shortenJumps() {
	for i := len(c.Code) - 1; i > 0; i-- {
		in := &c.Code[i]
		jumps := in.Op == machine.Jump || in.Op >= machine.JumpTrue && in.Op <= machine.JumpIsNot || in.Op == machine.Sieve || in.Op == machine.Recall
		if jumps && c.Code[in.X].Op == machine.Jump {
			in.X = c.Code[in.X].X
		}
	}
}
