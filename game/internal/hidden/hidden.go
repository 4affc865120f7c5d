// Package hidden keeps what a seat knows of cards that it cannot see, and
// deals guesses at them.
package hidden

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
)

// Cards has, for each face-down card, the set of cards that it could be.
type Cards[C ~uint8] []deck.Set[C]

// Gain adds n cards, each of which could be any of could.
func (h *Cards[C]) Gain(n int, could deck.Set[C]) {
	for range n {
		*h = append(*h, could)
	}
}

// Lose removes a card that was seen to leave.
func (h *Cards[C]) Lose(c C) {
	tightest := -1
	for i, could := range *h {
		if could.Has(c) && (tightest < 0 || could.Len() < (*h)[tightest].Len()) {
			tightest = i
		}
	}
	h.remove(max(tightest, 0), deck.SetOf(c))
}

// LoseUnseen removes a card that left face down, and returns what it could be.
func (h *Cards[C]) LoseUnseen() deck.Set[C] {
	could := h.Any()
	h.remove(0, could)
	return could
}

// remove drops card i. Any other that could have been the one to leave may
// really be card i, and so widens to cover it.
func (h *Cards[C]) remove(i int, left deck.Set[C]) {
	dropped := (*h)[i]
	*h = slices.Delete(*h, i, i+1)
	for j, could := range *h {
		if could&left != 0 {
			(*h)[j] |= dropped
		}
	}
}

// RuleOut notes that none of the cards is in the set.
func (h Cards[C]) RuleOut(set deck.Set[C]) {
	for i := range h {
		h[i] &^= set
	}
}

// Any returns every card that might be among them.
func (h Cards[C]) Any() (could deck.Set[C]) {
	for _, set := range h {
		could |= set
	}
	return could
}

// A Dealer shares out the unseen cards among face-down places.
type Dealer[C ~uint8] struct {
	// places is ordered by how few cards fit, and cards[i] goes to places[i].
	places []place[C]
	cards  []C
	// known counts the leading places whose card is certain.
	known int
	dealt []C
}

type place[C ~uint8] struct {
	could deck.Set[C]
	index int
}

// NewDealer prepares to deal the unseen cards to as many places.
func NewDealer[C ~uint8](unseen deck.Bag[C], places Cards[C]) *Dealer[C] {
	d := &Dealer[C]{cards: unseen.Append(nil), dealt: make([]C, len(places))}
	for i, could := range places {
		if could &= unseen.Set(); could == 0 {
			could = unseen.Set()
		}
		d.places = append(d.places, place[C]{could, i})
	}
	slices.SortStableFunc(d.places, func(a, b place[C]) int { return cmp.Compare(a.could.Len(), b.could.Len()) })
	for d.known < len(d.places) && d.places[d.known].could.Len() == 1 {
		d.fill(d.known, game.NewRand())
		d.known++
	}
	return d
}

// Deal returns a card for each place, in the order of the places given to
// NewDealer. The slice is overwritten by the next Deal. The tightest places
// choose first; one that finds no card to fit takes any.
func (d *Dealer[C]) Deal(r *game.Rand) []C {
	for i := d.known; i < len(d.places); i++ {
		d.fill(i, r)
	}
	return d.dealt
}

func (d *Dealer[C]) fill(i int, r *game.Rand) {
	rest, p := d.cards[i:], d.places[i]
	j := r.IntN(len(rest))
	if !p.could.Has(rest[j]) {
		fitting := 0
		for k, c := range rest {
			if p.could.Has(c) {
				rest[fitting], rest[k] = c, rest[fitting]
				fitting++
			}
		}
		j = r.IntN(max(fitting, 1))
	}
	rest[0], rest[j] = rest[j], rest[0]
	d.dealt[p.index] = rest[0]
}
