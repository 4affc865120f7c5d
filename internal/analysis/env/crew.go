package env

import (
	"cmp"
	"context"
	"sync"
)

// A job is the work on one game of a batch.
type job func(ctx context.Context, i int) error

// A crew shares a batch out among threads. Unlike fresh goroutines, it allocates nothing.
type crew struct {
	wake chan struct{}
	busy sync.WaitGroup

	// These are of the run in hand. The games from first up to last are yet to be taken.
	ctx         context.Context
	job         job
	share       int
	mutex       sync.Mutex
	first, last int
	err         error
}

// newCrew counts the caller among the threads. It must be dismissed.
func newCrew(threads int) *crew {
	c := &crew{wake: make(chan struct{}, threads-1)}
	for range threads - 1 {
		go func() {
			for range c.wake {
				c.work(true)
				c.busy.Done()
			}
		}()
	}
	return c
}

func (c *crew) dismiss() { close(c.wake) }

// run does a job on every game, unless it fails on one.
func (c *crew) run(ctx context.Context, games, share int, job job) error {
	c.ctx, c.job, c.share, c.first, c.last, c.err = ctx, job, share, 0, games, nil
	for range min(cap(c.wake), (games-1)/share) {
		c.busy.Add(1)
		c.wake <- struct{}{}
	}
	c.work(false)
	c.busy.Wait()
	return c.err
}

// work takes games from one end of the batch, so that with two threads each meets the same ones, still in its cache.
func (c *crew) work(fromEnd bool) {
	var err error
	for from, to := c.take(fromEnd, nil); from < to; from, to = c.take(fromEnd, err) {
		for i := from; i < to && err == nil; i++ {
			err = c.job(c.ctx, i)
		}
	}
}

// take returns the next share of games. After an error there are no more.
func (c *crew) take(fromEnd bool, err error) (from, to int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.err = cmp.Or(c.err, err); c.err != nil {
		return 0, 0
	}
	n := min(c.share, c.last-c.first)
	if fromEnd {
		c.last -= n
		return c.last, c.last + n
	}
	c.first += n
	return c.first - n, c.first
}
