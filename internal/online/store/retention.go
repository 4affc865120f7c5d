package store

import (
	"context"
	"time"
)

const (
	// The first sweep waits too, which leaves time to stop a server that was
	// started on an old backup with too short a retention.
	sweepInterval = 10 * time.Minute
	// Tables are deleted a few at a time, so that moves get in between.
	expireBatch = 50
)

func (s *Store) retain(ctx context.Context) {
	for pause(ctx, sweepInterval) {
		deleted, err := s.sweep(ctx, time.Now())
		if deleted > 0 {
			s.options.Log.Info("old tables deleted", "tables", deleted)
		}
		if err != nil && ctx.Err() == nil {
			s.options.Log.Warn("cannot delete old tables", "error", err)
		}
	}
}

// sweep deletes the tables that are past their retention at the given time.
func (s *Store) sweep(ctx context.Context, now time.Time) (deleted int, err error) {
	for finished, keep := range map[bool]time.Duration{false: s.options.KeepAbandoned, true: s.options.KeepFinished} {
		for keep > 0 {
			codes, err := s.db.expire(ctx, finished, now.Add(-keep))
			if err == nil && len(codes) > 0 {
				err = s.forgetGuests(ctx, codes)
			}
			if err != nil {
				return deleted, err
			}
			n := len(codes)
			deleted += n
			s.metrics.expired.Add(float64(n))
			if n == 0 || !pause(ctx, 2*busyInterval) {
				break
			}
		}
	}
	return deleted, nil
}

// forgetGuests deletes the results of deleted tables that name no player and no club, which nobody could read again.
func (s *Store) forgetGuests(ctx context.Context, codes []string) error {
	among, args := among(codes)
	return s.Transact(ctx, func(tx *Tx) error {
		_, err := tx.Exec(ctx, `DELETE FROM results WHERE code IN `+among+` AND club = '' AND NOT EXISTS (
			SELECT 1 FROM result_seats s WHERE s.code = results.code AND s.number = results.number AND player <> '')`, args...)
		if err == nil {
			_, err = tx.Exec(ctx, `DELETE FROM result_seats WHERE code IN `+among+` AND NOT EXISTS (
				SELECT 1 FROM results r WHERE r.code = result_seats.code AND r.number = result_seats.number)`, args...)
		}
		return err
	})
}
