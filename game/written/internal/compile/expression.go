package compile

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// nowhere is the destination of a value that is not wanted. That register is the constant 0.
const nowhere register = 0

// run compiles a node for its effects alone.
func (c *compiler) run(n *tree.Node) { c.into(n, nowhere) }

// value returns a register that holds the node's value, which may be a variable's own.
func (c *compiler) value(n *tree.Node) register {
	if r, ready := c.ready(n); ready {
		return r
	}
	r := c.temporary(n.Type)
	c.compute(n, r)
	return r
}

// into puts the node's value in a register, which is written only once the value is known.
func (c *compiler) into(n *tree.Node, to register) {
	if r, ready := c.ready(n); !ready {
		c.compute(n, to)
	} else if to != nowhere {
		c.copy(n.Pos, to, r)
	}
}

// ready returns the register of a node that needs no code to work it out.
func (c *compiler) ready(n *tree.Node) (register, bool) {
	c.nodes++
	c.needRoom(c.nodes < maxNodes, n.Pos)
	if r, hoisted := c.hoisted[n]; hoisted {
		return r, true
	}
	switch n.Kind {
	case tree.Const:
		return c.constant(n.Value), true
	case tree.Get:
		r := c.variable(n.Var)
		if n.Unsure || n.Var.Scope >= tree.Global && (c.declaring || c.Register(r) == machine.Unset) {
			fault := syntax.Errorf(n.Pos, "%s has not been given a value yet.", n.Var.Name).Try("Give it one before this line, whichever way the game goes. None will do.")
			c.emit(n.Pos, machine.Instruction{Op: machine.NeedSet, B: r, X: index(c, &c.Messages, fault)})
		}
		return r, true
	}
	return c.folded(n)
}

// operands returns a register for each node. One that a later node might change is copied.
func (c *compiler) operands(nodes []*tree.Node) []register {
	changing := len(nodes) - 1
	for changing >= 0 && nodes[changing].Effects&tree.Changes == 0 {
		changing--
	}
	registers := make([]register, len(nodes))
	for i, n := range nodes {
		if registers[i] = c.value(n); i < changing && n.Kind == tree.Get && !c.steady(registers[i], nodes[i+1:]) {
			r := c.temporary(n.Type)
			c.copy(n.Pos, r, registers[i])
			registers[i] = r
		}
	}
	return registers
}

// steady reports whether a register surely keeps its value while some nodes run.
func (c *compiler) steady(r register, nodes []*tree.Node) bool {
	const longestLook = 200
	use, steady, size := c.registers[r], true, 0
	for _, n := range nodes {
		if size += n.Size; size > longestLook || use.global && n.Effects&tree.Acts != 0 {
			return use.constant
		}
		n.Walk(func(n *tree.Node) {
			if other, made := c.variables[n.Var]; made && n.Kind != tree.Get && other == r {
				steady = false
			}
		})
	}
	return steady
}

func (c *compiler) compute(n *tree.Node, to register) {
	defer c.closeAt(len(c.open))
	if to != nowhere && c.recallable(n) {
		c.recall(n, to)
		return
	}
	switch n.Kind {
	case tree.Do:
		c.operation(n, to)
	case tree.Compare, tree.Truth, tree.Not, tree.Some:
		c.truth(n, to)
	case tree.And, tree.Or:
		c.logical(n, to)
	case tree.If:
		c.choice(n.Args[0], to, n.Args[1], n.Args[2])
	case tree.Block:
		c.block(n, func(last *tree.Node) { c.into(last, to) })
	case tree.Call:
		c.call(n, to)
	case tree.Filter:
		c.filter(n, c.somewhere(n, to))
	case tree.Ask:
		c.ask(n, c.somewhere(n, to))
	default:
		if c.statement(n); to != nowhere {
			c.copy(n.Pos, to, c.constant(machine.None))
		}
	}
}

func (c *compiler) somewhere(n *tree.Node, to register) register {
	if to == nowhere {
		return c.temporary(n.Type)
	}
	return to
}

func (c *compiler) operation(n *tree.Node, to register) {
	// list(x) adds nothing to x, to fail for None, which a place's cards never are.
	if n.Op == machine.Concat && isEmpty(n.Args[1]) && n.Args[1].Value == 0 && n.Args[0].Kind == tree.Do && n.Args[0].Op == machine.Cards {
		c.into(n.Args[0], to)
		return
	}
	if !c.plain && n.Op == machine.Options && endsInGroups(n.Args[0]) {
		c.groupOptions(n, n.Args[0], to)
		return
	}
	in, args := machine.Instruction{Op: n.Op, X: uint16(n.Value)}, c.operands(n.Args)
	switch {
	case n.Op == machine.Make:
		in.X, args = index(c, &c.Operands, args), nil
	case n.Of != nil:
		in.X = index(c, &c.Types, n.Of...)
	case n.Message != nil:
		in.X = index(c, &c.Messages, n.Message)
	}
	args = append(args, 0, 0, 0)
	in.B, in.C, in.D = args[0], args[1], args[2]
	if n.OwnEffects()&tree.Acts == 0 {
		in.A = c.somewhere(n, to)
	}
	if c.emit(n.Pos, in); in.A != to && to != nowhere {
		c.copy(n.Pos, to, c.constant(machine.None))
	}
}

// truth gives True or False, with no jump where one instruction will do.
func (c *compiler) truth(n *tree.Node, to register) {
	switch {
	case to == nowhere:
	case n.Kind == tree.Compare && n.Op == machine.JumpEqual:
		args := c.operands(n.Args)
		c.emit(n.Pos, machine.Instruction{Op: machine.IsEqual, A: to, B: args[0], C: args[1]})
		return
	case n.Kind == tree.Not && n.Args[0].Kind == tree.Truth:
		if x := n.Args[0].Args[0]; x.Kind == tree.Get && x.Type.Kind != types.Card && x.Type.Kind != types.Place {
			c.emit(n.Pos, machine.Instruction{Op: machine.IsZero, A: to, B: c.value(x)})
			return
		}
	}
	c.choice(n, to, &tree.Node{Pos: n.Pos, Value: 1}, &tree.Node{Pos: n.Pos, Value: 0})
}

// choice gives one of two nodes' values, by a condition.
func (c *compiler) choice(condition *tree.Node, to register, then, otherwise *tree.Node) {
	if r, folded := c.folded(condition); folded && condition.Type.Kind == types.Bool {
		if c.Register(r) != 1 {
			then = otherwise
		}
		c.into(then, to)
		return
	}
	var skip, end label
	c.branch(condition, false, &skip)
	c.into(then, to)
	if to != nowhere || !isEmpty(otherwise) {
		c.goTo(condition.Pos, &end)
	}
	c.land(skip)
	c.into(otherwise, to)
	c.land(end)
}

func isEmpty(n *tree.Node) bool {
	return n.Kind == tree.Const || n.Kind == tree.Block && !n.Statement && len(n.Args) == 1 && isEmpty(n.Args[0])
}

func (c *compiler) logical(n *tree.Node, to register) {
	var end label
	first, decides := to, n.Kind == tree.Or
	if c.isScratch(to) {
		c.into(n.Args[0], to)
	} else {
		first = c.value(n.Args[0])
	}
	if to == nowhere || first == to {
		c.test(n.Pos, first, n.Args[0].Type, decides, &end)
	} else {
		var second label
		c.test(n.Pos, first, n.Args[0].Type, !decides, &second)
		c.copy(n.Pos, to, first)
		c.goTo(n.Pos, &end)
		c.land(second)
	}
	c.into(n.Args[1], to)
	c.land(end)
}

// block leaves the last step to its caller.
func (c *compiler) block(n *tree.Node, finish func(last *tree.Node)) {
	defer c.closeAt(len(c.open))
	if n.Statement && c.setup.Trace && !c.declaring {
		c.emit(n.Pos, machine.Instruction{Op: machine.Visit})
	}
	for _, v := range n.Vars {
		c.open = append(c.open, c.variable(v))
	}
	steps := n.Args
	for ; len(steps) > 1; steps = steps[1:] {
		// A temporary that only repeats a variable needs no register of its own.
		if step := steps[0]; !c.plain && step.Kind == tree.Set && !step.Var.Changed && step.Args[0].Kind == tree.Get &&
			slices.Contains(n.Vars, step.Var) && c.steady(c.variable(step.Args[0].Var), steps[1:]) {
			defer c.alias(step.Var, c.value(step.Args[0]))()
		} else {
			c.run(step)
		}
	}
	finish(steps[0])
}

func (c *compiler) ask(n *tree.Node, to register) {
	args, choice := c.operands(n.Args), *n.Choice
	choice.Prompt, choice.Offers = args[1], slices.Clone(choice.Offers)
	for i := range choice.Offers {
		choice.Offers[i].Register = args[2+i]
	}
	c.open = append(c.open, args...)
	c.keepOpen()
	in := machine.Instruction{Op: machine.Choose, A: to, B: args[0], C: args[2], X: index(c, &c.Choices, choice)}
	if choice.All {
		in.Op = machine.ChooseAll
	}
	c.emit(n.Pos, in)
}
