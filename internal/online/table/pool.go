package table

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

const (
	// thinkingTime is how long a search may run when no other waits for a worker.
	thinkingTime = 800 * time.Millisecond
	// botPatience is how long a bot may run before it is taken to have hung.
	// Waiting for a worker does not count.
	botPatience = 15 * time.Second
)

// A question shares nothing that changes with the table that asks it.
type question struct {
	seat     game.Seat
	level    string
	record   game.Record
	position game.Position
}

// botPool bounds how many bots search at once, so that moves always have CPU
// left. The searches that run or wait divide the workers' thinkingTime among
// them: under load each thinks less, and the queue is still gone in about that time.
type botPool struct {
	workers chan struct{}
	// glances bounds the easy bots of written games, which look a little way ahead.
	glances chan struct{}
	choose  func(context.Context, question) (game.Move, error)

	mu       sync.Mutex
	searches int // running or waiting
	// running holds the timer that stops each search, and when the search began.
	running map[*time.Timer]time.Time
	// share is the time that a search gets. It is set only when one joins, since
	// otherwise the last of a long queue would think as if they had not waited.
	share time.Duration
}

func newBotPool(workers int) *botPool {
	workers = max(workers, 1)
	return &botPool{workers: make(chan struct{}, workers), glances: make(chan struct{}, workers), choose: choose, running: map[*time.Timer]time.Time{}}
}

func (p *botPool) answer(ctx context.Context, q question) (game.Move, error) {
	level, err := bot.ParseLevel(q.record.Setup.Game, q.level)
	if err != nil {
		return 0, err
	}
	// A game may turn out to be slow while its question waits.
	if slowOf(q) == nil {
		if move, err := p.answerInTurn(ctx, q, level); !errors.Is(err, errSlow) {
			return move, err
		}
	}
	return chooseSafely(ctx, q, p.choose)
}

// A slowGame is a position of a written game whose moves take long. It has a lane
// for its work, so its bots take no worker from other games.
type slowGame interface {
	IsSlow() bool
	Slowly(work func())
}

var errSlow = errors.New("the game is slow")

func slowOf(q question) slowGame {
	if slow, ok := q.position.(slowGame); ok && slow.IsSlow() {
		return slow
	}
	return nil
}

func (p *botPool) answerInTurn(ctx context.Context, q question, level bot.Level) (game.Move, error) {
	queue := p.workers
	switch {
	case level.Simulations > 0:
		p.join()
		defer p.leave()
	case q.record.Setup.Game.Text != "":
		queue = p.glances
	default: // It takes microseconds, so it waits for nobody.
		return p.watch(ctx, q)
	}
	select {
	case queue <- struct{}{}:
		defer func() { <-queue }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	if slowOf(q) != nil {
		return 0, errSlow
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if level.Simulations > 0 {
		defer p.limit(stop)()
	}
	return p.watch(ctx, q)
}

// join counts a new search, and shortens those that run if it has to wait.
func (p *botPool) join() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.searches++
	workers := cap(p.workers)
	p.share = thinkingTime * time.Duration(workers) / time.Duration(max(p.searches, workers))
	for timer, began := range p.running {
		timer.Reset(time.Until(began.Add(p.share)))
	}
}

func (p *botPool) leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.searches--
}

// limit has stop called when a search has had its share, and returns a way to forget it.
func (p *botPool) limit(stop func()) (forget func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	timer := time.AfterFunc(p.share, stop)
	p.running[timer] = time.Now()
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		timer.Stop()
		delete(p.running, timer)
	}
}

// watch runs a bot, and outlives one that panics or hangs.
func (p *botPool) watch(ctx context.Context, q question) (game.Move, error) {
	answers := make(chan thought, 1)
	go func() {
		var th thought
		th.move, th.err = chooseSafely(ctx, q, p.choose)
		answers <- th
	}()
	select {
	case th := <-answers:
		return th.move, th.err
	case <-time.After(botPatience):
		return 0, errors.New("it ran out of time")
	}
}

func chooseSafely(ctx context.Context, q question, choose func(context.Context, question) (game.Move, error)) (_ game.Move, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panicked: %v", cause)
		}
	}()
	return choose(ctx, q)
}

func choose(ctx context.Context, q question) (move game.Move, err error) {
	level, err := bot.ParseLevel(q.record.Setup.Game, q.level)
	if err != nil {
		return 0, err
	}
	player := level.New()
	player.Sit(q.record.Setup, q.seat, botSeed(q.seat, len(q.record.Moves)))
	// Learning the game afresh costs far less than the search, and a bot can then take any seat at any time.
	if listener, ok := player.(bot.Listener); ok {
		replay(q.record, func(log game.Log) { listener.Observe(log.For(q.seat)) })
	}
	think := func() {
		move, err = player.Choose(ctx, game.SightOf(q.position, q.seat), game.DueOf(q.position.Moves(nil), q.seat))
	}
	if slow := slowOf(q); slow != nil {
		slow.Slowly(think)
	} else {
		think()
	}
	return move, err
}
