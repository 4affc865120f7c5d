package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/player"
)

// A device that is nobody's is known by its token, and one that is a player's
// by that player. So a table may hold one person under several identities: from
// before they were a player, or from a player that has since been merged. It
// makes them one when it next sees that person, unless that would show them a second hand.

// A caller is all the identities that a table may have for one device.
type caller struct {
	// player has no ID if the device is nobody's.
	player player.Player
	// own holds the device's own earlier identities, oldest first, starting with its token's.
	own []identity
	// others holds those of the player's other devices.
	others []identity
}

// recognize renames the caller's earlier identities, and returns who the device
// is at this table and which it renamed.
func (s *state) recognize(c caller) (who identity, renamed []identity) {
	if c.player.ID == "" {
		return c.own[0], nil
	}
	who = playerIdentity(c.player.ID)
	for _, earlier := range slices.Concat(c.own, c.others) {
		if s.knows(earlier) && s.mayUnite(earlier, who) {
			s.rename(earlier, who)
			renamed = append(renamed, earlier)
		}
	}
	// A device whose past cannot be the player's goes on as it was.
	if i := slices.IndexFunc(c.own, s.knows); i >= 0 {
		return c.own[i], renamed
	}
	return who, renamed
}

// mayUnite reports whether two identities may become one. Hands that one of
// them has seen already shared a screen; and a bar must not cost the other its place.
func (s *state) mayUnite(a, b identity) bool {
	seenA, seenB := s.Sitters.of(a).Seen, s.Sitters.of(b).Seen
	if s.playing() && seenA&^seenB != 0 && seenB&^seenA != 0 {
		return false
	}
	placed := func(who identity) bool { return s.seatsOf(who) != 0 || s.Host == who }
	costsPlace := s.bars(a) && placed(b) || s.bars(b) && placed(a)
	return !costsPlace
}

func (s *seating) knows(who identity) bool {
	return s.Host == who || s.seatsOf(who)|s.reservedFor(who) != 0 || s.bars(who) || s.Sitters.index(who) >= 0
}

func (s *seating) rename(from, to identity) {
	replace := func(who *identity) {
		if *who == from {
			*who = to
		}
	}
	replace(&s.Host)
	s.Banned, s.Dealt = slices.Clone(s.Banned), slices.Clone(s.Dealt)
	for i := range s.Banned {
		replace(&s.Banned[i])
	}
	for _, seats := range [][]seat{s.Seats, s.Dealt} {
		for i := range seats {
			replace(&seats[i].Holder)
		}
	}
	for n := range s.reservedFor(from).All() {
		kept := *s.seat(n).For
		kept.Who, s.seat(n).For = to, &kept
	}
	s.Sitters.rename(from, to)
	if s.seatsOf(to) != 0 {
		s.Sitters.found(to)
	}
}

// mark puts a player's mark on their own seat, and reports whether it was not
// there. On a shared screen that is the seat with their name, or else the first.
func (s *seating) mark(p player.Player) (changed bool) {
	held := s.seatsOf(playerIdentity(p.ID))
	if p.ID == "" || held == 0 {
		return false
	}
	named := held & s.where(func(place *seat) bool { return strings.EqualFold(place.Name, p.Name) })
	own := cmp.Or(named, held).After(game.Nobody)
	for n := range held.All() {
		mark := ""
		if n == own {
			mark = p.Mark
		}
		changed = changed || s.seat(n).Mark != mark
		s.seat(n).Mark = mark
	}
	return changed
}

// isOwn reports whether a seat is its holder's own, and not a friend's at the same screen.
func isOwn(seats []seat, n game.Seat) bool {
	holder := seats[n-1].Holder
	own := slices.IndexFunc(seats, func(place seat) bool { return place.Holder == holder && place.Mark != "" })
	if own < 0 {
		own = slices.IndexFunc(seats, func(place seat) bool { return place.Holder == holder })
	}
	return holder != "" && own == int(n-1)
}

// recognize gives a visitor its identity, once what that changes is stored.
func (t *table) recognize(v *Visit, c caller) error {
	next := t.state.clone()
	who, renamed := next.recognize(c)
	changed := next.mark(c.player) || len(renamed) > 0
	if changed {
		if err := t.commit(next.change()); err != nil {
			return err
		}
	}
	v.who, v.player = who, c.player
	// One who is only waiting for the host's yes is known to the room alone.
	for _, earlier := range c.own {
		if who == playerIdentity(c.player.ID) && !t.state.knows(earlier) {
			t.room.rename(earlier, who)
		}
	}
	for _, earlier := range renamed {
		t.room.rename(earlier, playerIdentity(c.player.ID))
		// The same people hold the seats, so their clocks and readiness must not start again.
		t.state.rename(earlier, playerIdentity(c.player.ID))
	}
	if changed || v.present {
		t.adopt(next)
	}
	return nil
}

func (r *room) rename(from, to identity) {
	for _, v := range r.guests {
		if v.who == from {
			v.who = to
		}
	}
	for i := range r.askers {
		if r.askers[i].who == from {
			r.askers[i].who = to
		}
	}
	if r.deputy == from {
		r.deputy = to
	}
}
