package table

import (
	"errors"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/referee"
	"github.com/baize-cards/baize/internal/say"
)

var (
	errClosed = deny(wire.CodeLate, say.New("race.late", "Too late: that card was closed. It cost you nothing."))
	errRepeat = deny(wire.CodeIllegal, say.New("race.repeat", "You have called on this card already."))
	errBeaten = deny(wire.CodeLate, say.New("race.beaten", "Too late: somebody was faster. It cost you nothing."))
)

// race is the card on show in a real-time game. Its moves wait here until the
// referee has put them in order; then they are applied like any others. A nil
// race ignores what it is told, so other games need not ask whether there is one.
type race struct {
	*agenda
	table raceTable
	play  *play
	room  *room
	// hold is the least time for which a card that can be called stays open.
	hold time.Duration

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

// raceTable is what a race asks of its table.
type raceTable interface {
	apply(m game.Move, id string) error
	refuse(v *Visit, request wire.Request, err error)
	announce(notice any)
}

// A bid is a move that is waiting for the referee.
type bid struct {
	move    game.Move
	from    *Visit // nil for a bot
	request *wire.Move
}

func newRace(t raceTable, p *play, guests *room, openMillis int) *race {
	r := &race{agenda: guests.agenda, table: t, play: p, room: guests, hold: time.Duration(openMillis) * time.Millisecond, origin: guests.now}
	r.openCard()
	return r
}

func (r *race) clock(t time.Time) time.Duration { return t.Sub(r.origin) }

// openCard starts the race for the step that is about to be shown.
func (r *race) openCard() {
	r.shownAt, r.closing, r.callers = r.now, false, 0
	var hold time.Duration
	for _, m := range r.play.Moves() {
		if m.Interrupts() {
			r.callers, hold = r.callers|game.SeatsOf(m.Seat()), r.hold
		}
	}
	r.referee.Open(r.play.Step(), r.clock(r.now), hold)
	for _, v := range r.room.guests {
		r.referee.Watch(&v.link.Link, v.seats)
	}
	clear(r.intents[:])
}

// restart refuses all that is waiting, and runs the card's race afresh.
func (r *race) restart(why error) {
	if r == nil {
		return
	}
	r.refuseWaiting(why, why)
	if r.closing {
		r.table.announce(wire.Closing{Step: r.play.Step(), Reopened: true})
	}
	r.openCard()
}

func (r *race) refuseWaiting(callErr, flipErr error) {
	r.referee.Stop()
	for _, b := range r.waiting {
		r.refuse(b, callErr)
	}
	if r.flip != nil {
		r.refuse(r.flip, flipErr)
	}
	r.waiting, r.flip = nil, nil
}

func (r *race) refuse(b *bid, err error) {
	if b.from != nil && b.from.present {
		r.table.refuse(b.from, b.request, err)
	}
}

// greet has the referee wait for a connection that has just been welcomed.
func (r *race) greet(v *Visit) {
	if r == nil {
		return
	}
	r.referee.Watch(&v.link.Link, v.seats)
	if r.closing {
		v.send(wire.Closing{Step: r.play.Step()})
	}
}

func (r *race) forget(v *Visit) {
	if r != nil {
		r.referee.Drop(&v.link.Link)
	}
}

func (r *race) closed(v *Visit, step int) {
	if r != nil {
		r.referee.Closed(&v.link.Link, step)
	}
}

// stillOpen returns how long the card on show must yet stay open.
func (r *race) stillOpen() time.Duration {
	if r == nil {
		return 0
	}
	return r.referee.OpenUntil() - r.clock(r.now)
}

// take hands a person's move, which came at the given time, to the referee.
func (r *race) take(b *bid, at time.Time) error {
	switch {
	case r.adoptRepeat(b):
		return nil
	case !b.move.Interrupts():
		return r.askFlip(b)
	case b.request.Step != r.play.Step() || at.Before(r.shownAt):
		return errClosed
	}
	const longestClaim = float64(time.Hour)
	claim := min(max(b.request.Reaction*float64(time.Millisecond), 0), longestClaim)
	return r.call(b, referee.Call{Claim: time.Duration(claim), Link: &b.from.link.Link}, at)
}

// adoptRepeat reports whether a bid is waiting already. If so, its answer now
// goes to the connection that repeated it.
func (r *race) adoptRepeat(b *bid) bool {
	for _, old := range append(slices.Clip(r.waiting), r.flip) {
		if old != nil && old.from != nil && old.request.ID == b.request.ID && old.move.Seat() == b.move.Seat() {
			old.from = b.from
			return true
		}
	}
	return false
}

func (r *race) askFlip(b *bid) error {
	if b.request.Step != r.play.Step() {
		return errStale
	}
	if err := r.play.Check(b.move); err != nil {
		return err
	}
	if r.flip != nil {
		return deny(wire.CodeStale, say.New("race.on-its-way", "That move is on its way already."))
	}
	r.flip = b
	r.referee.Flip()
	return nil
}

func (r *race) call(b *bid, call referee.Call, at time.Time) error {
	if err := r.checkCall(b.move); err != nil {
		return err
	}
	call.Move, call.Step, call.Tag = b.move, r.play.Step(), b
	if err := r.referee.Call(call, r.clock(at)); errors.Is(err, referee.ErrLate) {
		return errClosed
	} else if err != nil {
		return errRepeat
	}
	r.waiting = append(r.waiting, b)
	return nil
}

// checkCall tells a call that has merely lost its race from one that was never allowed.
func (r *race) checkCall(m game.Move) error {
	err := r.play.Check(m)
	if err != nil && r.callers.Has(m.Seat()) {
		return errBeaten
	}
	return err
}

// tend does what the referee says, up to one move, and reports whether it tried one.
func (r *race) tend(s *state, automated game.Seats) bool {
	r.tendReflexes(s, automated)
	for {
		switch decision := r.referee.Next(r.clock(r.now)); decision.Action {
		case referee.Wait:
			if decision.Until != referee.Never {
				r.due(r.origin.Add(decision.Until))
			}
			return false
		case referee.Close:
			r.closing = true
			r.table.announce(wire.Closing{Step: r.play.Step()})
		case referee.Judge:
			b := decision.Call.Tag.(*bid)
			r.waiting = slices.DeleteFunc(r.waiting, func(other *bid) bool { return other == b })
			r.settle(b, r.checkCall(b.move))
			return true
		case referee.Cover:
			b := r.flip
			r.flip = nil
			r.settle(b, nil)
			return true
		}
	}
}

// settle applies a bid, unless it has failed already, and answers its sender.
func (r *race) settle(b *bid, err error) {
	id := ""
	if b.request != nil {
		id = b.request.ID
	}
	if err == nil {
		err = r.table.apply(b.move, id)
	}
	if err == nil {
		return
	}
	r.refuse(b, err)
	// A slower call must not win because the store failed a faster one.
	if errors.Is(err, errUnavailable) || !b.move.Interrupts() {
		r.restart(err)
	}
}

// follow takes note of every committed move, before it is shown.
func (r *race) follow(m game.Move) {
	switch {
	case r == nil:
	case r.play.Result().Over():
		r.refuseWaiting(errBeaten, errStale)
	case m.Interrupts():
		r.callers &^= game.SeatsOf(m.Seat())
	default:
		r.openCard()
	}
}
