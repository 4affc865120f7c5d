package table

import (
	"context"
	"fmt"

	"github.com/baize-cards/baize/game"
)

const (
	standInLevel = "easy"
	hintLevel    = "easy"
)

// Levels lists the bots that can take a seat, weakest first.
func Levels() []string { return []string{"random", "easy"} }

// A question shares nothing that changes with the table that asks it.
type question struct {
	level    string
	record   game.Record
	position game.Position
}

// botPool bounds how many bots think at once, so that moves always have CPU left.
type botPool struct {
	workers chan struct{}
	choose  func(context.Context, question) (game.Move, error)
}

func newBotPool(workers int) *botPool {
	return &botPool{workers: make(chan struct{}, max(workers, 1)), choose: choose}
}

func (p *botPool) answer(ctx context.Context, q question) (move game.Move, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panicked: %v", cause)
		}
	}()
	select {
	case p.workers <- struct{}{}:
		defer func() { <-p.workers }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	return p.choose(ctx, q)
}

func choose(_ context.Context, q question) (game.Move, error) {
	moves, r := game.Due(q.position.Moves(nil)), game.NewRand(game.Secure{}.Seed())
	if q.level == "random" {
		return moves[r.IntN(len(moves))], nil
	}
	return game.SightOf(q.position, q.position.Turn()).Easy(moves, r), nil
}
