package table

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// How a table that nobody is at comes to do what is due. Every process looks for
// such tables, and whichever claims one first does the work: the claim is what
// makes a deadline pass once.

const (
	// atOnce is the time to wake of a table that has something to do now.
	atOnce    = 1
	wakeEvery = time.Second
	wakeBatch = 200
	// wakeAgain is how long a table that cannot be opened is left alone.
	wakeAgain = 10 * time.Minute
)

// label returns what a table in this state is searched by.
func (s *state) label() (m store.Label) {
	if s.unattended() {
		m.Wake = s.nextWake()
	}
	if s.seeking() && s.Opened != 0 {
		m.OpenTo, m.Opened = listOf(s.Club), s.Opened
		// It must wake to find that it is deserted, even if its process is killed.
		if m.Wake = atOnce; s.slow() {
			m.Wake = s.Opened + slowOpening.Milliseconds()
		}
	}
	return m
}

// relabel notes the label that is about to be stored, and returns it if it has changed.
func (s *state) relabel() *store.Label {
	m := s.label()
	if m == s.Label {
		return nil
	}
	s.Label = m
	return &m
}

// Watch starts waking tables in the background, until the registry is closed.
func (r *Registry) Watch() {
	ctx, cancel := context.WithCancel(context.Background())
	r.running.Go(func() { <-r.stopping; cancel() })
	r.running.Go(func() {
		for tick := time.Tick(wakeEvery); ; {
			select {
			case <-tick:
				_ = r.Wake(ctx) // The store reports its own trouble, and the next round tries again.
			case <-ctx.Done():
				return
			}
		}
	})
}

// Wake brings into memory the tables whose time has come, and closes those that have been called off.
func (r *Registry) Wake(ctx context.Context) error {
	r.waking.Lock()
	defer r.waking.Unlock()
	maps.DeleteFunc(r.unopened, func(_ string, since time.Time) bool { return time.Since(since) > wakeAgain })
	closing, err := r.Store.CallOffs(ctx)
	for _, code := range closing {
		r.attempt(code, func() error { return r.closeTable(ctx, code) })
	}
	for after, more := (store.Labelled{}), true; more && err == nil; {
		var due []store.Labelled
		due, err = r.Store.Waking(ctx, r.Now(), after, wakeBatch)
		for _, after = range due {
			r.attempt(after.Code, func() error { return r.run(ctx, after.Code, func(t *table) error { return t.mendLabel(after.Label) }) })
		}
		more = len(due) == wakeBatch
	}
	return err
}

// mendLabel puts right a label that was copied from an older database, which would otherwise be due for ever.
func (t *table) mendLabel(found store.Label) error {
	if found == t.state.Label {
		return nil
	}
	next := t.state.clone()
	next.Label = found
	return t.saveQuietly(next)
}

func (r *Registry) attempt(code string, wake func() error) {
	if _, failed := r.unopened[code]; failed {
		return
	}
	err := wake()
	if refusal, ok := errors.AsType[*Refusal](err); errors.Is(err, store.ErrDamaged) || ok && refusal.Code == wire.CodeUnknownGame {
		r.unopened[code] = time.Now()
		r.Log.Warn("a table that is due cannot be opened", "error", err)
	}
}

// An errand is work for a table's goroutine that comes from no connection.
type errand struct {
	do   func(*table) error
	done chan error
}

// run has a table do something, and then whatever time has made due. It fails
// as [Registry.Visit] does.
func (r *Registry) run(ctx context.Context, code string, do func(*table) error) error {
	v, err := r.Visit(ctx, code)
	if err != nil {
		return err
	}
	defer v.table.visits.Add(-1)
	e := errand{do, make(chan error, 1)}
	v.table.post(nil, e)
	select {
	case err := <-e.done:
		return err
	case <-v.table.done:
		return store.ErrLost
	case <-ctx.Done():
		return ctx.Err()
	}
}
