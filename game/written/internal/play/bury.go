package play

import "slices"

// Buried implements machine.Watcher. It parts the last card from any that went on
// top, and joins it to any that went under just before.
func (t *teller) Buried(place int) {
	t.witness.Buried(place)
	last := &t.moves[t.latest]
	// A card that began the pile is as much under it as on it.
	if n := len(last.cards) - 1; n > 0 && t.Count(place) > 2 {
		buried := *last
		buried.cards, buried.depths, last.cards, last.depths = last.cards[n:], last.depths[n:], slices.Clip(last.cards[:n]), slices.Clip(last.depths[:n])
		t.latest, t.moves = len(t.moves), append(t.moves, buried)
		last = &t.moves[t.latest]
	}
	if last.under = true; t.latest == 0 {
		return
	}
	if before := &t.moves[t.latest-1]; before.under && before.from == last.from && before.to == last.to && before.chosen == last.chosen {
		before.cards, before.depths = append(before.cards, last.cards...), append(before.depths, last.depths...)
		t.moves = slices.Delete(t.moves, t.latest, t.latest+1)
	}
}
