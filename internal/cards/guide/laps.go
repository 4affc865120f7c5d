package guide

import "github.com/baize-cards/baize/deck/nogame"

// longestScale returns the longest Scale that steps from neighbour to neighbour, or nil.
func longestScale(beside map[nogame.Card]nogame.Set) (longest []nogame.Card) {
	for start := range nogame.NoRank {
		for length := max(len(longest)+1, 2); length < nogame.Size; length++ {
			t := trail{beside: beside, start: start, cards: make([]nogame.Card, length), dead: map[[2]int]bool{}}
			if !t.fill(0, 0) {
				break
			}
			longest = t.cards
		}
	}
	return longest
}

// A trail is the search for a Scale of one length. It fills all its laps of the
// ring side by side, a rank at a time: what can follow then depends only on the
// cards of the first rank and of the last, where card by card it would take exponential time.
type trail struct {
	beside map[nogame.Card]nogame.Set
	start  nogame.Rank
	cards  []nogame.Card
	dead   map[[2]int]bool
}

// fill chooses the card at place i and all that are still to choose. Earlier laps have taken some of its rank.
func (t *trail) fill(i int, taken nogame.Set) bool {
	step := i % nogame.Ranks
	if i >= len(t.cards) {
		return t.nextRank(step)
	}
	options := ((t.start + nogame.Rank(step)) % nogame.Ranks).Cards() &^ taken
	if step > 0 {
		options &= t.beside[t.cards[i-1]]
	}
	if step == nogame.Ranks-1 && i+1 < len(t.cards) {
		options &= t.beside[t.cards[i+1]]
	}
	for c := range options.All() {
		if t.cards[i] = c; t.fill(i+nogame.Ranks, taken|1<<c) {
			return true
		}
	}
	return false
}

func (t *trail) nextRank(step int) bool {
	if step+1 == min(nogame.Ranks, len(t.cards)) {
		return true
	}
	key := [2]int{t.laps(0), t.laps(step)}
	if t.dead[key] {
		return false
	}
	t.dead[key] = true
	return t.fill(step+1, 0)
}

// laps packs the cards that each lap has at one step.
func (t *trail) laps(step int) (packed int) {
	for i := step; i < len(t.cards); i += nogame.Ranks {
		packed = packed<<8 | int(t.cards[i]+1)
	}
	return packed
}
