package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/baize-cards/baize/internal/online/store/pgtest"
)

// Kill kills a busy server on SQLite again and again. Every table must open and
// move between one kill and the next. It returns how many moves were
// acknowledged, all of which it has found in the database.
func Kill(ctx context.Context, crowd Crowd, kills int) (moves int, err error) {
	r, err := newRig(ctx, crowd, 0)
	if err != nil {
		return 0, err
	}
	defer r.close()
	server, err := r.start()
	if err == nil {
		err = r.gatherEveryKind()
	}
	for ; kills > 0 && err == nil; kills-- {
		pause(ctx, rand.N(200*time.Millisecond))
		r.retire(server).kill()
		if server, err = r.start(); err == nil {
			_, err = r.awaitMoves(time.Now())
		}
	}
	if err != nil {
		return 0, err
	}
	return r.finish(ctx)
}

// Cluster runs three busy processes on PostgreSQL through a series of faults,
// and tells how long after each one every table was moving again. It returns how
// many moves were acknowledged, all of which it has found in the database.
func Cluster(ctx context.Context, crowd Crowd, lease time.Duration, report io.Writer) (moves int, err error) {
	database, err := pgtest.New()
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	r, err := newRig(ctx, crowd, lease*3/5) // the browser's 3 s, at the usual lease
	if err != nil {
		return 0, err
	}
	defer r.close()
	r.flags = []string{"--lease", lease.String()}
	r.database, err = database.NewDatabase()
	for len(r.servers) < 3 && err == nil {
		_, err = r.start()
	}
	if err == nil {
		err = r.gatherEveryKind()
	}
	if err != nil {
		return 0, err
	}
	for _, f := range r.faults(database, lease) {
		held, err := f.cause()
		if err != nil {
			return 0, fmt.Errorf("%s: %w", f.name, err)
		}
		took, err := r.awaitMoves(time.Now())
		if err != nil {
			return 0, fmt.Errorf("%s: %w", f.name, err)
		}
		fmt.Fprintf(report, "%-20s %4d tables affected; all moving again after %.1f s\n", f.name, held, took.Seconds())
	}
	return r.finish(ctx)
}

// A fault's cause returns how many tables it strikes.
type fault struct {
	name  string
	cause func() (tables int, err error)
}

func (r *rig) faults(database *pgtest.Server, lease time.Duration) []fault {
	var frozen *process
	var frozenWith int
	return []fault{
		{"process killed", func() (int, error) {
			p, held := r.busiest()
			r.retire(p).kill()
			_, err := r.start() // on another port, so the lease must run out
			return held, err
		}},
		{"process frozen", func() (int, error) {
			frozen, frozenWith = r.busiest()
			return frozenWith, frozen.freeze()
		}},
		// It wakes to moves in its sockets, for tables that have gone on without it.
		{"process resumed", func() (int, error) { return frozenWith, frozen.resume() }},
		{"database restarted", func() (int, error) {
			if err := database.Crash(); err != nil {
				return 0, err
			}
			pause(r.ctx, lease+lease/5) // until every lease has run out
			return r.Tables, database.Start()
		}},
		{"process drained", func() (int, error) {
			p, held := r.busiest()
			return held, r.retire(p).stop()
		}},
	}
}

// busiest returns the server that holds the most tables, and how many.
func (r *rig) busiest() (busiest *process, held int) {
	for _, p := range r.servers {
		metrics, _ := p.metrics()
		if n := int(metrics["baize_store_claims"]); n >= held {
			busiest, held = p, n
		}
	}
	return busiest, held
}
