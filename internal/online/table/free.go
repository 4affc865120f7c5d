package table

import (
	"errors"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/free"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A free table shares its seats, host, chat and connections with other tables.
// It is always in play, and package free takes the place of the game.

// gripLife is how long a drag keeps others off its piles without being repeated.
const gripLife = 5 * time.Second

var (
	errNotFree  = deny(wire.CodeConflict, say.New("free.not-free", "That can be done only at a free table."))
	errNoRules  = deny(wire.CodeConflict, say.New("free.no-rules", "A free table has no rules, rounds or bots."))
	errWatching = deny(wire.CodeForbidden, say.New("free.watching", "Take a seat to move the cards."))
)

// freePlay is the cards of a free table, and who has hold of which.
type freePlay struct {
	*free.Table
	grips [game.MaxPlayers + 1]grip // by seat
}

// A grip is a drag under way. It is never stored.
type grip struct {
	wire.Drag
	by   *Visit
	ends time.Time
}

func freeRefusal(err error) error {
	if refusal, ok := errors.AsType[*free.Refusal](err); ok {
		return deny(refusal.Code, refusal.Message)
	}
	return err
}

// handleFree carries out what a free table does its own way, and reports whether the request was such.
func (t *table) handleFree(v *Visit, request wire.Request) (bool, error) {
	switch r := request.(type) {
	case *wire.Act:
		return true, freeRefusal(t.act(v, r))
	case *wire.Drag:
		return true, freeRefusal(t.drag(v, r))
	case *wire.Move, *wire.Hint, *wire.StandIn, *wire.Ready, *wire.AddBot, *wire.Configure, *wire.Start:
		return t.free != nil, errNoRules
	case *wire.Sit:
		if t.free != nil && r.Seat == 0 {
			r.Seat = int(t.emptyHandedSeat(v.who))
		}
	}
	return false, nil
}

// emptyHandedSeat returns a seat that shows a newcomer nobody's cards, or 0.
func (t *table) emptyHandedSeat(who identity) game.Seat {
	for n := range t.state.openTo(who).All() {
		if t.free.Holds(n) == 0 {
			return n
		}
	}
	return game.Nobody
}

// actor returns the one seat that a connection has at a free table.
func (t *table) actor(v *Visit) (game.Seat, error) {
	switch {
	case t.free == nil:
		return 0, errNotFree
	case v.seats == 0:
		return 0, errWatching
	}
	return firstOf(v.seats), nil
}

func firstOf(seats game.Seats) game.Seat {
	for n := range seats.All() {
		return n
	}
	return game.Nobody
}

// act checks an action, commits it and then shows it.
func (t *table) act(v *Visit, r *wire.Act) error {
	n, err := t.actor(v)
	switch {
	case err != nil:
		return err
	case r.ID == "" || len(r.ID) > wire.MaxIDBytes || !isPlainWord(r.ID):
		return deny(wire.CodeInvalid, say.New("free.id", "An action needs an ID of 1 to {most} ASCII characters, with no spaces.", wire.MaxIDBytes))
	case t.free.Has(n, r.ID):
		v.send(wire.Ack{ID: r.ID})
		return nil
	}
	defer t.letGo(n) // if it is refused
	handled := r.Picks
	if r.Do != "move" { // Cards may be laid on a pile that another is holding.
		handled = append(slices.Clip(handled), wire.FreePick{Pile: r.Pile})
	}
	if err := t.free.mayHandle(n, handled); err != nil {
		return err
	}
	next, entries, err := t.free.Act(n, *r, newDealer())
	if err != nil {
		return err
	}
	change, seating := entriesAlone(entries...), t.state
	if r.Do == "gather" && r.What == "all" { // This is a new deal, so anyone may take any seat again.
		seating = seating.clone()
		seating.Sitters.forgetHands()
		seating.noteHands()
		change = seating.change(entries...)
	}
	if err := t.commit(change); err != nil {
		return err
	}
	t.registry.metrics.moves.Inc()
	t.free.grips[n] = grip{}
	t.showFree(next, n, r.ID, nil)
	if seating != t.state {
		t.adopt(seating)
	}
	return nil
}

func (f *freePlay) mayHandle(n game.Seat, picks []wire.FreePick) error {
	for holder, g := range f.grips {
		for _, held := range g.Picks {
			if holder != int(n) && slices.ContainsFunc(picks, func(p wire.FreePick) bool { return p.Pile == held.Pile }) {
				return deny(wire.CodeConflict, say.New("free.held", "{name} has hold of those cards.", f.Names[holder-1]))
			}
		}
	}
	return nil
}

// drag passes on where cards are being carried. It names none, so each sees them as they lay.
func (t *table) drag(v *Visit, r *wire.Drag) error {
	n, err := t.actor(v)
	if err != nil {
		return err
	}
	if len(r.Picks) == 0 && r.Count <= 0 {
		t.letGo(n)
		return nil
	}
	if err = t.free.Check(r.Picks); err == nil {
		err = t.free.mayHandle(n, r.Picks)
	}
	if err != nil {
		t.letGo(n)
		return err
	}
	r.Count = min(max(r.Count, 0), t.free.Holds(n))
	t.free.grips[n] = grip{*r, v, t.now.Add(gripLife)}
	t.announce(wire.Dragged{Seat: int(n), Drag: *r})
	return nil
}

func (t *table) letGo(n game.Seat) {
	if t.free.grips[n].by != nil {
		t.free.grips[n] = grip{}
		t.announce(wire.Dragged{Seat: int(n)})
	}
}

// tendGrips ends the drags of those who have gone or fallen silent.
func (t *table) tendGrips() {
	for n, g := range t.free.grips {
		if g.by != nil && (!g.by.present || !g.by.seats.Has(game.Seat(n)) || t.due(g.ends)) {
			t.letGo(game.Seat(n))
		}
	}
}

// showFree makes a stored step the table's, and shows it to all but those who are about to be welcomed anew.
func (t *table) showFree(next *free.Table, actor game.Seat, id string, reseated func(*Visit) bool) {
	after := t.free.Step
	t.free.Table = next
	var messages [game.MaxPlayers + 1][]byte // by seat
	for _, v := range t.room.guests {
		if !t.state.mayWatch(v) || reseated != nil && reseated(v) {
			continue
		}
		n := firstOf(v.seats)
		if messages[n] == nil {
			update := next.Update(n, after)
			if n == actor {
				update.Ack = id
			}
			messages[n] = wire.Encode(update)
		}
		v.peer.Send(messages[n])
	}
}

func (t *table) welcomeFree(v *Visit) {
	if t.free != nil && t.state.mayWatch(v) {
		v.send(t.free.Update(firstOf(v.seats), -1))
	}
}

// reseatFree saves a change of seats, with a line in the log for each.
func (t *table) reseatFree(next *state) error {
	if next.noteHands(); next.Sitters.inGame() > maxGameSitters {
		return errRestless
	}
	cards, entries, err := seatAll(t.free.Table, next)
	if err != nil {
		return err
	}
	if err := t.commit(next.change(entries...)); err != nil {
		return err
	}
	if len(entries) > 0 {
		t.showFree(cards, game.Nobody, "", func(v *Visit) bool { return next.seatsOf(v.who) != v.seats })
	}
	t.adopt(next)
	return nil
}

// seatAll brings the names beside the cards up to date with a state's.
func seatAll(cards *free.Table, s *state) (_ *free.Table, all [][]byte, err error) {
	for n := range s.allSeats().All() {
		if name := s.seat(n).Name; name != cards.Names[n-1] {
			var entries [][]byte
			if cards, entries, err = cards.Reseat(n, name); err != nil {
				return nil, nil, freeRefusal(err)
			}
			all = append(all, entries...)
		}
	}
	return cards, all, nil
}
