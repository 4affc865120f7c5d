package check

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// expression reads anything, a function too.
func (c *checker) expression(e syntax.Expr) *tree.Node {
	n := c.unmeasured(e)
	if n.Type.Size > maxType {
		panic(tooNested(e.At()))
	}
	c.spend(1+n.Type.Size/8, e.At())
	return n
}

func (c *checker) unmeasured(e syntax.Expr) *tree.Node {
	switch e := e.(type) {
	case checked:
		return e.Node
	case *syntax.Name:
		return c.name(e)
	case *syntax.Number:
		if e.Value < machine.LeastNumber {
			panic(syntax.Errorf(e.Pos, "This number is too large."))
		}
		return number(e.Pos, e.Value)
	case *syntax.Bool:
		return boolean(e.Pos, e.Value)
	case *syntax.None:
		return none(e.Pos)
	case *syntax.Word:
		return c.word(e.Pos, e.Value)
	case *syntax.Format:
		return c.format(e)
	case *syntax.List:
		return c.list(e.Pos, c.values(e.Items))
	case *syntax.Tuple:
		if len(e.Items) <= longestTuple {
			return tuple(e.Pos, c.values(e.Items)...)
		}
		return c.list(e.Pos, c.values(e.Items))
	case *syntax.Dict:
		return c.dict(e)
	case *syntax.Comprehension:
		return c.comprehension(e)
	case *syntax.Unary:
		return c.unary(e)
	case *syntax.Binary:
		if e.Op == "and" || e.Op == "or" {
			return c.logical(e)
		}
		return c.arithmetic(e.Pos, e.Op, c.value(e.X), c.value(e.Y))
	case *syntax.Comparison:
		return c.comparison(e)
	case *syntax.Conditional:
		return c.conditional(e)
	case *syntax.Attribute:
		return c.attribute(e)
	case *syntax.Index:
		return c.index(e)
	case *syntax.Slice:
		return c.slice(e)
	case *syntax.Call:
		return c.call(e)
	}
	return c.lambda(e.(*syntax.Lambda))
}

// longestTuple is the most parts that keep types of their own. A longer tuple is a list.
const longestTuple = 24

// value reads anything but a function.
func (c *checker) value(e syntax.Expr) *tree.Node {
	n := c.expression(e)
	if n.Type.Kind != types.Func {
		return n
	}
	if name, ok := e.(*syntax.Name); ok {
		panic(syntax.Errorf(name.Pos, "%s is a function, and gives a value only when it is called.", name.Name).Try("Add its brackets: %s(…).", name.Name))
	}
	panic(syntax.Errorf(e.At(), "A lambda can only be an argument, as in key=lambda c: c.rank.").Try(`To give a function a name, write "def".`))
}

func (c *checker) values(list []syntax.Expr) []*tree.Node {
	nodes := make([]*tree.Node, len(list))
	for i, e := range list {
		nodes[i] = c.value(e)
	}
	return nodes
}

// want reads a value that must be of a type. what names it in the message.
func (c *checker) want(e syntax.Expr, t *types.Type, what string) *tree.Node {
	n := c.value(e)
	if t.Kind == types.List && n.Type.Kind == types.Place {
		n = cardsOf(n)
	}
	if types.Join(t, n.Type) != t {
		panic(syntax.Errorf(e.At(), "%s must be %s, but this is %s.", what, t, n.Type).Try("%s", mismatchMend(t, n.Type)))
	}
	return convert(n, t)
}

func (c *checker) number(e syntax.Expr, what string) *tree.Node {
	return c.want(e, types.NumberType, what)
}

// cardsOf lists a place's cards, and fails for None.
func cardsOf(place *tree.Node) *tree.Node { return do(place.Pos, machine.Cards, types.Cards, place) }

// sequence reads whatever can be gone through item by item, as a list.
func (c *checker) sequence(e syntax.Expr, what string) *tree.Node {
	n := c.value(e)
	switch t := n.Type.AsList(); {
	case n.Type.Kind == types.Place:
		return cardsOf(n)
	case n.Type.Kind == types.Dict:
		return do(n.Pos, machine.Column, types.ListOf(n.Type.Key), n)
	case t != nil:
		return convert(n, t)
	}
	err := syntax.Errorf(e.At(), "%s needs a list, but this is %s.", what, n.Type)
	switch n.Type.Kind {
	case types.Number:
		panic(err.Try("To count up to a number, write range(…) round it."))
	case types.Family:
		panic(err.Try("Say whose, by adding [p] after it, or go through the players: for p in players."))
	case types.Tuple:
		panic(err.Try("The items of a list must be of one sort."))
	}
	panic(err.Try("%s", mismatchMend(types.ListOf(n.Type), n.Type)))
}

// condition reads a value for its truth alone, so its parts need not be of one type.
func (c *checker) condition(e syntax.Expr) *tree.Node {
	switch e := e.(type) {
	case *syntax.Binary:
		if kind, ok := logicalKinds[e.Op]; ok {
			c.checkAlternatives(e)
			return node(kind, e.Pos, types.BoolType, c.condition(e.X), c.condition(e.Y))
		}
	case *syntax.Conditional:
		return node(tree.If, e.Pos, types.BoolType, c.condition(e.If), c.condition(e.Then), c.condition(e.Else))
	}
	n := c.value(e)
	if n.Type.Kind == types.Family {
		panic(syntax.Errorf(e.At(), "This is %s, which is neither true nor false.", n.Type).Try("%s", mismatchMend(types.BoolType, n.Type)))
	}
	return truth(n)
}

func (c *checker) word(at syntax.Pos, word string) *tree.Node {
	// Such a word can be an option, and so be written thousands of times in one list of moves.
	const longest = 40
	if c.spend(len(word)/50, at); len(word) > longest && machine.IsPlain(word) {
		panic(syntax.Errorf(at, "A single word may be at most %d letters long.", longest))
	}
	n, room := c.game.Words.Add(word)
	if !room {
		panic(syntax.Errorf(at, "A game may have at most %d different words.", game.MaxArg))
	}
	return constant(at, types.WordType, n)
}

func (c *checker) format(f *syntax.Format) *tree.Node {
	const most = 32
	if len(f.Values) > most {
		panic(syntax.Errorf(f.Pos, "A text may hold at most %d values.", most).Try("Say it in several lines."))
	}
	template, values := machine.Template{Parts: f.Parts}, c.values(f.Values)
	for _, value := range values {
		template.Types = append(template.Types, value.Type)
	}
	c.game.Templates = append(c.game.Templates, template)
	return do(f.Pos, machine.Make, types.TextType, append([]*tree.Node{number(f.Pos, int64(len(c.game.Templates)-1))}, values...)...)
}

// alike returns the one type that some items share, and converts them to it.
func alike(items []*tree.Node, what string) *types.Type {
	t := types.UnknownType
	for _, item := range items {
		joined := types.Join(t, item.Type)
		if joined == nil {
			panic(syntax.Errorf(item.Pos, "%s must be of one sort, but this is %s, after %s.", what, item.Type, t).
				Try("For a pair of different things, use round brackets: (a, b)."))
		}
		t = joined
	}
	for i, item := range items {
		items[i] = convert(item, t)
	}
	return t
}

func (c *checker) list(at syntax.Pos, items []*tree.Node) *tree.Node {
	t := types.ListOf(alike(items, "The items of a list"))
	if len(items) == 0 {
		return constant(at, t, 0)
	}
	return do(at, machine.Make, t, items...)
}

func (c *checker) dict(d *syntax.Dict) *tree.Node {
	var keys, values []*tree.Node
	for i := range d.Keys {
		keys, values = append(keys, c.value(d.Keys[i])), append(values, c.value(d.Values[i]))
	}
	t := types.DictOf(alike(keys, "The keys of a dict"), alike(values, "The values of a dict"))
	if len(keys) == 0 {
		return constant(d.Pos, t, 0)
	}
	var held temporaries
	dict := held.add(constant(d.Pos, t, 0), t)
	for i, key := range keys {
		held.steps = append(held.steps, set(dict, doOn(key.Pos, machine.Store, t.Key, t, get(d.Pos, dict), key, values[i])))
	}
	return held.then(get(d.Pos, dict))
}

func (c *checker) conditional(e *syntax.Conditional) *tree.Node {
	condition, then, otherwise := c.condition(e.If), c.value(e.Then), c.value(e.Else)
	t := types.Join(then.Type, otherwise.Type)
	if t == nil {
		panic(syntax.Errorf(e.Else.At(), `This is %s, but before the "if" is %s.`, otherwise.Type, then.Type).Try("Make both of one sort, or make one None."))
	}
	return node(tree.If, e.Pos, t, condition, convert(then, t), convert(otherwise, t))
}
