package invent

import (
	"context"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

const (
	// turnTime is short enough that a move at the live table does not wait for the same author's playtest.
	turnTime = 20 * time.Millisecond
	// A request holds keptMemory between its turns, and turnMemory more in one.
	keptMemory, turnMemory = 8 * api.MiB, 32 * api.MiB
)

var errTooSlow = api.Errorf(http.StatusUnprocessableEntity, "This game takes the server too long. Make its moves do less, or use the baize command on your own machine.")

// work is one request's turns in the queue. It is also that request's context:
// whatever asks Err between its steps, as a check does, gives way to other jobs there.
// It is for one goroutine at a time.
type work struct {
	context.Context
	stop context.CancelCauseFunc
	job  *api.Job
	// began is the start of this turn, and left the time that all later ones may take.
	began time.Time
	left  time.Duration
	// between, if set, is called between two turns.
	between func()
}

func newWork(ctx context.Context, job *api.Job, longest time.Duration) *work {
	ctx, stop := context.WithCancelCause(ctx)
	return &work{Context: ctx, stop: stop, job: job, began: time.Now(), left: longest}
}

// Err implements context.Context.
func (w *work) Err() error {
	if taken := time.Since(w.began); taken >= turnTime && w.Context.Err() == nil {
		w.nextTurn(taken)
	}
	return w.Context.Err()
}

func (w *work) nextTurn(taken time.Duration) {
	w.job.Rest()
	if w.left -= taken; w.left < 0 {
		w.stop(errTooSlow)
		return
	}
	if w.between != nil {
		w.between()
	}
	if err := w.job.Turn(w.Context, turnMemory); err != nil {
		w.stop(err)
	}
	w.began = time.Now()
}

// failure gives way as Err does, and returns why the work must stop, or nil.
func (w *work) failure() error {
	if w.Err() == nil {
		return nil
	}
	return context.Cause(w.Context)
}

func (w *work) leave() {
	w.stop(nil)
	w.job.Leave()
}
