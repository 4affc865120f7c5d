package store

import "fmt"

// Claim is the sole right to change one table. One goroutine uses it at a time.
type Claim struct {
	store  *Store
	code   string
	length int
	lost   chan struct{}
}

// Commit returns nil once the change is durable, and never takes more than a
// few seconds. It fails with [ErrUnavailable], after which the claim and the
// table are as they were, or with [ErrLost]. The change's bytes must not be
// modified until it returns; the store keeps no reference to them.
func (c *Claim) Commit(change Change) error {
	s := c.store
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.claims[c.code] != c {
		return ErrLost
	}
	if err := s.db.commit(c.code, c.length, change); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	c.length += len(change.Entries)
	return nil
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
	}
}
