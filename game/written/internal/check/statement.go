package check

import (
	"math/big"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

func (c *checker) body(at syntax.Pos, body []syntax.Stmt) *tree.Node {
	var steps []*tree.Node
	c.in.depth++
	for _, s := range body {
		depth, loops := c.in.depth, c.in.loops
		c.attempt(func() { steps = append(steps, c.statement(s)) })
		c.in.depth, c.in.loops = depth, loops
	}
	c.in.depth--
	return (&tree.Node{Kind: tree.Block, Pos: at, Type: types.UnknownType, Args: append(steps, none(at))}).Done()
}

func (c *checker) statement(s syntax.Stmt) *tree.Node {
	c.spend(1, s.At())
	n := c.unmarkedStatement(s)
	return (&tree.Node{Kind: tree.Block, Pos: s.At(), Type: n.Type, Args: []*tree.Node{n}, Statement: true}).Done()
}

func (c *checker) unmarkedStatement(s syntax.Stmt) *tree.Node {
	switch s := s.(type) {
	case *syntax.Do:
		return c.doLine(s)
	case *syntax.Assign:
		return c.assignment(s)
	case *syntax.If:
		return c.ifStatement(s)
	case *syntax.For:
		return c.forLoop(s)
	case *syntax.While:
		c.in.loops++
		condition := c.condition(s.If)
		c.in.loops--
		return node(tree.While, s.Pos, types.UnknownType, condition, c.loopBody(s.Pos, nil, s.Body), c.maybe(s.Pos, s.Else))
	case *syntax.Return:
		return c.returnLine(s)
	case *syntax.Jump:
		return c.jump(s)
	}
	panic(syntax.Errorf(s.At(), "A function cannot be declared inside something else.").
		Try(`Start its "def" at the very left, with the other functions, and pass it what it needs.`))
}

// doLine refuses a line that was plainly meant to do something, and does nothing.
func (c *checker) doLine(s *syntax.Do) *tree.Node {
	if _, isNote := s.X.(*syntax.Word); isNote {
		return none(s.Pos)
	}
	n := c.expression(s.X)
	switch x := s.X.(type) {
	case *syntax.Name:
		if n.Type.Kind == types.Func {
			panic(syntax.Errorf(s.Pos, "%s does nothing without its brackets.", x.Name).Try("Write %s(…).", x.Name))
		}
	case *syntax.Comparison:
		if x.Ops[0] == "==" && n.Effects&tree.Changes == 0 {
			panic(syntax.Errorf(s.Pos, "Two == ask a question, so this line changes nothing.").Try(`To give a value, write one =. To make this a function's answer, put "return" before it.`))
		}
	case *syntax.Call:
		if n.Kind == tree.Ask {
			return n
		}
		if n.Kind == tree.Call && n.Type.Kind == types.Unknown {
			return n
		}
	}
	if n.Effects&tree.Changes == 0 && n.Type.Kind != types.Unknown {
		c.warn(syntax.Errorf(s.Pos, "This line works out a value, and does nothing with it.").Try(`To make it a function's answer, put "return" before it. To keep it, give it a name: x = …`))
	}
	return n
}

func (c *checker) ifStatement(s *syntax.If) *tree.Node {
	condition, before := c.condition(s.If), c.in.set
	then := c.body(s.Pos, s.Then)
	afterThen := c.in.set
	c.in.set = before
	otherwise := c.body(s.Pos, s.Else)
	c.in.set = new(big.Int).And(afterThen, c.in.set)
	return node(tree.If, s.Pos, types.UnknownType, condition, then, otherwise)
}

// maybe reads lines that may not be run.
func (c *checker) maybe(at syntax.Pos, body []syntax.Stmt) *tree.Node {
	defer func(set *big.Int) { c.in.set = set }(c.in.set)
	return c.body(at, body)
}

func (c *checker) loopBody(at syntax.Pos, first func() *tree.Node, body []syntax.Stmt) *tree.Node {
	defer func(in *instance, set *big.Int) { in.set, in.loops = set, in.loops-1 }(c.in, c.in.set)
	if c.in.loops++; first == nil {
		return c.body(at, body)
	}
	return block(at, nil, first(), c.body(at, body))
}

func (c *checker) forLoop(s *syntax.For) *tree.Node {
	targetNames(s.Target, func(name *syntax.Name) { c.notAMarker(name.Name, name.Pos) })
	source := c.sequence(s.Source, `"for"`)
	item := &tree.Var{Scope: tree.Temporary, Type: source.Type.Item, Unchosen: true}
	body := c.loopBody(s.Pos, func() *tree.Node { return c.assign(s.Target, get(s.Target.At(), item)) }, s.Body)
	return binding(tree.For, types.UnknownType, item, source, body, c.maybe(s.Pos, s.Else))
}

func (c *checker) returnLine(s *syntax.Return) *tree.Node {
	if c.in.fn == nil {
		panic(syntax.Errorf(s.Pos, `"return" belongs inside a function.`).Try(`Indent it under a "def".`))
	}
	value := none(s.Pos)
	if s.Value != nil {
		value = c.value(s.Value)
	}
	c.in.set = everything
	return node(tree.Return, s.Pos, types.UnknownType, c.store(c.in.fn.Result, value))
}

func (c *checker) jump(s *syntax.Jump) *tree.Node {
	if s.Word == "pass" {
		return none(s.Pos)
	}
	if c.in.loops == 0 {
		panic(syntax.Errorf(s.Pos, "%q belongs inside a loop.", s.Word).Try(`To leave a function, write "return". To end the game, write finish(WINNERS).`))
	}
	if c.in.set = everything; s.Word == "break" {
		return node(tree.Break, s.Pos, types.UnknownType)
	}
	return node(tree.Continue, s.Pos, types.UnknownType)
}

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
	case v.Scope == tree.Global && (c.in.fn != nil || c.globals[name.Name] != v):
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
