package api

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/say"
)

// MiB is the unit in which jobs state their memory.
const MiB = 1 << 20

// One address can take at most addressRoom + turnMemory for heavy work.
const (
	// Room is memory that a job keeps between its turns: its upload and its answer.
	allRoom     = 192 * MiB
	addressRoom = 88 * MiB
	// smallRoom, of an address's room, is kept for jobs that need no more than
	// this, so that its own exports never shut out its scans.
	smallRoom = 20 * MiB
	// turnMemory is shared by the turns under way.
	turnMemory = 224 * MiB

	allJobs     = 1024
	addressJobs = 32

	// longestWait is how long a job waits for room, and then for its first turn.
	longestWait = 20 * time.Second
	// A turn longer than longTurn no longer holds up other addresses.
	longTurn = 250 * time.Millisecond
	// A turn that has waited longestPassed for memory is not overtaken again.
	longestPassed = 5 * time.Second
)

var (
	errBusy = Later(http.StatusServiceUnavailable, 2*time.Second,
		say.New("server.busy", "The server is busy with other heavy work. Try again in a few seconds."))
	errGreedy = Later(http.StatusServiceUnavailable, 2*time.Second,
		say.New("server.still-busy", "The server is still busy with other work from your address. Try again in a few seconds."))
)

// Queue shares cores and memory for heavy work fairly between addresses. A
// request joins it as a [Job], and works in turns. The next turn goes to the
// address that has had the least time, and there to the job that asked first.
type Queue struct {
	cores           int
	shareOfRoom     int64
	shareOfJobs     int
	mu              sync.Mutex
	shares          map[netip.Addr]*share
	all             share
	memory          int64 // of the turns under way
	longTurns       int
	forRoom, toWork []*Job
}

// share is what one address, or all of them, has in the queue.
type share struct {
	jobs, turns int
	room        int64
	// used is the time of an address's turns. It never starts below that of all,
	// which is that of the address last served, so idleness earns nothing.
	used time.Duration
}

func newQueue(cores, limitScale int) *Queue {
	return &Queue{
		cores: cores, shares: map[netip.Addr]*share{},
		shareOfRoom: min(addressRoom*int64(limitScale), allRoom-2*smallRoom),
		shareOfJobs: min(addressJobs*limitScale, allJobs/2),
	}
}

func (q *Queue) jobs() float64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return float64(q.all.jobs)
}

// Join waits until r's sender has room for so many bytes, to keep until the job
// leaves. Read no body before that; [Queue.Receive] does both.
func (q *Queue) Join(r *http.Request, room int64) (*Job, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	j := &Job{queue: q, address: Household(r), granted: make(chan struct{}, 1), wants: min(room, q.shareOfRoom)}
	if j.share = q.shares[j.address]; j.share == nil {
		j.share = &share{}
	}
	switch {
	case j.share.jobs >= q.shareOfJobs:
		return nil, errGreedy
	case q.all.jobs >= allJobs:
		return nil, errBusy
	}
	q.shares[j.address] = j.share
	j.add(share{jobs: 1})
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	if err := q.await(ctx, j, &q.forRoom); err != nil {
		j.leave()
		return nil, err
	}
	return j, nil
}

// await stands j in a line, and lets go of the lock until it is served or ctx ends.
func (q *Queue) await(ctx context.Context, j *Job, line *[]*Job) error {
	*line = append(*line, j)
	q.serve()
	q.mu.Unlock()
	select {
	case <-j.granted:
		q.mu.Lock()
		return nil
	case <-ctx.Done():
	}
	q.mu.Lock()
	at := slices.Index(*line, j)
	if at < 0 { // served at the last moment
		<-j.granted
		return nil
	}
	*line = slices.Delete(*line, at, at+1)
	q.serve()
	if j.share.jobs == q.all.jobs {
		return errGreedy
	}
	return errBusy
}

// serve gives out all the room and turns that it can.
func (q *Queue) serve() {
	q.forRoom = slices.DeleteFunc(q.forRoom, func(j *Job) bool {
		if !q.hasRoom(j) {
			return false
		}
		j.keep(j.wants)
		j.granted <- struct{}{}
		return true
	})
	for at := q.next(); at >= 0; at = q.next() {
		j := q.toWork[at]
		q.toWork = slices.Delete(q.toWork, at, at+1)
		q.all.used = max(q.all.used, j.share.used)
		j.begin()
		j.granted <- struct{}{}
	}
}

func (q *Queue) hasRoom(j *Job) bool {
	most := q.shareOfRoom
	if j.wants > smallRoom && j.share.room > 0 {
		most -= smallRoom
	}
	return j.share.room+j.wants <= most && q.all.room+j.wants <= allRoom
}

// next returns the place in line of the job whose turn can begin, or -1.
func (q *Queue) next() int {
	best := -1
	for at, j := range q.toWork {
		// An address is over its room only by answers that it is slow to take.
		if !q.hasCore(j) || j.share.room > q.shareOfRoom {
			continue
		}
		if q.memory+j.wants > turnMemory {
			if time.Since(j.asked) > longestPassed && j.share.turns == 0 {
				break
			}
			continue
		}
		if best < 0 || j.share.used < q.toWork[best].share.used {
			best = at
		}
	}
	return best
}

// hasCore lets an address that is not at work begin beside a long turn, which
// may be one that cannot be cut short.
func (q *Queue) hasCore(j *Job) bool {
	return q.all.turns < q.cores || j.share.turns == 0 && q.all.turns < q.cores+min(q.longTurns, q.cores)
}
