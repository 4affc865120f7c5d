// Package tiny has games of a few moves each, for tests. Between them they use
// every part of the contract that the designers' games leave alone. None is in
// the library.
//
// They are played with Nockwood cards, of which the later in deck order is the higher.
package tiny

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// Games lists them all.
var Games = []*game.Game{Patience, Partners, Together, Bids, Shed}

var (
	cards    = game.DeckOf("nockwood", nockwood.Parse)
	finished = game.End{Name: "finished"}
	layVerb  = game.Verb{Kind: lay, Name: "lay", Args: []game.Arg{game.CardArg("CARD", cards)}}
)

const (
	lay game.Kind = iota
	redeal
	whisper
	bid
	shed
	swap
)

// rules is what sets one game apart from the others.
type rules struct {
	// pack returns the cards in play.
	pack  func(players int) nockwood.Set
	deal  func(*position, game.Shuffler)
	moves func(*position, game.Seat, []game.Move) []game.Move
	play  func(*position, game.Move, game.Shuffler)
	// tell logs a move, given the positions on either side of it.
	tell func(before, after *position, m game.Move, log *game.Log)

	scored, openHands, noKnowledge bool
}

// declare fills in what all the games have in common.
func declare(g game.Game, r rules) *game.Game {
	g.Credit, g.Deck, g.Budget = "A test game from Baize.", cards, 200
	g.Options, g.Ends = []game.Option{game.TurnLimit}, []game.End{finished, game.OutOfTurns}
	g.New = func(s game.Setup) (game.Position, error) { return new(newPosition(s, &r)), nil }
	if !r.noKnowledge {
		g.Know = func(s game.Setup, seat game.Seat) game.Knowledge {
			return &knowledge{undealt: newPosition(s, &r), seat: seat}
		}
	}
	return &g
}

// lowest returns a pack of the first n cards, however many play.
func lowest(n int) func(int) nockwood.Set {
	return func(int) nockwood.Set { return 1<<n - 1 }
}
