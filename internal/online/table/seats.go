package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The requests about seats. Each changes a clone of the state, and hands it to reseat.

const offerLife = 10 * time.Minute

var errRestless = deny(wire.CodeLimit, say.New("seat.restless", "The seats have changed hands too often. Play on first."))

func (t *table) sit(v *Visit, r *wire.Sit) error {
	name, err := cleanName(r.Name)
	if err != nil {
		return err
	}
	n, err := t.state.seatFor(v.who, r.Seat, name)
	switch {
	case err != nil:
		return err
	case !v.access.Sit && !v.seats.Has(n):
		return errNotMember
	case !t.state.mustAsk(v.who):
		return t.seatPerson(n, v.who, name)
	case !r.Ask:
		return errMustAsk
	case v.turnedDown:
		return errTurnedDown
	}
	return t.room.ask(v.who, n, name)
}

func (t *table) letIn(r *wire.LetIn) error {
	asker, found := t.room.asker(r.Asker)
	switch {
	case !found:
		return deny(wire.CodeStale, say.New("seat.not-waiting", "They are not waiting any more."))
	case r.Yes:
		return t.seatPerson(game.Seat(asker.Seat), asker.who, asker.Name)
	}
	for _, v := range t.room.turnDown(asker.who) {
		t.refuse(v, &wire.Sit{}, errTurnedDown)
	}
	return nil
}

func (t *table) seatPerson(n game.Seat, who identity, name string) error {
	next, why := t.state.clone(), wire.CauseSat
	if next.seat(n).Holder == who {
		why = wire.CauseRenamed
	}
	if err := next.seatPerson(n, who, name); err != nil {
		return err
	}
	if next.Host == "" {
		next.Host = who
	}
	if err := t.reseat(next, why); err != nil {
		return err
	}
	if why == wire.CauseSat {
		t.summon()
	}
	return nil
}

// leave frees one seat, or every seat and the host's role with them.
func (t *table) leave(v *Visit, r *wire.Leave) error {
	next := t.state.clone()
	seats, err := next.ownSeats(v.who, r.Seat)
	if err != nil {
		return err
	}
	next.vacate(seats, t.room.connected)
	next.Sitters.found(v.who)
	if r.Seat == 0 && next.Host == v.who {
		next.Host = next.heir(t.room.connected)
	} else if seats == 0 {
		return deny(wire.CodeConflict, say.New("seat.none-to-leave", "You have no seat to leave."))
	}
	if next.Host == "" { // A challenge is withdrawn by leaving.
		next.unreserve(next.allSeats())
	}
	return t.reseat(next, wire.CauseLeft)
}

func (t *table) offer(v *Visit, r *wire.Offer) error {
	key, next := NewToken(), t.state.clone()
	n, err := next.ownSeat(v.who, r.Seat)
	if err != nil {
		return err
	}
	next.seat(n).Offer, next.seat(n).OfferEnds = identify(t.code, key), t.now.Add(offerLife).Unix()
	if err := t.save(next); err != nil {
		return err
	}
	v.send(wire.Offered{Seat: r.Seat, Key: key})
	return nil
}

func (t *table) claimSeat(v *Visit, r *wire.Claim) error {
	key, next := identify(t.code, r.Key), t.state.clone()
	seats := next.offered(t.now) & next.where(func(place *seat) bool { return place.Offer == key })
	if seats == 0 {
		return deny(wire.CodeForbidden, say.New("seat.link-used", "This link has been used already, or is too old. Ask for a new one on the other device."))
	}
	n := seats.After(game.Nobody)
	if !v.access.Sit {
		return errNotMember
	}
	if err := next.mayClaim(v.who, n); err != nil {
		return err
	}
	next.move(n, v.who)
	return t.reseat(next, wire.CauseMoved)
}

func (t *table) addBot(r *wire.AddBot) error {
	next := t.state.clone()
	n, err := next.seatOrFirstFree(r.Seat)
	if err != nil {
		return err
	}
	if err := next.seatBot(n, next.rules.Game, r.Bot); err != nil {
		return err
	}
	return t.reseat(next, wire.CauseSat)
}

func (t *table) remove(v *Visit, r *wire.Remove) error {
	next := t.state.clone()
	n, err := next.seatNumbered(r.Seat)
	if err != nil {
		return err
	}
	if err := t.mayUnseat(v.who, n); err != nil {
		return err
	}
	if err := next.remove(v.who, n, r.Ban, t.room.connected); err != nil {
		return err
	}
	return t.reseat(next, wire.CauseRemoved)
}

func (t *table) makeHost(v *Visit, r *wire.MakeHost) error {
	next := t.state.clone()
	n, err := next.seatNumbered(r.Seat)
	if err != nil {
		return err
	}
	if err := next.makeHost(v.who, n); err != nil {
		return err
	}
	return t.save(next)
}

func (t *table) askStandIn(v *Visit, r *wire.StandIn) error {
	n, err := t.state.seatNumbered(r.Seat)
	switch {
	case err != nil:
		return err
	case !v.seats.Has(n) && v.who != t.room.host(t.state):
		return errNotHost
	case t.state.Phase == wire.PhaseLobby:
		return errNoGame
	case t.state.seat(n).Holder == "":
		return deny(wire.CodeConflict, say.New("seat.bot-already", "A bot plays that seat already."))
	case t.state.playing() && t.play.restless():
		return errRestless
	case v.seats.Has(n):
		t.clocks.putIn(n, wire.CauseAsked)
	case t.state.slow():
		return errTheirTime
	case t.state.Setup.Settings.NoStandIn:
		return errNoStandIn
	default:
		t.clocks.putIn(n, wire.CauseAway)
	}
	return nil
}

func (t *table) resume(v *Visit, r *wire.Resume) error {
	seats, err := t.state.ownSeats(v.who, r.Seat)
	if err == nil {
		t.clocks.resume(seats)
	}
	return err
}

// reseat saves a change of seats. During a game it stores, in the same commit,
// whose hands each device has now seen and a handover for each seat that changed.
func (t *table) reseat(next *state, why wire.Cause) error {
	for _, v := range t.room.guests {
		next.mark(v.player)
	}
	if !next.playing() {
		return t.save(next)
	} else if t.free != nil {
		return t.reseatFree(next)
	}
	if err := t.tellStandIns(); err != nil {
		return err
	}
	next.Clocks, next.Label = t.state.Clocks, t.state.Label // which that may have stored
	next.noteHands()
	freeing := why == wire.CauseLeft || why == wire.CauseRemoved
	if !freeing && (t.play.restless() || next.Sitters.inGame() > maxGameSitters) {
		return errRestless
	}
	var handovers []wire.Handover
	for n := range next.allSeats().All() {
		sameHolder := next.seat(n).Holder == t.state.seat(n).Holder
		if to := next.player(n, sameHolder && t.clocks.standingIn.Has(n)); !sameHolder || to != t.play.players[n] {
			handovers = append(handovers, wire.Handover{Seat: int(n), Why: why, From: t.play.players[n], To: to})
		}
	}
	if err := t.commit(next.change(handoverEntries(next.rules.Game, handovers)...)); err != nil {
		return err
	}
	// Whoever is welcomed to a new seat reads these in the welcome, so they are told first.
	t.handOver(handovers)
	t.adopt(next)
	return nil
}

// tellStandIns stores and tells the stand-ins that have come or gone. It is
// called before any move is stored, so that the record credits who made it.
func (t *table) tellStandIns() error {
	if !t.clocks.switched {
		return nil
	}
	var handovers []wire.Handover
	for n := range t.state.allSeats().All() {
		to := t.state.player(n, t.clocks.standingIn.Has(n))
		if !t.state.playing() || to == t.play.players[n] {
			continue
		}
		h := wire.Handover{Seat: int(n), Why: t.clocks.seats[n].StandIn, From: t.play.players[n], To: to}
		switch {
		case h.Why != "":
		case h.From.Name == to.Name && to.StandIn == "":
			h.Why = wire.CauseBack
		case to.Name == "": // This and the next are changes that the first release did not record.
			h.Why = wire.CauseLeft
		default:
			h.Why = wire.CauseSat
		}
		handovers = append(handovers, h)
	}
	if len(handovers) > 0 {
		if err := t.commitClocked(handoverEntries(t.state.rules.Game, handovers)); err != nil {
			return err
		}
	}
	t.clocks.switched, t.room.changed = false, t.room.changed || len(handovers) > 0 || !t.state.playing()
	t.handOver(handovers)
	t.show().room(nil)
	return nil
}

func (t *table) handOver(handovers []wire.Handover) {
	for _, h := range handovers {
		t.play.handOver(h)
		t.announce(h)
	}
}
