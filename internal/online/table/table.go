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
	"github.com/baize-cards/baize/internal/say"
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
	byeStopping = *wire.Bye{Code: wire.CodeUnavailable, Retry: true}.Saying(say.New("bye.restarting", "The server is restarting."))
	byeMoved    = *wire.Bye{Code: wire.CodeUnavailable, Retry: true}.Saying(say.New("bye.moving", "The table is moving to another server."))
	byeBroken   = *wire.Bye{Code: wire.CodeUnavailable, Retry: true}.Saying(say.New("bye.broken", "Something went wrong at this table. No move is lost."))
)

// table is one live table.
type table struct {
	registry *Registry
	code     string
	inbox    chan letter
	visits   atomic.Int32
	loaded   chan struct{} // closed once loadErr is set
	loadErr  error
	done     chan struct{}
	club     string // set before loaded is closed

	// The rest belongs to the table's goroutine.
	agenda
	claim   claim
	length  int // of the log
	lost    bool
	retryAt time.Time

	state     *state
	play      *play     // the current or last game; nil in the lobby
	race      *race     // nil unless a real-time game is being played
	free      *freePlay // nil unless it is a free table, which has no play
	room      room
	clocks    clocks
	bots      bots
	readiness readiness
	chat      chatLimits
}

func newTable(r *Registry, code string) *table {
	t := &table{registry: r, code: code, inbox: make(chan letter, inboxSize), loaded: make(chan struct{}), done: make(chan struct{})}
	t.room.agenda, t.clocks.agenda = &t.agenda, &t.agenda
	t.bots = bots{pool: r.bots, deliver: func(th thought) { t.post(nil, th) }}
	return t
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
	held, row, err := t.registry.claim(ctx, t.code)
	if err != nil {
		return err
	}
	t.claim = held
	s, err := readStored(row, t.registry.Library)
	if err != nil {
		return err
	}
	p, err := s.play()
	if err != nil {
		return err
	}
	if t.free, err = s.readFree(row); err != nil {
		return err
	}
	t.state, t.length, t.club = s.state, row.Length, s.Club
	t.readClock()
	t.room.emptySince, t.room.attendedAt = t.now, t.now
	if p != nil {
		t.begin(p)
		t.clocks.restore(p.handovers, t.state.people())
		t.clocks.restoreKept(t.state.Clocks, t.state.people())
	}
	return nil
}

func (t *table) readClock() { t.now, t.date = time.Now(), t.registry.Now() }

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
		if t.idle() && t.registry.retire(t, true) {
			break
		}
		if armed.IsZero() || t.wake.Before(armed) {
			armed = t.wake
			alarm.Reset(time.Until(armed))
		}
	}
	return byeMoved
}

// idle reports whether the table may leave memory, and if so makes it ready to.
func (t *table) idle() bool {
	busy := t.state.unattended() && t.state.Label.Wake == atOnce
	if len(t.room.guests) > 0 || busy || !t.due(t.room.emptySince.Add(linger)) {
		return false
	}
	t.keepSummary()
	return true
}

func (t *table) stop(bye wire.Bye) {
	t.registry.retire(t, false)
	close(t.done)
	t.bots.forget(game.Everyone)
	for _, v := range t.room.guests {
		v.send(bye)
		v.peer.Close()
	}
	for range len(t.inbox) {
		if l := <-t.inbox; l.from != nil && l.body != (departure{}) {
			l.from.peer.Close()
		}
	}
}

// tend does whatever time has made due, and sets wake.
func (t *table) tend() {
	t.readClock()
	t.wake = t.now.Add(linger)
	if len(t.room.guests) > 0 && !t.lost {
		t.tendLinks()
		t.room.lendHost(t.state)
	}
	if !t.lost && t.due(t.retryAt) {
		t.keepAttendance()
		t.tendOpening()
		if (len(t.room.guests) > 0 || t.state.unattended()) && t.advance() {
			t.wake = t.now // there may be more to do, once the inbox has had its turn
		} else {
			t.keepClocks()
		}
		t.due(t.retryAt)
	}
	t.show().room(nil)
}

// advance makes the next deal or move that needs nobody's say, and reports
// whether it tried one. Only the store can refuse, and it is then tried again.
func (t *table) advance() bool {
	if t.free != nil {
		t.tendGrips()
		return false
	}
	if t.state.playing() {
		t.clocks.expire(t.state.people(), &t.room)
	}
	switch {
	case t.tellStandIns() != nil:
		return true
	case !t.state.playing():
		return t.tendDeal()
	case t.race != nil:
		return t.race.tend(t.state, t.automated())
	}
	m := t.bots.next(t.play, t.state, t.automated(), &t.clocks)
	if m != 0 {
		_ = t.apply(m, "")
	}
	return m != 0
}

// automated returns the seats that bots play just now.
func (t *table) automated() game.Seats {
	return t.state.allSeats()&^t.state.people() | t.clocks.standingIn
}

func (t *table) read(l letter) {
	t.readClock()
	switch body := l.body.(type) {
	case *arrival:
		t.arrive(l.from, body)
	case *recognition:
		t.reidentify(l.from, *body)
	case departure:
		t.depart(l.from)
	case errand:
		body.done <- body.do(t)
	case thought:
		if body.to.asker != nil {
			t.giveHint(body)
		} else if t.play != nil {
			t.receive(body)
		}
	case wire.Request:
		if !l.from.present || t.lost {
			return
		}
		l.from.link.heard = l.at
		if err := t.handle(l.from, body, l.at); err != nil {
			t.refuse(l.from, body, err)
		}
		t.glance(l.from)
	}
}

func (t *table) refuse(v *Visit, request wire.Request, err error) {
	if t.lost {
		return // The request may have been stored; its sender will ask again.
	}
	refusal := refusalOf(err)
	notice := wire.Refused{Request: wire.Tag(request), Code: refusal.Code, Text: refusal.Text, Key: refusal.Key, Args: refusal.Args}
	if move, ok := request.(*wire.Move); ok {
		notice.ID = move.ID
	} else if act, ok := request.(*wire.Act); ok {
		notice.ID = act.ID
	}
	t.registry.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	v.send(notice)
}

// commit makes a change durable, or returns the refusal for whoever asked for it.
func (t *table) commit(change store.Change) error {
	err := t.claim.Commit(change)
	t.now = time.Now()
	if err == nil {
		t.length += len(change.Entries)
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

func (t *table) show() showing {
	return showing{t.code, t.state, t.play, t.race, &t.room, &t.clocks, &t.readiness, t.now}
}

func (t *table) announce(notice any) { t.show().announce(notice) }
