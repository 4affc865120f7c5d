package labs

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
)

// longestQueue counts the study that is playing and those that wait.
const longestQueue = 8

var (
	errFull   = errors.New("the lab's queue is full; try again in a minute")
	errGreedy = errors.New("your address has enough studies in the queue; let one finish first")
)

// A queue lets one study play at a time, in the order of arrival.
type queue struct {
	perAddress int

	mu     sync.Mutex
	places []*place
	// moved is closed, and replaced, whenever a place is given up.
	moved chan struct{}
}

type place struct {
	queue   *queue
	address netip.Addr
}

func newQueue(perAddress int) *queue {
	return &queue{perAddress: perAddress, moved: make(chan struct{})}
}

func (q *queue) join(address netip.Addr) (*place, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := 0
	for _, p := range q.places {
		if p.address == address {
			own++
		}
	}
	switch {
	case own >= q.perAddress:
		return nil, errGreedy
	case len(q.places) >= longestQueue:
		return nil, errFull
	}
	p := &place{q, address}
	q.places = append(q.places, p)
	return p, nil
}

// leave may be called more than once.
func (p *place) leave() {
	q := p.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	q.places = slices.DeleteFunc(q.places, func(other *place) bool { return other == p })
	close(q.moved)
	q.moved = make(chan struct{})
}

// wait returns at the head of the queue. Until then it tells how many are ahead.
func (p *place) wait(ctx context.Context, tell func(ahead int)) error {
	return p.queue.watch(ctx, func(places []*place) bool {
		ahead := slices.Index(places, p)
		if ahead > 0 {
			tell(ahead)
		}
		return ahead == 0
	})
}

func (q *queue) waitUntilEmpty(ctx context.Context) {
	_ = q.watch(ctx, func(places []*place) bool { return len(places) == 0 })
}

// watch returns once done, which must not block, is true of the queue.
func (q *queue) watch(ctx context.Context, done func([]*place) bool) error {
	for {
		q.mu.Lock()
		finished, moved := done(q.places), q.moved
		q.mu.Unlock()
		if finished {
			return nil
		}
		select {
		case <-moved:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
