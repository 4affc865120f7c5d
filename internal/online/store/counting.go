package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// resultTopic is told, in this process alone, of each result that it stores.
	resultTopic = "result"
	// countInterval bounds the wait of a result whose process died before it could count it.
	countInterval = 5 * time.Second
	countBatch    = 100
)

func (s *Store) announceResult(c Change) {
	if c.Result != nil {
		s.listeners.tell(notice{topic: resultTopic})
	}
}

// Running returns a context that ends when the store is closed.
func (s *Store) Running() context.Context { return s.running }

// CountResults has every result, past or to come, given to a function once, in
// whichever process gets to it first, until the store is closed. What the
// function writes is committed with the mark that the result has been counted.
// If it fails, that result is tried again later, and holds up no other.
//
// There is one mark, so a program counts with one function.
func (s *Store) CountResults(count func(context.Context, *Tx, Result) error) {
	news := make(chan struct{}, 1)
	s.Listen(resultTopic, func(string) {
		select {
		case news <- struct{}{}:
		default:
		}
	})
	ctx := s.running
	s.background.Go(func() {
		for ctx.Err() == nil {
			if err := s.countWaiting(ctx, count); err != nil && ctx.Err() == nil {
				s.options.Log.Warn("cannot count a result; it is kept", "error", err)
			}
			select {
			case <-news:
			case <-time.After(countInterval):
			case <-ctx.Done():
			}
		}
	})
}

// countWaiting goes through the results that have no mark, oldest first. A
// place in a sequence would not do: results are not committed in its order.
func (s *Store) countWaiting(ctx context.Context, count func(context.Context, *Tx, Result) error) (failure error) {
	for after := (ResultKey{}); ctx.Err() == nil; {
		keys, err := Rows(ctx, s, func(k *ResultKey) []any { return []any{&k.Ended, &k.Code, &k.Number} }, `
			SELECT ended, code, number FROM results WHERE NOT counted AND (ended, code, number) > ($1, $2, $3)
			ORDER BY ended, code, number LIMIT $4`, after.Ended, after.Code, after.Number, countBatch)
		if len(keys) == 0 {
			return errors.Join(failure, err)
		}
		for _, after = range keys {
			if err := s.Transact(ctx, func(tx *Tx) error { return countOne(ctx, tx, after, count) }); err != nil {
				failure = err
			}
		}
	}
	return failure
}

func countOne(ctx context.Context, tx *Tx, key ResultKey, count func(context.Context, *Tx, Result) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // or else one result would stop the server at every start
			err = fmt.Errorf("%v", cause)
		}
	}()
	marked, err := tx.Exec(ctx, `UPDATE results SET counted = true WHERE code = $1 AND number = $2 AND NOT counted`, key.Code, key.Number)
	if marked == 0 {
		return err
	}
	found, err := FindResults(ctx, tx, `WHERE r.code = $1 AND r.number = $2`, key.Code, key.Number)
	if err != nil {
		return err
	}
	return count(ctx, tx, found[0])
}
