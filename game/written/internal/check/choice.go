package check

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// maxVerbs is what a move's kind has room for.
const maxVerbs = int(game.Interruption) - 1

type verb struct {
	// keyword is as the text has it, and name as a record does.
	keyword, name string
	syntax.Pos
	// options is True or False for a bare verb, and otherwise a list.
	options *types.Type
}

// option returns the type of what is chosen.
func (v *verb) option() *types.Type {
	if v.options.Kind == types.List {
		return v.options.Item
	}
	return v.options
}

func verbName(keyword string) string {
	return strings.ReplaceAll(strings.TrimSuffix(keyword, "_"), "_", "-")
}

// verb returns the index of a keyword's verb, declaring it if need be.
func (c *checker) verb(keyword syntax.Keyword) int {
	name := verbName(keyword.Name)
	if i := slices.IndexFunc(c.verbs, func(v *verb) bool { return v.name == name }); i >= 0 {
		return i
	}
	switch {
	case name != strings.ToLower(name) || name == "" || name[0] == '-' || name == "verb":
		panic(syntax.Errorf(keyword.Pos, "%s cannot be a verb.", keyword.Name).Try("Say what the player does, in small letters, such as play or draw."))
	case len(c.verbs) == maxVerbs:
		panic(syntax.Errorf(keyword.Pos, "A game may have at most %d verbs.", maxVerbs))
	}
	c.word(keyword.Pos, name)
	c.verbs, c.widened = append(c.verbs, &verb{keyword.Name, name, keyword.Pos, types.UnknownType}), true
	return len(c.verbs) - 1
}

func (c *checker) listVerbs() {
	for _, v := range c.verbs {
		word, _ := c.game.Words.Number(v.name)
		listed := machine.Verb{Name: v.name, Word: word}
		if v.options.Kind == types.List {
			listed.Option = v.option()
		}
		c.game.Verbs = append(c.game.Verbs, listed)
	}
}

// offered reads one verb's options for a chooser, as the machine wants them.
func (c *checker) offered(kind int, options, chooser *tree.Node) (machine.Offer, *tree.Node) {
	v, at := c.verbs[kind], options.Pos
	switch t := options.Type; {
	case t.Kind == types.Place:
		if declared, _ := t.Of.(*tree.Place); declared != nil && declared.SeenBy != nil && declared.SeenBy.Kind == tree.Const && declared.SeenBy.Value == c.word(at, "nobody").Value {
			panic(syntax.Errorf(at, "Nobody can see the cards of %s, so they cannot be the options.", declared.Var.Name).Try(machine.UnseenMend))
		}
		options = do(at, machine.Offered, types.Cards, options, chooser)
	case t.Kind == types.Number:
		panic(syntax.Errorf(at, "The options of %s are one number, where a list, or True or False, is needed.", v.keyword).
			Try("To choose a number, write range(…). For a verb alone, write a comparison, such as len(stock) > 0."))
	case t.Kind == types.Card || t.Kind == types.Word || t.Kind == types.Player:
		panic(syntax.Errorf(at, "The options of %s are %s, where a list is needed.", v.keyword, t).Try("For just that one, put [ ] round it."))
	case t.Kind != types.Bool && t.Kind != types.Unknown:
		options = c.sequence(checked{options}, v.keyword+"=")
	}
	joined := types.Join(v.options, options.Type)
	if joined == nil {
		panic(syntax.Errorf(at, "The options of %s are %s on line %d, but %s here.", v.keyword, v.options, v.Line, options.Type).
			Try("A verb has the same sort of option everywhere. Use another verb here."))
	}
	if joined != v.options {
		v.options, v.Pos, c.widened = joined, at, true
	}
	offer := machine.Offer{Kind: game.Kind(kind + 1), Bare: joined.Kind != types.List, OfCards: v.option().Kind == types.Card}
	if options = convert(options, joined); offer.Bare || offer.OfCards {
		return offer, options
	}
	checkOption(at, v.option())
	return offer, doWith(at, machine.Options, kind, types.Numbers, options)
}

// checkOption refuses what a move cannot hold.
func checkOption(at syntax.Pos, t *types.Type) {
	parts, groups := []*types.Type{t}, 0
	if t.Kind == types.Tuple {
		parts = t.Parts
	}
	for _, part := range parts {
		if part.Kind == types.List && types.Join(types.Cards, part) == types.Cards {
			groups++
		} else if part.Kind > types.Place || part.Kind == types.Team {
			panic(syntax.Errorf(at, "An option cannot be %s.", part).Try("It can be a card, a list of cards, a number, a word, a player, a place, or a tuple of those."))
		}
	}
	if len(parts) == 0 || len(parts) > 4 || groups > 1 {
		panic(syntax.Errorf(at, "A tuple that is an option has one to four parts, and at most one of them is a list.").Try("Have the player choose in several steps."))
	}
}

// manner reads the keywords of a choice that are not verbs, and returns the others.
func (c *checker) manner(call *syntax.Call, name, usage string) (choice *machine.Choice, prompt syntax.Expr, verbs []syntax.Keyword) {
	choice, prompt = &machine.Choice{Pos: call.Pos}, &syntax.None{Pos: call.Pos}
	for _, keyword := range call.Keywords {
		switch keyword.Name {
		case "prompt":
			prompt = keyword.Value
		case "secret":
			choice.Secret = writtenBool(keyword.Value, keyword.Name)
		case "openly":
			choice.Openly = writtenBool(keyword.Value, keyword.Name)
		default:
			verbs = append(verbs, keyword)
		}
	}
	switch {
	case len(call.Args) == 0:
		panic(syntax.Errorf(call.Pos, "%s must be told who chooses.", name).Try("Write it like this: %s", usage))
	case len(call.Args) > 1:
		panic(syntax.Errorf(call.Args[1].At(), "The options need a verb before them, to say what the player does.").Try("Write it like this: %s", usage))
	case len(verbs) == 0:
		panic(syntax.Errorf(call.Pos, "There is nothing to choose from here.").Try("Write it like this: %s", usage))
	case len(verbs) > 1 && name != "offer":
		panic(syntax.Errorf(verbs[1].Pos, "%s takes one verb.", name).Try("For several, write m = offer(p, …), and then test m.verb."))
	case choice.Secret && choice.Openly:
		panic(syntax.Errorf(call.Pos, "A choice cannot be both secret and open.").Try("Take one of them out."))
	}
	return choice, prompt, verbs
}

func asking(choice *machine.Choice, t *types.Type, args ...*tree.Node) *tree.Node {
	return (&tree.Node{Kind: tree.Ask, Pos: choice.Pos, Choice: choice, Type: t, Args: args}).Done()
}

func (c *checker) choose(call *syntax.Call) *tree.Node {
	return c.ask(call, "choose", "choose(p, play=hand[p])")
}

func (c *checker) offer(call *syntax.Call) *tree.Node {
	return c.ask(call, "offer", "offer(p, play=hand[p], draw=True)")
}

func (c *checker) ask(call *syntax.Call, name, usage string) *tree.Node {
	choice, prompt, verbs := c.manner(call, name, usage)
	var held temporaries
	chooser := c.value(call.Args[0])
	if chooser.Type.Kind == types.List && chooser.Type.Item.Kind == types.Player {
		panic(syntax.Errorf(chooser.Pos, "%s asks one player, but this is a list of them.", name).
			Try(`Ask each in turn under "for p in players:", or all at once with choose_all.`))
	}
	chooser = held.hold(c.want(checked{chooser}, types.PlayerType, "Who chooses"))
	args, t := []*tree.Node{chooser, c.text(prompt, "prompt")}, types.OfferType
	for _, keyword := range verbs {
		kind := c.verb(keyword)
		if slices.ContainsFunc(choice.Offers, func(o machine.Offer) bool { return int(o.Kind) == kind+1 }) {
			panic(syntax.Errorf(keyword.Pos, "%s is given twice.", c.verbs[kind].name).Try("Take one out."))
		}
		offer, options := c.offered(kind, c.value(keyword.Value), chooser)
		if choice.Offers, args = append(choice.Offers, offer), append(args, options); name == "choose" {
			choice.Direct, t = true, c.verbs[kind].option()
		}
	}
	return held.then(asking(choice, t, args...))
}

func (c *checker) chooseAll(call *syntax.Call) *tree.Node {
	choice, prompt, verbs := c.manner(call, "choose_all", "choose_all(players, keep=lambda p: hand[p])")
	choice.All = true
	var held temporaries
	choosers, kind := held.hold(c.want(call.Args[0], types.Players, "Who chooses")), c.verb(verbs[0])
	given := c.expression(verbs[0].Value)
	if given.Type.Kind == types.Family {
		panic(syntax.Errorf(given.Pos, "Each player needs options of their own.").Try("Write it like this: %s=lambda p: hand[p]", verbs[0].Name))
	}
	optionsOf := func(*tree.Node) *tree.Node { return given }
	if given.Type.Kind == types.Func {
		optionsOf = c.keyFunction(checked{given}, verbs[0].Name)
	} else {
		given = held.hold(given)
	}
	options := mapped(choosers, func(chooser *tree.Node) *tree.Node {
		offer, options := c.offered(kind, optionsOf(chooser), chooser)
		choice.Offers = []machine.Offer{offer}
		return options
	})
	return held.then(asking(choice, types.DictOf(types.PlayerType, c.verbs[kind].option()), choosers, c.text(prompt, "prompt"), options))
}

// answer reads m.verb or m.VERB.
func (c *checker) answer(e *syntax.Attribute, offer *tree.Node) *tree.Node {
	if e.Name == "verb" {
		return do(offer.Pos, machine.VerbOf, types.WordType, offer)
	}
	var known []string
	name := verbName(e.Name)
	for i, v := range c.verbs {
		if v.name == name {
			return doWith(offer.Pos, machine.Picked, i, v.option(), offer)
		}
		known = append(known, v.keyword)
	}
	err := syntax.Errorf(e.Pos, "No offer has the verb %s.", e.Name).Try("%s", c.suggestAttribute(e.Name, append(known, "verb")))
	if c.game.Deck.Attribute(e.Name) >= 0 {
		err = err.Try("%s", mismatchMend(types.CardType, types.OfferType))
	}
	// The verb may yet be met, so this does not stop the reading.
	c.attempt(func() { panic(err) })
	return none(e.Pos)
}
