package check

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

var dictMethods = []string{"keys", "values", "items"}

// otherMethods says what to write for Python's methods that the language lacks.
var otherMethods = map[string]string{
	"pop": "Take LIST[-1], and then write LIST = LIST[:-1].", "sort": "Write LIST = sorted(LIST).", "reverse": "Write LIST = reversed(LIST).",
	"extend": "Write LIST += OTHER.", "insert": "Write LIST = LIST[:i] + [ITEM] + LIST[i:].", "clear": "Write LIST = [].", "add": "Write .append(ITEM).",
	"copy": "Lists are copied whenever they are given a name, so leave this out.", "get": "Write DICT[KEY] if KEY in DICT else DEFAULT.",
	"format": `Write f"{p} has {n} points".`, "join": `Put the list into a text: f"{LIST}".`, "contains": "Write ITEM in LIST.",
}

func (c *checker) method(call *syntax.Call, method *syntax.Attribute) *tree.Node {
	var held temporaries
	target := method.X
	if method.Name == "append" || method.Name == "remove" {
		target = c.path(target, &held)
	}
	x := c.value(target)
	switch column := slices.Index(dictMethods, method.Name); {
	case x.Type.Kind == types.Unknown:
		return held.then(c.failAsNone(call.Pos, "a list or dict", append([]*tree.Node{x}, c.values(call.Args)...)...))
	case column >= 0 && x.Type.Kind == types.Dict:
		bind(call, method.Name+"()")
		item := []*types.Type{x.Type.Key, x.Type.Item, types.TupleOf(x.Type.Key, x.Type.Item)}[column]
		return doWith(call.Pos, machine.Column, column, types.ListOf(item), x)
	case x.Type.AsList() == nil:
	case method.Name == "index" || method.Name == "count":
		list, item := c.searchable(c.sequence(checked{x}, "."+method.Name), c.value(bind(call, method.Name+"(ITEM)")["ITEM"]))
		return doOn(call.Pos, map[string]machine.Op{"index": machine.Find, "count": machine.Tally}[method.Name], item.Type, types.NumberType, list, item)
	case x.Type.Kind == types.Place && builtins[method.Name] == nil && method.Name != "top":
		panic(changedPlace(method.Pos))
	case method.Name == "append" || method.Name == "remove":
		item := held.hold(c.value(bind(call, method.Name+"(ITEM)")["ITEM"]))
		return held.then(c.assignItem(target, c.changedList(method, x, item)), none(call.Pos))
	}
	err := syntax.Errorf(method.Pos, "%s has no .%s().", text.Capital(x.Type.String()), method.Name)
	switch {
	case x.Type.Kind == types.Family:
		panic(err.Try("%s", mismatchMend(types.PlaceType, x.Type)))
	case builtins[method.Name] != nil:
		panic(err.Try("Put it first: %s(…).", method.Name))
	case otherMethods[method.Name] != "":
		panic(err.Try("%s", otherMethods[method.Name]))
	case syntax.Catch(func() { c.attribute(method) }) == nil:
		panic(err.Try("Leave out the brackets."))
	}
	panic(err.Try("Lists have append, remove, index and count. Dicts have keys, values and items."))
}

func (c *checker) changedList(method *syntax.Attribute, x, item *tree.Node) *tree.Node {
	list := c.sequence(checked{x}, "."+method.Name)
	if method.Name == "remove" {
		list, item = c.searchable(list, item)
		return doOn(method.Pos, machine.Remove, item.Type, list.Type, list, item)
	}
	t := types.Join(list.Type, types.ListOf(item.Type))
	if t == nil {
		panic(syntax.Errorf(item.Pos, "This is %s, which cannot be added to %s.", item.Type, list.Type).Try("The items of a list must be of one sort. To add several, write +=."))
	}
	return do(method.Pos, machine.Append, t, convert(list, t), convert(item, t.Item))
}
