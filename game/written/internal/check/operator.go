package check

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

func (c *checker) unary(e *syntax.Unary) *tree.Node {
	if e.Op == "not" {
		return not(c.condition(e.X))
	}
	return do(e.Pos, arithmeticOps[e.Op], types.NumberType, number(e.Pos, 0), c.number(e.X, "What follows "+e.Op))
}

var logicalKinds = map[string]tree.Kind{"and": tree.And, "or": tree.Or}

func (c *checker) logical(e *syntax.Binary) *tree.Node {
	c.checkAlternatives(e)
	x, y := c.value(e.X), c.value(e.Y)
	t := types.Join(x.Type, y.Type)
	switch {
	case t == nil:
		return node(logicalKinds[e.Op], e.Pos, types.BoolType, truth(x), truth(y))
	case !c.sure && (x.Type.Holds(types.Unknown) || y.Type.Holds(types.Unknown)):
		// Whether the two differ is not yet known, and a wrong guess could not be taken back.
		return node(logicalKinds[e.Op], e.Pos, types.UnknownType, x, y)
	}
	return node(logicalKinds[e.Op], e.Pos, t, convert(x, t), convert(y, t))
}

// checkAlternatives warns of: c.suit == "hearts" or "spades".
func (c *checker) checkAlternatives(e *syntax.Binary) {
	comparison, compares := e.X.(*syntax.Comparison)
	_, isWord := e.Y.(*syntax.Word)
	n, isNumber := e.Y.(*syntax.Number)
	if compares && e.Op == "or" && comparison.Ops[0] == "==" && (isWord || isNumber && n.Value > 1) {
		c.warn(syntax.Errorf(e.Y.At(), `This stands alone after "or", and so is always true.`).Try("To allow several values, write x in [a, b]."))
	}
}

var arithmeticOps = map[string]machine.Op{"+": machine.Add, "-": machine.Subtract, "*": machine.Multiply, "//": machine.Divide, "%": machine.Remainder}

func (c *checker) arithmetic(at syntax.Pos, op string, x, y *tree.Node) *tree.Node {
	a, b := x.Type, y.Type
	switch {
	case a.Kind == types.Unknown || b.Kind == types.Unknown:
		return c.failAsNone(at, "a number", x, y)
	case a.IsNumber() && b.IsNumber():
		return do(at, arithmeticOps[op], types.NumberType, x, y)
	case op == "+" && a.Kind == types.Tuple && b.Kind == types.Tuple && (a.AsList() == nil || b.AsList() == nil || types.Join(a.AsList(), b.AsList()) == nil):
		return do(at, machine.Concat, types.TupleOf(slices.Concat(a.Parts, b.Parts)...), x, y)
	case op == "+" && a.AsList() != nil && b.AsList() != nil:
		if t := types.Join(a.AsList(), b.AsList()); t != nil {
			return do(at, machine.Concat, t, convert(x, t), convert(y, t))
		}
	case op == "*" && a.AsList() != nil && b.IsNumber():
		return do(at, machine.Repeat, a.AsList(), convert(x, a.AsList()), y)
	case op == "*" && a.IsNumber() && b.AsList() != nil:
		var held temporaries
		times := held.hold(x)
		return held.then(do(at, machine.Repeat, b.AsList(), convert(y, b.AsList()), times))
	}
	panic(syntax.Errorf(at, "%s cannot stand between %s and %s.", op, a, b).Try("%s", arithmeticMend(op, a, b)))
}
