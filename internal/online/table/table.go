package table

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	loadPatience = 10 * time.Second
	// linger keeps an empty table in memory for someone who is only reloading.
	linger = time.Minute
	// retryPause is how long the table leaves a failing store alone.
	retryPause = time.Second
	inboxSize  = 16
)

var (
	byeStopping = wire.Bye{Code: wire.CodeUnavailable, Retry: true, Text: "The server is restarting."}
	byeMoved    = wire.Bye{Code: wire.CodeUnavailable, Retry: true, Text: "The table is moving to another server."}
	byeBroken   = wire.Bye{Code: wire.CodeUnavailable, Retry: true, Text: "Something went wrong at this table. No move is lost."}
)

// table is one live table.
type table struct {
	registry *Registry
	id       string
	inbox    chan letter
	visits   atomic.Int32
	loaded   chan struct{} // closed once loadErr is set
	loadErr  error
	done     chan struct{}

	// The rest belongs to the table's goroutine.
	claim claim
	lost  bool
	state *state
	play  *play // the current or last game; nil in the lobby
	room

	now time.Time
	// wake is the earliest moment for which due has said "not yet".
	wake    time.Time
	retryAt time.Time
}

func newTable(r *Registry, id string) *table {
	return &table{registry: r, id: id, inbox: make(chan letter, inboxSize), loaded: make(chan struct{}), done: make(chan struct{})}
}

func (t *table) post(from *Visit, body any) {
	select {
	case t.inbox <- letter{from, body, time.Now()}:
	case <-t.done:
	}
}

// live is the table's goroutine.
func (t *table) live() {
	if t.loadErr = t.load(); t.loadErr != nil {
		t.registry.retire(t, false)
		close(t.done)
		close(t.loaded)
		return
	}
	close(t.loaded)
	t.registry.metrics.live.Inc()
	defer t.registry.metrics.live.Dec()
	t.stop(t.run())
}

func (t *table) load() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), loadPatience)
	defer cancel()
	held, row, err := t.registry.claim(ctx, t.id)
	if err != nil {
		return err
	}
	t.claim = held
	s, err := readStored(row, t.registry.Library)
	if err != nil {
		return err
	}
	session, err := s.session()
	if err != nil {
		return err
	}
	t.state, t.now = s.state, time.Now()
	t.room = newRoom(t.now)
	if session != nil {
		t.begin(session)
		t.play.remember(s.latestIDs())
	}
	return nil
}

// run serves the table until it must leave memory, and returns the reason. A
// panic ends this table alone, which its players then load afresh.
func (t *table) run() (bye wire.Bye) {
	defer func() {
		if cause := recover(); cause != nil {
			t.registry.Log.Error("table failed", "game", t.state.Setup.Game, "error", cause, "stack", string(debug.Stack()))
			bye = byeBroken
		}
	}()
	alarm, lost := time.NewTimer(linger), t.claim.Lost()
	defer alarm.Stop()
	for armed := t.now.Add(linger); !t.lost; {
		select {
		case l := <-t.inbox:
			t.read(l)
		case <-alarm.C:
			armed = time.Time{}
		case <-lost:
			return byeMoved
		case <-t.registry.stopping:
			return byeStopping
		}
		// What came before a deadline is read before the deadline is acted on.
		for range len(t.inbox) {
			t.read(<-t.inbox)
		}
		t.tend()
		if len(t.guests) == 0 && t.due(t.emptySince.Add(linger)) && t.registry.retire(t, true) {
			break
		}
		if armed.IsZero() || t.wake.Before(armed) {
			armed = t.wake
			alarm.Reset(time.Until(armed))
		}
	}
	return byeMoved
}

func (t *table) stop(bye wire.Bye) {
	t.registry.retire(t, false)
	close(t.done)
	for _, v := range t.guests {
		v.send(bye)
		v.peer.Close()
	}
	for range len(t.inbox) {
		if l := <-t.inbox; l.from != nil && l.body != (departure{}) {
			l.from.peer.Close()
		}
	}
}

// due reports whether a moment has come, and otherwise has the table wake for it.
func (t *table) due(moment time.Time) bool {
	if moment.After(t.now) && moment.Before(t.wake) {
		t.wake = moment
	}
	return !moment.After(t.now)
}

// tend does whatever time has made due, and sets wake.
func (t *table) tend() {
	t.now = time.Now()
	t.wake = t.now.Add(linger)
	if len(t.guests) > 0 && !t.lost {
		t.tendLinks()
		t.tendHost()
		if t.due(t.retryAt) && t.advance() {
			t.wake = t.now // there may be more to do, once the inbox has had its turn
		}
	}
	t.showRoom()
}

// advance makes the next deal or move that needs nobody's say, and reports whether it tried one.
func (t *table) advance() bool {
	if t.state.Phase != wire.PhasePlaying {
		return t.tendDeal()
	}
	t.tendStandIn()
	if t.play.calls != nil {
		return t.tendCalls()
	}
	return t.tendBots()
}

func (t *table) read(l letter) {
	t.now = time.Now()
	switch body := l.body.(type) {
	case arrival:
		t.arrive(l.from, body.hello)
	case departure:
		t.depart(l.from)
	case thought:
		t.receive(body)
	case wire.Request:
		if !l.from.present || t.lost {
			return
		}
		l.from.link.heard = l.at
		if err := t.handle(l.from, body, l.at); err != nil {
			t.refuse(l.from, body, err)
		}
	}
}

func (t *table) refuse(v *Visit, request wire.Request, err error) {
	if t.lost {
		return // The request may have been stored; its sender will ask again.
	}
	refusal := refusalOf(err)
	notice := wire.Refused{Request: wire.Tag(request), Code: refusal.Code, Text: refusal.Text}
	if move, ok := request.(*wire.Move); ok {
		notice.ID = move.ID
	}
	t.registry.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	v.send(notice)
}

// commit makes a change durable, or returns the refusal for whoever asked for it.
func (t *table) commit(change store.Change) error {
	err := t.claim.Commit(change)
	t.now = time.Now()
	if err == nil {
		return nil
	}
	t.lost = t.lost || !errors.Is(err, store.ErrUnavailable)
	t.retryAt = t.now.Add(retryPause)
	return errUnavailable
}

// save commits the next state, and makes it the table's.
func (t *table) save(next *state) error {
	if err := t.commit(next.change()); err != nil {
		return err
	}
	t.adopt(next)
	return nil
}

func (t *table) settings() *wire.Settings { return &t.state.Setup.Settings }

func (t *table) rules() *game.Game { return t.state.rules.Game }
