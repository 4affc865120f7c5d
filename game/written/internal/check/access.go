package check

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

type trait struct {
	number int
	t      *types.Type
}

var traits = map[types.Kind]map[string]trait{
	types.Player: {
		"seat": {tree.SeatOf, types.NumberType}, "left": {tree.LeftOf, types.PlayerType},
		"right": {tree.RightOf, types.PlayerType}, "team": {tree.TeamOf, types.TeamType},
	},
	types.Team: {"number": {tree.NumberOf, types.NumberType}, "players": {tree.PlayersOf, types.Players}},
}

func (c *checker) attribute(e *syntax.Attribute) *tree.Node {
	x := c.value(e.X)
	var known []string
	switch x.Type.Kind {
	case types.Unknown:
		return block(e.Pos, nil, x, c.fail(syntax.Errorf(e.Pos, "A value here is None, which has no .%s.", e.Name).Try(machine.NoneMend)))
	case types.Card:
		d := c.game.Deck
		if i := d.Attribute(e.Name); i >= 0 {
			return doWith(x.Pos, machine.Attribute, tree.CardAttributes+i, d.Attributes[i].Type, x)
		}
		for _, a := range d.Attributes {
			known = append(known, a.Name)
		}
	case types.Player, types.Team:
		if t, ok := traits[x.Type.Kind][e.Name]; ok {
			return doWith(x.Pos, machine.Attribute, t.number, t.t, x)
		}
		known = sortedKeys(traits[x.Type.Kind])
	case types.Place:
		if n := c.placeAttribute(e, x); n != nil {
			return n
		}
		known = []string{"top"}
	case types.Offer:
		return c.answer(e, x)
	}
	panic(syntax.Errorf(e.Pos, "%s has no .%s.", text.Capital(x.Type.String()), e.Name).Try("%s", c.attributeMend(e.Name, x.Type, known)))
}

func (c *checker) attributeMend(name string, t *types.Type, known []string) string {
	ofCards := c.game.Deck.Attribute(name) >= 0
	switch {
	case t.Kind == types.Family:
		return mismatchMend(types.PlaceType, t)
	case ofCards && t.Kind == types.Place:
		return "That belongs to one card. For the top one, write .top." + name
	case ofCards && t.Kind == types.List:
		return "That belongs to one card. Pick one with [0], or write [c." + name + " for c in …]."
	case t.Kind == types.Player && c.globals[name] != nil:
		return "Write " + name + "[p]."
	case t.Kind == types.Player && name == "next":
		return "The next player is .left."
	case t.Kind == types.List && name == "top":
		return "Only a pile has a top. The last of a list is [-1]."
	case t.AsList() != nil && slices.Contains([]string{"length", "size", "len", "count"}, name):
		return "Write len(…) round it."
	case t.Kind == types.Place && name == "cards":
		return "A place serves as the list of its cards, so leave this out."
	case t.Kind == types.Place && strings.HasSuffix(name, "empty"):
		return `Write "not PLACE": a place is true when it has cards.`
	case t.Kind != types.Offer && slices.ContainsFunc(c.verbs, func(v *verb) bool { return v.keyword == name }):
		return "choose(…) gives what was chosen itself, so leave this out. Only offer(…) gives an answer with verbs."
	case t.Kind == types.Dict && slices.Contains(dictMethods, name):
		return "Add brackets: ." + name + "()."
	case known != nil:
		return c.suggestAttribute(name, known)
	}
	return "Only cards, players, teams and places have attributes."
}

// suggestAttribute writes no quotes, which a beginner would copy.
func (c *checker) suggestAttribute(name string, known []string) string {
	if !c.explaining {
		return ""
	}
	if near, ok := text.Nearest(name, known); ok {
		return "Did you mean ." + near + "?"
	}
	return "It has ." + strings.Join(known, ", .") + "."
}

func (c *checker) placeAttribute(e *syntax.Attribute, place *tree.Node) *tree.Node {
	declared, _ := place.Type.Of.(*tree.Place)
	fact := slices.Index(machine.CellFacts, e.Name)
	switch {
	case e.Name == "top":
		notAFan(place, "has no top", "For any one of its cards, add [0] after it.")
		return do(place.Pos, machine.Top, types.CardType, place)
	case e.Name == "turned":
		return do(place.Pos, machine.IsTurned, types.BoolType, place)
	case fact < 0 || declared != nil && declared.Rows == nil:
		return nil
	case e.Name == "column" || e.Name == "row":
		return doWith(place.Pos, machine.Cell, fact, types.NumberType, place)
	case e.Name == "neighbours":
		return doWith(place.Pos, machine.Cell, fact, types.ListOf(place.Type), place)
	}
	return doWith(place.Pos, machine.Cell, fact, place.Type, place)
}

func notAFan(place *tree.Node, lacks, mend string) {
	if declared, _ := place.Type.Of.(*tree.Place); declared != nil && declared.Fan {
		panic(syntax.Errorf(place.Pos, "%s is a fan, which %s.", declared.Var.Name, lacks).Try("%s Or declare it with pile(…).", mend))
	}
}

func (c *checker) index(e *syntax.Index) *tree.Node {
	if name, ok := e.X.(*syntax.Name); ok && c.variable(name.Name) == nil && c.function(name.Name) != nil {
		panic(syntax.Errorf(e.Pos, "%s is a function, and takes round brackets.", name.Name).Try("Write %s(…).", name.Name))
	}
	whole, key := c.value(e.X), c.value(e.Key)
	switch t := whole.Type; t.Kind {
	case types.Unknown:
		return c.failAsNone(e.Pos, "a list or dict", whole, key)
	case types.Family:
		return do(e.Pos, machine.Member, t.Item, whole, c.member(whole, key))
	case types.Dict:
		whole, key = c.keyed(whole, key)
		return doOn(e.Pos, machine.Lookup, key.Type, t.Item, whole, key)
	case types.Place:
		if key.Type.Kind == types.Player {
			panic(syntax.Errorf(key.Pos, "There is only one of this place, for all the players.").Try(`Leave out the [ ], or declare it with each="player".`))
		}
		return do(e.Pos, machine.CardAt, types.CardType, whole, c.listIndex(key))
	case types.Tuple:
		if n := int64(len(t.Parts)); key.Kind == tree.Const && key.Type.Kind != types.Unknown && key.Value >= -n && key.Value < n {
			return do(e.Pos, machine.Item, t.Parts[(key.Value+n)%n], whole, c.listIndex(key))
		}
		if t.AsList() == nil {
			panic(syntax.Errorf(key.Pos, "This is %s, so the index must be written out, from 0 to %d.", t, len(t.Parts)-1).Try("Or name its parts: a, b = …"))
		}
	case types.Number, types.Bool:
		panic(syntax.Errorf(e.Pos, "This is one number for the whole table, so it takes no [ ].").Try(`For one each, declare it with marker(0, each="player").`))
	}
	list := c.sequence(checked{whole}, "[…]")
	return do(e.Pos, machine.Item, list.Type.Item, list, c.listIndex(key))
}

func (c *checker) listIndex(key *tree.Node) *tree.Node { return c.number(checked{key}, "An index") }

func (c *checker) member(family, key *tree.Node) *tree.Node {
	owner := family.Type.Key
	switch {
	case types.Join(owner, key.Type) == owner:
		return key
	case owner.Kind == types.Team && key.Type.Kind == types.Player:
		panic(syntax.Errorf(key.Pos, "There is one of these for each team, but this is a player.").Try("Add .team after the player."))
	}
	return c.want(checked{key}, owner, "What stands between these [ ]")
}

func (c *checker) slice(e *syntax.Slice) *tree.Node {
	whole := c.value(e.X)
	bounds := []*tree.Node{none(e.Pos), none(e.Pos), none(e.Pos)}
	for i, bound := range []syntax.Expr{e.From, e.To, e.Step} {
		if bound != nil {
			bounds[i] = c.number(bound, "The bound of a slice")
		}
	}
	written := !slices.ContainsFunc(bounds, func(n *tree.Node) bool { return n.Kind != tree.Const }) && bounds[2].Value != 0
	if t := whole.Type; t.Kind == types.Tuple && t.AsList() == nil && written {
		var parts []*types.Type
		from, step, n := machine.SliceOf(len(t.Parts), bounds[0].Value, bounds[1].Value, bounds[2].Value)
		for i := range n {
			parts = append(parts, t.Parts[from+i*step])
		}
		return do(e.Pos, machine.Slice, types.TupleOf(parts...), whole, tuple(e.Pos, bounds...))
	}
	if whole.Type.Kind == types.Dict {
		panic(syntax.Errorf(e.Pos, "A dict cannot be sliced.").Try("Write list(…) round it for its keys."))
	}
	list := c.sequence(checked{whole}, "A slice")
	return do(e.Pos, machine.Slice, list.Type, list, tuple(e.Pos, bounds...))
}

var dictMethods = []string{"keys", "values", "items"}

// otherMethods says what to write for Python's methods that the language lacks.
var otherMethods = map[string]string{
	"pop": "Take LIST[-1], and then write LIST = LIST[:-1].", "sort": "Write LIST = sorted(LIST).", "reverse": "Write LIST = reversed(LIST).",
	"extend": "Write LIST += OTHER.", "insert": "Write LIST = LIST[:i] + [ITEM] + LIST[i:].", "clear": "Write LIST = [].", "add": "Write .append(ITEM).",
	"copy": "Lists are copied whenever they are given a name, so leave this out.", "get": "Write DICT[KEY] if KEY in DICT else DEFAULT.",
	"format": `Write f"{p} has {n} points".`, "join": `Put the list into a text: f"{LIST}".`, "contains": "Write ITEM in LIST.",
}

func (c *checker) method(call *syntax.Call, method *syntax.Attribute) *tree.Node {
	var held temporaries
	target := method.X
	if method.Name == "append" || method.Name == "remove" {
		target = c.path(target, &held)
	}
	x := c.value(target)
	switch column := slices.Index(dictMethods, method.Name); {
	case x.Type.Kind == types.Unknown:
		return held.then(c.failAsNone(call.Pos, "a list or dict", append([]*tree.Node{x}, c.values(call.Args)...)...))
	case column >= 0 && x.Type.Kind == types.Dict:
		bind(call, method.Name+"()")
		item := []*types.Type{x.Type.Key, x.Type.Item, types.TupleOf(x.Type.Key, x.Type.Item)}[column]
		return doWith(call.Pos, machine.Column, column, types.ListOf(item), x)
	case x.Type.AsList() == nil:
	case method.Name == "index" || method.Name == "count":
		list, item := c.searchable(c.sequence(checked{x}, "."+method.Name), c.value(bind(call, method.Name+"(ITEM)")["ITEM"]))
		return doOn(call.Pos, map[string]machine.Op{"index": machine.Find, "count": machine.Tally}[method.Name], item.Type, types.NumberType, list, item)
	case x.Type.Kind == types.Place && builtins[method.Name] == nil && method.Name != "top":
		panic(changedPlace(method.Pos))
	case method.Name == "append" || method.Name == "remove":
		item := held.hold(c.value(bind(call, method.Name+"(ITEM)")["ITEM"]))
		return held.then(c.assignItem(target, c.changedList(method, x, item)), none(call.Pos))
	}
	err := syntax.Errorf(method.Pos, "%s has no .%s().", text.Capital(x.Type.String()), method.Name)
	switch {
	case x.Type.Kind == types.Family:
		panic(err.Try("%s", mismatchMend(types.PlaceType, x.Type)))
	case builtins[method.Name] != nil:
		panic(err.Try("Put it first: %s(…).", method.Name))
	case otherMethods[method.Name] != "":
		panic(err.Try("%s", otherMethods[method.Name]))
	case syntax.Catch(func() { c.attribute(method) }) == nil:
		panic(err.Try("Leave out the brackets."))
	}
	panic(err.Try("Lists have append, remove, index and count. Dicts have keys, values and items."))
}

func (c *checker) changedList(method *syntax.Attribute, x, item *tree.Node) *tree.Node {
	list := c.sequence(checked{x}, "."+method.Name)
	if method.Name == "remove" {
		list, item = c.searchable(list, item)
		return doOn(method.Pos, machine.Remove, item.Type, list.Type, list, item)
	}
	t := types.Join(list.Type, types.ListOf(item.Type))
	if t == nil {
		panic(syntax.Errorf(item.Pos, "This is %s, which cannot be added to %s.", item.Type, list.Type).Try("The items of a list must be of one sort. To add several, write +=."))
	}
	return do(method.Pos, machine.Append, t, convert(list, t), convert(item, t.Item))
}
