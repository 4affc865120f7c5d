package check

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

const (
	// maxCalls is how deep functions may call each other.
	maxCalls = 40
	// builtinCost is the work of spelling out a built-in function.
	builtinCost = 5
)

// A callable is a function as a value. Each has a type of its own, so which one
// is called is always known before play.
type callable struct {
	t       *types.Type
	def     *syntax.Def
	builtin builtin
	lambda  *syntax.Lambda
	// in and scope are where the lambda was written.
	in    *instance
	scope *scope
	// read is the last reading in which the def was called.
	read int
}

func newCallable(fn *callable) *callable {
	fn.t = &types.Type{Kind: types.Func, Of: fn}
	return fn
}

func (c *checker) callable(def *syntax.Def) *callable {
	if c.callables[def] == nil {
		c.callables[def] = newCallable(&callable{def: def})
	}
	return c.callables[def]
}

// function returns the def or built-in function of that name, or nil.
func (c *checker) function(name string) *callable {
	if def := c.defs[name]; def != nil {
		return c.callable(def)
	}
	if fn := c.builtin(name); fn != nil && c.callables[name] == nil {
		c.callables[name] = newCallable(&callable{builtin: fn})
	}
	return c.callables[name]
}

func (c *checker) lambda(e *syntax.Lambda) *tree.Node {
	in := c.in
	if in.lambdasMet[e]++; in.lambdasMet[e] > len(in.lambdas[e]) {
		in.lambdas[e] = append(in.lambdas[e], newCallable(new(callable)))
	}
	fn := in.lambdas[e][in.lambdasMet[e]-1]
	fn.lambda, fn.in, fn.scope = e, in, c.scope
	return constant(e.Pos, fn.t, 0)
}

func (c *checker) call(call *syntax.Call) *tree.Node {
	if method, ok := call.Func.(*syntax.Attribute); ok {
		return c.method(call, method)
	}
	name, named := call.Func.(*syntax.Name)
	if named && c.variable(name.Name) == nil && c.function(name.Name) == nil {
		panic(c.unknown(name, true))
	}
	callee := c.expression(call.Func)
	switch {
	case callee.Type.Kind == types.Func:
		return c.apply(callee.Type.Of.(*callable), call)
	case callee.Type.Kind == types.Unknown:
		return c.failAsNone(call.Pos, "a function", callee)
	case named && c.function(name.Name) != nil:
		panic(syntax.Errorf(call.Pos, "%s is a function, but that name has also been given to %s.", name.Name, callee.Type).Try("Choose another name for the value."))
	}
	panic(syntax.Errorf(call.Pos, "This is %s, not a function, so round brackets cannot follow it.", callee.Type).
		Try("To pick from it, use square brackets, as in hand[p]. To multiply, write *."))
}

func (c *checker) apply(fn *callable, call *syntax.Call) *tree.Node {
	switch {
	case fn.def != nil:
		return c.callDef(fn.def, call)
	case fn.builtin != nil:
		c.spend(builtinCost, call.Pos)
		return fn.builtin(c, call)
	}
	return c.callLambda(fn, call)
}

// keyFunction reads an argument such as key=, and returns a way to call it.
func (c *checker) keyFunction(e syntax.Expr, what string) func(*tree.Node) *tree.Node {
	fn := c.expression(e)
	if fn.Type.Kind != types.Func {
		panic(syntax.Errorf(e.At(), "%s must be a function, but this is %s.", what, fn.Type).Try("Write it like this: %s=lambda c: c.rank", what))
	}
	return func(arg *tree.Node) *tree.Node {
		return c.value(checked{c.apply(fn.Type.Of.(*callable), &syntax.Call{Pos: e.At(), Args: []syntax.Expr{checked{arg}}})})
	}
}

// readDefaults works out a function's defaults where it is declared, as Python does.
func (c *checker) readDefaults(def *syntax.Def) {
	for _, param := range def.Params {
		if c.notAMarker(param.Name, param.Pos); param.Value == nil {
			continue
		}
		value := c.declaring(c.expression(param.Value))
		v := c.defaultVar(param.Value)
		c.game.Top = append(c.game.Top, set(v, c.store(v, value)))
	}
}

func (c *checker) defaultVar(e syntax.Expr) *tree.Var {
	if c.defaults[e] == nil {
		c.defaults[e] = &tree.Var{Name: "The default", Scope: tree.Global, Type: types.UnknownType, Unchosen: true}
	}
	return c.defaults[e]
}

func (c *checker) callDef(def *syntax.Def, call *syntax.Call) *tree.Node {
	c.spend(len(def.Params), call.Pos)
	written, slots := match(call, def.Name, def.Params)
	args, signature := make([]*tree.Node, len(written)), make([]*types.Type, len(written))
	for i, e := range written {
		if left, ok := e.(defaultOf); ok {
			args[i] = get(call.Pos, c.defaultVar(left.Expr))
			c.spend(args[i].Type.Size/8, call.Pos)
		} else {
			args[i] = c.expression(e)
		}
		signature[slots[i]] = args[i].Type
	}
	in := c.instance(def, signature, call.Pos)
	n := &tree.Node{Kind: tree.Call, Pos: call.Pos, Func: in.fn}
	for i, arg := range args {
		c.store(in.fn.Locals[slots[i]], arg)
	}
	c.readBody(in)
	for i, arg := range args {
		param := in.fn.Locals[slots[i]]
		n.Args, n.Vars = append(n.Args, convert(arg, param.Type)), append(n.Vars, param)
	}
	n.Type = in.fn.Result.Type
	return n.Done()
}

func (c *checker) instance(def *syntax.Def, signature []*types.Type, at syntax.Pos) *instance {
	key := []byte(def.Name + " ")
	for _, t := range signature {
		key = t.Signature(key)
	}
	in := c.instances[string(key)]
	// A function that is given a function may be within itself without recursion: apply(lambda: apply(f)).
	takesFunc := slices.ContainsFunc(signature, func(t *types.Type) bool { return t.Kind == types.Func })
	if slices.ContainsFunc(c.calls, func(caller *instance) bool { return caller == in || caller.def == def && !takesFunc }) {
		panic(syntax.Errorf(at, "%s would be called again from within itself, and a function may not do that.", def.Name).Try(`To repeat something, use a loop with "while".`))
	}
	if len(c.calls) == maxCalls {
		panic(syntax.Errorf(at, "Functions may call each other at most %d deep.", maxCalls))
	}
	if in == nil {
		in = c.newInstance(def)
		c.instances[string(key)] = in
	}
	return in
}

func (c *checker) newInstance(def *syntax.Def) *instance {
	fn := &tree.Func{Name: def.Name, Pos: def.Pos, Params: len(def.Params), Result: &tree.Var{Type: types.UnknownType}}
	in := &instance{fn: fn, def: def, locals: map[string]*tree.Var{}, onlyUpdated: map[string]bool{}, lambdas: map[*syntax.Lambda][]*callable{}}
	add := func(name string, at syntax.Pos, plainly bool) {
		if in.locals[name] == nil {
			in.locals[name], in.onlyUpdated[name] = &tree.Var{Name: name, Type: types.UnknownType, Pos: at}, true
			if fn.Locals = append(fn.Locals, in.locals[name]); len(fn.Locals) > maxNames {
				panic(tooManyNames(at))
			}
		}
		in.onlyUpdated[name] = in.onlyUpdated[name] && !plainly
	}
	for _, param := range def.Params {
		add(param.Name, param.Pos, true)
	}
	assignedNames(def.Body, func(name *syntax.Name, plainly bool) {
		c.spend(1, name.Pos)
		if global := c.globals[name.Name]; global == nil || global.Scope != tree.Marker {
			add(name.Name, name.Pos, plainly)
		}
	})
	return in
}

// readBody reads a function once in each reading, at its first call.
func (c *checker) readBody(in *instance) {
	if in.read == c.reading && in.fn.Body != nil {
		return
	}
	defer func(caller *instance, calls []*instance, s *scope) { c.in, c.calls, c.scope = caller, calls, s }(c.in, c.calls, c.scope)
	in.read, c.callable(in.def).read, c.calls = c.reading, c.reading, append(slices.Clip(c.calls), in)
	c.enter(in)
	for _, param := range in.fn.Locals[:in.fn.Params] {
		in.assigned(param)
	}
	in.fn.Body = c.body(in.def.Pos, in.def.Body)
}

// callLambda spells a lambda out where it is called. Its names mean what they meant where it was written.
func (c *checker) callLambda(fn *callable, call *syntax.Call) *tree.Node {
	c.spend(len(fn.lambda.Params), call.Pos)
	written, slots := match(call, "lambda", fn.lambda.Params)
	var held temporaries
	inner := &scope{vars: map[string]*tree.Var{}, outer: fn.scope}
	defer func(in *instance, s *scope) { c.in, c.scope, c.lambdaDepth = in, s, c.lambdaDepth-1 }(c.in, c.scope)
	if c.lambdaDepth++; c.lambdaDepth > maxCalls {
		panic(syntax.Errorf(call.Pos, "Functions may call each other at most %d deep.", maxCalls))
	}
	for i, e := range written {
		if left, ok := e.(defaultOf); ok {
			c.in, c.scope, e = fn.in, fn.scope, left.Expr
		}
		param, arg := fn.lambda.Params[slots[i]], c.expression(e)
		c.notAMarker(param.Name, param.Pos)
		inner.vars[param.Name] = held.add(arg, arg.Type)
		inner.vars[param.Name].Changed = false
	}
	c.in, c.scope = fn.in, inner
	return held.then(c.value(fn.lambda.Body))
}
