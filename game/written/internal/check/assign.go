package check

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

func (c *checker) assignment(s *syntax.Assign) *tree.Node {
	var held temporaries
	if s.Op != "" {
		at := c.path(s.Targets[0], &held)
		value := c.arithmetic(s.Pos, s.Op, c.expression(at), c.value(s.Value))
		return held.then(c.assign(at, value))
	}
	// A swap such as "a, b = b, a" makes no tuple.
	if from, ok := s.Value.(*syntax.Tuple); ok && len(s.Targets) == 1 && len(from.Items) > 0 && len(targetParts(s.Targets[0])) == len(from.Items) {
		var values, steps []*tree.Node
		for _, item := range from.Items {
			values = append(values, held.hold(c.value(item)))
		}
		for i, target := range targetParts(s.Targets[0]) {
			steps = append(steps, c.assign(target, values[i]))
		}
		return held.then(steps...)
	}
	value := c.value(s.Value)
	if len(s.Targets) == 1 {
		return c.assign(s.Targets[0], value)
	}
	value = held.hold(value)
	var steps []*tree.Node
	for _, target := range s.Targets {
		steps = append(steps, c.assign(target, value))
	}
	return held.then(steps...)
}

// path returns a target such as a[i][j] with its indexes worked out, so that it can be both read and set.
func (c *checker) path(target syntax.Expr, held *temporaries) syntax.Expr {
	index, ok := target.(*syntax.Index)
	if !ok {
		return target
	}
	return &syntax.Index{Pos: index.Pos, X: c.path(index.X, held), Key: checked{held.hold(c.value(index.Key))}}
}

func (c *checker) assign(target syntax.Expr, value *tree.Node) *tree.Node {
	c.spend(1, target.At())
	switch target := target.(type) {
	case *syntax.Name:
		return c.assignName(target, value)
	case *syntax.Index:
		var held temporaries
		value = held.hold(value)
		return held.then(c.assignItem(c.path(target, &held), value))
	case *syntax.Tuple, *syntax.List:
		return c.unpack(target, value, c.assign)
	case *syntax.Attribute:
		panic(syntax.Errorf(target.Pos, ".%s cannot be given a value: cards, players and places keep their attributes.", target.Name).
			Try(`Keep it in a marker, such as %s = marker(0, each="player") at the top, and write %s[p] = … here.`, target.Name, target.Name))
	case *syntax.Binary:
		if target.Op == "-" {
			panic(syntax.Errorf(target.Pos, "A name cannot have a hyphen in it, since that takes one thing from another.").Try("Write _ in its place."))
		}
	case *syntax.Slice:
		panic(syntax.Errorf(target.Pos, "A slice cannot be given a value.").Try("Build the whole list again, with +."))
	}
	panic(syntax.Errorf(target.At(), "Only a name can be given a value with =.").Try("Put the name on the left. To compare, write ==."))
}

func (c *checker) assignName(name *syntax.Name, value *tree.Node) *tree.Node {
	v := c.variable(name.Name)
	switch {
	case v == nil:
		panic(c.unknown(name, false))
	case v.Scope == tree.Temporary || v.Scope == tree.Local && c.calls[len(c.calls)-1] != c.in:
		panic(syntax.Errorf(name.Pos, "%s cannot be changed from here.", name.Name).Try(`Use a loop with "for" on a line of its own.`))
	case v.Declared:
		panic(changedPlace(name.Pos))
	case v.Scope == tree.Global && (len(c.calls) > 0 || c.globals[name.Name] != v):
		panic(syntax.Errorf(name.Pos, "%s cannot change in play.", name.Name).
			Try("Work on a copy, as in mine = %s, or declare it at the top with marker(…).", name.Name))
	}
	if v.Scope == tree.Global {
		c.optionOf[v] = c.optionOf[value.Var]
	}
	value = c.store(v, value)
	v.Changed = true
	c.in.assigned(v)
	return set(v, value)
}

func changedPlace(at syntax.Pos) *syntax.Error {
	return syntax.Errorf(at, "The cards of a place cannot be set like this: cards are only ever moved.").Try("Write move(WHAT, FROM, TO).")
}

// assignItem takes a target from path. Lists are values, so it makes the changed list, and assigns that.
func (c *checker) assignItem(target syntax.Expr, value *tree.Node) *tree.Node {
	index, ok := target.(*syntax.Index)
	if !ok {
		if _, isName := target.(*syntax.Name); !isName {
			panic(syntax.Errorf(target.At(), "This would change a copy, which is then thrown away.").Try("Give the list a name first, and change that."))
		}
		return c.assign(target, value)
	}
	at, whole, key := index.Pos, c.value(index.X), index.Key.(checked).Node
	if isDeclared(whole) || whole.Type.Kind == types.Place {
		panic(changedPlace(at))
	}
	var wider *types.Type
	switch whole.Type.Kind {
	case types.Unknown:
		return c.failAsNone(at, "a list or dict", whole)
	case types.Dict:
		wider = types.DictOf(key.Type, value.Type)
	case types.Family:
		wider = types.FamilyOf(whole.Type.Key, value.Type)
	default:
		whole, wider = c.sequence(checked{whole}, "[…] ="), types.ListOf(value.Type)
	}
	t := types.Join(whole.Type, wider)
	if t == nil {
		panic(syntax.Errorf(at, "This is %s, so %s cannot go in it here.", whole.Type, value.Type).Try("All its items, and all its keys, must be of one sort."))
	}
	whole, value = convert(whole, t), convert(value, t.Item)
	switch t.Kind {
	case types.Dict:
		return c.assignItem(index.X, doOn(at, machine.Store, t.Key, t, whole, convert(key, t.Key), value))
	case types.Family:
		return c.assignItem(index.X, do(at, machine.PutMember, t, whole, c.member(whole, key), value))
	}
	return c.assignItem(index.X, do(at, machine.Put, t, whole, c.listIndex(key), value))
}

// unpack gives each part of a value to its part of the target.
func (c *checker) unpack(target syntax.Expr, value *tree.Node, assign func(syntax.Expr, *tree.Node) *tree.Node) *tree.Node {
	at, parts := target.At(), targetParts(target)
	if t := value.Type; t.Kind == types.Tuple && len(t.Parts) != len(parts) || t.Kind != types.Tuple && t.Kind != types.Dict && t.AsList() == nil || len(parts) > maxType {
		panic(syntax.Errorf(at, "There are %d names here, but the value is %s.", len(parts), t).Try("Give as many names as there are values."))
	}
	if c.spend(len(parts), at); value.Type.Kind != types.Tuple {
		value = c.sequence(checked{value}, "Unpacking")
		value = doWith(at, machine.NeedLength, len(parts), value.Type, value)
	}
	var held temporaries
	value = held.hold(value)
	var steps []*tree.Node
	for i, part := range parts {
		steps = append(steps, assign(part, do(at, machine.Item, value.Type.At(i), value, number(at, int64(i)))))
	}
	return held.then(append(steps, none(at))...)
}
