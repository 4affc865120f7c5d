// Package chain is the smallest whole game, and the example of docs/add-a-game.md.
// It is not in the catalog.
//
// Each player is dealt some Nockwood cards. The first lays any card, and each
// after must lay one that connects with the last. When a player cannot, whoever
// laid the last card wins.
package chain

import (
	"fmt"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

var (
	cards  = game.DeckOf("nockwood", nockwood.Parse)
	broken = game.End{Name: "broken", Text: "the next player could not follow"}
)

const lay game.Kind = 0

// Game declares Chain.
var Game = &game.Game{
	Name:    "chain",
	Title:   "Chain",
	Summary: "Lay a card that the next player cannot follow.",
	Credit:  "An example from Baize.",
	Deck:    cards,
	Options: []game.Option{
		{Name: "hand", Label: "Cards dealt", Default: "4", Min: 1, Max: 12, Help: "Cards in each hand."},
		game.TurnLimit,
	},
	Verbs: []game.Verb{{Kind: lay, Name: "lay", Args: []game.Arg{game.CardArg("CARD", cards)}}},
	Ends:  []game.End{broken, game.OutOfTurns},
	New: func(s game.Setup) (game.Position, error) {
		p := newPosition(s)
		if p.players*p.handSize > nockwood.Size {
			return nil, fmt.Errorf("%d hands of %d need more than the %d cards", p.players, p.handSize, nockwood.Size)
		}
		return &p, nil
	},
	Know: func(s game.Setup, seat game.Seat) game.Knowledge { return knowledge{newPosition(s), seat} },
}
