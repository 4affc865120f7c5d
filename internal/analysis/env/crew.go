package env

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// A job is the work on one game of a batch.
type job func(ctx context.Context, i int) error

// A crew shares a batch out among threads. Unlike fresh goroutines, it allocates nothing.
type crew struct {
	wake chan struct{}
	busy sync.WaitGroup

	// These are of the run in hand.
	ctx          context.Context
	job          job
	games, share int
	next         atomic.Int64
	mutex        sync.Mutex
	err          error
}

// newCrew counts the caller among the threads. It must be dismissed.
func newCrew(threads int) *crew {
	c := &crew{wake: make(chan struct{}, threads-1)}
	for range threads - 1 {
		go func() {
			for range c.wake {
				c.work()
				c.busy.Done()
			}
		}()
	}
	return c
}

func (c *crew) dismiss() { close(c.wake) }

// run does a job on every game, unless it fails on one.
func (c *crew) run(ctx context.Context, games, share int, job job) error {
	c.ctx, c.job, c.games, c.share, c.err = ctx, job, games, share, nil
	c.next.Store(0)
	for range min(cap(c.wake), (games-1)/share) {
		c.busy.Add(1)
		c.wake <- struct{}{}
	}
	c.work()
	c.busy.Wait()
	return c.err
}

func (c *crew) work() {
	for {
		end := int(c.next.Add(int64(c.share)))
		if end-c.share >= c.games {
			return
		}
		for i := end - c.share; i < min(end, c.games); i++ {
			if err := c.job(c.ctx, i); err != nil {
				c.next.Store(int64(c.games))
				c.mutex.Lock()
				c.err = cmp.Or(c.err, err)
				c.mutex.Unlock()
				return
			}
		}
	}
}
