package table

import (
	"context"
	"errors"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// bots has each due seat's bot think, away from the table's goroutine.
type bots struct {
	pool *botPool
	// deliver takes an answer back to that goroutine.
	deliver  func(thought)
	thinking [game.MaxPlayers + 1]*thinking // by seat
}

// thinking is a question put to a bot, and in time its answer. It lapses with
// the seat's choice, so an answer is never played in a later one.
type thinking struct {
	seat   game.Seat
	level  string
	move   game.Move
	cancel context.CancelFunc
	// asker is who wants a hint; nil if the move is to be played.
	asker *Visit
	hint  wire.Hinted
}

// A thought is a bot's answer, on its way back to the table.
type thought struct {
	to   *thinking
	move game.Move
	err  error
}

// next returns a move that one of the automated seats should make now, or no move.
func (b *bots) next(p *play, s *state, automated game.Seats, c *clocks) game.Move {
	for n := range automated.All() {
		if duty := game.SightOf(p.Position(), n).Duty(); duty != 0 && p.Check(duty) == nil {
			return duty
		}
	}
	for n := range (automated & p.due).All() {
		if b.thinking[n] == nil {
			b.thinking[n] = &thinking{seat: n, level: s.levelOf(n)}
			if moves := p.choices(n); len(moves) == 1 {
				b.thinking[n].move = moves[0]
			} else {
				b.ask(b.thinking[n], p)
			}
		}
		if m := b.thinking[n].move; m != 0 && c.paused(n, p.Step() == 0) {
			return m
		}
	}
	return 0
}

func (b *bots) ask(q *thinking, p *play) {
	ctx, cancel := context.WithCancel(context.Background())
	q.cancel = cancel
	question := question{q.seat, q.level, p.Record(), p.Position().Copy(nil)}
	go func() {
		defer cancel()
		move, err := b.pool.answer(ctx, question)
		b.deliver(thought{q, move, err})
	}()
}

// receive keeps an answer that is still wanted. If the bot has failed it says
// why, and keeps the easy bot's move instead.
func (b *bots) receive(th thought, p *play) error {
	q, err := th.to, th.err
	if b.thinking[q.seat] != q {
		return nil
	}
	moves := p.choices(q.seat)
	if err == nil && !slices.Contains(moves, th.move) {
		err = errors.New("its move is not legal")
	}
	if q.move = th.move; err != nil {
		q.move = game.SightOf(p.Position(), q.seat).Easy(slices.Clone(moves), game.NewRand(botSeed(q.seat, p.Step())))
	}
	return err
}

// forget stops some seats' bots, whose choice has passed.
func (b *bots) forget(seats game.Seats) {
	for n, q := range &b.thinking {
		if q != nil && seats.Has(game.Seat(n)) {
			if b.thinking[n] = nil; q.cancel != nil {
				q.cancel()
			}
		}
	}
}
