package check

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/internal/text"
)

const exampleHeading = `game("My Game", deck="standard", players=(2, 4))`

// readHeading reads game(…). Its values are written out, since all else depends on them.
func (c *checker) readHeading() {
	at := syntax.Pos{Line: 1, Column: 1}
	var call *syntax.Call
	if len(c.file.Body) > 0 {
		at = c.file.Body[0].At()
		if line, ok := c.file.Body[0].(*syntax.Do); ok {
			call = callOf(line.X, "game")
		}
	}
	if call == nil {
		panic(syntax.Errorf(at, "A game begins by giving its title, deck and players.").Try("Make this the first line after the rules in quotes: %s", exampleHeading))
	}
	g, args := c.game, bind(call, "game(TITLE, deck=, players=, teams=?, by=?, turn_limit=?)")
	g.Pos, g.Title, g.By = at, c.label(args["TITLE"], "The title", longestLabel), c.label(args["by"], "by", longestPhrase)
	if g.Title == "" {
		panic(syntax.Errorf(at, "The title is empty.").Try("Write %s", exampleHeading))
	}
	g.Deck, g.Players = c.readDeck(args["deck"]), readPlayers(args["players"])
	if args["teams"] != nil {
		readTeams(g, args["teams"])
	}
	if args["turn_limit"] != nil {
		g.TurnLimit = writtenNumber(args["turn_limit"], "turn_limit", game.TurnLimit.Min, game.TurnLimit.Max)
	}
	c.word(at, "")
	for i := range g.Deck.Attributes {
		c.cardWords = append(c.cardWords, g.Deck.Words(i))
		for _, word := range c.cardWords[i] {
			c.word(at, word)
		}
	}
}

func callOf(e syntax.Expr, names ...string) *syntax.Call {
	if call, ok := e.(*syntax.Call); ok {
		if name, ok := call.Func.(*syntax.Name); ok && slices.Contains(names, name.Name) {
			return call
		}
	}
	return nil
}

// The most letters in words for people. A label is repeated in every view.
const (
	longestLabel  = 60
	longestPhrase = 200
)

// label reads short words for people, which may be left out.
func (c *checker) label(e syntax.Expr, what string, longest int) string {
	if e == nil {
		return ""
	}
	words := writtenWord(e, what)
	c.spend(len(words)/10, e.At())
	words = strings.Join(strings.Fields(words), " ")
	if len([]rune(words)) > longest {
		panic(syntax.Errorf(e.At(), "%s may be at most %d letters long.", what, longest))
	}
	return words
}

func writtenWord(e syntax.Expr, what string) string {
	switch e := e.(type) {
	case *syntax.Word:
		return e.Value
	case *syntax.Name:
		panic(syntax.Errorf(e.Pos, "%s must be written out, in quotes.", what).Try("Write %q.", e.Name))
	}
	panic(syntax.Errorf(e.At(), "%s must be written out, in quotes.", what))
}

func (c *checker) oneOf(e syntax.Expr, what string, words ...string) string {
	word := writtenWord(e, what)
	if !slices.Contains(words, word) {
		panic(syntax.Errorf(e.At(), "%s cannot be %.40q.", what, word).Try("%s", c.suggest(word, words)))
	}
	return word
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

func writtenBool(e syntax.Expr, what string) bool {
	flag, ok := e.(*syntax.Bool)
	if !ok {
		panic(syntax.Errorf(e.At(), "%s must be written out as True or False.", what).Try(`To vary it, write the line twice, under "if" and "else".`))
	}
	return flag.Value
}

func writtenNumber(e syntax.Expr, what string, least, most int) int {
	n, ok := e.(*syntax.Number)
	if !ok || n.Value < int64(least) || n.Value > int64(most) {
		panic(syntax.Errorf(e.At(), "%s must be a number from %d to %d, written out.", what, least, most))
	}
	return int(n.Value)
}

// writtenItems returns the items of a list, tuple or range that is written out, or the one value.
func writtenItems(e syntax.Expr) (items []syntax.Expr) {
	switch e := e.(type) {
	case *syntax.List:
		return e.Items
	case *syntax.Tuple:
		return e.Items
	}
	call := callOf(e, "range")
	if call == nil || len(call.Args) == 0 || len(call.Args) > 3 {
		return []syntax.Expr{e}
	}
	bounds := []int{0, 0, 1}
	for i, arg := range call.Args {
		bounds[max(i, 2-len(call.Args))] = writtenNumber(arg, "Each number of this range", i/2, game.MaxArg)
	}
	for n := bounds[0]; n < bounds[1]; n += bounds[2] {
		items = append(items, &syntax.Number{Pos: e.At(), Value: int64(n)})
	}
	return items
}

func readPlayers(e syntax.Expr) (counts []int) {
	if minus, ok := e.(*syntax.Binary); ok && minus.Op == "-" {
		panic(syntax.Errorf(minus.Pos, "A dash here would take one number from the other.").Try("Write the least and the most like this: players=(2, 4)"))
	}
	if _, isWord := e.(*syntax.Word); isWord {
		panic(syntax.Errorf(e.At(), "The number of players is written without quotes.").Try("Write players=4, or the least and the most like this: players=(2, 4)"))
	}
	for _, item := range writtenItems(e) {
		counts = append(counts, writtenNumber(item, "The number of players", 1, game.MaxPlayers))
	}
	if _, isPair := e.(*syntax.Tuple); isPair && len(counts) == 2 {
		least, most := counts[0], counts[1]
		for counts = nil; least <= most; least++ {
			counts = append(counts, least)
		}
	}
	if len(counts) == 0 {
		panic(syntax.Errorf(e.At(), "No number of players fits this.").Try("Write the least first: players=(2, 4)"))
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}

func readTeams(g *tree.Game, e syntax.Expr) {
	g.Teams = map[int]int{}
	if dict, ok := e.(*syntax.Dict); ok {
		for i, key := range dict.Keys {
			players, teams := writtenNumber(key, "The number of players", 1, game.MaxPlayers), writtenNumber(dict.Values[i], "teams", 1, game.MaxPlayers)
			if players%teams != 0 || !slices.Contains(g.Players, players) {
				panic(syntax.Errorf(key.At(), "This game cannot have %s in %s.", text.Count(players, "player"), text.Count(teams, "equal team")).
					Try("Write the teams by number of players, as in teams={4: 2, 6: 3}."))
			}
			g.Teams[players] = teams
		}
		return
	}
	teams := writtenNumber(e, "teams", 1, game.MaxPlayers)
	if g.Players = slices.DeleteFunc(g.Players, func(n int) bool { return n%teams != 0 }); len(g.Players) == 0 {
		panic(syntax.Errorf(e.At(), "The players cannot be split into %d equal teams.", teams).Try("Change the number of players, or of teams."))
	}
	for _, players := range g.Players {
		g.Teams[players] = teams
	}
}

func (c *checker) readDeck(e syntax.Expr) *decks.Deck {
	switch e.(type) {
	case *syntax.Word, *syntax.Name:
		return decks.Named(c.oneOf(e, "The deck", decks.Names...))
	}
	d, err := decks.Own(ownCards(e))
	if err != nil {
		panic(syntax.Errorf(e.At(), "%s", text.Sentence(err.Error())).Try("Declare each different card once. For twins, write holds=deck * 2."))
	}
	return d
}

// ownCards reads cards(…) + cards(…), each of which is every mix of its attributes' values.
func ownCards(e syntax.Expr) [][]decks.Trait {
	tooMany := syntax.Errorf(e.At(), "A deck has from 1 to %d different cards.", decks.MaxCards).Try("For twins, declare each card once and write holds=deck * 2.")
	if sum, ok := e.(*syntax.Binary); ok && sum.Op == "+" {
		cards := append(ownCards(sum.X), ownCards(sum.Y)...)
		if len(cards) > decks.MaxCards {
			panic(tooMany)
		}
		return cards
	}
	call := callOf(e, "cards")
	if call == nil || len(call.Args) > 0 || len(call.Keywords) == 0 || len(call.Keywords) > maxTraits {
		panic(syntax.Errorf(e.At(), "The deck is a name in quotes, or cards(…) with up to %d attributes.", maxTraits).
			Try(`Write deck="standard", or deck=cards(colour=["red", "blue"], number=range(1, 10)).`))
	}
	cards := [][]decks.Trait{nil}
	for _, attribute := range call.Keywords {
		if attribute.Name == "name" {
			panic(syntax.Errorf(attribute.Pos, "Every card has a name already, made of its other attributes.").Try("Call this one kind, or title."))
		}
		values := writtenItems(attribute.Value)
		if n := len(cards) * len(values); n == 0 || n > decks.MaxCards {
			panic(tooMany)
		}
		var mixed [][]decks.Trait
		for _, card := range cards {
			for _, value := range values {
				mixed = append(mixed, append(slices.Clip(card), decks.Trait{Name: attribute.Name, Value: traitValue(value)}))
			}
		}
		cards = mixed
	}
	return cards
}

const maxTraits = 6

func traitValue(e syntax.Expr) any {
	if _, isNumber := e.(*syntax.Number); isNumber {
		return writtenNumber(e, "A card's number", -game.MaxArg, game.MaxArg)
	}
	const longest = 20
	word := writtenWord(e, "A card's attribute")
	if !machine.IsPlain(word) || len(word) > longest {
		panic(syntax.Errorf(e.At(), "%.30q cannot be part of a card's name.", word).Try(`Use up to %d small letters, with - for a space, as in "draw-two".`, longest))
	}
	return word
}
