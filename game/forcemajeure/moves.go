package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

func (p *position) Moves(buf []game.Move) []game.Move {
	switch {
	case p.player == game.Nobody:
		return buf
	case p.fouls.givers != 0:
		giver := p.Turn()
		return game.AppendEach(buf, game.NewMove(giver, give), 0, p.hands[giver].cards.Set())
	case p.strict:
		return p.appendInterruptions(p.appendTurn(buf))
	}
	return p.appendTurn(buf)
}

// appendTurn lists the moves of the player whose turn it is.
func (p *position) appendTurn(buf []game.Move) []game.Move {
	before := len(buf)
	h := &p.hands[p.player]
	for i, on := range p.piles.all() {
		buf = game.AppendEach(buf, game.NewMove(p.player, play).With(1, i+1), 0, p.playable(h, on))
	}
	if ranks := chordRanks(&h.cards); ranks != 0 && p.mayLay(h, 3) {
		buf = p.appendChords(buf, h, ranks)
	}
	if p.musketeers && h.isScale() {
		buf = append(buf, game.NewMove(p.player, finish))
	}
	if p.discarded {
		return append(buf, game.NewMove(p.player, end))
	}
	if h.cards.Set()&nogame.Quantum != 0 && h.size > 2 {
		buf = p.appendPowers(buf, h.cards.Set())
	}
	switch stuck := len(buf) == before; {
	case stuck && p.canDraw():
		return append(buf, game.NewMove(p.player, draw))
	case stuck:
		return append(buf, game.NewMove(p.player, pass))
	case p.freeDraw && !p.drawn && p.canDraw():
		return append(buf, game.NewMove(p.player, take))
	}
	return buf
}

// playable returns the cards of the hand that play can put on a pile.
func (p *position) playable(h *hand, on pile) nogame.Set {
	fits := opens[on.top]
	if !p.isFresh(on) {
		fits = on.follows()
	}
	if h.size == 1 {
		fits &= p.lastCards(on.top)
	}
	return h.cards.Set() & fits
}

// lastCards returns the cards that may end the game on a top card, if they fit it.
func (r *rules) lastCards(top nogame.Card) nogame.Set {
	if r.musketeers {
		return 0
	}
	return plain | top.InScale()
}

// mayLay reports whether n cards may leave the hand other than by finish.
func (r *rules) mayLay(h *hand, n int) bool { return !r.musketeers || h.size > n }

// chordRanks returns, as cards of LOW, the ranks in which the hand has a Phase Chord.
func chordRanks(cards *nogame.Bag) nogame.Set {
	const ranks = nogame.Phases & (1<<nogame.Ranks - 1)
	low, mid, high := cards[0], cards[0]>>nogame.Ranks, cards[0]>>(2*nogame.Ranks)
	found := low & mid & high
	if twins, triplets := cards[1], cards[2]; twins != 0 {
		fold := func(s nogame.Set) nogame.Set { return s | s>>nogame.Ranks | s>>(2*nogame.Ranks) }
		found |= fold(triplets) | fold(twins)&(low&mid|mid&high|high&low)
	}
	return found & ranks
}

func (p *position) appendChords(buf []game.Move, h *hand, ranks nogame.Set) []game.Move {
	for ; ranks != 0; ranks &= ranks - 1 {
		ofRank := ranks.First().Rank().Cards()
		for tops := h.cards.Set() & ofRank; tops != 0; tops &= tops - 1 {
			covered := h.cards
			covered.Remove(tops.First())
			buf = p.appendChordsUnder(buf, tops.First(), covered, ofRank)
		}
	}
	return buf
}

// appendChordsUnder lists each pair of the covered cards, in deck order, that makes a chord with top.
func (p *position) appendChordsUnder(buf []game.Move, top nogame.Card, covered nogame.Bag, ofRank nogame.Set) []game.Move {
	for firsts := covered.Set() & ofRank; firsts != 0; firsts &= firsts - 1 {
		first, rest := firsts.First(), covered
		rest.Remove(first)
		m := game.NewMove(p.player, chord).With(0, int(first)).With(2, int(top))
		for i, on := range p.piles.all() {
			if p.isFresh(on) {
				buf = game.AppendEach(buf, m.With(3, i+1), 1, rest.Set()&firsts)
			}
		}
	}
	return buf
}

func (p *position) appendPowers(buf []game.Move, held nogame.Set) []game.Move {
	covers := held & plain
	if splits := held & nogame.Splits; splits != 0 {
		tops := p.piles.tops()
		for ; splits != 0; splits &= splits - 1 {
			c := splits.First()
			buf = game.AppendEach(buf, game.NewMove(p.player, split).With(0, int(c)), 1, covers&splitCovers(c, tops))
		}
	}
	if p.piles.count > 1 {
		for solids := held & nogame.Solids; solids != 0; solids &= solids - 1 {
			buf = p.appendJoins(buf, solids.First(), covers)
		}
	}
	if held.Has(nogame.DoubleBack) {
		kind := join
		if p.piles.count == 1 {
			kind = split
		}
		buf = game.AppendEach(buf, game.NewMove(p.player, kind).With(0, int(nogame.DoubleBack)), 1, covers)
	}
	return buf
}

// splitCovers returns the cards that have one of the Split's Harmonies while a
// pile has the other.
func splitCovers(c nogame.Card, tops nogame.Set) (covers nogame.Set) {
	first, second := c.Harmonies()
	if tops&first.Cards() != 0 {
		covers |= second.Cards()
	}
	if tops&second.Cards() != 0 {
		covers |= first.Cards()
	}
	return covers
}

func (p *position) appendJoins(buf []game.Move, solid nogame.Card, covers nogame.Set) []game.Move {
	harmony := solid.Harmony().Cards()
	if covers &= harmony; covers == 0 {
		return buf
	}
	for keep, on := range p.piles.all() {
		if !harmony.Has(on.top) {
			continue
		}
		m := game.NewMove(p.player, join).With(0, int(solid)).With(2, keep+1)
		for under := range p.piles.count {
			if under != keep {
				buf = game.AppendEach(buf, m.With(3, under+1), 1, covers)
			}
		}
	}
	return buf
}
