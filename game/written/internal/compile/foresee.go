package compile

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// What does not depend on the position is worked out here, by running its code
// on the workbench. Whatever fails there is left to fail in play, if it is reached.

// faultCost is a fault's share of the budget, since making its message takes time.
const faultCost = 500

// workOut runs a node now, and leaves none of its code.
func (c *compiler) workOut(n *tree.Node) (register, *syntax.Error) {
	defer c.closeAt(len(c.open))
	start := c.here()
	defer c.truncate(start)
	r := c.temporary(n.Type)
	c.plainly(func() { c.into(n, r) })
	c.emit(n.Pos, machine.Instruction{Op: machine.Halt})
	return r, c.try(start)
}

func (c *compiler) try(start uint16) *syntax.Error {
	fault := c.Run(int(start), &c.budget)
	if c.budget -= 10; fault != nil {
		c.budget -= faultCost
	}
	return fault
}

func (c *compiler) plainly(compile func()) {
	defer func(plain bool) { c.plain = plain }(c.plain)
	c.plain = true
	compile()
}

func isConstant(n *tree.Node) bool { return n.Effects == 0 && len(n.Uses()) == 0 }

// folded returns the register of a constant expression's value.
func (c *compiler) folded(n *tree.Node) (register, bool) {
	if c.plain || c.budget <= 0 || !isConstant(n) {
		return 0, false
	}
	c.budget -= 20 * n.Size
	r, fault := c.workOut(n)
	if fault != nil || c.Fix(machine.Register{Number: r, Type: n.Type}) != nil {
		c.Clear()
		return 0, false
	}
	return c.constant(c.Register(r)), true
}

// domain returns how many values of a type a table lists, or 0 if it can list none.
func (c *compiler) domain(t *types.Type) int {
	const numbers = 32
	switch t.Kind {
	case types.Unknown, types.Bool:
		return 2
	case types.Number:
		return numbers
	case types.Word:
		return len(c.Words.Plain)
	case types.Card:
		return c.Deck.Size
	case types.Player:
		return c.Players + 1
	case types.Team:
		return c.Teams + 1
	}
	return 0
}

// recallable reports whether a node depends on one card alone, and is long enough to be worth a table.
func (c *compiler) recallable(n *tree.Node) bool {
	const worthwhile = 8
	if c.plain || c.budget <= 0 || len(c.hoisted) > 0 || n.Effects != 0 || n.Type.OnHeap() || n.Type.Kind == types.Unknown || len(n.Uses()) != 1 {
		return false
	}
	card := n.Uses()[0]
	return card.Type.Kind == types.Card && !c.registers[c.variable(card)].constant && (n.Kind == tree.Call || n.Size >= worthwhile)
}

// recall compiles a node as a look into a table, followed by its own code for the cards at which it fails.
func (c *compiler) recall(n *tree.Node, to register) {
	card, table := c.variable(n.Uses()[0]), make(machine.Table, c.Deck.Size+1)
	var done label
	c.jump(n.Pos, machine.Instruction{Op: machine.Recall, A: to, B: card, D: index(c, &c.Tables, table)}, &done)
	start := c.here()
	c.plainly(func() { c.compute(n, to) })
	c.land(done)
	c.trying(n.Pos, []register{card, to}, func() {
		for face := 0; face < c.Deck.Size && c.budget > 0; face++ {
			if c.Set(card, int64(face)); c.try(start) == nil {
				table[face] = machine.Entry{Value: c.Register(to), Known: 1}
			}
		}
	})
}

// trying lets work run the last code compiled, and then puts back the registers that it names.
func (c *compiler) trying(at syntax.Pos, registers []register, work func()) {
	defer c.truncate(c.here())
	c.emit(at, machine.Instruction{Op: machine.Halt})
	for _, r := range registers {
		defer c.Set(r, c.Register(r))
	}
	work()
	c.Clear()
}
