package forcemajeure

import "github.com/baize-cards/baize/deck/nogame"

// plain is the cards that can cover a power or be turned up.
const plain = nogame.Phases | nogame.Transitions

// Opens returns the cards that can be played on a fresh pile with that top card.
func Opens(top nogame.Card) nogame.Set { return opens[top] }

var opens = func() (table [256]nogame.Set) {
	for top := range nogame.DoubleBack {
		// Its own Rank adds a Split on a Split and a Solid on a Solid.
		table[top] = top.SharingNote() | top.InScale() | top.Rank().Cards()
	}
	return table
}()

// Points returns what a card left in a hand scores for the winner.
func Points(c nogame.Card) int {
	switch {
	case c == nogame.DoubleBack:
		return 10
	case nogame.Quantum.Has(c):
		return 5
	}
	return 1
}

// A pile is its top card, and what was laid on it in the turn that last touched it.
type pile struct {
	top nogame.Card
	// from is where that turn's Harmonic Scale began, or closed.
	from nogame.Card
	// turn is that turn's number, from 1.
	turn uint16
}

// closed marks a pile that took a Phase Chord. No Scale begins with Double Back.
const closed = nogame.DoubleBack

// follows returns the cards that carry on the Harmonic Scale laid so far.
func (p pile) follows() nogame.Set {
	steps := p.top.HarmonicSteps()
	above := ^nogame.Set(0) << (p.top & 63)
	switch {
	case p.from == closed:
		return 0
	case p.from < p.top:
		return steps & above
	case p.from > p.top:
		return steps &^ above
	}
	return steps
}

// piles is the discard piles. Only their tops are ever played on, so the cards
// beneath lie together.
type piles struct {
	count  int
	buried nogame.Bag
	row    [4 * nogame.Size]pile
}

func (ps *piles) all() []pile { return ps.row[:ps.count] }

func (ps *piles) start(p pile) {
	ps.row[ps.count] = p
	ps.count++
}

// cover puts a new top on pile i.
func (ps *piles) cover(i int, p pile) {
	ps.buried.Add(ps.row[i].top)
	ps.row[i] = p
}

// join slides pile under beneath pile keep, and returns keep's index once the row has closed up.
func (ps *piles) join(keep, under int) int {
	ps.buried.Add(ps.row[under].top)
	copy(ps.row[under:], ps.row[under+1:ps.count])
	ps.count--
	if under < keep {
		return keep - 1
	}
	return keep
}

func (ps *piles) joinAll() {
	for ps.count > 1 {
		ps.join(0, ps.count-1)
	}
}

// tops returns the different cards on top of the piles.
func (ps *piles) tops() (tops nogame.Set) {
	for _, p := range ps.all() {
		tops |= 1 << (p.top & 63)
	}
	return tops
}
