package check

import (
	"maps"
	"math/big"
	"slices"

	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// An instance is a function as it is called with one list of types, or the top level.
type instance struct {
	// fn is nil for the top level.
	fn     *tree.Func
	def    *syntax.Def
	locals map[string]*tree.Var
	// onlyUpdated holds the locals that only += and its kin give a value.
	onlyUpdated map[string]bool
	// lambdas has each that is written in it, once for each time that it is met in a reading.
	lambdas map[*syntax.Lambda][]*callable
	read    int

	// These are of the reading in hand.
	lambdasMet map[*syntax.Lambda]int
	numbers    map[*tree.Var]int
	// set has a bit for each variable that surely has a value by now.
	set *big.Int
	// depth counts the blocks round the line in hand, and loops those that repeat.
	depth, loops int
}

// everything is set where the line in hand cannot be reached.
var everything = big.NewInt(-1)

func (in *instance) assigned(v *tree.Var) {
	if _, met := in.numbers[v]; !met {
		in.numbers[v] = len(in.numbers)
	}
	if n := in.numbers[v]; in.set.Bit(n) == 0 {
		in.set = new(big.Int).SetBit(in.set, n, 1)
	}
}

// A scope holds the variables of a comprehension or lambda.
type scope struct {
	vars  map[string]*tree.Var
	outer *scope
}

func (c *checker) enter(in *instance) {
	in.lambdasMet, in.numbers, in.set, in.depth, in.loops = map[*syntax.Lambda]int{}, map[*tree.Var]int{}, new(big.Int), 0, 0
	c.in, c.scope = in, nil
}

// assignedNames visits each name that the lines give a value, outside any def.
func assignedNames(body []syntax.Stmt, visit func(name *syntax.Name, plainly bool)) {
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.Assign:
			for _, target := range s.Targets {
				targetNames(target, func(name *syntax.Name) { visit(name, s.Op == "") })
			}
		case *syntax.For:
			targetNames(s.Target, func(name *syntax.Name) { visit(name, true) })
			assignedNames(s.Body, visit)
			assignedNames(s.Else, visit)
		case *syntax.While:
			assignedNames(s.Body, visit)
			assignedNames(s.Else, visit)
		case *syntax.If:
			assignedNames(s.Then, visit)
			assignedNames(s.Else, visit)
		}
	}
}

func targetNames(target syntax.Expr, visit func(*syntax.Name)) {
	if name, ok := target.(*syntax.Name); ok {
		visit(name)
	}
	for _, part := range targetParts(target) {
		targetNames(part, visit)
	}
}

func targetParts(target syntax.Expr) []syntax.Expr {
	switch target := target.(type) {
	case *syntax.Tuple:
		return target.Items
	case *syntax.List:
		return target.Items
	}
	return nil
}

// notAMarker refuses a parameter or loop variable that would hide one.
func (c *checker) notAMarker(name string, at syntax.Pos) {
	if v := c.globals[name]; v != nil && v.Scope == tree.Marker {
		panic(syntax.Errorf(at, "%s is the marker of line %d, so it cannot be used for something else here.", name, v.Line).Try("Choose another name here."))
	}
}

// variable returns the variable of that name, or nil.
func (c *checker) variable(name string) *tree.Var {
	for s := c.scope; s != nil; s = s.outer {
		if v := s.vars[name]; v != nil {
			return v
		}
	}
	for _, vars := range []map[string]*tree.Var{c.in.locals, c.globals} {
		if v := vars[name]; v != nil {
			return v
		}
	}
	if c.defs[name] != nil {
		return nil
	}
	return c.game.Given[name]
}

// meaning is variable for a name that is read. Until the top level has given a
// built-in name a value of its own, as in deck = pile(holds=deck), it is the built-in one.
func (c *checker) meaning(name string) *tree.Var {
	v := c.variable(name)
	if _, met := c.in.numbers[v]; met || c.in.fn != nil || v != c.globals[name] {
		return v
	}
	if _, isCard := c.game.Deck.Extras[name]; isCard || c.game.Given[name] != nil || c.builtin(name) != nil {
		return c.game.Given[name]
	}
	return v
}

func (c *checker) isKnown(e syntax.Expr) bool {
	name, ok := e.(*syntax.Name)
	return !ok || c.variable(name.Name) != nil
}

func (c *checker) name(name *syntax.Name) *tree.Node {
	v := c.meaning(name.Name)
	if v == nil {
		if card, ok := c.game.Deck.Extras[name.Name]; ok && c.defs[name.Name] == nil {
			return constant(name.Pos, types.CardType, int64(card))
		}
		if fn := c.function(name.Name); fn != nil {
			return constant(name.Pos, fn.t, 0)
		}
		panic(c.unknown(name, false))
	}
	n := get(name.Pos, v)
	if own := v.Scope == tree.Local || c.in.fn == nil && c.globals[name.Name] == v; own {
		number, met := c.in.numbers[v]
		if !met && (c.in.loops == 0 || c.in.onlyUpdated[name.Name]) {
			panic(c.tooSoon(name))
		}
		if n.Unsure = !met || c.in.set.Bit(number) == 0; n.Unsure {
			v.Unsure = true
		}
	}
	return n
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// widen makes a variable able to hold a type.
func (c *checker) widen(v *tree.Var, t *types.Type, at syntax.Pos) {
	joined := types.Join(v.Type, t)
	switch {
	case joined == nil && v.Name == "":
		panic(syntax.Errorf(at, "This returns %s, but line %d returns %s.", t, v.Line, v.Type).Try("A function returns one sort of thing, or None."))
	case joined == nil:
		panic(syntax.Errorf(at, "%s holds %s on line %d, so it cannot hold %s here.", v.Name, v.Type, v.Line, t).Try("%s", retypeMend(v, t)))
	case joined.Size > maxType:
		panic(tooNested(at))
	case joined != v.Type:
		v.Type, v.Pos, c.widened = joined, firstPos(v, at), true
	}
}

func firstPos(v *tree.Var, at syntax.Pos) syntax.Pos {
	if v.Type.Kind == types.Unknown && v.Scope != tree.Marker {
		return at
	}
	return v.Pos
}

func tooManyNames(at syntax.Pos) *syntax.Error {
	return syntax.Errorf(at, "A function, or the top of the game, may give values to at most %d names.", maxNames).Try("Keep values of one sort in a list or dict.")
}

func tooNested(at syntax.Pos) *syntax.Error {
	return syntax.Errorf(at, "Lists lie too deep within lists here.").Try("Is a list put inside itself? To add an item, write LIST.append(ITEM).")
}

// store returns a value as a variable will hold it.
func (c *checker) store(v *tree.Var, value *tree.Node) *tree.Node {
	c.widen(v, value.Type, value.Pos)
	if !v.Unchosen && !isChosen(value) {
		v.Unchosen, c.widened = true, true
	}
	return convert(value, v.Type)
}
