// Package bot has players that see only what their seat sees.
//
// A turn-based game is played by a [Bot] of some [Level]; the stronger levels
// are a [Search], which can also rank moves for hints and reviews. A real-time
// game is played by a [Reflex].
//
// To run a game, have each bot Sit. After the deal and after every move, give each
// [Listener] its seat's events. Then play any move that a seat's [game.Sight.Duty]
// asks for, such as announcing a last card; if there is none, have a due seat
// Choose among its own moves ([game.DueOf]).
// The package's example, in example_test.go, is that loop.
package bot

import (
	"context"

	"github.com/baize-cards/baize/game"
)

// A Bot plays one seat of a turn-based game. It is not safe for concurrent use.
// It may also be a [Listener], as the medium and hard levels are, and the easy
// level of a written game.
type Bot interface {
	// Sit begins a game. The same seed and the same game, as the seat sees it,
	// give the same choices.
	Sit(setup game.Setup, seat game.Seat, seed uint64)
	// Choose picks one of the seat's moves when it is due, without changing the
	// list. If ctx ends it picks the best so far.
	Choose(ctx context.Context, sight game.Sight, moves []game.Move) (game.Move, error)
}

// A Listener is a Bot that must be told what happens.
type Listener interface {
	Bot
	// Observe takes the seat's events in order, from the deal on.
	Observe(events []game.Event)
}

type random struct{ rand game.Rand }

func (b *random) Sit(_ game.Setup, _ game.Seat, seed uint64) { b.rand.Seed(seed) }

func (b *random) Choose(_ context.Context, _ game.Sight, moves []game.Move) (game.Move, error) {
	return moves[b.rand.IntN(len(moves))], nil
}

type easy struct{ random }

func (b *easy) Choose(_ context.Context, sight game.Sight, moves []game.Move) (game.Move, error) {
	return sight.Easy(moves, &b.rand), nil
}
