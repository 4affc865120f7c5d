package compile

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// maxEntries is the longest table of a sieve.
const maxEntries = 600

// An atom is a part of a condition that cannot be split further, such as
// c.rank == discard.top.rank. What in it does not mention the card is worked out
// first, and is the key to a table of the cards that pass.
type atom struct {
	sieve
	keys []key
	// unforeseeable is set if it depends on more than a few small values.
	unforeseeable bool
	// lifted lists the nodes to be worked out first.
	lifted []*tree.Node
}

type key struct {
	register register
	size     int
}

func (s sieve) atom(n *tree.Node, want bool, to, from register) {
	a, begin := atom{sieve: s}, s.here()
	var loop, done label
	if a.split(n); a.lifted != nil {
		s.jump(n.Pos, machine.Instruction{Op: machine.JumpEqual, B: from, C: s.constant(0)}, &loop)
	}
	for _, part := range a.lifted {
		r := s.value(part)
		a.addKey(r, part.Type)
		s.hoisted[part] = r
		defer delete(s.hoisted, part)
	}
	table := a.lookUp(n, to, from, &done)
	s.land(loop)
	start := s.here()
	if table == nil {
		a.cardByCard(n, want, to, from)
		return
	}
	s.plainly(func() { a.cardByCard(n, want, to, from) })
	s.land(done)
	if a.fill(n, table, start, to, from); a.keys == nil && a.lifted == nil && table[0].Known == a.wholeDeck() {
		s.truncate(begin)
		s.emit(n.Pos, machine.Instruction{Op: machine.Intersect, A: to, B: from, C: s.constant(table[0].Value)})
	}
}

// split finds what the atom depends on. Only a part that is always worked out may be lifted.
func (a *atom) split(n *tree.Node) {
	switch {
	case isConstant(n):
	case n.Kind != tree.Get && !a.mentions(n):
		a.lifted = append(a.lifted, n)
	case n.Kind == tree.Do, n.Kind == tree.Compare, n.Kind == tree.Truth, n.Kind == tree.Not, n.Kind == tree.Call:
		for _, arg := range n.Args {
			a.split(arg)
		}
		if a.unforeseeable = a.unforeseeable || n.OwnEffects() != 0; n.Kind == tree.Call {
			a.depend(n.Func.Body.Uses(), n.Func.Locals)
		}
	default:
		a.unforeseeable = a.unforeseeable || n.Effects != 0
		a.depend(n.Uses(), nil)
	}
}

func (a *atom) depend(vars, but []*tree.Var) {
	a.unforeseeable = a.unforeseeable || len(vars) == tree.ManyUses
	for _, v := range vars {
		if !slices.Contains(but, v) && v.Type.Kind != types.Func {
			a.addKey(a.variable(v), v.Type)
		}
	}
}

func (a *atom) addKey(r register, t *types.Type) {
	if r != a.card && !a.registers[r].constant && !slices.ContainsFunc(a.keys, func(k key) bool { return k.register == r }) {
		a.keys = append(a.keys, key{r, a.domain(t)})
	}
}

// lookUp compiles the look into a table, and returns the table to be filled, or nil if there can be none.
func (a *atom) lookUp(n *tree.Node, to, from register, done *label) machine.Table {
	entries := 1
	for _, k := range a.keys {
		if entries *= k.size + 1; k.size == 0 || entries > maxEntries {
			return nil
		}
	}
	if a.unforeseeable || a.budget <= 0 {
		return nil
	}
	mixed := a.constant(0)
	if len(a.keys) == 1 {
		mixed = a.keys[0].register
	} else {
		entries++
		for _, k := range a.keys {
			next := a.temporary(types.NumberType)
			a.emit(n.Pos, machine.Instruction{Op: machine.Mix, A: next, B: mixed, C: k.register, X: uint16(k.size)})
			mixed = next
		}
	}
	table := make(machine.Table, entries)
	a.jump(n.Pos, machine.Instruction{Op: machine.Sieve, A: to, B: from, C: mixed, D: index(a.compiler, &a.Tables, table)}, done)
	return table
}

func (a *atom) cardByCard(n *tree.Node, want bool, to, from register) {
	var next label
	rest := a.temporary(types.NumberType)
	a.copy(n.Pos, rest, from)
	a.copy(n.Pos, to, a.constant(0))
	a.goTo(n.Pos, &next)
	start := a.here()
	a.branch(n, !want, &next)
	a.emit(n.Pos, machine.Instruction{Op: machine.Include, A: to, B: a.card})
	a.land(next)
	a.emit(n.Pos, machine.Instruction{Op: machine.NextCard, A: a.card, B: rest, X: start})
}

func (a *atom) wholeDeck() int64 { return 1<<a.Deck.Size - 1 }

// fill runs the loop for every value of the keys.
func (a *atom) fill(n *tree.Node, table machine.Table, start uint16, to, from register) {
	passing := func(cards int64) machine.Entry {
		if a.Set(from, cards); a.budget <= 0 || a.try(start) != nil {
			return machine.Entry{}
		}
		return machine.Entry{Value: a.Register(to), Known: cards}
	}
	// A card that fails under one key, as a joker does for want of a rank, is tried alone under the next.
	sound := a.wholeDeck()
	var vary func(keys []key, at int64)
	vary = func(keys []key, at int64) {
		if len(keys) > 0 {
			k := keys[0]
			for v := range int64(k.size + 1) {
				if v == int64(k.size) {
					v = machine.None
				}
				a.Set(k.register, v)
				vary(keys[1:], machine.MixKeys(at, v, int64(k.size)))
			}
			return
		}
		entry := passing(sound)
		for rest := a.wholeDeck() &^ entry.Known; rest != 0; rest &= rest - 1 {
			one := passing(rest & -rest)
			entry.Value, entry.Known = entry.Value|one.Value, entry.Known|one.Known
		}
		if table[at] = entry; entry.Known != 0 {
			sound = entry.Known
		}
	}
	var changed []register
	for _, k := range a.keys {
		changed = append(changed, k.register)
	}
	a.trying(n.Pos, changed, func() { vary(a.keys, 0) })
}
