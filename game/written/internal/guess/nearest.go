package guess

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// giveUp stops trying to account for a step and all before it. The position in hand
// becomes the floor: replays begin there, and force that step.
func (k *Knowledge) giveUp(step int) {
	for len(k.checkpoints) > 0 {
		k.dropCheckpoint(len(k.checkpoints) - 1)
	}
	if k.floor == nil {
		k.floor = k.m.New(k.m.TurnLimit)
	}
	k.m.CopyTo(k.floor)
	k.forced, k.changed = step, step
}

// force makes a step whatever the rules say, and then puts right all that the seat can see.
// Only the game's variables may be left wrong.
func (k *Knowledge) force(i int) {
	s, m := &k.steps[i], k.m
	if m.Open() == nil || i == 0 {
		k.follow(&k.steps[0], 0)
		for tries := 0; m.Open() == nil && tries < 8; tries++ {
			m.Deal(k.r)
			k.work += m.Cost()
		}
	}
	if i > 0 && k.wander(s.seat, s.move) {
		k.lay(m, s.start)
		m.Impose(i-1, k.steps[i-1].markers)
		move, legal := k.moveAt(i)
		if !legal {
			move = s.move
		}
		if !legal && s.hidden() {
			move = k.obvious(s, k.leaving(i))
		}
		m.CopyTo(k.spare)
		if k.follow(s, Fitting(m, s.seat, move)); m.Open() == nil {
			k.spare.CopyTo(m)
		}
	}
	if i == len(k.steps)-1 && s.options != nil {
		k.wander(k.seat, s.options[0])
	}
	k.lay(m, s.end)
	m.Impose(i, s.markers)
}

// wander plays at random until a seat is due at a choice that has the verb of a move,
// if one is given. Failing that it changes nothing. It reports whether the seat is due.
func (k *Knowledge) wander(seat game.Seat, move game.Move) bool {
	m, limit := k.m, k.work+leastAllowance/16
	m.CopyTo(k.spare)
	for n := 0; m.Open() != nil && n < 64 && (n < m.Players || k.work < limit) && k.work < limit+machine.MaxSteps; n++ {
		if m.DueSeats().Has(seat) && (move == 0 || offers(m, move)) {
			return true
		}
		k.moves = m.MovesOf(k.moves[:0], m.Turn())
		m.Play(k.moves[k.r.IntN(len(k.moves))], k.r)
		k.work += m.Cost() + len(k.moves)
	}
	k.spare.CopyTo(m)
	return m.DueSeats().Has(seat)
}

func offers(m *machine.Machine, move game.Move) bool {
	return slices.ContainsFunc(m.Open().Offers, func(o machine.Offer) bool { return o.Kind == move.Kind() })
}

// Fitting returns a move that a machine can take, in a game that is not over: the given
// one if its verb is on offer to the seat, be it legal or not, and otherwise any.
func Fitting(m *machine.Machine, seat game.Seat, move game.Move) game.Move {
	if !m.DueSeats().Has(seat) {
		seat = m.Turn()
	} else if move != 0 && offers(m, move) {
		return move
	}
	return m.MovesOf(nil, seat)[0]
}
