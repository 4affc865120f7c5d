package compile

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A test of a meld usually says that every card is in some way like the first:
// all(c.rank == g[0].rank for c in g). From that follows which cards can be in a
// meld with each first card, and groups(…) then lists no other selection. Those
// that it does list still get the whole test. So the answer is the plain one, but
// a fault that only a selection which is no meld would meet goes unmet.

// A bound lists, for each first card, the cards that a group may hold. nil allows all.
type bound []int64

type meldReader struct {
	*compiler
	// groups are the variables that hold the group, and meanings what some other locals stand for.
	groups   []*tree.Var
	meanings map[*tree.Var]*tree.Node
	// left bounds the nodes looked at.
	left int
}

// companions returns the table for a loop over groups(…) that does nothing unless a test holds, or nil.
func (c *compiler) companions(source *tree.Node, group *tree.Var, body *tree.Node) machine.Table {
	if body.Kind == tree.If && body.Type.Kind == types.Unknown && isEmpty(body.Args[2]) {
		body = body.Args[0]
	} else if body.Type.Kind != types.Bool {
		return nil
	}
	if c.plain || source.Kind != tree.Do || source.Op != machine.Selections || body.Effects&tree.Changes != 0 {
		return nil
	}
	r := meldReader{c, []*tree.Var{group}, map[*tree.Var]*tree.Node{}, 500}
	var table machine.Table
	for _, cards := range r.bound(body, true) {
		table = append(table, machine.Entry{Value: cards})
	}
	return table
}

// bound returns what the group may hold, given that the node's truth is as wanted.
func (r *meldReader) bound(n *tree.Node, want bool) bound {
	if r.left--; r.left < 0 || r.budget <= 0 {
		return nil
	}
	switch n.Kind {
	case tree.Const:
		if n.Type.IsNumber() && n.Value<<1 != 0 != want {
			return make(bound, r.Deck.Size)
		}
	case tree.Get:
		if meaning := r.meanings[n.Var]; meaning != nil {
			return r.bound(meaning, want)
		}
	case tree.Truth, tree.Not:
		return r.bound(n.Args[0], want == (n.Kind == tree.Truth))
	case tree.And, tree.Or:
		if want == (n.Kind == tree.And) {
			return both(r.bound(n.Args[0], want), r.bound(n.Args[1], want))
		}
		return either(r.bound(n.Args[0], want), r.bound(n.Args[1], want))
	case tree.If:
		return either(both(r.bound(n.Args[0], true), r.bound(n.Args[1], want)), both(r.bound(n.Args[0], false), r.bound(n.Args[2], want)))
	case tree.Some:
		if !want && r.isGroup(n.Args[0]) {
			return r.failing(n.Var, n.Args[1])
		}
	case tree.Call:
		return r.call(n, want)
	}
	return nil
}

func (r *meldReader) isGroup(n *tree.Node) bool {
	return n.Kind == tree.Get && slices.Contains(r.groups, n.Var)
}

func (r *meldReader) call(n *tree.Node, want bool) bound {
	defer func(groups []*tree.Var, meanings map[*tree.Var]*tree.Node) { r.groups, r.meanings = groups, meanings }(r.groups, r.meanings)
	var groups []*tree.Var
	for i, arg := range n.Args {
		if r.isGroup(arg) && !n.Vars[i].Changed {
			groups = append(groups, n.Vars[i])
		}
	}
	if r.groups, r.meanings = groups, map[*tree.Var]*tree.Node{}; groups == nil || n.Func.Body.Size > r.left {
		return nil
	}
	// A local that is set just once stands for its value. Were it read before that, the game would fail.
	sets := map[*tree.Var]int{}
	n.Func.Body.Walk(func(set *tree.Node) {
		if set.Kind == tree.Set && !slices.Contains(n.Vars, set.Var) {
			if sets[set.Var]++; sets[set.Var] == 1 {
				r.meanings[set.Var] = set.Args[0]
			} else {
				delete(r.meanings, set.Var)
			}
		}
	})
	return r.returning(n.Func.Body.Args, want)
}

// returning is bound for what some lines return.
func (r *meldReader) returning(lines []*tree.Node, want bool) bound {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line *tree.Node) bool { return line.Effects&tree.Leaves == 0 })
	if r.left--; r.left < 0 {
		return nil
	}
	if len(lines) == 0 {
		return r.bound(&tree.Node{Type: types.BoolType}, want)
	}
	switch line, rest := lines[0].Args[0], lines[1:]; line.Kind {
	case tree.Return:
		return r.bound(line.Args[0], want)
	case tree.If:
		return either(
			both(r.bound(line.Args[0], true), r.returning(slices.Concat(line.Args[1].Args, rest), want)),
			both(r.bound(line.Args[0], false), r.returning(slices.Concat(line.Args[2].Args, rest), want)),
		)
	}
	return nil
}

// failing returns the cards for which a test is false or fails, if it looks at the card and the group's first alone.
func (r *meldReader) failing(card *tree.Var, test *tree.Node) bound {
	firstCard, uses := r.newRegister(types.CardType, 0), 0
	var firsts []*tree.Node
	test.Walk(func(n *tree.Node) {
		if r.isGroup(n) {
			uses++
		}
		if n.Kind == tree.Do && n.Op == machine.Item && r.isGroup(n.Args[0]) && n.Args[1].Kind == tree.Const && n.Args[1].Value == 0 {
			firsts = append(firsts, n)
		}
	})
	other := func(v *tree.Var) bool { return v != card && !slices.Contains(r.groups, v) }
	if uses != len(firsts) || test.Effects != 0 || slices.ContainsFunc(test.Uses(), other) || r.isLong(test) || hasLambda(test) {
		return nil
	}
	for _, n := range firsts {
		r.hoisted[n] = firstCard
		defer delete(r.hoisted, n)
	}
	defer r.closeAt(len(r.open))
	start, cards := r.here(), r.temporary(types.NumberType)
	defer r.truncate(start)
	a := atom{sieve: sieve{r.compiler, r.variable(card)}, keys: []key{{firstCard, r.Deck.Size}}}
	r.plainly(func() { a.cardByCard(test, true, cards, cards) })
	table := make(machine.Table, r.Deck.Size+1)
	a.fill(test, table, start, cards, cards)
	allowed := make(bound, r.Deck.Size)
	for first := range game.Card(r.Deck.Size) {
		allowed[first] = ^table[first].Value
	}
	return allowed
}

// hasLambda reports whether a node passes a function, which may use the group out of sight.
func hasLambda(n *tree.Node) (has bool) {
	n.Walk(func(n *tree.Node) { has = has || n.Type.Kind == types.Func })
	return has
}

func both(a, b bound) bound {
	if a == nil || b == nil {
		return slices.Concat(a, b)
	}
	for i := range a {
		a[i] &= b[i]
	}
	return a
}

func either(a, b bound) bound {
	if a == nil || b == nil {
		return nil
	}
	for i := range a {
		a[i] |= b[i]
	}
	return a
}

func endsInGroups(n *tree.Node) bool {
	for n.Kind == tree.Block {
		n = n.Args[len(n.Args)-1]
	}
	return n.Kind == tree.Do && n.Op == machine.Selections
}

// groupOptions compiles the options of a list that endsInGroups, without making the list.
func (c *compiler) groupOptions(options, list *tree.Node, to register) {
	if list.Kind == tree.Block {
		c.block(list, func(last *tree.Node) { c.groupOptions(options, last, to) })
		return
	}
	fused := *options
	fused.Op, fused.Args = machine.GroupOptions, list.Args
	c.operation(&fused, to)
}
