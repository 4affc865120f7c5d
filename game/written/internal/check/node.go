package check

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// checked lets a node that is already made stand where text is expected.
type checked struct{ *tree.Node }

func node(kind tree.Kind, at syntax.Pos, t *types.Type, args ...*tree.Node) *tree.Node {
	return (&tree.Node{Kind: kind, Pos: at, Type: t, Args: args}).Done()
}

func constant(at syntax.Pos, t *types.Type, value int64) *tree.Node {
	return (&tree.Node{Kind: tree.Const, Pos: at, Type: t, Value: value}).Done()
}

func none(at syntax.Pos) *tree.Node { return constant(at, types.UnknownType, machine.None) }

func number(at syntax.Pos, n int64) *tree.Node { return constant(at, types.NumberType, n) }

func boolean(at syntax.Pos, b bool) *tree.Node {
	if b {
		return constant(at, types.BoolType, 1)
	}
	return constant(at, types.BoolType, 0)
}

func get(at syntax.Pos, v *tree.Var) *tree.Node {
	return (&tree.Node{Kind: tree.Get, Pos: at, Type: v.Type, Var: v}).Done()
}

func set(v *tree.Var, value *tree.Node) *tree.Node {
	return (&tree.Node{Kind: tree.Set, Pos: value.Pos, Type: types.UnknownType, Var: v, Args: []*tree.Node{value}}).Done()
}

func do(at syntax.Pos, op machine.Op, t *types.Type, args ...*tree.Node) *tree.Node {
	return doWith(at, op, 0, t, args...)
}

// doWith is do for an operation that has a number as its X.
func doWith(at syntax.Pos, op machine.Op, x int, t *types.Type, args ...*tree.Node) *tree.Node {
	return (&tree.Node{Kind: tree.Do, Pos: at, Op: op, Value: int64(x), Type: t, Args: args}).Done()
}

// doOn is do for an operation that must know the type of what it works on.
func doOn(at syntax.Pos, op machine.Op, of, t *types.Type, args ...*tree.Node) *tree.Node {
	return (&tree.Node{Kind: tree.Do, Pos: at, Op: op, Of: []*types.Type{of}, Type: t, Args: args}).Done()
}

func compare(at syntax.Pos, jump machine.Op, a, b *tree.Node) *tree.Node {
	return (&tree.Node{Kind: tree.Compare, Pos: at, Op: jump, Type: types.BoolType, Args: []*tree.Node{a, b}}).Done()
}

func not(x *tree.Node) *tree.Node { return node(tree.Not, x.Pos, types.BoolType, x) }

func truth(x *tree.Node) *tree.Node {
	if x.Kind == tree.Compare || x.Kind == tree.Not || x.Kind == tree.Truth || x.Kind == tree.Some {
		return x
	}
	return node(tree.Truth, x.Pos, types.BoolType, x)
}

func when(condition, then *tree.Node) *tree.Node {
	return node(tree.If, condition.Pos, types.UnknownType, condition, then, none(condition.Pos))
}

func block(at syntax.Pos, vars []*tree.Var, steps ...*tree.Node) *tree.Node {
	if len(steps) == 0 {
		return none(at)
	}
	if len(steps) == 1 && vars == nil {
		return steps[0]
	}
	return (&tree.Node{Kind: tree.Block, Pos: at, Type: steps[len(steps)-1].Type, Vars: vars, Args: steps}).Done()
}

// binding returns a For, Filter or Some.
func binding(kind tree.Kind, t *types.Type, v *tree.Var, args ...*tree.Node) *tree.Node {
	return (&tree.Node{Kind: kind, Pos: args[0].Pos, Type: t, Var: v, Args: args}).Done()
}

func tuple(at syntax.Pos, parts ...*tree.Node) *tree.Node {
	of := make([]*types.Type, len(parts))
	for i, part := range parts {
		of[i] = part.Type
	}
	return do(at, machine.Make, types.TupleOf(of...), parts...)
}

func (c *checker) fail(message *syntax.Error) *tree.Node {
	return (&tree.Node{Kind: tree.Do, Pos: message.Pos, Op: machine.Fail, Message: message, Type: types.UnknownType}).Done()
}

// failAsNone stands for any use of values of which one can only be None.
func (c *checker) failAsNone(at syntax.Pos, needed string, values ...*tree.Node) *tree.Node {
	fault := syntax.Errorf(at, "A value here is None, where %s is needed.", needed).Try(machine.NoneMend)
	return block(at, nil, append(values, c.fail(fault))...)
}

// temporaries gathers values that are worked out once, and used more often.
type temporaries struct {
	vars  []*tree.Var
	steps []*tree.Node
}

// add returns a variable that begins with that value.
func (t *temporaries) add(value *tree.Node, of *types.Type) *tree.Var {
	v := &tree.Var{Scope: tree.Temporary, Type: of, Unchosen: !isChosen(value), Changed: true}
	t.vars, t.steps = append(t.vars, v), append(t.steps, set(v, value))
	return v
}

// hold returns a node that gives the value again, however often it is used.
func (t *temporaries) hold(value *tree.Node) *tree.Node {
	if value.Kind == tree.Const {
		return value
	}
	v := t.add(value, value.Type)
	v.Changed = false
	return get(value.Pos, v)
}

func (t *temporaries) then(steps ...*tree.Node) *tree.Node {
	return block(steps[len(steps)-1].Pos, t.vars, append(t.steps, steps...)...)
}

// convert returns a value as a type that it joins.
func convert(x *tree.Node, to *types.Type) *tree.Node {
	switch {
	case x.Type == to:
		return x
	case !types.Differs(x.Type, to):
		widened := *x
		widened.Type = to
		return &widened
	case x.Type.Kind == types.Place && isDeclared(x):
		return do(x.Pos, machine.Cards, to, x)
	}
	return (&tree.Node{Kind: tree.Do, Pos: x.Pos, Op: machine.Convert, Of: []*types.Type{x.Type, to}, Type: to, Args: []*tree.Node{x}}).Done()
}

// isDeclared reports whether a place is named as it was declared, and so is not None.
func isDeclared(x *tree.Node) bool {
	if x.Kind == tree.Do && (x.Op == machine.Member || x.Op == machine.Item) {
		return isDeclared(x.Args[0])
	}
	return x.Kind == tree.Get && x.Var.Declared
}

// isChosen reports whether a value is plainly what a player chose, or a part of it.
func isChosen(x *tree.Node) bool {
	switch x.Kind {
	case tree.Ask:
		return true
	case tree.Const:
		return x.Value == machine.None
	case tree.Get:
		return !x.Var.Unchosen
	case tree.Call:
		return !x.Func.Result.Unchosen
	case tree.Or, tree.If:
		return isChosen(x.Args[len(x.Args)-2]) && isChosen(x.Args[len(x.Args)-1])
	case tree.Block:
		return isChosen(x.Args[len(x.Args)-1])
	case tree.Do:
		return x.Op == machine.Picked || (x.Op == machine.Item || x.Op == machine.Lookup || x.Op == machine.NeedLength) && isChosen(x.Args[0])
	}
	return false
}
