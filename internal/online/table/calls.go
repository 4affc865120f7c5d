package table

import (
	"errors"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/referee"
)

var (
	errClosed = refuse(wire.CodeLate, "%s", string(referee.ErrLate))
	errBeaten = refuse(wire.CodeLate, "Too late: somebody was faster. It cost you nothing.")
)

// calls is the card on show in a real-time game. Its moves wait here until the
// referee has put them in order; then they are applied like any others.
type calls struct {
	referee referee.Referee
	origin  time.Time // of the referee's times
	shownAt time.Time
	closing bool
	// callers holds the seats that could call when the card was shown, and have not.
	callers game.Seats
	waiting []*bid
	flip    *bid
	intents [game.MaxPlayers + 1]intent // by seat
}

// A bid is a move that is waiting for the referee.
type bid struct {
	move    game.Move
	from    *Visit // nil for a bot
	request *wire.Move
}

func (c *calls) clock(t time.Time) time.Duration { return t.Sub(c.origin) }

// racing returns the calls, or nil unless a real-time game is being played.
func (t *table) racing() *calls {
	if t.play == nil || t.play.Result().Over() {
		return nil
	}
	return t.play.calls
}

func (t *table) beginCalls() {
	if t.rules().RealTime != nil {
		t.play.calls = &calls{origin: t.now}
		t.openCard()
	}
}

// openCard starts the race for the step that is about to be shown.
func (t *table) openCard() {
	c := t.racing()
	if c == nil {
		return
	}
	c.shownAt, c.closing, c.callers = t.now, false, 0
	for _, m := range t.play.Moves() {
		if m.Interrupts() {
			c.callers |= game.SeatsOf(m.Seat())
		}
	}
	var hold time.Duration
	if c.callers != 0 {
		hold = time.Duration(t.settings().OpenMillis) * time.Millisecond
	}
	c.referee.Open(t.play.Step(), c.clock(t.now), hold)
	for _, v := range t.guests {
		c.referee.Watch(&v.link.Link, v.seats)
	}
	clear(c.intents[:])
}

// restartCard refuses all that is waiting, and runs the card's race afresh.
func (t *table) restartCard(why error) {
	c := t.racing()
	if c == nil {
		return
	}
	t.refuseWaiting(why, why)
	if c.closing {
		t.tellWatchers(wire.Closing{Step: t.play.Step(), Reopened: true})
	}
	t.openCard()
}

func (t *table) refuseWaiting(callErr, flipErr error) {
	c := t.play.calls
	c.referee.Stop()
	for _, b := range c.waiting {
		t.refuseBid(b, callErr)
	}
	if c.flip != nil {
		t.refuseBid(c.flip, flipErr)
	}
	c.waiting, c.flip = nil, nil
}

func (t *table) refuseBid(b *bid, err error) {
	if b.from != nil && b.from.present {
		t.refuse(b.from, b.request, err)
	}
}

// greetCaller has the referee wait for a connection that has just been welcomed.
func (t *table) greetCaller(v *Visit) {
	if t.rules().RealTime != nil {
		t.ping(v)
	}
	if c := t.racing(); c != nil && t.mayWatch(v) {
		c.referee.Watch(&v.link.Link, v.seats)
		if c.closing {
			v.send(wire.Closing{Step: t.play.Step()})
		}
	}
}

func (t *table) forgetCaller(v *Visit) {
	if c := t.racing(); c != nil {
		c.referee.Drop(&v.link.Link)
	}
}

func (t *table) closed(v *Visit, r *wire.Closed) {
	if c := t.racing(); c != nil {
		c.referee.Closed(&v.link.Link, r.Step)
	}
}

// stillOpen returns how long the card on show must yet stay open.
func (t *table) stillOpen() time.Duration {
	if c := t.racing(); c != nil {
		return c.referee.OpenUntil() - c.clock(t.now)
	}
	return 0
}

// moveInRealTime hands a person's move, which came at the given time, to the referee.
func (t *table) moveInRealTime(b *bid, at time.Time) error {
	c := t.racing()
	switch {
	case c != nil && c.adoptRepeat(b):
		return nil
	case !b.move.Interrupts():
		return t.askFlip(b)
	case c == nil || b.request.Step != t.play.Step() || at.Before(c.shownAt):
		return errClosed
	}
	const longestClaim = float64(time.Hour)
	claim := min(max(b.request.Reaction*float64(time.Millisecond), 0), longestClaim)
	return t.call(b, referee.Call{Claim: time.Duration(claim), Link: &b.from.link.Link}, at)
}

// adoptRepeat reports whether a bid is waiting already. If so, its answer now
// goes to the connection that repeated it.
func (c *calls) adoptRepeat(b *bid) bool {
	for _, old := range append(slices.Clip(c.waiting), c.flip) {
		if old != nil && old.from != nil && old.request.ID == b.request.ID && old.move.Seat() == b.move.Seat() {
			old.from = b.from
			return true
		}
	}
	return false
}

func (t *table) askFlip(b *bid) error {
	if b.request.Step != t.play.Step() {
		return errStale
	}
	if err := t.play.Check(b.move); err != nil {
		return err
	}
	c := t.play.calls
	if c.flip != nil {
		return refuse(wire.CodeStale, "That move is on its way already.")
	}
	c.flip = b
	c.referee.Flip()
	return nil
}

func (t *table) call(b *bid, call referee.Call, at time.Time) error {
	if err := t.checkCall(b.move); err != nil {
		return err
	}
	c := t.play.calls
	call.Move, call.Step, call.Tag = b.move, t.play.Step(), b
	if err := c.referee.Call(call, c.clock(at)); errors.Is(err, referee.ErrLate) {
		return errClosed
	} else if err != nil {
		return err
	}
	c.waiting = append(c.waiting, b)
	return nil
}

// checkCall tells a call that has merely lost its race from one that was never allowed.
func (t *table) checkCall(m game.Move) error {
	err := t.play.Check(m)
	if err != nil && t.play.calls.callers.Has(m.Seat()) {
		return errBeaten
	}
	return err
}

// tendCalls does what the referee says, up to one move, and reports whether it tried one.
func (t *table) tendCalls() bool {
	c := t.play.calls
	t.tendReflexes()
	for {
		switch decision := c.referee.Next(c.clock(t.now)); decision.Action {
		case referee.Wait:
			if decision.Until != referee.Never {
				t.due(c.origin.Add(decision.Until))
			}
			return false
		case referee.Close:
			c.closing = true
			t.tellWatchers(wire.Closing{Step: t.play.Step()})
		case referee.Judge:
			b := decision.Call.Tag.(*bid)
			c.waiting = slices.DeleteFunc(c.waiting, func(other *bid) bool { return other == b })
			t.settle(b, t.checkCall(b.move))
			return true
		case referee.Cover:
			b := c.flip
			c.flip = nil
			t.settle(b, nil)
			return true
		}
	}
}

// settle applies a bid, unless it has failed already, and answers its sender.
func (t *table) settle(b *bid, err error) {
	id := ""
	if b.request != nil {
		id = b.request.ID
	}
	if err == nil {
		err = t.apply(b.move, id)
	}
	if err == nil {
		return
	}
	t.refuseBid(b, err)
	// A slower call must not win because the store failed a faster one.
	if errors.Is(err, errUnavailable) || !b.move.Interrupts() {
		t.restartCard(err)
	}
}

// movedInRealTime follows every committed move, before it is shown.
func (t *table) movedInRealTime(m game.Move) {
	switch c := t.play.calls; {
	case c == nil:
	case t.play.Result().Over():
		t.refuseWaiting(errBeaten, errStale)
	case m.Interrupts():
		c.callers &^= game.SeatsOf(m.Seat())
	default:
		t.openCard()
	}
}
