package check

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

type builtin func(*checker, *syntax.Call) *tree.Node

var builtins map[string]builtin

func init() {
	builtins = map[string]builtin{
		"len": (*checker).length, "range": (*checker).numbers, "sum": (*checker).sum, "abs": (*checker).abs,
		"min": extreme("min", "<"), "max": extreme("max", ">"), "any": (*checker).any, "all": (*checker).all,
		"sorted": (*checker).sorted, "reversed": (*checker).reversed, "enumerate": (*checker).enumerate,
		"zip": (*checker).zip, "list": (*checker).listOf,

		"around": (*checker).around, "highest": best("highest", 1), "lowest": best("lowest", -1),
		"groups": (*checker).groups, "sets": (*checker).sets, "runs": (*checker).runs,

		"move": (*checker).move, "move_all": (*checker).moveAll, "deal": (*checker).deal, "shuffle": (*checker).shuffle,
		"show": (*checker).show, "say": (*checker).say, "finish": (*checker).finish, "measure": (*checker).measure,
		"choose": (*checker).choose, "offer": (*checker).offer, "choose_all": (*checker).chooseAll,

		"option": (*checker).option, "pile": misplaced("pile"), "fan": misplaced("fan"), "grid": misplaced("grid"),
		"marker": misplaced("marker"), "game": misplaced("game"),
	}
}

// Builtins lists the functions that every game has.
func Builtins() []string { return sortedKeys(builtins) }

func misplaced(name string) builtin {
	return func(_ *checker, call *syntax.Call) *tree.Node {
		if name == "game" {
			panic(syntax.Errorf(call.Pos, "game(…) stands once, on the first line.").Try("Take this one out."))
		}
		panic(syntax.Errorf(call.Pos, "A %s is declared on a line of its own, at the top of the game.", name).
			Try("Write NAME = %s(…) above play(), starting at the very left. For several places, give it count= or each=.", name))
	}
}

// builtin also knows the functions of the game's deck.
func (c *checker) builtin(name string) builtin {
	d := c.game.Deck
	if table := d.Relations[name]; table != nil {
		return func(c *checker, call *syntax.Call) *tree.Node {
			if !slices.Contains(c.game.Relations, table) {
				c.game.Relations = append(c.game.Relations, table)
			}
			args, what := bind(call, name+"(A, B)"), "Each value of "+name
			return doWith(call.Pos, machine.Related, slices.Index(c.game.Relations, table), types.BoolType,
				c.want(args["A"], types.CardType, what), c.want(args["B"], types.CardType, what))
		}
	}
	if d.Groups[name] != nil {
		return func(c *checker, call *syntax.Call) *tree.Node {
			names := sortedKeys(d.Groups)
			for _, other := range names[len(c.game.Groups):] {
				c.game.Groups = append(c.game.Groups, d.Groups[other])
			}
			cards := c.want(bind(call, name+"(CARDS)")["CARDS"], types.Cards, "The value of "+name)
			return doWith(call.Pos, machine.IsGroup, slices.Index(names, name), types.BoolType, cards)
		}
	}
	return builtins[name]
}

func (c *checker) length(call *syntax.Call) *tree.Node {
	x := c.value(bind(call, "len(LIST)")["LIST"])
	if x.Type.Kind == types.Place {
		return do(call.Pos, machine.Count, types.NumberType, x)
	}
	if x.Type.Kind != types.Tuple {
		x = c.sequence(checked{x}, "len")
	}
	return do(call.Pos, machine.Length, types.NumberType, x)
}

func (c *checker) numbers(call *syntax.Call) *tree.Node {
	bind(call, "range(FROM, TO?, STEP?)")
	bounds := []*tree.Node{number(call.Pos, 0), nil, number(call.Pos, 1)}
	for i, arg := range call.Args {
		bounds[max(i, 2-len(call.Args))] = c.number(arg, "Each value of range")
	}
	return do(call.Pos, machine.Range, types.Numbers, bounds...)
}

func (c *checker) abs(call *syntax.Call) *tree.Node {
	return do(call.Pos, machine.Abs, types.NumberType, c.number(bind(call, "abs(NUMBER)")["NUMBER"], "The value of abs"))
}

func (c *checker) sum(call *syntax.Call) *tree.Node {
	args := bind(call, "sum(LIST, START?, start=?)")
	w, start := c.items(args["LIST"], "sum"), number(call.Pos, 0)
	if e := byNameToo(args, "START", "start"); e != nil {
		start = c.value(e)
	}
	if w.item.Type.Kind == types.Card {
		panic(syntax.Errorf(args["LIST"].At(), "sum adds numbers, but these are cards.").Try("Say what each is worth, as in sum(c.rank for c in hand[p])."))
	}
	t := types.Join(start.Type, c.arithmetic(call.Pos, "+", start, w.item).Type)
	if t == nil {
		panic(syntax.Errorf(call.Pos, "sum adds numbers, or lists of one sort."))
	}
	var held temporaries
	total := held.add(convert(start, t), t)
	return held.then(w.each(set(total, c.arithmetic(call.Pos, "+", get(call.Pos, total), w.item))), get(call.Pos, total))
}

func (c *checker) any(call *syntax.Call) *tree.Node {
	w := c.tests(bind(call, "any(LIST)")["LIST"], "any")
	return w.some(truth(w.item))
}

func (c *checker) all(call *syntax.Call) *tree.Node {
	w := c.tests(bind(call, "all(LIST)")["LIST"], "all")
	return not(w.some(not(truth(w.item))))
}

// tests is items for values that matter only as conditions.
func (c *checker) tests(e syntax.Expr, what string) walk {
	if generator, ok := e.(*syntax.Comprehension); ok && generator.Lazy {
		tested := *generator
		tested.Value = &syntax.Unary{Pos: e.At(), Op: "not", X: &syntax.Unary{Pos: e.At(), Op: "not", X: generator.Value}}
		e = &tested
	}
	return c.items(e, what)
}

// mapped lists what a function gives for each item of a list.
func mapped(list *tree.Node, function func(*tree.Node) *tree.Node) *tree.Node {
	w := over(list)
	return w.collect(list.Pos, function(w.item))
}

func (c *checker) reversed(call *syntax.Call) *tree.Node {
	list := c.sequence(bind(call, "reversed(LIST)")["LIST"], "reversed")
	return do(call.Pos, machine.Reverse, list.Type, list)
}

func (c *checker) enumerate(call *syntax.Call) *tree.Node {
	args, at := bind(call, "enumerate(LIST, START?, start=?)"), call.Pos
	var held temporaries
	list, start := held.hold(c.sequence(args["LIST"], "enumerate")), number(at, 0)
	if e := byNameToo(args, "START", "start"); e != nil {
		start = held.hold(c.number(e, "The start"))
	}
	end := do(at, machine.Add, types.NumberType, start, do(at, machine.Length, types.NumberType, list))
	return held.then(zipped(at, do(at, machine.Range, types.Numbers, start, end, number(at, 1)), list))
}

func (c *checker) zip(call *syntax.Call) *tree.Node {
	if len(call.Args) == 0 || len(call.Keywords) > 0 {
		bind(call, "zip(LIST, OTHER)")
	}
	var lists []*tree.Node
	for _, arg := range call.Args {
		lists = append(lists, c.sequence(arg, "zip"))
	}
	return zipped(call.Pos, lists...)
}

func zipped(at syntax.Pos, lists ...*tree.Node) *tree.Node {
	var parts []*types.Type
	for _, list := range lists {
		parts = append(parts, list.Type.Item)
	}
	return do(at, machine.Zip, types.ListOf(types.TupleOf(parts...)), tuple(at, lists...))
}

func (c *checker) listOf(call *syntax.Call) *tree.Node {
	if e := bind(call, "list(ITEMS?)")["ITEMS"]; e != nil {
		list := c.sequence(e, "list")
		return do(call.Pos, machine.Concat, list.Type, list, constant(call.Pos, list.Type, 0))
	}
	return c.list(call.Pos, nil)
}
