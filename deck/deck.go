// Package deck holds cards in bits, for decks of up to 64 different cards.
// Its subpackages are the decks themselves.
package deck

import (
	"iter"
	"math/bits"
)

// A Set holds at most one copy of each card. Bit n is card n in deck order,
// so sets combine with |, & and &^.
type Set[C ~uint8] uint64

// SetOf returns the set of the given cards.
func SetOf[C ~uint8](cards ...C) Set[C] {
	var s Set[C]
	for _, c := range cards {
		s |= 1 << (c & 63)
	}
	return s
}

// Has reports whether c is in the set.
func (s Set[C]) Has(c C) bool { return s>>(c&63)&1 != 0 }

// Len returns the number of cards.
func (s Set[C]) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the earliest card in deck order. The set must not be empty.
func (s Set[C]) First() C { return C(bits.TrailingZeros64(uint64(s))) }

// Nth returns the card that n others precede. n must be less than Len.
func (s Set[C]) Nth(n int) C {
	for range n {
		s &= s - 1
	}
	return s.First()
}

// All yields the cards in deck order.
func (s Set[C]) All() iter.Seq[C] {
	return func(yield func(C) bool) {
		for ; s != 0; s &= s - 1 {
			if !yield(C(bits.TrailingZeros64(uint64(s)))) {
				return
			}
		}
	}
}

// MaxTwins is the most copies of one card that a Bag holds.
const MaxTwins = 4

// A Bag holds cards in no order, twins included: a hand. Element n is the set
// of cards of which it has more than n copies. The zero Bag is empty.
type Bag[C ~uint8] [MaxTwins]Set[C]

// BagOf returns the bag of the given cards.
func BagOf[C ~uint8](cards ...C) Bag[C] {
	var b Bag[C]
	for _, c := range cards {
		b.Add(c)
	}
	return b
}

// TryAdd is Add that refuses, by returning false, a copy past MaxTwins.
func (b *Bag[C]) TryAdd(c C) bool {
	if b[MaxTwins-1].Has(c) {
		return false
	}
	b.Add(c)
	return true
}

// Add puts one copy of c in the bag. Copies past MaxTwins are not counted: where
// there may be more, use TryAdd.
func (b *Bag[C]) Add(c C) {
	bit := Set[C](1) << (c & 63)
	b[3] |= b[2] & bit
	b[2] |= b[1] & bit
	b[1] |= b[0] & bit
	b[0] |= bit
}

// Remove takes one copy of c out of the bag, if it has one.
func (b *Bag[C]) Remove(c C) {
	bit := Set[C](1) << (c & 63)
	b[0] &^= bit &^ b[1]
	b[1] &^= bit &^ b[2]
	b[2] &^= bit &^ b[3]
	b[3] &^= bit
}

// Set returns the different cards in the bag.
func (b *Bag[C]) Set() Set[C] { return b[0] }

// Has reports whether the bag holds c.
func (b *Bag[C]) Has(c C) bool { return b[0].Has(c) }

// Copies returns how many times the bag holds c.
func (b *Bag[C]) Copies(c C) int { return b.Count(1 << (c & 63)) }

// Count returns how many of the bag's cards are in s, twins included.
func (b *Bag[C]) Count(s Set[C]) int {
	return (b[0] & s).Len() + (b[1] & s).Len() + (b[2] & s).Len() + (b[3] & s).Len()
}

// Len returns the number of cards, twins included.
func (b *Bag[C]) Len() int { return b.Count(^Set[C](0)) }

// Append appends the cards to list in deck order, twins side by side.
func (b *Bag[C]) Append(list []C) []C {
	for c := range b[0].All() {
		for i := 0; i < MaxTwins && b[i].Has(c); i++ {
			list = append(list, c)
		}
	}
	return list
}
