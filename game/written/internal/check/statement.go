package check

import (
	"math/big"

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
