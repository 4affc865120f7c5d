package compile

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A frame says where return, break and continue lead.
type frame struct {
	result                     register
	returns, breaks, continues *label
}

func (c *compiler) statement(n *tree.Node) {
	switch n.Kind {
	case tree.Set:
		c.into(n.Args[0], c.variable(n.Var))
	case tree.For:
		var breaks label
		c.each(n.Args[0], n.Var, n.Args[1], func() { c.loopBody(n.Args[1], &breaks) })
		c.run(n.Args[2])
		c.land(breaks)
	case tree.While:
		var done, breaks label
		start := c.here()
		c.branch(n.Args[0], false, &done)
		c.loopBody(n.Args[1], &breaks)
		c.emit(n.Pos, machine.Instruction{Op: machine.Loop, X: start})
		c.land(done)
		c.run(n.Args[2])
		c.land(breaks)
	case tree.Break:
		c.goTo(n.Pos, c.frame.breaks)
	case tree.Continue:
		c.goTo(n.Pos, c.frame.continues)
	case tree.Return:
		c.into(n.Args[0], c.frame.result)
		c.goTo(n.Pos, c.frame.returns)
	}
}

func (c *compiler) loopBody(body *tree.Node, breaks *label) {
	var continues label
	outer := c.frame
	c.frame.breaks, c.frame.continues = breaks, &continues
	c.run(body)
	c.frame = outer
	c.land(continues)
}

// each compiles a loop over a list. Its test is at the bottom, so that a round takes one jump.
func (c *compiler) each(source *tree.Node, v *tree.Var, body *tree.Node, compileBody func()) {
	defer c.closeAt(len(c.open))
	next := machine.Instruction{Op: machine.Next}
	if source.Kind == tree.Do && source.Op == machine.Range {
		bounds := c.operands(source.Args)
		next = machine.Instruction{Op: machine.NextNumber, B: c.temporary(types.NumberType), C: c.temporary(types.NumberType), D: bounds[2]}
		c.emit(source.Pos, machine.Instruction{Op: machine.Span, A: next.C, B: bounds[0], C: bounds[1], D: bounds[2]})
		c.copy(source.Pos, next.B, bounds[0])
		if !c.registers[next.D].constant {
			next.D = c.temporary(types.NumberType)
			c.copy(source.Pos, next.D, bounds[2])
		}
	} else if table := c.companions(source, v, body); table != nil {
		args := c.operands(source.Args)
		next.B = c.temporary(source.Type)
		c.emit(source.Pos, machine.Instruction{Op: machine.Selections, A: next.B, B: args[0], C: args[1], D: args[2], X: index(c, &c.Tables, table) + 1})
	} else {
		next.B = c.temporary(source.Type)
		c.into(source, next.B)
	}
	// The item of "for x in …" goes straight to x.
	if body.Kind == tree.Block && body.Vars == nil {
		if first := body.Args[0]; first.Kind == tree.Set && first.Args[0].Kind == tree.Get && first.Args[0].Var == v {
			defer c.alias(v, c.variable(first.Var))()
		}
	}
	next.A = c.variable(v)
	c.open = append(c.open, next.A)
	var test label
	c.goTo(source.Pos, &test)
	next.X = c.here()
	compileBody()
	c.land(test)
	c.emit(source.Pos, next)
}
