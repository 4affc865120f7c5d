package check

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A walk is the loops of a comprehension, or a plain list taken item by item.
type walk struct {
	loops []loop
	// item is what the innermost loop gives, and key its key in a dict.
	item, key *tree.Node
}

type loop struct {
	v      *tree.Var
	source *tree.Node
	// unpack gives the parts of v their names.
	unpack temporaries
	// test is nil if every item is wanted.
	test *tree.Node
}

func (c *checker) walk(e *syntax.Comprehension) walk {
	defer func(outer *scope) { c.scope = outer }(c.scope)
	var w walk
	for _, clause := range e.Clauses {
		l := loop{source: c.sequence(clause.Source, `"for"`)}
		l.v = &tree.Var{Scope: tree.Temporary, Type: l.source.Type.Item, Unchosen: true}
		c.scope = &scope{vars: map[string]*tree.Var{}, outer: c.scope}
		c.bindTarget(clause.Target, &l)
		for _, test := range clause.Ifs {
			l.test = both(l.test, c.condition(test))
		}
		w.loops = append(w.loops, l)
	}
	if e.Key != nil {
		w.key = c.value(e.Key)
	}
	w.item = c.value(e.Value)
	return w
}

func both(a, b *tree.Node) *tree.Node {
	if a == nil {
		return b
	}
	return node(tree.And, a.Pos, types.BoolType, a, b)
}

func (c *checker) bindTarget(target syntax.Expr, l *loop) {
	if name, ok := target.(*syntax.Name); ok {
		c.notAMarker(name.Name, name.Pos)
		c.scope.vars[name.Name] = l.v
		return
	}
	var assign func(syntax.Expr, *tree.Node) *tree.Node
	assign = func(target syntax.Expr, value *tree.Node) *tree.Node {
		name, ok := target.(*syntax.Name)
		if !ok && targetParts(target) == nil {
			panic(syntax.Errorf(target.At(), `Only names can stand between "for" and "in".`).Try("Write it like this: for c in hand[p]"))
		}
		if !ok {
			return c.unpack(target, value, assign)
		}
		c.notAMarker(name.Name, name.Pos)
		v := &tree.Var{Scope: tree.Temporary, Type: value.Type, Unchosen: true}
		c.scope.vars[name.Name], l.unpack.vars = v, append(l.unpack.vars, v)
		return set(v, value)
	}
	step := assign(target, get(target.At(), l.v))
	l.unpack.steps = append(l.unpack.steps, step)
}

// items reads the argument of sum, any and their kin. A generator makes no list.
func (c *checker) items(e syntax.Expr, what string) walk {
	if generator, ok := e.(*syntax.Comprehension); ok && generator.Lazy {
		return c.walk(generator)
	}
	return over(c.sequence(e, what))
}

func over(list *tree.Node) walk {
	v := &tree.Var{Scope: tree.Temporary, Type: list.Type.Item, Unchosen: true}
	return walk{loops: []loop{{v: v, source: list}}, item: get(list.Pos, v)}
}

// sieves reports whether a loop's cards can all be tested before anything is done with them.
func (l loop) sieves(body *tree.Node) bool {
	return l.test != nil && l.v.Type.Kind == types.Card && (l.test.Effects|body.Effects)&tree.Changes == 0
}

// each runs a step for every item.
func (w walk) each(step *tree.Node) *tree.Node {
	for i := len(w.loops) - 1; i >= 0; i-- {
		l := w.loops[i]
		if l.sieves(step) {
			l.source = binding(tree.Filter, types.Cards, l.v, l.source, l.test)
		} else if l.test != nil {
			step = when(l.test, step)
		}
		step = binding(tree.For, types.UnknownType, l.v, l.source, l.unpack.then(step), none(step.Pos))
	}
	return step
}

// some tells whether the test is true of any item.
func (w walk) some(test *tree.Node) *tree.Node {
	for i := len(w.loops) - 1; i >= 0; i-- {
		l := w.loops[i]
		test = binding(tree.Some, types.BoolType, l.v, l.source, l.unpack.then(both(l.test, test)))
	}
	return test
}

// collect lists a value for every item.
func (w walk) collect(at syntax.Pos, value *tree.Node) *tree.Node {
	if l := w.loops[0]; len(w.loops) == 1 && value.Kind == tree.Get && value.Var == l.v && l.sieves(value) {
		return binding(tree.Filter, types.Cards, l.v, l.source, l.test)
	}
	var held temporaries
	t := types.ListOf(value.Type)
	list := held.add(constant(at, t, 0), t)
	return held.then(w.each(set(list, do(at, machine.Append, t, get(at, list), value))), get(at, list))
}

func (c *checker) comprehension(e *syntax.Comprehension) *tree.Node {
	w := c.walk(e)
	if w.key == nil {
		return w.collect(e.Pos, w.item)
	}
	var held temporaries
	t := types.DictOf(w.key.Type, w.item.Type)
	dict := held.add(constant(e.Pos, t, 0), t)
	return held.then(w.each(set(dict, doOn(e.Pos, machine.Store, t.Key, t, get(e.Pos, dict), w.key, w.item))), get(e.Pos, dict))
}
