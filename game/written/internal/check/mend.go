package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

// What to say, and what to suggest, when a name, attribute or value is not the one that was meant.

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

// mismatchMend guesses how to get the wanted type from the one that was given.
func mismatchMend(wanted, got *types.Type) string {
	switch {
	case got.Kind == types.Family && got.Key.Kind == types.Team:
		return "Say whose, by adding [p.team] after it."
	case got.Kind == types.Family:
		return "Say whose, by adding [p] after it."
	case got.Kind == types.Offer:
		return "offer(…) gives an answer m. What was chosen is m.VERB, such as m.play."
	case wanted.Kind == types.Card && got.Kind == types.Place:
		return "For the top card, add .top after it."
	case wanted.IsNumber() && got.Kind == types.Card:
		return "Name one of the card's attributes, such as .rank."
	case wanted.Kind == types.Word && got.Kind == types.Card:
		return "Name one of the card's attributes, such as .name."
	case wanted.IsNumber() && got.Kind == types.Player:
		return "A player is not a number. The next player is p.left, and the seat's number is p.seat."
	case wanted.Kind == types.Player && got.IsNumber():
		return "A player is not a number. The first is players[0]."
	case wanted.IsNumber() && got.Kind == types.Word:
		return "A number is written without quotes."
	case wanted.IsNumber() && got.AsList() != nil:
		return "For how many it holds, write len(…) round it."
	case wanted.Kind == types.Place && got.Kind == types.Word:
		return "A place is named without quotes."
	case wanted.Kind == types.Place && got.Kind == types.Player:
		return "Name the player's place, as in hand[p]."
	case wanted.Kind == types.Place && got.Kind == types.List && got.Item.Kind == types.Card:
		return "A list only names cards. They lie in places, declared like stock = pile(holds=deck)."
	case got.Kind == types.List && types.Join(wanted, got.Item) == wanted:
		return `Pick one of them, by adding [0] after it, or take each in turn with "for".`
	case wanted.Kind == types.List && types.Join(wanted.Item, got) != nil:
		return "For a list of just that one, put [ ] round it."
	}
	return "Check the order of the values, and what this one was last given."
}

func arithmeticMend(op string, a, b *types.Type) string {
	switch {
	case a.Kind == types.Word || a.Kind == types.Text || b.Kind == types.Word && op == "+" && !a.IsNumber() && a.AsList() == nil:
		return `To put values into a text, write f"{p} has {n} points".`
	case a.Kind == types.Place && !b.IsNumber():
		return "Cards are only ever moved: write move(WHAT, FROM, TO)."
	case op == "-" && a.Kind == types.List && !b.IsNumber():
		return "Write [x for x in FIRST if x not in SECOND]."
	case op == "+" && a.Kind == types.List && types.Join(a.Item, b) != nil:
		return "To add one item, put [ ] round it, or write LIST.append(ITEM)."
	case a.IsNumber():
		return mismatchMend(a, b)
	}
	return mismatchMend(types.NumberType, a)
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

// Suggest is the mend for an unknown word.
func Suggest(word string, known []string) string {
	if near, ok := text.Nearest(word, known); ok {
		return "Did you mean \"" + near + "\"?"
	}
	const most = 14
	if len(known) > most {
		return "Choose one such as " + text.List(known[:most], "or") + "."
	}
	return "Choose from " + text.List(known, "or") + "."
}

// suggest is Suggest, once a mend is wanted.
func (c *checker) suggest(word string, known []string) string {
	if !c.explaining {
		return ""
	}
	return Suggest(word, known)
}
