package store

import (
	"context"
	"database/sql"
	"fmt"
)

// transactionLock names the advisory lock that every transaction holds.
const transactionLock = schemaLock + 1

// A Tx is a transaction under way.
type Tx struct {
	db      querier
	notices []notice
}

func (tx *Tx) sql() querier { return tx.db }

// Exec runs a statement, and counts the rows that it changed.
func (tx *Tx) Exec(ctx context.Context, statement string, args ...any) (int64, error) {
	return count(ctx, tx.db, statement, args)
}

// Transact runs f, and makes all that it wrote durable, or none of it. It
// returns f's own error as it is.
//
// Transactions run one at a time, among all processes, so f may check and then
// write. It must be quick, and must not use the Store: with SQLite, everything
// else waits for it.
func (s *Store) Transact(ctx context.Context, f func(*Tx) error) error {
	var tx Tx
	var failure error
	err := s.db.atomically(ctx, func(db querier) error {
		tx.db = db
		if failure = f(&tx); failure != nil {
			return failure
		}
		return s.tellPeers(ctx, db, tx.notices...)
	})
	switch {
	case failure != nil:
		return failure
	case err != nil:
		return unavailable(err)
	}
	s.listeners.tell(tx.notices...)
	return nil
}

func (s *sqlite) atomically(_ context.Context, f func(querier) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.transact(func(tx *sql.Tx) error { return f(sqliteQuerier{tx}) })
}

// beginAlone has PostgreSQL end the transaction of a process that freezes.
var beginAlone = fmt.Sprintf(`SET LOCAL idle_in_transaction_session_timeout = %d; SELECT pg_advisory_xact_lock(%d)`,
	patience.Milliseconds(), int64(transactionLock))

func (p *postgres) atomically(ctx context.Context, f func(querier) error) error {
	// Those that wait do so here, and leave the pool's connections to others.
	briefly, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	select {
	case p.transacting <- struct{}{}:
		defer func() { <-p.transacting }()
	case <-briefly.Done():
		return briefly.Err()
	}
	tx, err := p.pool.Begin(briefly)
	if err != nil {
		return err
	}
	defer tx.Rollback(briefly) //nolint:errcheck // After a commit there is nothing to undo, and after a failure the connection is closed.
	if _, err := tx.Exec(briefly, beginAlone); err != nil {
		return err
	}
	if err := f(postgresQuerier{tx}); err != nil {
		return err
	}
	ctx, done := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer done()
	return tx.Commit(ctx)
}
