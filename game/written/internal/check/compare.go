package check

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

func (c *checker) comparison(e *syntax.Comparison) *tree.Node {
	items := c.values(e.Items)
	for i, op := range e.Ops {
		c.checkSpelling(op, e.Items[i], e.Items[i+1], items[i], items[i+1])
	}
	return c.chain(e.Ops, e.Items, items)
}

// chain works out each item once, and only while the comparisons hold.
func (c *checker) chain(ops []string, written []syntax.Expr, items []*tree.Node) *tree.Node {
	if len(ops) == 1 {
		return c.compare(ops[0], written[1], items[0], items[1])
	}
	var held temporaries
	left, middle := held.hold(items[0]), held.hold(items[1])
	rest := c.chain(ops[1:], written[1:], append([]*tree.Node{middle}, items[2:]...))
	return held.then(node(tree.And, left.Pos, types.BoolType, c.compare(ops[0], written[1], left, middle), rest))
}

func (c *checker) compare(op string, right syntax.Expr, x, y *tree.Node) *tree.Node {
	switch op {
	case "is", "is not":
		if _, isNone := right.(*syntax.None); !isNone {
			panic(syntax.Errorf(right.At(), `"is" can only ask whether something is None.`).Try("To compare, write == or !=."))
		}
		if op == "is" {
			return compare(x.Pos, machine.JumpEqual, x, y)
		}
		return compare(x.Pos, machine.JumpUnequal, x, y)
	case "==":
		return c.equal(x, y)
	case "!=":
		return not(c.equal(x, y))
	case "in":
		return c.contains(x, y)
	case "not in":
		return not(c.contains(x, y))
	}
	return c.less(op, x, y)
}

func (c *checker) equal(x, y *tree.Node) *tree.Node {
	t := types.Join(x.Type, y.Type)
	switch {
	case t == nil:
		mend := mismatchMend(y.Type, x.Type)
		if x.Type.Kind != types.Card && x.Type.Kind != types.Family && x.Type.Kind != types.Place && x.Type.Kind != types.Offer {
			mend = mismatchMend(x.Type, y.Type)
		}
		if x.Kind == tree.Do && x.Op == machine.Attribute && x.Value >= tree.CardAttributes && x.Type.IsNumber() && y.Type.Kind == types.Word && c.hasCourtCards() {
			mend = rankMend
		}
		panic(syntax.Errorf(x.Pos, "This compares %s with %s, and those are never equal.", x.Type, y.Type).Try("%s", mend))
	case t.Holds(types.Text):
		panic(syntax.Errorf(x.Pos, "A text made with f\"…\" is for people to read, and cannot be compared.").Try("Compare the values that go into it."))
	case t.Kind == types.List && (x.Type.Kind == types.Place || y.Type.Kind == types.Place):
		c.warn(syntax.Errorf(x.Pos, "A place equals only itself, and never a list.").Try(`To ask whether it is empty, write "not PLACE". For its cards, write list(PLACE).`))
		return block(x.Pos, nil, x, y, boolean(x.Pos, false))
	case !t.OnHeap() || x.Type.Kind == types.Unknown || y.Type.Kind == types.Unknown:
		return compare(x.Pos, machine.JumpEqual, x, y)
	}
	return doOn(x.Pos, machine.Equal, t, types.BoolType, convert(x, t), convert(y, t))
}

func (c *checker) less(op string, x, y *tree.Node) *tree.Node {
	t := types.Join(x.Type, y.Type)
	if t == nil || !t.Ordered() {
		culprit := x
		if x.Type.IsNumber() {
			culprit = y
		}
		panic(syntax.Errorf(culprit.Pos, "%s compares numbers, but this is %s.", op, culprit.Type).Try("%s", mismatchMend(types.NumberType, culprit.Type)))
	}
	if !t.IsNumber() {
		x, y = doOn(x.Pos, machine.Order, t, types.NumberType, x, y), number(x.Pos, 0)
	}
	jump := machine.JumpLess
	if op == ">=" || op == "<=" {
		jump = machine.JumpNotLess
	}
	n := compare(x.Pos, jump, x, y)
	if op == ">" || op == "<=" {
		n.Value = tree.Swapped
	}
	return n
}

func (c *checker) contains(item, whole *tree.Node) *tree.Node {
	at := item.Pos
	if whole.Type.Kind == types.Place && types.Join(types.CardType, item.Type) == types.CardType {
		n := compare(at, machine.JumpHas, item, do(at, machine.PlaceSet, types.NumberType, whole))
		n.Value = tree.Swapped
		return n
	}
	if whole.Type.Kind == types.Word {
		panic(syntax.Errorf(whole.Pos, `"in" needs a list, but this is a word.`).Try(`Write ==, or list the words: ["a", "b"].`))
	}
	var held temporaries
	if item.Effects&tree.Changes != 0 || whole.Effects&tree.Changes != 0 {
		item = held.hold(item)
	}
	if whole.Type.Kind == types.Dict {
		whole, item = c.keyed(whole, item)
		return held.then(doOn(at, machine.HasKey, item.Type, types.BoolType, whole, item))
	}
	list, item := c.searchable(c.sequence(checked{whole}, `"in"`), item)
	return held.then(doOn(at, machine.Contains, item.Type, types.BoolType, list, item))
}

// searchable brings a list and an item that is sought in it to one type.
func (c *checker) searchable(list, item *tree.Node) (_, _ *tree.Node) {
	t := types.Join(list.Type.Item, item.Type)
	if t == nil || t.Holds(types.Text) {
		mend := mismatchMend(list.Type.Item, item.Type)
		if list.Type.Item.Kind == types.Card && item.Type.Kind <= types.Word {
			mend = `To ask about cards by an attribute, write like this: any(c.name == "QS" for c in CARDS)`
		}
		panic(syntax.Errorf(item.Pos, "This is %s, which is never in %s.", item.Type, list.Type).Try("%s", mend))
	}
	return convert(list, types.ListOf(t)), convert(item, t)
}

// keyed is searchable for a dict and a key.
func (c *checker) keyed(dict, key *tree.Node) (_, _ *tree.Node) {
	t := types.Join(dict.Type.Key, key.Type)
	if t == nil {
		panic(syntax.Errorf(key.Pos, "Each key of this dict is %s, but this is %s.", dict.Type.Key, key.Type).Try("%s", mismatchMend(dict.Type.Key, key.Type)))
	}
	return convert(dict, types.DictOf(t, dict.Type.Item)), convert(key, t)
}

// checkSpelling refuses a word that is compared with something that can never be that word.
func (c *checker) checkSpelling(op string, a, b syntax.Expr, x, y *tree.Node) {
	if op != "==" && op != "!=" && op != "in" && op != "not in" {
		return
	}
	for _, side := range []struct {
		words syntax.Expr
		other *tree.Node
	}{{a, y}, {b, x}} {
		for _, item := range append(targetParts(side.words), side.words) {
			if word, ok := item.(*syntax.Word); ok {
				c.checkWord(word, side.other)
			}
		}
	}
}

func (c *checker) checkWord(word *syntax.Word, other *tree.Node) {
	var what string
	var known []string
	switch {
	case other.Kind == tree.Get && c.optionOf[other.Var] != nil:
		c.game.Spellings = append(c.game.Spellings, tree.Spelling{Pos: word.Pos, Option: c.optionOf[other.Var], Word: word.Value})
		return
	case other.Kind == tree.Do && other.Op == machine.VerbOf:
		what = "No verb is called"
		for _, v := range c.verbs {
			known = append(known, v.name)
		}
	case other.Kind == tree.Do && other.Op == machine.Attribute && other.Value >= tree.CardAttributes && other.Type.Holds(types.Word):
		attribute := int(other.Value - tree.CardAttributes)
		what, known = "No card's "+c.game.Deck.Attributes[attribute].Name+" is", c.cardWords[attribute]
	default:
		return
	}
	if !slices.Contains(known, word.Value) {
		// A verb may yet be met, so this does not stop the reading.
		c.attempt(func() {
			panic(syntax.Errorf(word.Pos, "%s %.40q.", what, word.Value).Try("%s", c.suggest(word.Value, known)))
		})
	}
}
