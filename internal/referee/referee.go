// Package referee decides the order of calls in a game of speed, by each player's
// own reaction time. It has no clock or socket: tables and the arena both drive it.
package referee

import (
	"math"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
)

// The refusals of a call. Neither costs the caller anything.
const (
	ErrLate   game.Phrase = "Too late: that card was closed. It cost you nothing."
	ErrRepeat game.Phrase = "You have called on this card already."
)

// DefaultOpen is how long a card stays open, unless its table says otherwise.
const DefaultOpen = time.Second

// Never is the time of something that is not going to happen.
const Never time.Duration = math.MaxInt64

// A Call is one seat's answer to a card.
type Call struct {
	Move game.Move
	// Step names the card that the caller was looking at.
	Step int
	// Claim is the time since that card was painted, by the caller's own
	// account; 0 if it gave none.
	Claim time.Duration
	// Link is the connection that brought the call, or nil for a bot's, which
	// is handed in at the moment when it is made.
	Link *Link
	// Tag is for the referee's user, who gets it back untouched.
	Tag any
	// Time is set by the referee: the reaction time that it credits.
	Time time.Duration
}

// An Action is what a Decision asks for.
type Action uint8

const (
	// Wait until the Decision's time, or until the referee is told something.
	Wait Action = iota
	// Judge the Decision's call by the rules. If they refuse it because a faster
	// call has taken the card, it was too late.
	Judge
	// Close the card: ask every watcher to stop taking calls, and to say so.
	Close
	// Cover the card: play the move for which Flip was called.
	Cover
)

// A Decision is the next thing to do about the card on show.
type Decision struct {
	Action Action
	Call   Call          // to Judge
	Until  time.Duration // to Wait; may be Never
}

type stage uint8

const (
	shut    stage = iota // no card takes calls
	open                 // calls are taken
	wanted               // and the due seat has asked to flip
	closing              // the watchers are being waited for
)

// A watcher is a connection from which calls on this card may come.
type watcher struct {
	link  *Link
	seats game.Seats
	// trust is fixed for the card, so that it cannot be raised after a look at it.
	trust  time.Duration
	closed bool
}

// A Referee puts the calls on one card after another in the order of their
// reaction times, and says when each card may be covered. It knows no rules and
// reads no clock: times are durations since any one origin, and never go back.
// After telling it anything, call Next until that says Wait. Every call is either
// refused by Call or handed back once, by Next or Stop. The zero Referee has no card.
type Referee struct {
	stage                     stage
	step                      int
	shownAt, openTo, closedAt time.Duration
	watchers                  []watcher
	called                    game.Seats
	waiting                   []Call // fastest first
}

// Open starts a step, at the moment when it is sent out. Its card cannot be
// closed before hold has passed. The last card must have been covered or stopped.
func (r *Referee) Open(step int, now, hold time.Duration) {
	r.stage, r.step, r.called = open, step, 0
	r.shownAt, r.openTo = now, now+hold
	r.watchers = r.watchers[:0]
}

// Watch notes a connection that was sent the card, and the seats for which it
// may call. Call it after Open, and when a connection joins or its seats change.
func (r *Referee) Watch(link *Link, seats game.Seats) {
	if w := r.watcher(link); w != nil {
		w.seats = seats
	} else if seats != 0 {
		// One that joins during the closing was not asked to close, and will not answer.
		r.watchers = append(r.watchers, watcher{link, seats, link.trust(), r.stage == closing})
	}
}

// Drop stops waiting for a connection that has gone. Its calls stand.
func (r *Referee) Drop(link *Link) {
	r.watchers = slices.DeleteFunc(r.watchers, func(w watcher) bool { return w.link == link })
}

// Call takes a call as it arrives, or refuses it with ErrLate or ErrRepeat.
func (r *Referee) Call(c Call, now time.Duration) error {
	w := r.watcher(c.Link)
	if r.stage == shut || c.Step != r.step || r.stage == closing && (w == nil || w.closed) {
		return ErrLate
	}
	seat := c.Move.Seat()
	if r.called.Has(seat) {
		return ErrRepeat
	}
	c.Time = w.credit(c.Claim, now-r.shownAt)
	r.called |= game.SeatsOf(seat)
	r.waiting = InsertByTime(r.waiting, c)
	return nil
}

// InsertByTime keeps calls in order, and equal ones in the order of arrival.
// InsertByTime adds a call to a list that is soonest first, after those of the same time.
func InsertByTime(calls []Call, c Call) []Call {
	place := len(calls)
	for place > 0 && calls[place-1].Time > c.Time {
		place--
	}
	return slices.Insert(calls, place, c)
}

// credit believes a claim as far as the link's round trip can explain the time
// that the server saw pass. A nil watcher has no link to blame.
func (w *watcher) credit(claim, elapsed time.Duration) time.Duration {
	if w == nil {
		return max(elapsed, HumanFloor)
	}
	if claim <= 0 {
		claim = elapsed - w.trust + slack
	}
	return max(min(claim, elapsed), elapsed-w.trust, HumanFloor)
}

// Flip notes that the due seat wants to cover the card. Asking again is harmless.
func (r *Referee) Flip() {
	if r.stage == open {
		r.stage = wanted
	}
}

// Closed notes a connection's answer to Close.
func (r *Referee) Closed(link *Link, step int) {
	if w := r.watcher(link); w != nil && r.stage == closing && step == r.step {
		w.closed = true
	}
}

// Stop shuts the card at once, as when the game is over, and returns the calls
// that were still waiting: they are too late.
func (r *Referee) Stop() []Call {
	late := slices.Clone(r.waiting)
	r.stage, r.waiting = shut, r.waiting[:0]
	return late
}

// OpenUntil returns the earliest time at which the card may be closed.
func (r *Referee) OpenUntil() time.Duration { return r.openTo }

// Next says what to do now. It gives each Decision but Wait only once.
func (r *Referee) Next(now time.Duration) Decision {
	until := Never
	switch r.stage {
	case wanted:
		until = r.openTo
	case closing:
		until = r.closedAt + r.patience()
	}
	if len(r.waiting) > 0 {
		safe := r.shownAt + r.waiting[0].Time + r.window()
		if now >= safe || r.stage == closing && now >= until {
			call := r.waiting[0]
			r.waiting = slices.Delete(r.waiting, 0, 1)
			return Decision{Action: Judge, Call: call}
		}
		if safe < until {
			return Decision{Until: safe}
		}
	}
	switch {
	case now < until:
		return Decision{Until: until}
	case r.stage == wanted:
		r.stage, r.closedAt = closing, now
		return Decision{Action: Close}
	}
	r.stage = shut
	return Decision{Action: Cover}
}

// window is how long a faster call could still be on its way: the most trust
// of any connection that has yet to call.
func (r *Referee) window() (longest time.Duration) {
	for _, w := range r.watchers {
		if !w.closed && w.seats&^r.called != 0 {
			longest = max(longest, w.trust)
		}
	}
	return longest
}

// patience is how long after Close the slowest silent watcher is waited for.
func (r *Referee) patience() (longest time.Duration) {
	for _, w := range r.watchers {
		if !w.closed {
			longest = max(longest, w.trust+grace)
		}
	}
	return longest
}

func (r *Referee) watcher(link *Link) *watcher {
	for i := range r.watchers {
		if r.watchers[i].link == link {
			return &r.watchers[i]
		}
	}
	return nil
}
