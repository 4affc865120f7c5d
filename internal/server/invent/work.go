package invent

import (
	"context"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

// A request holds keptMemory between its turns, and turnMemory more in one.
const keptMemory, turnMemory = 8 * api.MiB, 32 * api.MiB

var errTooSlow = api.Errorf(http.StatusUnprocessableEntity, "This game takes the server too long. Make its moves do less, or use the baize command on your own machine.")

// work is one request's turns in the queue. It is also that request's context:
// whatever asks Err between its steps, as a check does, gives way to other jobs there.
// It is for one goroutine at a time.
type work struct {
	context.Context
	stop context.CancelCauseFunc
	job  *api.Job
	// longest is the time that all its turns may take.
	longest time.Duration
	// between, if set, is called between two turns.
	between func()
}

func newWork(ctx context.Context, job *api.Job, longest time.Duration) *work {
	ctx, stop := context.WithCancelCause(ctx)
	return &work{Context: ctx, stop: stop, job: job, longest: longest}
}

// Err implements context.Context.
func (w *work) Err() error {
	if w.job.TurnIsOver() && w.Context.Err() == nil {
		w.nextTurn()
	}
	return w.Context.Err()
}

func (w *work) nextTurn() {
	w.job.Rest()
	if w.job.Worked() > w.longest {
		w.stop(errTooSlow)
		return
	}
	if w.between != nil {
		w.between()
	}
	if err := w.job.Turn(w.Context, turnMemory); err != nil {
		w.stop(err)
	}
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
