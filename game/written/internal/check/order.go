package check

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// The functions that put values in order: min, max and sorted.

// sortKey returns what an item is ordered by.
func (c *checker) sortKey(name string, key syntax.Expr, item *tree.Node) *tree.Node {
	if _, isNone := key.(*syntax.None); key != nil && !isNone {
		item = c.keyFunction(key, "key")(item)
	}
	if !item.Type.Ordered() {
		err := syntax.Errorf(item.Pos, "%s goes by numbers, and cannot put %s in order.", name, item.Type)
		if item.Type.Kind == types.Player {
			panic(err.Try("Say what to go by, as in key=lambda p: score[p]."))
		}
		panic(err.Try("Say what to go by, as in key=lambda c: c.rank."))
	}
	return item
}

func extreme(name, beats string) builtin {
	return func(c *checker, call *syntax.Call) *tree.Node {
		at := call.Pos
		if len(call.Args) > 1 {
			call = &syntax.Call{Pos: at, Args: []syntax.Expr{&syntax.List{Pos: at, Items: call.Args}}, Keywords: call.Keywords}
		}
		args := bind(call, name+"(LIST, key=?, default=?)")
		if list, ok := args["LIST"].(*syntax.List); ok && len(list.Items) == 2 && len(call.Keywords) == 0 {
			return c.extremeOfTwo(name, beats, c.values(list.Items))
		}
		if n := c.familyNamed(args["LIST"]); n != "" {
			panic(syntax.Errorf(args["LIST"].At(), "%s needs a list, but %s has a value for each player or team.", name, n).
				Try("For who has the most, write highest(%s). For the number, write %s(%s[p] for p in players).", n, name, n))
		}
		w := c.items(args["LIST"], name)
		otherwise := c.fail(syntax.Errorf(at, "%s is given an empty list here.", name).Try("Say what it gives then, with default=0 or default=None."))
		var held, inner temporaries
		if args["default"] != nil {
			otherwise = held.hold(c.value(args["default"]))
		}
		item := inner.hold(w.item)
		key := inner.hold(c.sortKey(name, args["key"], item))
		t := types.Join(item.Type, otherwise.Type)
		if t == nil {
			panic(syntax.Errorf(otherwise.Pos, "The default is %s, but each item is %s.", otherwise.Type, item.Type).Try("Write default=None."))
		}
		found, best, bestKey := held.add(boolean(at, false), types.BoolType), held.add(none(at), item.Type), held.add(none(at), key.Type)
		better := node(tree.Or, at, types.BoolType, not(truth(get(at, found))), c.less(beats, key, get(at, bestKey)))
		return held.then(
			w.each(inner.then(when(better, block(at, nil, set(found, boolean(at, true)), set(best, item), set(bestKey, key))))),
			node(tree.If, at, t, truth(get(at, found)), convert(get(at, best), t), convert(otherwise, t)),
		)
	}
}

func (c *checker) extremeOfTwo(name, beats string, items []*tree.Node) *tree.Node {
	t := alike(items, "The values of "+name)
	var held temporaries
	a, b := held.hold(items[0]), held.hold(c.sortKey(name, nil, items[1]))
	return held.then(node(tree.If, a.Pos, t, c.less(beats, b, a), b, a))
}

// familyNamed returns the name of a family that stands by itself, or "".
func (c *checker) familyNamed(e syntax.Expr) string {
	if name, ok := e.(*syntax.Name); ok {
		if v := c.variable(name.Name); v != nil && v.Type.Kind == types.Family {
			return name.Name
		}
	}
	return ""
}

func (c *checker) sorted(call *syntax.Call) *tree.Node {
	args := bind(call, "sorted(LIST, key=?, reverse=?)")
	var held temporaries
	list, downwards := held.hold(c.sequence(args["LIST"], "sorted")), boolean(call.Pos, false)
	if args["reverse"] != nil {
		downwards = held.hold(c.condition(args["reverse"]))
	}
	keys := mapped(list, func(item *tree.Node) *tree.Node { return c.sortKey("sorted", args["key"], item) })
	return held.then(doOn(call.Pos, machine.Sort, keys.Type.Item, list.Type, list, keys, downwards))
}
