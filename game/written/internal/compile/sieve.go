package compile

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A sieve puts a condition on a card to a whole hand at once, as a set with a bit
// for each card. Each part of the condition gets only the cards that would have
// reached that part one by one, so it fails exactly when the plain loop would.
type sieve struct {
	*compiler
	// card is the register of the card that the condition is about.
	card register
}

func (c *compiler) filter(n *tree.Node, to register) {
	source, test := n.Args[0], n.Args[1]
	oneByOne := func(list *tree.Node) {
		kept := c.temporary(types.Cards)
		c.copy(n.Pos, kept, c.constant(0))
		c.each(list, n.Var, test, func() {
			var skip label
			c.branch(test, false, &skip)
			c.emit(n.Pos, machine.Instruction{Op: machine.Append, A: kept, B: kept, C: c.variable(n.Var)})
			c.land(skip)
		})
		c.copy(n.Pos, to, kept)
	}
	if c.plain {
		oneByOne(source)
		return
	}
	var slowly, done label
	whole, set, isPlace := c.setOf(source, &slowly)
	sieve{c, c.variable(n.Var)}.sift(test, true, set, set)
	if isPlace {
		c.emit(n.Pos, machine.Instruction{Op: machine.KeepFrom, A: to, B: whole, C: set})
		return
	}
	c.emit(n.Pos, machine.Instruction{Op: machine.Keep, A: to, B: whole, C: set})
	c.goTo(n.Pos, &done)
	c.land(slowly)
	c.plainly(func() { oneByOne(c.standIn(source, whole)) })
	c.land(done)
}

// setOf returns a list, or the place whose cards it is, and its set. A list that holds None goes to slowly.
func (c *compiler) setOf(source *tree.Node, slowly *label) (whole, set register, isPlace bool) {
	set = c.temporary(types.NumberType)
	if source.Kind == tree.Do && source.Op == machine.Cards {
		whole = c.value(source.Args[0])
		c.emit(source.Pos, machine.Instruction{Op: machine.PlaceSet, A: set, B: whole})
		return whole, set, true
	}
	whole = c.value(source)
	c.jump(source.Pos, machine.Instruction{Op: machine.SetOf, A: set, B: whole}, slowly)
	return whole, set, false
}

// some is branch for any and all. They stop at the first card that decides, and
// a sieve does not, so a fault in it only means that the plain loop must say.
func (c *compiler) some(n *tree.Node, want bool, to *label) {
	source, test := n.Args[0], n.Args[1]
	var past label
	defer func() { c.land(past) }()
	oneByOne := func() {
		if want {
			c.each(source, n.Var, test, func() { c.branch(test, true, to) })
			return
		}
		c.each(source, n.Var, test, func() { c.branch(test, true, &past) })
		c.goTo(n.Pos, to)
	}
	if c.plain || c.rescuing || n.Var.Type.Kind != types.Card || n.Effects&tree.Changes != 0 || c.isLong(n) {
		oneByOne()
		return
	}
	var slowly label
	c.jump(n.Pos, machine.Instruction{Op: machine.Try}, &slowly)
	c.rescuing = true
	_, set, _ := c.setOf(source, &slowly)
	sieve{c, c.variable(n.Var)}.sift(test, true, set, set)
	c.rescuing = false
	c.emit(n.Pos, machine.Instruction{Op: machine.Try})
	found := machine.Instruction{Op: machine.JumpUnequal, B: set, C: c.constant(0)}
	if !want {
		found.Op = found.Op.Opposite()
	}
	c.jump(n.Pos, found, to)
	c.goTo(n.Pos, &past)
	c.land(slowly)
	c.emit(n.Pos, machine.Instruction{Op: machine.Try})
	c.plainly(oneByOne)
}

// isLong reports whether a node may run a function that is not spelt out. It is
// then better to stop early, and that function may have a Try of its own.
func (c *compiler) isLong(n *tree.Node) (long bool) {
	n.Walk(func(n *tree.Node) {
		if f := c.functions[n.Func]; !long && n.Kind == tree.Call {
			long = !f.spelt || f.size > c.spellOut || c.isLong(n.Func.Body)
		}
	})
	return long
}

// sift puts in to those cards of from for which the node's truth is as wanted. The two may be one register.
func (s sieve) sift(n *tree.Node, want bool, to, from register) {
	defer s.closeAt(len(s.open))
	switch {
	case !s.mentions(n):
		s.unlessEmpty(n, to, from, func() {
			var all label
			s.branch(n, want, &all)
			s.copy(n.Pos, to, s.constant(0))
			s.land(all)
		})
	case n.Kind == tree.Truth || n.Kind == tree.Not:
		s.sift(n.Args[0], want == (n.Kind == tree.Truth), to, from)
	case len(n.Uses()) == 1 && n.Effects == 0:
		s.atom(n, want, to, from)
	case n.Kind == tree.And && want, n.Kind == tree.Or && !want:
		s.sift(n.Args[0], want, to, from)
		s.sift(n.Args[1], want, to, to)
	case n.Kind == tree.And || n.Kind == tree.Or:
		others := s.temporary(types.NumberType)
		s.sift(n, !want, others, from)
		s.emit(n.Pos, machine.Instruction{Op: machine.Without, A: to, B: from, C: others})
	case n.Kind == tree.If:
		then := s.temporary(types.NumberType)
		s.sift(n.Args[0], true, then, from)
		s.emit(n.Pos, machine.Instruction{Op: machine.Without, A: to, B: from, C: then})
		s.sift(n.Args[1], want, then, then)
		s.sift(n.Args[2], want, to, to)
		s.emit(n.Pos, machine.Instruction{Op: machine.Union, A: to, B: to, C: then})
	case s.opens(n):
		s.unlessEmpty(n, to, from, func() { s.enter(n, func() { s.sift(s.functions[n.Func].formula, want, to, to) }) })
	case n.Kind == tree.Compare && n.Op == machine.JumpHas && s.isCard(n.Args[0]) && !s.mentions(n.Args[1]):
		s.unlessEmpty(n, to, from, func() {
			op := map[bool]machine.Op{true: machine.Intersect, false: machine.Without}[want]
			s.emit(n.Pos, machine.Instruction{Op: op, A: to, B: to, C: s.value(n.Args[1])})
		})
	default:
		s.atom(n, want, to, from)
	}
}

func (s sieve) mentions(n *tree.Node) bool {
	return len(n.Uses()) == tree.ManyUses || slices.ContainsFunc(n.Uses(), func(v *tree.Var) bool { return s.variable(v) == s.card })
}

func (s sieve) isCard(n *tree.Node) bool { return n.Kind == tree.Get && s.variable(n.Var) == s.card }

// opens reports whether a call's formula can be sifted in its place.
func (s sieve) opens(n *tree.Node) bool {
	if n.Kind != tree.Call || s.functions[n.Func].formula == nil || !s.functions[n.Func].spelt || n.Func.Body.Effects&tree.Sets != 0 {
		return false
	}
	return !slices.ContainsFunc(n.Args, func(arg *tree.Node) bool { return s.mentions(arg) && !s.isCard(arg) })
}

// unlessEmpty narrows to, which begins as from, by code that must not run for no cards.
func (s sieve) unlessEmpty(n *tree.Node, to, from register, narrow func()) {
	var done label
	s.copy(n.Pos, to, from)
	if mayFail(n) {
		s.jump(n.Pos, machine.Instruction{Op: machine.JumpEqual, B: to, C: s.constant(0)}, &done)
	}
	narrow()
	s.land(done)
}

func mayFail(n *tree.Node) bool {
	switch n.Kind {
	case tree.Const:
		return false
	case tree.Get:
		return n.Unsure || n.Var.Scope == tree.Global
	case tree.Truth, tree.Not:
		return mayFail(n.Args[0])
	}
	return true
}
