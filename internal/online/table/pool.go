package table

import (
	"context"
	"fmt"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

const (
	standInLevel = "medium"
	hintLevel    = "hard"
)

// Levels lists the bots that can take a seat, weakest first.
func Levels() []string { return bot.Levels() }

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

func choose(ctx context.Context, q question) (game.Move, error) {
	level, err := bot.ParseLevel(q.record.Setup.Game, q.level)
	if err != nil {
		return 0, err
	}
	seat, player := q.position.Turn(), level.New()
	player.Sit(q.record.Setup, seat, botSeed(seat, len(q.record.Moves)))
	// Learning the game afresh costs far less than the search, and a bot can then take any seat at any time.
	if listener, ok := player.(bot.Listener); ok {
		if _, err := q.record.Replay(func(_ *game.Session, log game.Log) error {
			listener.Observe(log.For(seat))
			return nil
		}); err != nil {
			return 0, err
		}
	}
	return player.Choose(ctx, game.SightOf(q.position, seat), game.Due(q.position.Moves(nil)))
}
