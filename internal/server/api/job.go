package api

import (
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"time"
)

// Job is one request's place in the [Queue]. It is for one goroutine at a time:
//
//	job, body, err := env.Queue.Receive(w, r, limit)
//	if err != nil {
//		return err
//	}
//	defer job.Leave()
//	if err := job.Turn(r.Context(), 16*api.MiB); err != nil {
//		return err
//	}
//	return job.WriteJSON(w, http.StatusOK, work(body))
type Job struct {
	queue   *Queue
	address netip.Addr
	share   *share // nil once it has left
	room    int64

	// While it waits: for how much room or memory, and since when.
	wants   int64
	asked   time.Time
	granted chan struct{}

	turn     *turn
	underWay bool
	worked   time.Duration
}

// turnLength is short enough that a move at a live table does not wait for long work.
const turnLength = 20 * time.Millisecond

type turn struct {
	began  time.Time
	memory int64
	timer  *time.Timer
	long   bool
}

// Receive joins the queue, and reads a body of at most limit bytes once there is room for it.
func (q *Queue) Receive(w http.ResponseWriter, r *http.Request, limit int64) (*Job, []byte, error) {
	return q.ReceiveWith(w, r, limit, 0)
}

// ReceiveWith is Receive for a job that keeps so many more bytes between its turns.
func (q *Queue) ReceiveWith(w http.ResponseWriter, r *http.Request, limit, more int64) (*Job, []byte, error) {
	if r.ContentLength > limit {
		return nil, nil, tooLarge(limit)
	}
	job, err := q.Join(r, BodyRoom(r, limit)+more)
	if err != nil {
		return nil, nil, err
	}
	body, err := ReadBody(w, r, limit)
	if err != nil {
		job.Leave()
		return nil, nil, err
	}
	return job, body, nil
}

// BodyRoom is the room that reading a body of at most limit bytes takes: its
// pieces, and the whole that is made of them.
func BodyRoom(r *http.Request, limit int64) int64 {
	if r.ContentLength < 0 {
		return 2 * limit
	}
	return 2 * min(r.ContentLength, limit)
}

// Turn ends the job's turn, if it has one, and waits for the next: a core, and so
// many bytes of memory to work in. Long work goes on with [Job.GiveWay].
// Only a first turn is refused for the length of its wait.
func (j *Job) Turn(ctx context.Context, memory int64) error {
	if ctx.Err() != nil {
		j.Rest()
		return ctx.Err()
	}
	if !j.underWay {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, longestWait)
		defer cancel()
	}
	q := j.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	j.end()
	j.wants, j.asked = min(memory, turnMemory), time.Now()
	j.share.used = max(j.share.used, q.all.used)
	return q.await(ctx, j, &q.toWork)
}

// TurnIsOver reports whether the job must take a new turn before it works on.
func (j *Job) TurnIsOver() bool { return j.turn == nil || time.Since(j.turn.began) >= turnLength }

// GiveWay is [Job.Turn] if the turn is over, and otherwise nothing. Long work calls it between its steps.
func (j *Job) GiveWay(ctx context.Context, memory int64) error {
	if j.TurnIsOver() {
		return j.Turn(ctx, memory)
	}
	return nil
}

// Worked is the length of the turns that the job has ended.
func (j *Job) Worked() time.Duration { return j.worked }

// Rest ends the job's turn, if it has one. Rest before waiting for a client.
func (j *Job) Rest() { j.restWith(0) }

func (j *Job) restWith(room int64) {
	j.queue.mu.Lock()
	defer j.queue.mu.Unlock()
	j.keep(room)
	j.end()
	j.queue.serve()
}

// Write ends the turn and sends the answer, which counts as room until the job leaves.
func (j *Job) Write(w http.ResponseWriter, status int, contentType string, answer []byte) {
	j.restWith(int64(cap(answer)))
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(answer) // a client that has gone needs no answer
}

// WriteJSON is [Job.Write] for JSON. It fails, having sent nothing, only if v cannot be encoded.
func (j *Job) WriteJSON(w http.ResponseWriter, status int, v any) error {
	answer, err := json.Marshal(v)
	if err == nil {
		j.Write(w, status, "application/json", append(answer, '\n'))
	}
	return err
}

// Leave gives up the job's turn and room. It may be called more than once.
func (j *Job) Leave() {
	j.queue.mu.Lock()
	defer j.queue.mu.Unlock()
	if j.share != nil {
		j.leave()
	}
}

// The rest need the queue's lock.

func (j *Job) add(more share) {
	for _, s := range []*share{j.share, &j.queue.all} {
		s.jobs, s.turns, s.room = s.jobs+more.jobs, s.turns+more.turns, s.room+more.room
	}
}

func (j *Job) keep(room int64) {
	j.room += room
	j.add(share{room: room})
}

func (j *Job) begin() {
	q, t := j.queue, &turn{began: time.Now(), memory: j.wants}
	j.turn, j.underWay = t, true
	j.add(share{turns: 1})
	q.memory += t.memory
	t.timer = time.AfterFunc(longTurn, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		if j.turn == t {
			t.long = true
			q.longTurns++
			q.serve()
		}
	})
}

func (j *Job) end() {
	t := j.turn
	if t == nil {
		return
	}
	t.timer.Stop()
	if t.long {
		j.queue.longTurns--
	}
	j.turn = nil
	j.add(share{turns: -1})
	j.queue.memory -= t.memory
	taken := time.Since(t.began)
	j.share.used, j.worked = j.share.used+taken, j.worked+taken
}

func (j *Job) leave() {
	j.end()
	if j.add(share{jobs: -1, room: -j.room}); j.share.jobs == 0 {
		delete(j.queue.shares, j.address)
	}
	j.share = nil
	j.queue.serve()
}
