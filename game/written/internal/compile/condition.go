package compile

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// branch jumps to the label if the node's truth is as wanted, and otherwise goes on.
func (c *compiler) branch(n *tree.Node, want bool, to *label) {
	defer c.closeAt(len(c.open))
	r, ready := c.ready(n)
	if !ready && c.recallable(n) {
		r, ready = c.value(n), true
	}
	switch {
	case ready:
		c.test(n.Pos, r, n.Type, want, to)
	case n.Kind == tree.Truth || n.Kind == tree.Not:
		c.branch(n.Args[0], want == (n.Kind == tree.Truth), to)
	case n.Kind == tree.And || n.Kind == tree.Or:
		// "or" is decided by a true first part, and "and" by a false one.
		var past label
		if decides := n.Kind == tree.Or; decides == want {
			c.branch(n.Args[0], decides, to)
		} else {
			c.branch(n.Args[0], decides, &past)
		}
		c.branch(n.Args[1], want, to)
		c.land(past)
	case n.Kind == tree.If:
		var otherwise, past label
		c.branch(n.Args[0], false, &otherwise)
		c.branch(n.Args[1], want, to)
		c.goTo(n.Pos, &past)
		c.land(otherwise)
		c.branch(n.Args[2], want, to)
		c.land(past)
	case n.Kind == tree.Block:
		c.block(n, func(last *tree.Node) { c.branch(last, want, to) })
	case n.Kind == tree.Compare:
		c.compare(n, want, to)
	case n.Kind == tree.Some:
		c.some(n, want, to)
	case n.Kind == tree.Call && c.functions[n.Func].spelt && c.functions[n.Func].formula != nil:
		c.enter(n, func() { c.branch(c.functions[n.Func].formula, want, to) })
	default:
		r = c.temporary(n.Type)
		c.compute(n, r)
		c.test(n.Pos, r, n.Type, want, to)
	}
}

// byAttribute has the jumps that also look up both cards' attribute.
var byAttribute = map[machine.Op]machine.Op{
	machine.JumpEqual: machine.JumpAlike, machine.JumpLess: machine.JumpBelow, machine.JumpNotLess: machine.JumpNotBelow,
}

func (c *compiler) compare(n *tree.Node, want bool, to *label) {
	in, operands := machine.Instruction{Op: n.Op}, n.Args
	switch a, b := n.Args[0], n.Args[1]; {
	case !c.isAttribute(a) || b.Effects&tree.Changes != 0:
	case c.isAttribute(b) && a.Value == b.Value && byAttribute[n.Op] != 0:
		in.Op, in.D, operands = byAttribute[n.Op], uint16(a.Value), []*tree.Node{a.Args[0], b.Args[0]}
	case n.Op == machine.JumpEqual:
		in.Op, in.D, operands = machine.JumpIs, uint16(a.Value), []*tree.Node{a.Args[0], b}
	}
	args := c.operands(operands)
	in.B, in.C = args[0], args[1]
	if n.Value == tree.Swapped {
		in.B, in.C = in.C, in.B
	}
	if !want {
		in.Op = in.Op.Opposite()
	}
	c.jump(n.Pos, in, to)
}

// isAttribute reports whether a node is an attribute, such as c.suit, that has yet to be looked up.
func (c *compiler) isAttribute(n *tree.Node) bool {
	_, hoisted := c.hoisted[n]
	return !hoisted && !c.plain && n.Kind == tree.Do && n.Op == machine.Attribute && !isConstant(n)
}

// test is branch for a value that is in a register.
func (c *compiler) test(at syntax.Pos, r register, t *types.Type, want bool, to *label) {
	in := machine.Instruction{Op: machine.JumpTrue, B: r}
	switch {
	case t.Kind == types.Card:
		in.Op, in.C = machine.JumpUnequal, c.constant(machine.None)
	case t.Kind == types.Place:
		in.Op = machine.JumpCards
	case c.registers[r].constant:
		if isTrue := c.Register(r)<<1 != 0; isTrue == want {
			c.goTo(at, to)
		}
		return
	}
	if !want {
		in.Op = in.Op.Opposite()
	}
	c.jump(at, in, to)
}
