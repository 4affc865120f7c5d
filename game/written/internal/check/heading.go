package check

import (
	"slices"

	"github.com/baize-cards/baize/game"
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
