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
	return &botPool{workers: make(chan struct{}, max(workers, 1)), choose: choose, running: map[*time.Timer]time.Time{}}
}

func (p *botPool) answer(ctx context.Context, q question) (game.Move, error) {
	level, err := bot.ParseLevel(q.record.Setup.Game, q.level)
	if err != nil {
		return 0, err
	}
	if level.Simulations == 0 { // It takes microseconds, so it waits for nobody.
		return p.watch(ctx, q)
	}
	p.join()
	defer p.leave()
	select {
	case p.workers <- struct{}{}:
		defer func() { <-p.workers }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer p.limit(stop)()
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
		defer func() {
			if cause := recover(); cause != nil {
				th.err = fmt.Errorf("it panicked: %v", cause)
			}
			answers <- th
		}()
		th.move, th.err = p.choose(ctx, q)
	}()
	select {
	case th := <-answers:
		return th.move, th.err
	case <-time.After(botPatience):
		return 0, errors.New("it ran out of time")
	}
}

func choose(ctx context.Context, q question) (game.Move, error) {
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
	return player.Choose(ctx, game.SightOf(q.position, q.seat), game.DueOf(q.position.Moves(nil), q.seat))
}
