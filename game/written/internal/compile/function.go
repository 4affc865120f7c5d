package compile

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// No function calls itself, so each has registers of its own and there is no stack.
type function struct {
	// spelt is set if it is spelt out at each call. size counts the calls that are spelt out in it.
	spelt bool
	size  int
	// formula is its body as one expression, if it can be put so.
	formula *tree.Node
	// These are of a function that is not spelt out.
	entry, length uint16
	back, result  register
}

// prepare compiles the functions that a node calls, so that any part of it can be run at once.
func (c *compiler) prepare(n *tree.Node) (size int) {
	n.Walk(func(n *tree.Node) {
		if size++; n.Kind != tree.Call {
			return
		}
		if f := c.function(n.Func); f.spelt {
			size = min(size+f.size, maxNodes)
		}
	})
	return size
}

func (c *compiler) function(fn *tree.Func) *function {
	if f := c.functions[fn]; f != nil {
		return f
	}
	f := &function{size: c.prepare(fn.Body)}
	c.functions[fn] = f
	// A lambda may use its writer's variables, whose registers are known only at the call.
	takesFunc := slices.ContainsFunc(fn.Locals, func(v *tree.Var) bool { return v.Type.Kind == types.Func })
	if f.spelt = takesFunc || !c.plain && f.size <= c.spellOut; !c.plain && len(fn.Locals) == fn.Params {
		f.formula = formula(fn.Body.Args)
	}
	if f.spelt {
		return f
	}
	defer c.closeAt(len(c.open))
	f.entry, f.back, f.result = c.here(), c.temporary(types.NumberType), c.newRegister(fn.Result.Type, 0)
	c.body(fn, f.result)
	c.emit(fn.Pos, machine.Instruction{Op: machine.Return, B: f.back})
	f.length = c.here() - f.entry
	return f
}

// formula returns lines that only test and return as one expression, or nil.
func formula(lines []*tree.Node) *tree.Node {
	lines = slices.DeleteFunc(slices.Clone(lines), isEmpty)
	if len(lines) == 0 || len(lines) > 20 {
		return nil
	}
	switch line := lines[0].Args[0]; line.Kind {
	case tree.Const:
		return formula(lines[1:])
	case tree.Return:
		return line.Args[0]
	case tree.If:
		if !isStatementIf(line) {
			return nil
		}
		if then := formula(line.Args[1].Args); then != nil {
			if otherwise := formula(slices.Concat(line.Args[2].Args, lines[1:])); otherwise != nil {
				return (&tree.Node{Kind: tree.If, Pos: line.Pos, Type: then.Type, Args: []*tree.Node{line.Args[0], then, otherwise}}).Done()
			}
		}
	}
	return nil
}

// isStatementIf tells an "if" with lines under it from A if CONDITION else B.
func isStatementIf(n *tree.Node) bool {
	return n.Args[1].Kind == tree.Block && n.Args[1].Args[0].Statement
}

func (c *compiler) body(fn *tree.Func, result register) {
	defer c.closeAt(len(c.open))
	for i, v := range fn.Locals {
		if c.open = append(c.open, c.variable(v)); v.Unsure && i >= fn.Params {
			c.copy(fn.Pos, c.variable(v), c.constant(machine.Unset))
		}
	}
	if formula := c.functions[fn].formula; formula != nil {
		c.into(formula, result)
		return
	}
	var returns label
	outer := c.frame
	c.frame = frame{result: result, returns: &returns}
	c.into(fn.Body, result)
	c.frame = outer
	c.land(returns)
}

func (c *compiler) call(n *tree.Node, to register) {
	f := c.functions[n.Func]
	if f.spelt {
		c.enter(n, func() { c.body(n.Func, to) })
		return
	}
	for i, arg := range c.operands(n.Args) {
		c.copy(n.Pos, c.variable(n.Vars[i]), arg)
	}
	if n.Func.Effects()&tree.Chooses != 0 {
		c.keepOpen()
	}
	c.emit(n.Pos, machine.Instruction{Op: machine.Call, A: f.back, B: c.constant(int64(f.length)), X: f.entry})
	if to != nowhere {
		c.copy(n.Pos, to, f.result)
	}
}

// enter gives a call's arguments to the parameters, for a function that is spelt out.
func (c *compiler) enter(n *tree.Node, compileBody func()) {
	defer c.closeAt(len(c.open))
	for i, arg := range c.operands(n.Args) {
		param, use := n.Vars[i], c.registers[arg]
		if !param.Changed && (!use.global || use.constant || n.Func.Effects()&tree.Acts == 0) {
			defer c.alias(param, arg)()
		} else {
			c.copy(n.Pos, c.variable(param), arg)
		}
		c.open = append(c.open, c.variable(param))
	}
	compileBody()
}

func (c *compiler) compileStanding(fn *tree.Func) {
	player := c.newRegister(types.PlayerType, 0)
	arg := c.standIn(&tree.Node{Pos: fn.Pos, Type: types.PlayerType}, player)
	call := (&tree.Node{Kind: tree.Call, Pos: fn.Pos, Type: types.NumberType, Func: fn, Vars: fn.Locals[:1], Args: []*tree.Node{arg}}).Done()
	c.prepare(call)
	hint := &machine.Routine{Entry: c.here(), In: player, Out: c.newRegister(types.NumberType, 0)}
	c.into(call, hint.Out)
	c.emit(fn.Pos, machine.Instruction{Op: machine.Halt})
	c.Program.Standing = hint
}

// standIn returns a node for a value that is already in a register.
func (c *compiler) standIn(n *tree.Node, r register) *tree.Node {
	v := &tree.Var{Scope: tree.Temporary, Type: n.Type}
	c.variables[v] = r
	return (&tree.Node{Kind: tree.Get, Pos: n.Pos, Type: n.Type, Var: v}).Done()
}
