package check

import (
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// The functions about players and cards.

func (c *checker) around(call *syntax.Call) *tree.Node {
	player := c.want(bind(call, "around(PLAYER)")["PLAYER"], types.PlayerType, "The value of around")
	return doWith(call.Pos, machine.Attribute, tree.AroundOf, types.Players, player)
}

func best(name string, sign int64) builtin {
	return func(c *checker, call *syntax.Call) *tree.Node {
		marker := c.value(bind(call, name+"(MARKER)")["MARKER"])
		if t := marker.Type; t.Kind != types.Unknown && (t.Kind != types.Family || !t.Item.IsNumber()) {
			panic(syntax.Errorf(marker.Pos, "%s needs a marker with a number for each player or team, but this is %s.", name, t).
				Try(`Name the marker alone, as in %s(score), and declare it with each="player". For a list, use max or min.`, name))
		}
		return do(call.Pos, machine.Best, types.Players, marker, number(call.Pos, sign))
	}
}

var melds = types.ListOf(types.Cards)

func (c *checker) meldArguments(args arguments) (cards, least, most *tree.Node) {
	return c.want(args["CARDS"], types.Cards, "What is selected from"), c.number(args["LEAST"], "The least"), c.number(args["MOST"], "The most")
}

func (c *checker) groups(call *syntax.Call) *tree.Node {
	cards, least, most := c.meldArguments(bind(call, "groups(CARDS, LEAST, MOST)"))
	return do(call.Pos, machine.Selections, melds, cards, least, most)
}

func (c *checker) sets(call *syntax.Call) *tree.Node {
	args := bind(call, "sets(CARDS, LEAST, MOST, same=?)")
	var held temporaries
	cards, least, most := c.meldArguments(args)
	cards = held.hold(cards)
	shared := mapped(cards, c.cardFunction(call, args, "same", c.rankAttribute()))
	return held.then(doOn(call.Pos, machine.Sets, shared.Type.Item, melds, tuple(call.Pos, cards, least, most, shared)))
}

func (c *checker) runs(call *syntax.Call) *tree.Node {
	args := bind(call, "runs(CARDS, LEAST, MOST, same=?, along=?, ring=?)")
	var held temporaries
	cards, least, most := c.meldArguments(args)
	cards = held.hold(cards)
	shared, ring := mapped(cards, c.cardFunction(call, args, "same", c.game.Deck.Suit)), none(call.Pos)
	along := c.cardFunction(call, args, "along", c.rankAttribute())
	numbers := mapped(cards, func(card *tree.Node) *tree.Node { return c.number(checked{along(card)}, "What a run goes along") })
	if args["ring"] != nil {
		ring = c.number(args["ring"], "ring")
	}
	return held.then(doOn(call.Pos, machine.Runs, shared.Type.Item, melds, tuple(call.Pos, cards, least, most, shared, numbers, ring)))
}

// rankAttribute names the attribute that orders the cards: rank, or else the deck's first number.
func (c *checker) rankAttribute() string {
	d := c.game.Deck
	for _, a := range d.Attributes {
		if a.Type.IsNumber() && (a.Name == "rank" || d.Attribute("rank") < 0) {
			return a.Name
		}
	}
	return ""
}

// cardFunction reads same= or along=, which is an attribute unless it is given. None makes all cards alike.
func (c *checker) cardFunction(call *syntax.Call, args arguments, keyword, attribute string) func(*tree.Node) *tree.Node {
	switch args[keyword].(type) {
	case nil:
		if attribute == "" {
			panic(syntax.Errorf(call.Pos, "With this deck, %s= must be given.", keyword).Try("Write it like this: %s=lambda c: c.ATTRIBUTE", keyword))
		}
		return func(card *tree.Node) *tree.Node {
			return c.attribute(&syntax.Attribute{Pos: call.Pos, X: checked{card}, Name: attribute})
		}
	case *syntax.None:
		return func(card *tree.Node) *tree.Node { return number(card.Pos, 0) }
	}
	return c.keyFunction(args[keyword], keyword)
}
