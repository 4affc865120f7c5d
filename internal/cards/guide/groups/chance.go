package groups

import (
	"math/big"
	"math/bits"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
)

const (
	// MaxHand is the largest hand whose chances are counted.
	MaxHand = nogame.Size
	// MaxSize is the largest group whose chance is counted: once round the ring.
	MaxSize = nogame.Ranks
	// line is the length of a Harmony without its Splits.
	line = nogame.Ranks - 1
)

// A Deal is one hand from a shuffled pack of whole decks. Its methods count the
// hands that hold something, and tell twins apart, so that all are equally likely.
type Deal struct {
	DeckSize, Decks, Hand int
}

// Hands counts every hand.
func (d Deal) Hands() *big.Int { return anyOf(d.DeckSize * d.Decks).at(d.Hand) }

// HoldingAll counts the hands that hold all of a bag.
func HoldingAll[C ~uint8](d Deal, bag deck.Bag[C]) *big.Int {
	w, copies := nothing, anyOf(d.Decks)
	for c := range bag.Set().All() {
		w = w.times(copies.plus(-1, copies.below(bag.Copies(c))))
	}
	return d.filled(w, bag.Set().Len())
}

// Holding counts the NoGame hands in which some size cards form a group of that
// kind. The size must be one that such a group can have, and at most MaxSize.
func (d Deal) Holding(kind nogame.Group, size int) *big.Int {
	return new(big.Int).Sub(d.Hands(), d.lacking(kind, size))
}

// HoldingSuit counts the Nockwood hands with size different cards of one primary suit.
func (d Deal) HoldingSuit(size int) *big.Int {
	var short ways
	held := someOf(d.Decks).powers(size - 1)
	for n, w := range held {
		short = short.plus(anyOf(nockwood.Suits).at(n).Int64(), w)
	}
	return new(big.Int).Sub(d.Hands(), d.filled(short.power(nockwood.Suits), nockwood.Size))
}

// filled counts the hands that take from so many different cards in one of the
// ways w, and from the other cards in any way.
func (d Deal) filled(w ways, cards int) *big.Int {
	return w.with(anyOf((d.DeckSize-cards)*d.Decks), d.Hand)
}

// lacking counts the hands without a group. Most kinds cut the pack into parts
// that share no card, and a hand lacks the group if it falls short in each.
func (d Deal) lacking(kind nogame.Group, size int) *big.Int {
	phases := nogame.Phases.Len()
	switch kind {
	case nogame.KeyGroup:
		return d.filled(anyOf(phases/3*d.Decks).below(size).power(3), phases)
	case nogame.PhaseChord:
		return d.filled(anyOf(3*d.Decks).below(size).power(phases/3), phases)
	case nogame.HarmonicQuadrant, nogame.HarmonicChordOfFour:
		incomplete := anyOf(size*d.Decks).plus(-1, someOf(d.Decks).power(size))
		return d.filled(incomplete.power(phases/size), phases)
	case nogame.HarmonicScale:
		return d.filled(withoutRun(line, size, false, someOf(d.Decks)).power(3), 3*line)
	case nogame.Scale:
		return d.filled(withoutRun(nogame.Ranks, size, true, someOf(3*d.Decks)), 3*nogame.Ranks)
	case nogame.WideHarmonicChord:
		return d.lackingWideChord(size)
	default:
		return d.lackingSplitScale(size)
	}
}

// withoutRun is the ways to hold no size neighbours of a row or ring of places,
// where held is the ways to hold one place.
func withoutRun(places, size int, ring bool, held ways) ways {
	patterns := make([]int64, places+1) // by how many places they hold
	for pattern := range uint64(1) << places {
		starts := pattern
		if ring {
			starts |= pattern << places
		}
		for n := 1; n < size && starts != 0; n++ {
			starts &= starts >> 1
		}
		if starts == 0 {
			patterns[bits.OnesCount64(pattern)]++
		}
	}
	var sum ways
	for n, w := range held.powers(places) {
		sum = sum.plus(patterns[n], w)
	}
	return sum
}

// lackingWideChord takes each count of the three Splits in turn, since a Split is in two Harmonies.
func (d Deal) lackingWideChord(size int) *big.Int {
	own, split := anyOf(line*d.Decks), anyOf(d.Decks)
	var sum ways
	for lm := range d.Decks + 1 {
		for mh := range d.Decks + 1 {
			for hl := range d.Decks + 1 {
				splits := split.exactly(lm).times(split.exactly(mh)).times(split.exactly(hl))
				sum = sum.plus(1, splits.times(own.below(size-hl-lm)).times(own.below(size-lm-mh)).times(own.below(size-mh-hl)))
			}
		}
	}
	return d.filled(sum, 3*nogame.Ranks)
}

// ends says how far a hand holds a Harmony unbroken, up from its Solid and down
// from its F4. To say so is to fix so many cards as held, and so many as missing.
type ends struct{ up, down, held, missing int }

// allEnds returns every case, telling lengths apart only up to enough.
func allEnds(enough int) []ends {
	var all []ends
	for up := range min(enough, line-1) + 1 {
		for down := range enough + 1 {
			e := ends{up: up, down: down, held: up + down}
			if up < enough {
				e.missing++
			}
			if down < enough {
				e.missing++
			}
			switch {
			case e.missing == 2 && e.held == line-1: // one gap ends both runs
				e.missing = 1
			case e.missing == 0 && e.held > line: // the runs overlap: that is the whole line
				continue
			}
			if e.held+e.missing <= line && e.held < line {
				all = append(all, e)
			}
		}
	}
	if 2*enough >= line {
		all = append(all, ends{up: enough, down: enough, held: line})
	}
	return all
}

// lackingSplitScale sorts hands by the ends of the three Harmonies. Where two
// ends would make the Scale, the hand must lack the Split between them.
func (d Deal) lackingSplitScale(size int) *big.Int {
	var cases [3*line + 1][3*2 + 3 + 1]int64 // by cards held and cards missing
	joins := func(a, b ends) int {
		if max(a.down+b.up, b.down+a.up)+1 >= size {
			return 1
		}
		return 0
	}
	all := allEnds(size - 1)
	for _, low := range all {
		for _, mid := range all {
			held, missing := low.held+mid.held, low.missing+mid.missing+joins(low, mid)
			for _, high := range all {
				cases[held+high.held][missing+high.missing+joins(mid, high)+joins(high, low)]++
			}
		}
	}
	sum := new(big.Int)
	for held, w := range someOf(d.Decks).powers(3 * line) {
		for missing, count := range cases[held] {
			if count > 0 {
				term := d.filled(w, held+missing)
				sum.Add(sum, term.Mul(term, big.NewInt(count)))
			}
		}
	}
	return sum
}
