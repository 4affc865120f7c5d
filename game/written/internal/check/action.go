package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
	"github.com/baize-cards/baize/internal/text"
)

func act(at syntax.Pos, op machine.Op, args ...*tree.Node) *tree.Node {
	return do(at, op, types.UnknownType, args...)
}

// place keeps the note of which place it is, which want would drop.
func (c *checker) place(e syntax.Expr, what string) *tree.Node {
	if name, ok := e.(*syntax.Name); ok && name.Name == "deck" && c.variable("deck") == c.game.Given["deck"] {
		panic(syntax.Errorf(e.At(), "deck only lists the cards. It is not a place where they lie.").
			Try(`Declare stock = pile(seen_by="nobody", holds=deck) at the top, and write stock here.`))
	}
	n := c.value(e)
	c.want(checked{n}, types.PlaceType, what)
	return n
}

// what reads the cards of a move or show: one, a list, or a number from the top.
func (c *checker) what(e syntax.Expr, action string) *tree.Node {
	switch n := c.value(e); {
	case n.Type.IsNumber() || n.Type.Kind == types.Card:
		return n
	case n.Type.AsList() != nil && types.Join(types.Cards, n.Type) == types.Cards:
		return c.want(checked{n}, types.Cards, "")
	case n.Type.Kind == types.Word:
		panic(syntax.Errorf(e.At(), "%s takes a card, a list of cards or a number first, but this is a word.", action).
			Try(`To name a card, write like this: [c for c in stock if c.name == "QS"]`))
	default:
		panic(syntax.Errorf(e.At(), "%s takes a card, a list of cards or a number first, but this is %s.", action, n.Type).
			Try("%s", mismatchMend(types.CardType, n.Type)))
	}
}

const (
	byNumber     = "has no top, so cards cannot be taken from it by number"
	byNumberMend = "Have its owner choose a card, or for a random one, move them all to a pile and shuffle that."
)

func (c *checker) move(call *syntax.Call) *tree.Node {
	if len(call.Args) == 2 {
		panic(syntax.Errorf(call.Pos, "move needs three things: what moves, where from and where to.").
			Try("Write it like move(c, hand[p], discard), or move(1, stock, hand[p]). To move every card, write move_all(FROM, TO)."))
	}
	args := bind(call, "move(WHAT, FROM, TO, turned=?, under=?)")
	what, from, to := c.what(args["WHAT"], "move"), c.place(args["FROM"], "What cards are moved from"), c.place(args["TO"], "What cards are moved to")
	op, manner := machine.MoveCards, machine.Manner(0)
	switch what.Type.Kind {
	case types.Card, types.Unknown:
		op = machine.MoveCard
	case types.Number, types.Bool:
		op = machine.MoveCount
		notAFan(from, byNumber, byNumberMend)
	}
	if isChosen(what) {
		manner = machine.Chosen
	}
	moving := func(manner machine.Manner) *tree.Node {
		return doWith(call.Pos, op, int(manner), types.UnknownType, what, from, to)
	}
	if args["turned"] == nil && args["under"] == nil {
		return moving(manner)
	}
	var held temporaries
	what, from, to = held.hold(what), held.hold(from), held.hold(to)
	if args["under"] == nil {
		notAFan(to, "has no top card to turn", "Leave out turned=.")
		turned := held.hold(c.condition(args["turned"]))
		return held.then(moving(manner), act(call.Pos, machine.Turn, to, turned))
	}
	if args["turned"] != nil {
		panic(syntax.Errorf(call.Pos, "Only the top card of a pile can lie turned.").Try("Leave out turned=, or under=."))
	}
	notAFan(to, "has no bottom to put cards under", "Leave out under=.")
	return held.then(node(tree.If, call.Pos, types.UnknownType, c.condition(args["under"]), moving(manner|machine.Under), moving(manner)))
}

func (c *checker) moveAll(call *syntax.Call) *tree.Node {
	args := bind(call, "move_all(FROM, TO)")
	return act(call.Pos, machine.MoveAll, c.place(args["FROM"], "What cards are moved from"), c.place(args["TO"], "What cards are moved to"))
}

func (c *checker) deal(call *syntax.Call) *tree.Node {
	args, at := bind(call, "deal(N, FROM, FAMILY, first=?)"), call.Pos
	n := c.value(args["N"])
	if !n.Type.IsNumber() {
		panic(syntax.Errorf(n.Pos, "deal is first told how many cards each gets, but this is %s.", n.Type).Try("Write it like deal(5, stock, hand)."))
	}
	n, from, to := c.number(checked{n}, "The number of cards for each"), c.place(args["FROM"], "What is dealt from"), c.value(args["FAMILY"])
	notAFan(from, byNumber, "Move its cards to a pile first.")
	c.dealt = cmp.Or(c.dealt, at)
	t := to.Type
	if t.Kind == types.Unknown {
		return c.failAsNone(at, "a family of places", n, from, to)
	}
	if t.Kind == types.Tuple {
		to = c.sequence(checked{to}, "deal")
		t = to.Type
	}
	if t.Kind != types.Family && t.Kind != types.List || t.Item.Kind != types.Place && t.Item.Kind != types.Unknown {
		panic(syntax.Errorf(to.Pos, "deal gives cards round a family of places, but this is %s.", t).
			Try(`Name the family alone, as in deal(5, stock, hand), and declare it with each="player". For one place, write move(5, stock, …).`))
	}
	if declared, _ := t.Item.Of.(*tree.Place); declared != nil && declared.SeenBy == nil {
		c.warn(syntax.Errorf(to.Pos, "Everyone will see the cards that are dealt to %s.", declared.Var.Name).
			Try(`On line %d, add seen_by="owner" to hide them, or seen_by="everyone" if that is meant.`, declared.Line))
	}
	if t.Kind == types.List {
		if args["first"] != nil {
			panic(syntax.Errorf(args["first"].At(), "first= names a player, but these places belong to nobody.").Try("Take it out."))
		}
		return act(at, machine.Deal, n, from, to)
	}
	order := get(at, c.game.Given["players"])
	if args["first"] != nil {
		order = doWith(at, machine.Attribute, tree.AroundOf, types.Players, c.want(args["first"], types.PlayerType, "first"))
	}
	var held temporaries
	family := held.hold(to)
	if t.Key.Kind == types.Team {
		order = do(at, machine.Slice, types.Players, order, tuple(at, none(at), do(at, machine.Length, types.NumberType, family), none(at)))
	}
	return act(at, machine.Deal, n, from, held.then(mapped(order, func(owner *tree.Node) *tree.Node {
		if t.Key.Kind == types.Team {
			owner = doWith(at, machine.Attribute, tree.TeamOf, types.TeamType, owner)
		}
		return do(at, machine.Member, t.Item, family, owner)
	})))
}

func (c *checker) shuffle(call *syntax.Call) *tree.Node {
	pile := c.place(bind(call, "shuffle(PILE)")["PILE"], "What is shuffled")
	notAFan(pile, "has no order, so it cannot be shuffled", "Move its cards to a pile, and shuffle that.")
	c.shuffled = true
	return act(call.Pos, machine.Shuffle, pile)
}

// seats reads a player, a team or a list of those. If it is left out, it is everyone.
func (c *checker) seats(at syntax.Pos, e syntax.Expr, what string) *tree.Node {
	if e == nil {
		return number(at, int64(game.Everyone))
	}
	n := c.value(e)
	item := n.Type
	if list := n.Type.AsList(); list != nil && n.Type.Kind != types.Unknown {
		n, item = convert(n, list), list.Item
	}
	if item.Kind != types.Player && item.Kind != types.Team && item.Kind != types.Unknown {
		mend := mismatchMend(types.PlayerType, n.Type)
		if n.Type.Kind == types.Family || n.Type.IsNumber() && n.Kind != tree.Const {
			mend = "For whoever has the most points, write highest(score)."
		}
		panic(syntax.Errorf(e.At(), "%s must be a player, a team or a list of players, but this is %s.", what, n.Type).Try("%s", mend))
	}
	return doOn(e.At(), machine.Seats, n.Type, types.NumberType, n)
}

func (c *checker) show(call *syntax.Call) *tree.Node {
	at := call.Pos
	var held temporaries
	if len(call.Args) < 2 {
		args := bind(call, "show(PLACE, to=?)")
		if c.value(args["PLACE"]).Type.Kind == types.Card {
			panic(syntax.Errorf(at, "show must be told where the card lies.").Try("Write it like show(c, hand[p])."))
		}
		place := held.hold(c.place(args["PLACE"], "What is shown"))
		return held.then(act(at, machine.Show, cardsOf(place), place, c.seats(at, args["to"], "to")))
	}
	args := bind(call, "show(WHAT, PLACE, to=?)")
	what := held.hold(c.what(args["WHAT"], "show"))
	place := c.value(args["PLACE"])
	if place.Type.Kind == types.Player {
		panic(syntax.Errorf(place.Pos, "This should be the place where the cards lie, but it is a player.").Try("To show them to one player, write to= before it."))
	}
	switch place = held.hold(c.place(checked{place}, "What the cards lie in")); what.Type.Kind {
	case types.Card, types.Unknown:
		what = do(at, machine.Make, types.Cards, what)
	case types.Number, types.Bool:
		notAFan(place, byNumber, byNumberMend)
		what = do(at, machine.Tops, types.Cards, place, what)
	}
	return held.then(act(at, machine.Show, what, place, c.seats(at, args["to"], "to")))
}

// text reads words for people.
func (c *checker) text(e syntax.Expr, what string) *tree.Node {
	n := c.value(e)
	if types.Join(types.TextType, n.Type) == nil {
		panic(syntax.Errorf(e.At(), "%s takes a text in quotes, but this is %s.", what, n.Type).Try(`Put values into a text like this: f"{p} has {n} points."`))
	}
	if word, ok := e.(*syntax.Word); ok && strings.Contains(word.Value, "{") && strings.Contains(word.Value, "}") {
		c.warn(syntax.Errorf(word.Pos, "What is between { and } will not be filled in.").Try("Put an f before the opening quote."))
	}
	return convert(n, types.TextType)
}

func (c *checker) say(call *syntax.Call) *tree.Node {
	if len(call.Args) > 1 {
		panic(syntax.Errorf(call.Args[1].At(), "say takes one text.").Try(`Put the values into it, as in say(f"{p} has {n} points."). To tell one player, add to=p.`))
	}
	args := bind(call, "say(TEXT, to=?)")
	return act(call.Pos, machine.Say, c.text(args["TEXT"], "say"), c.seats(call.Pos, args["to"], "to"))
}

func (c *checker) finish(call *syntax.Call) *tree.Node {
	args := bind(call, "finish(WINNERS?, loser=?, why=?)")
	if (args["WINNERS"] == nil) == (args["loser"] == nil) {
		panic(syntax.Errorf(call.Pos, "finish must name either who won or who lost.").Try("Write finish(p), finish(highest(score)) or finish(loser=p). If nobody wins, write finish([])."))
	}
	end := game.End{Name: "finish", Text: string(machine.Plain(strings.TrimSuffix(c.label(args["why"], "why", longestPhrase), "."))), Loss: args["loser"] != nil}
	named := c.seats(call.Pos, byNameToo(args, "WINNERS", "loser"), "Who finishes")
	return doWith(call.Pos, machine.Finish, c.end(call.Pos, end), types.UnknownType, named)
}

// end returns the number of an ending, which is named after its reason.
func (c *checker) end(at syntax.Pos, end game.End) int {
	if i := slices.IndexFunc(c.game.Ends, func(e game.End) bool { return e.Text == end.Text && e.Loss == end.Loss && !e.Stall }); i >= 0 {
		return i
	}
	const most = 64
	if len(c.game.Ends) == most {
		panic(syntax.Errorf(at, "A game may give at most %d different reasons for its end.", most))
	}
	if name := text.Slug(end.Text); name != "" {
		end.Name = name
	}
	for slices.ContainsFunc(c.game.Ends, func(e game.End) bool { return e.Name == end.Name }) {
		end.Name += "-too"
	}
	c.game.Ends = append(c.game.Ends, end)
	return len(c.game.Ends) - 1
}

func (c *checker) measure(call *syntax.Call) *tree.Node {
	args, at := bind(call, "measure(LABEL, NUMBER?)"), call.Pos
	name, n := c.label(args["LABEL"], "The measure's label", longestPhrase), number(at, 1)
	if args["NUMBER"] != nil {
		n = c.number(args["NUMBER"], "What is counted")
	}
	slug := text.Slug(name)
	i := slices.IndexFunc(c.game.Measures, func(m tree.Measure) bool { return m.Name == slug })
	if i < 0 {
		const most = 16
		if i = len(c.game.Measures); i == most || slug == "" {
			panic(syntax.Errorf(at, "A game may have at most %d measures, each with a label of some letters.", most))
		}
		c.game.Measures = append(c.game.Measures, tree.Measure{
			Measure: game.Measure{Name: slug, Label: text.Capital(name), Help: "Counted by the game's own rules."},
			Var:     &tree.Var{Name: name, Scope: tree.Marker, Type: types.NumberType, Unchosen: true},
		})
	}
	count := c.game.Measures[i].Var
	return set(count, do(at, machine.Add, types.NumberType, n, get(at, count)))
}
