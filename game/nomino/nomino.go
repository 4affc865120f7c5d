// Package nomino is Nomino, the NoGame deck's cousin of dominoes: cards are laid
// side by side on a table, round whatever stands on it, until a hand is empty.
package nomino

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

// The kinds of move.
const (
	stock game.Kind = iota + 1
	start
	replace
	place
	end
	draw
	pass
)

// The ways in which the game ends, besides the turn limit.
var (
	wentOut = game.End{Name: "out", Text: "no cards left"}
	blocked = game.End{Name: "blocked", Text: "nobody could play, so the fewest cards won", Stall: true}
)

var (
	theDeck   = game.DeckOf("nogame", nogame.Parse)
	cardArg   = game.CardArg("CARD", theDeck)
	turnedArg = game.WordArg("turned", "", "turned")
	cellArg   = game.Arg{
		Name: "CELL",
		Parse: func(word string) (int, error) {
			c, err := parseCell(word)
			return int(c), err
		},
		Format: func(v int) string { return Cell(v).String() },
	}
)

var verbs = []game.Verb{
	{Kind: stock, Name: "stock", Args: []game.Arg{cellArg}},
	{Kind: start, Name: "start", Args: []game.Arg{cellArg, turnedArg}},
	{Kind: replace, Name: "replace", Args: []game.Arg{cardArg, cellArg, turnedArg}},
	{Kind: place, Name: "place", Args: []game.Arg{cardArg, cellArg, turnedArg}},
	{Kind: end, Name: "end"},
	{Kind: draw, Name: "draw"},
	{Kind: pass, Name: "pass"},
}

// Game declares Nomino.
var Game = &game.Game{
	Name:          "nomino",
	Title:         "Nomino",
	Summary:       "Lay your cards like dominoes, round the cups on the table, and be the first with none left.",
	Credit:        terms.NoGameCredit,
	Deck:          theDeck,
	Options:       options,
	Verbs:         verbs,
	Ends:          []game.End{wentOut, blocked, game.OutOfTurns},
	New:           newPosition,
	Know:          newKnowledge,
	Budget:        2000,
	Measures:      measures,
	Meter:         func(game.Setup) game.Meter { return new(meter) },
	Brief:         terms.InEnglish(brief)(terms.Defaults(options)),
	BriefUnder:    terms.InEnglish(brief),
	BriefMessages: brief,
	Rulebook:      rulebook,
	Lesson:        lesson,
}

func cardOf(m game.Move) nogame.Card { return nogame.Card(m.Arg(0)) }

// laidBy returns what a place or replace move lays, and where.
func laidBy(m game.Move) (Laid, Cell) {
	return Laid{cardOf(m), m.Arg(2) != 0}, Cell(m.Arg(1))
}
