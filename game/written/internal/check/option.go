package check

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// option declares an option just before the line that it stands in.
func (c *checker) option(call *syntax.Call) *tree.Node {
	if c.in.fn != nil || c.scope != nil || c.in.depth > 0 {
		panic(syntax.Errorf(call.Pos, "Options are declared at the top of the game, before play().").Try("Write NAME = option(…) there, and use NAME here."))
	}
	args := bind(call, "option(NAME, DEFAULT, VALUES?, help=?)")
	o := c.options[call]
	if o == nil {
		o = &tree.Option{Pos: call.Pos, Name: writtenWord(args["NAME"], "The option's name"), Help: c.label(args["help"], "help", longestPhrase)}
		o.Var = &tree.Var{Name: o.Name, Scope: tree.Global, Type: types.UnknownType, Unchosen: true}
		c.checkOptionName(o)
		c.options[call], c.optionOf[o.Var] = o, o
	}
	o.Default = c.declaring(c.value(args["DEFAULT"]))
	switch t := o.Default.Type; {
	case t.Kind == types.Bool && args["VALUES"] != nil:
		panic(syntax.Errorf(args["VALUES"].At(), "An option that is True or False lists no values.").Try("Take them out."))
	case t.Kind == types.Bool:
	case t.Kind != types.Number && t.Kind != types.Word:
		panic(syntax.Errorf(o.Default.Pos, "An option is a number, a word, True or False, and this is %s.", t))
	case args["VALUES"] == nil:
		panic(syntax.Errorf(call.Pos, "This option does not list its values.").Try(`Add them after the default, as in option("hand", 5, range(3, 8)).`))
	default:
		o.Values, o.IsRange = c.argument(args["VALUES"], types.ListOf(t), "The option's values"), callOf(args["VALUES"], "range") != nil
	}
	c.widen(o.Var, o.Default.Type, call.Pos)
	c.game.Top = append(c.game.Top, o)
	return get(call.Pos, o.Var)
}

func (c *checker) checkOptionName(o *tree.Option) {
	if !machine.IsPlain(o.Name) || len(o.Name) > 40 {
		panic(syntax.Errorf(o.Pos, "%.50q cannot be the name of an option.", o.Name).Try(`Use small letters, with - for a space, as in "hand-size".`))
	}
	if o.Name == game.TurnLimit.Name {
		panic(syntax.Errorf(o.Pos, "Every game has the option %s already.", o.Name).Try("To change its default, add turn_limit=2000 to game(…)."))
	}
	if len(c.options) == maxOptions {
		panic(syntax.Errorf(o.Pos, "A game may have at most %d options.", maxOptions))
	}
	for _, other := range c.options {
		if other.Name == o.Name {
			panic(syntax.Errorf(o.Pos, "The option %s was already declared on line %d.", o.Name, other.Line).Try("Give one of them another name."))
		}
	}
}
