package groups

import "math/big"

// ways is a generating polynomial: element n counts the ways to take n cards
// from some part of the pack. The product of two parts' ways is those of both
// together. Terms past MaxHand are dropped, and terms are never changed in place.
type ways []*big.Int

// nothing is the one way to take no card.
var nothing = ways{big.NewInt(1)}

// anyOf is every way to take some of so many cards.
func anyOf(cards int) ways {
	w := ways{big.NewInt(1)}
	for n := 1; n <= min(cards, MaxHand); n++ {
		next := new(big.Int).Mul(w[n-1], big.NewInt(int64(cards-n+1)))
		w = append(w, next.Quo(next, big.NewInt(int64(n))))
	}
	return w
}

// someOf is the ways to take at least one of so many cards.
func someOf(cards int) ways { return anyOf(cards).plus(-1, nothing) }

func (w ways) at(n int) *big.Int {
	if n < 0 || n >= len(w) {
		return new(big.Int)
	}
	return w[n]
}

// below keeps the ways that take fewer than n cards.
func (w ways) below(n int) ways { return w[:max(min(n, len(w)), 0)] }

// exactly keeps the ways that take n cards.
func (w ways) exactly(n int) ways { return w.below(n+1).plus(-1, w.below(n)) }

// plus returns w + factor × v.
func (w ways) plus(factor int64, v ways) ways {
	sum := make(ways, max(len(w), len(v)))
	for n := range sum {
		term := big.NewInt(factor)
		sum[n] = term.Add(term.Mul(term, v.at(n)), w.at(n))
	}
	return sum
}

// with returns the ways to take n cards from the parts w and v together.
func (w ways) with(v ways, n int) *big.Int {
	sum, term := new(big.Int), new(big.Int)
	for i := max(n-len(v)+1, 0); i < min(n+1, len(w)); i++ {
		sum.Add(sum, term.Mul(w[i], v[n-i]))
	}
	return sum
}

func (w ways) times(v ways) ways {
	product := make(ways, min(len(w)+len(v), MaxHand+1))
	for n := range product {
		product[n] = w.with(v, n)
	}
	return product
}

// powers returns the ways of 0, 1 … n like parts.
func (w ways) powers(n int) []ways {
	all := []ways{nothing}
	for i := range n {
		all = append(all, all[i].times(w))
	}
	return all
}

func (w ways) power(n int) ways { return w.powers(n)[n] }
