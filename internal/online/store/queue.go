package store

import (
	"sync"
	"time"
)

// busyInterval spaces commits out while several tables are moving. Flushing to
// disk costs more CPU than many moves do, and nobody can see so short a wait.
const busyInterval = 5 * time.Millisecond

// write is one table's part in a commit: a change, or the end of its claim.
type write struct {
	code  string
	fence int64
	first int // the number of the change's first entry
	Change
	release bool
	applied bool
}

// group is the writes that share one commit, and its outcome.
type group struct {
	writes []*write
	done   chan struct{}
	err    error
}

func (g *group) wait() error {
	<-g.done
	return g.err
}

// queue gathers the writes that arrive while a commit is under way into the next one.
type queue struct {
	mu      sync.Mutex
	next    *group
	closed  bool
	started chan struct{} // holds a token while next is not nil
}

func newQueue() *queue { return &queue{started: make(chan struct{}, 1)} }

func (q *queue) add(w *write) *group {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		refused := &group{done: make(chan struct{}), err: ErrLost}
		close(refused.done)
		return refused
	}
	if q.next == nil {
		q.next = &group{done: make(chan struct{})}
		q.started <- struct{}{}
	}
	q.next.writes = append(q.next.writes, w)
	return q.next
}

// run commits group after group, until the queue is closed and empty.
func (q *queue) run(commit func([]*write) error) {
	for range q.started {
		q.mu.Lock()
		g := q.next
		q.next = nil
		q.mu.Unlock()

		began := time.Now()
		g.err = commit(g.writes)
		close(g.done)
		if len(g.writes) > 1 {
			time.Sleep(busyInterval - time.Since(began))
		}
	}
}

func (q *queue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	close(q.started)
}
