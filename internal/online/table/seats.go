package table

import (
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const offerLife = 10 * time.Minute

// ownSeat checks that a seat's number from outside is one of the visitor's.
func (t *table) ownSeat(v *Visit, number int) (game.Seat, error) {
	n, err := t.state.seatNumbered(number)
	if err == nil && !v.seats.Has(n) {
		err = errNotYours
	}
	return n, err
}

func (t *table) sit(v *Visit, r *wire.Sit) error {
	next := t.state.clone()
	n, err := next.seatOrFirstFree(r.Seat)
	if err != nil {
		return err
	}
	if err := next.seatPerson(n, v.who, r.Name); err != nil {
		return err
	}
	if next.Host == "" {
		next.Host = v.who
	}
	return t.save(next)
}

// leave frees one seat, or every seat and the host's role with them.
func (t *table) leave(v *Visit, r *wire.Leave) error {
	seats := v.seats
	if r.Seat != 0 {
		n, err := t.ownSeat(v, r.Seat)
		if err != nil {
			return err
		}
		seats = game.SeatsOf(n)
	}
	next := t.state.clone()
	for n := range seats.All() {
		*next.seat(n) = seat{}
	}
	if r.Seat == 0 && next.Host == v.who {
		next.Host = t.heir(next)
	} else if seats == 0 {
		return refuse(wire.CodeConflict, "You have no seat to leave.")
	}
	return t.save(next)
}

func (t *table) offer(v *Visit, r *wire.Offer) error {
	n, err := t.ownSeat(v, r.Seat)
	if err != nil {
		return err
	}
	key, next := NewToken(), t.state.clone()
	next.seat(n).Offer, next.seat(n).OfferEnds = identify(t.id, key), t.now.Add(offerLife).Unix()
	if err := t.save(next); err != nil {
		return err
	}
	v.send(wire.Offered{Seat: r.Seat, Key: key})
	return nil
}

// claimSeat moves an offered seat. The host's role goes with the host's last seat.
func (t *table) claimSeat(v *Visit, r *wire.Claim) error {
	key, next := identify(t.id, r.Key), t.state.clone()
	for i, offered := range next.Seats {
		if offered.Offer != key || offered.OfferEnds <= t.now.Unix() {
			continue
		}
		next.Seats[i] = seat{Name: offered.Name, Holder: v.who}
		if next.Host == offered.Holder && next.seatsOf(offered.Holder) == 0 {
			next.Host = v.who
		}
		return t.save(next)
	}
	return refuse(wire.CodeForbidden, "This link has been used already, or is too old. Ask for a new one on the other device.")
}
