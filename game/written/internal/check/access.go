package check

import (
	"slices"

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
