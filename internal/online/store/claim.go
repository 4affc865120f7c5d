package store

import (
	"errors"
	"time"
)

// Claim is the sole right to change one table. One goroutine uses it at a time.
type Claim struct {
	store  *Store
	code   string
	fence  int64
	length int
	lost   chan struct{}
}

// Commit returns nil once the change is durable. It fails with
// [ErrUnavailable], after which the claim and the table are as they were, or
// with [ErrLost]; a database that does not answer is given a few seconds. The
// change's bytes must not be modified until it returns; the store keeps no
// reference to them.
func (c *Claim) Commit(change Change) error {
	select {
	case <-c.lost:
		return ErrLost
	default:
	}
	w := &write{code: c.code, fence: c.fence, first: c.length, Change: change}
	err := c.store.queue.add(w).wait()
	if err == nil && !w.applied {
		err = ErrLost
	}
	if err == nil {
		c.length += len(change.Entries)
		c.store.announceResult(change)
	} else if errors.Is(err, ErrLost) {
		c.Release()
	}
	return err
}

// Lost is closed when the claim is over. The holder must then drop the table
// from memory and close its sockets, so that clients find its new home.
func (c *Claim) Lost() <-chan struct{} { return c.lost }

// Release gives the table up. It does not block, and is harmless on a lost claim.
func (c *Claim) Release() {
	s := c.store
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.claims[c.code] == c {
		delete(s.claims, c.code)
		close(c.lost)
		// If this write fails, peers go on passing the table's requests to this
		// process, which then claims it again.
		s.queue.add(&write{code: c.code, fence: c.fence, release: true})
	}
}

func (s *Store) currentTerm() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.term
}

// hold records a claim, unless it was overtaken while the database answered.
func (s *Store) hold(code string, fence int64, length, term int) (*Claim, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.claims[code]
	if term != s.term || old != nil && old.fence > fence {
		return nil, ErrLost
	}
	if old != nil {
		close(old.lost)
	}
	c := &Claim{store: s, code: code, fence: fence, length: length, lost: make(chan struct{})}
	s.claims[code] = c
	return c, nil
}

func (s *Store) loseAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.term++
	for _, c := range s.claims {
		close(c.lost)
	}
	clear(s.claims)
}

func (s *Store) commit(writes []*write) error {
	began := time.Now()
	err := s.db.commit(writes)
	s.report(err)
	if err == nil {
		s.metrics.committed(writes, time.Since(began))
	}
	return err
}
