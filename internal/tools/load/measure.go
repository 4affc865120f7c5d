package load

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Measurement is what one server on SQLite did in a stretch of steady play.
type Measurement struct {
	Moves   int
	Elapsed time.Duration
	// CPU is the server's user and system time, and Memory its largest resident size.
	CPU     time.Duration
	Memory  float64
	Commits int
	Bytes   int64 // received by all players
	// Latencies run from when each move was due until the last of the table's
	// players had it, shortest first.
	Latencies []time.Duration
	Stored    int64 // bytes of database for each move
}

// Percentile returns the latency that so many moves in a hundred kept within.
func (m Measurement) Percentile(p float64) time.Duration {
	return m.Latencies[int(p/100*float64(len(m.Latencies)-1))]
}

// Measure seats a crowd, lets it play for a time, and then checks that every
// acknowledged move is stored. Profile, if set, names a file for the server's CPU profile.
func Measure(ctx context.Context, crowd Crowd, duration time.Duration, profile string) (m Measurement, err error) {
	r, err := newRig(ctx, crowd, 0)
	if err != nil {
		return m, err
	}
	defer r.close()
	r.profile = profile
	server, err := r.start()
	if err != nil {
		return m, err
	}
	if err := r.gather(); err != nil {
		return m, err
	}
	if m, err = r.measure(server, duration); err != nil {
		return m, err
	}
	moves, err := r.finish(ctx)
	if err != nil {
		return m, err
	}
	info, err := os.Stat(r.database)
	if err == nil {
		m.Stored = info.Size() / int64(moves)
	}
	return m, err
}

func (r *rig) measure(server *process, duration time.Duration) (m Measurement, err error) {
	first, err := server.metrics()
	if err != nil {
		return m, err
	}
	r.takeLatencies()
	began, received, last := time.Now(), r.received.Load(), first
	for time.Since(began) < duration {
		if !pause(r.ctx, min(time.Second, duration-time.Since(began))) {
			return m, context.Cause(r.ctx)
		}
		if last, err = server.metrics(); err != nil {
			return m, err
		}
		m.Memory = max(m.Memory, last["process_resident_memory_bytes"])
	}
	growth := func(name string) float64 { return last[name] - first[name] }
	m.Latencies, m.Elapsed, m.Bytes = r.takeLatencies(), time.Since(began), r.received.Load()-received
	m.Moves, m.Commits = len(m.Latencies), int(growth("baize_store_commit_seconds_count"))
	m.CPU = time.Duration(growth("process_cpu_seconds_total") * float64(time.Second))
	slices.Sort(m.Latencies)
	if dropped := r.reconnects.Load(); m.Moves == 0 || dropped > 0 {
		return m, fmt.Errorf("the play was not steady: %d moves, %d dropped connections", m.Moves, dropped)
	}
	return m, nil
}

// rig is a swarm with its servers and their database.
type rig struct {
	*swarm
	folder, database, profile string
	flags                     []string
	servers                   []*process
}

func newRig(ctx context.Context, crowd Crowd, patience time.Duration) (*rig, error) {
	if crowd.Tables < 1 || crowd.Interval < 0 {
		return nil, errors.New("a crowd needs at least one table, and an interval of zero or more")
	}
	folder, err := os.MkdirTemp("", "baize-load-")
	if err != nil {
		return nil, err
	}
	return &rig{swarm: newSwarm(ctx, crowd, patience), folder: folder, database: filepath.Join(folder, "baize.db")}, nil
}

func (r *rig) start() (*process, error) {
	p, err := startProcess("", r.database, r.profile, r.flags...)
	if err == nil {
		r.servers = append(r.servers, p)
		r.balancer.add(r.ctx, p)
	}
	return p, err
}

func (r *rig) retire(p *process) *process {
	r.balancer.remove(p)
	r.servers = without(r.servers, p)
	return p
}

// finish stops everything and audits the database.
func (r *rig) finish(ctx context.Context) (moves int, err error) {
	err = r.disperse()
	for _, p := range r.servers {
		err = errors.Join(err, p.stop())
	}
	if err != nil {
		return 0, err
	}
	return r.audit(ctx, r.database)
}

func (r *rig) close() {
	_ = r.disperse()
	for _, p := range r.servers {
		p.kill()
	}
	_ = os.RemoveAll(r.folder)
}
