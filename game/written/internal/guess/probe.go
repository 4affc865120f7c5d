package guess

import (
	"slices"

	"github.com/baize-cards/baize/game"
)

// probe asks the rules why a step's chooser could not make its move, by working out its
// options with other unseen cards in its hand. That teaches at once what replays would
// one card at a time: all the faces that it cannot have held, or those of which it held one.
func (k *Knowledge) probe(at miss, limit int) {
	i, s := at.step, &k.steps[at.step]
	if s.probed = true; i < 2 || i-1 <= k.forced || k.replay(i-1, limit).step < i-1 {
		return
	}
	move, ok := k.moveAt(i - 1)
	p := k.newProbing(i, move)
	if !ok || len(p.hand) == 0 {
		return
	}
	k.m.CopyTo(k.spare)
	var tried, named, passed uint64
	for batch := range slices.Chunk(p.others, len(p.hand)) {
		if at.suspects == 0 || k.work > limit {
			break
		}
		faces, legal := k.tryHand(&p, p.hand, batch)
		if tried |= faces; !legal {
			named |= k.offered(game.SeatsOf(s.seat)) & faces
		}
	}
	// If every card seems to be at fault, none is: the hand lacks something.
	if at.suspects != 0 && named != tried {
		k.banAt(p.place, s.start).faces |= named
		return
	}
	for n := 0; n < len(p.others) && k.work < limit; n++ {
		if faces, legal := k.tryHand(&p, p.hand[k.r.IntN(len(p.hand)):], p.others[n:n+1]); legal {
			passed |= faces
		}
	}
	if k.banAt(p.place, s.start).needs = passed; passed != 0 {
		s.lacks = true
	}
}

// A probing is the cards as they lay a step before a choice, when its options were yet to be worked out.
type probing struct {
	step int
	// before is the move of that earlier step.
	before game.Move
	layout
	// place is the chooser's hand. hand and others index the layout: the unseen cards there and elsewhere that may be exchanged.
	place        int
	hand, others []int
}

func (k *Knowledge) newProbing(i int, before game.Move) probing {
	s, start := &k.steps[i], k.steps[i-1].start
	p := probing{step: i, before: before, place: -1}
	k.layoutAt(start, &p.layout)
	var chosen []game.Card
	if !s.hidden() {
		_, chosen = k.split(s.move)
	} else if leaving := k.leaving(i); s.unseen <= len(leaving) {
		chosen = leaving[:s.unseen]
	}
	for n, piece := range p.pieces {
		place := &k.places[p.places[n]]
		switch {
		case place.SeenBy.Has(k.seat) || k.stage(piece, start) != k.stage(piece, s.start) || slices.Contains(chosen, p.faces[n]):
		case !place.SeenBy.Has(s.seat):
			p.others = append(p.others, n)
		case p.place < 0 || p.place == p.places[n]:
			p.place, p.hand = p.places[n], append(p.hand, n)
		}
	}
	return p
}

// tryHand exchanges some cards of the hand for others, whose faces it returns, and reports whether the move is then legal.
func (k *Knowledge) tryHand(p *probing, hand, others []int) (faces uint64, legal bool) {
	exchange := func() {
		for n, other := range others {
			p.faces[hand[n]], p.faces[other] = p.faces[other], p.faces[hand[n]]
		}
	}
	for _, other := range others {
		faces |= 1 << p.faces[other]
	}
	exchange()
	k.spare.CopyTo(k.m)
	k.m.Lay(p.faces, p.places)
	exchange()
	k.m.Play(p.before, k.r)
	k.work += k.copyWork + 5*len(p.faces) + k.m.Cost()
	s := &k.steps[p.step]
	if !k.m.DueSeats().Has(s.seat) {
		return faces, false
	}
	k.moves = k.m.MovesOf(k.moves[:0], s.seat)
	if !s.hidden() {
		return faces, slices.Contains(k.moves, s.move)
	}
	return faces, slices.Contains(k.moves, k.obvious(s, k.leaving(p.step)))
}
