package check

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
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

func (c *checker) tooSoon(name *syntax.Name) *syntax.Error {
	// A name from outside is hidden by the line that gives it a value, so that line is at fault.
	if c.explaining && c.in.fn != nil && (c.globals[name.Name] != nil || c.game.Given[name.Name] != nil || c.function(name.Name) != nil) {
		found := false
		assignedNames(c.in.def.Body, func(target *syntax.Name, _ bool) {
			if !found && target.Name == name.Name {
				name, found = target, true
			}
		})
	}
	if outer := c.globals[name.Name]; outer != nil && c.in.fn != nil {
		if outer.Declared {
			return syntax.Errorf(name.Pos, "%s is the place of line %d, and cannot be given a value.", name.Name, outer.Line).
				Try("Cards are only ever moved: write move(WHAT, FROM, TO). For anything else, choose another name.")
		}
		return syntax.Errorf(name.Pos, "%s is set on line %d, and cannot change in play.", name.Name, outer.Line).
			Try("To let it change, declare it there as %s = marker(…).", name.Name)
	}
	if c.game.Given[name.Name] != nil || c.function(name.Name) != nil {
		return syntax.Errorf(name.Pos, "%s has a meaning already, which this function uses, so it cannot be given another here.", name.Name).
			Try("Choose another name for the value, such as my_%s.", name.Name)
	}
	return syntax.Errorf(name.Pos, "%s is used here before it has been given a value.", name.Name).Try("Add a line above this one, such as %s = 0.", name.Name)
}

// elsewhere says what to write for names that Python, or a guess, would use.
var elsewhere = map[string]string{
	"print": "Write say(…) for a line in the log.", "input": "Write choose(PLAYER, VERB=OPTIONS).",
	"random": "The only chance is shuffle(PILE).", "randint": "The only chance is shuffle(PILE).", "choice": "Write choose(…). The only chance is shuffle(PILE).",
	"set": "Use a list. To leave out repeats, write list({x: 0 for x in ITEMS}).", "dict": "Write {} for an empty dict.", "tuple": "Write list(…), or (a, b).",
	"int": "True counts as 1 already, and all numbers are whole.", "bool": `Anything can be a condition as it is. For True or False, write "not not x".`,
	"str": `Write f"{x}".`, "round": "All numbers are whole: // divides and rounds down.", "pow": "Multiply instead: n * n.", "divmod": "Write a // b and a % b.",
	"map": "Write [f(x) for x in ITEMS].", "filter": "Write [x for x in ITEMS if CONDITION].", "next": "Write [x for x in ITEMS if CONDITION][0].",
	"true": "Write True, with a capital.", "false": "Write False, with a capital.", "none": "Write None, with a capital.", "null": "Write None.",
	"yes": "Write True.", "no": "Write False.", "count": "Write len(…).", "length": "Write len(…).", "sort": "Write sorted(…).",
	"draw": "Write move(1, stock, hand[p]).", "win": "Write finish(WINNERS).", "exit": "Write finish(WINNERS).", "end": `Lines are not closed by "end": only the indentation ends them.`,
}

var courtCards = []string{"j", "q", "k", "a", "jack", "queen", "king", "ace"}

const rankMend = "A rank is a number, without quotes: the jack is 11, the queen 12, the king 13 and the ace 14."

func (c *checker) hasCourtCards() bool { return c.game.Deck == decks.Named("standard") }

func (c *checker) unknown(name *syntax.Name, called bool) *syntax.Error {
	err := syntax.Errorf(name.Pos, "Nothing is called %s.", name.Name)
	if !c.explaining {
		return err
	}
	for _, deck := range decks.Names {
		d := decks.Named(deck)
		if _, extra := d.Extras[name.Name]; extra || d.Relations[name.Name] != nil || d.Groups[name.Name] != nil {
			return err.Try("That belongs to the deck %q, which this game does not use.", deck)
		}
	}
	if _, notCard := c.game.Deck.Parse(name.Name); notCard == nil && !called {
		return err.Try("To ask for that card, write c.name == %q.", name.Name)
	}
	if _, isWord := c.game.Words.Number(name.Name); isWord && !called {
		return err.Try("For the word, put it in quotes: %q.", name.Name)
	}
	if c.hasCourtCards() && slices.Contains(courtCards, strings.ToLower(name.Name)) && name.Name != strings.ToLower(name.Name[:1]) {
		return err.Try(rankMend)
	}
	if mend := elsewhere[strings.ToLower(name.Name)]; mend != "" {
		return err.Try("%s", mend)
	}
	if other := c.ownerOfLocal(name.Name); other != "" {
		return err.Try("The %s in %s() is known only there. Pass it between the brackets, or make it a marker.", name.Name, other)
	}
	if near, ok := text.Nearest(name.Name, c.knownNames()); ok && len(name.Name) > 2 {
		return err.Try("Did you mean %s?", near)
	}
	if called {
		return err.Try("Declare it with def %s(…): or check its spelling.", name.Name)
	}
	return err.Try("If it is a place, declare it at the top: %s = pile(). If it is a value, give it one first with =. If it is a word, put it in quotes.", name.Name)
}

func (c *checker) ownerOfLocal(name string) string {
	for _, in := range c.calls {
		if in.locals[name] != nil {
			return in.fn.Name
		}
	}
	return ""
}

func (c *checker) knownNames() []string {
	var names []string
	for s := c.scope; s != nil; s = s.outer {
		names = append(names, slices.Sorted(maps.Keys(s.vars))...)
	}
	d := c.game.Deck
	return slices.Concat(names, sortedKeys(c.in.locals), sortedKeys(c.globals), sortedKeys(c.defs), sortedKeys(c.game.Given),
		sortedKeys(builtins), sortedKeys(d.Relations), sortedKeys(d.Groups), sortedKeys(d.Extras))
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

func retypeMend(v *tree.Var, t *types.Type) string {
	switch {
	case v.Type.Kind == types.Family:
		return "Say whose it is, as in " + v.Name + "[p] = …"
	case v.Type.Kind == types.Player && t.IsNumber():
		return "A player is not a number. The first is players[0], and the next is p.left."
	case v.Type.IsNumber() && !t.IsNumber():
		return "A name keeps one sort of value. To begin with nothing, use None, not 0."
	}
	return "A name keeps one sort of value. Use another name for this one."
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
