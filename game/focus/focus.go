// Package focus is Focus!, the real-time game of concentration for the NoGame
// deck, with its variant Stagger. The rules know only the order of the moves.
package focus

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

const (
	flip game.Kind = iota
	deal
	call = game.Interruption
)

var allSolids = game.End{Name: "solids", Text: "all three Solids"}

// harmonyWords are the calls, as records write them.
var harmonyWords = []string{"low", "mid", "high"}

// Game declares Focus!.
var Game = &game.Game{
	Name:    "focus",
	Title:   "Focus!",
	Summary: "Spot the match, call its name before anyone else, and gather all three Solids.",
	Credit:  terms.NoGameCredit,
	Deck:    game.DeckOf("nogame", nogame.Parse),
	Options: options,
	Verbs: []game.Verb{
		{Kind: flip, Name: "flip"},
		{Kind: call, Name: "call", Args: []game.Arg{game.WordArg("HARMONY", harmonyWords...)}},
		{Kind: deal, Name: "deal"},
	},
	Ends:          []game.End{allSolids, game.OutOfTurns},
	New:           newPosition,
	RealTime:      &game.RealTime{Flip: flip},
	Round:         staggerByRound,
	Measures:      measures,
	Meter:         func(game.Setup) game.Meter { return new(meter) },
	Brief:         terms.InEnglish(brief)(terms.Defaults(options)),
	BriefUnder:    terms.InEnglish(brief),
	BriefMessages: brief,
	Rulebook:      rulebook,
	Lesson:        lesson,
}

func calling(seat game.Seat, name nogame.Harmony) game.Move {
	return game.NewMove(seat, call).With(0, int(name))
}

func nameOf(call game.Move) nogame.Harmony { return nogame.Harmony(call.Arg(0)) }

func solidOf(h nogame.Harmony) nogame.Card { return nogame.Of(h, nogame.SolidRank) }
