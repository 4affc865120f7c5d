package game

import (
	crand "crypto/rand"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// A Shuffler puts cards into a new order, top first. It is the only way that
// chance enters the rules.
type Shuffler interface {
	Shuffle(cards []Card)
}

// Secure shuffles with the operating system's randomness, for live tables.
type Secure struct{}

// Shuffle implements Shuffler.
func (Secure) Shuffle(cards []Card) {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // It never fails.
	rand.New(rand.NewChaCha8(seed)).Shuffle(len(cards), func(i, j int) {
		cards[i], cards[j] = cards[j], cards[i]
	})
}

// Seed returns a seed that nobody can predict.
func (Secure) Seed() uint64 {
	var seed [8]byte
	_, _ = crand.Read(seed[:]) // It never fails.
	return binary.LittleEndian.Uint64(seed[:])
}

// A Rand is a small, fast, repeatable generator (SplitMix64), for simulations
// and bots. It can be predicted, so it must not deal to people who play for keeps.
type Rand struct{ state uint64 }

// NewRand returns a generator that is seeded as by Seed.
func NewRand(keys ...uint64) *Rand {
	r := new(Rand)
	r.Seed(keys...)
	return r
}

// Seed restarts the generator. Lists of keys that differ at all, such as
// (seed, deal, seat), give unrelated streams.
func (r *Rand) Seed(keys ...uint64) {
	r.state = 0
	for _, k := range keys {
		r.state = r.Uint64() ^ k
		r.state = r.Uint64()
	}
}

// Uint64 returns 64 random bits, which makes a Rand a rand.Source.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := (r.state ^ r.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1. Its bias, below n/2⁶⁴, cannot be measured.
func (r *Rand) IntN(n int) int {
	hi, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(hi)
}

// Float64 returns a number in [0, 1).
func (r *Rand) Float64() float64 { return float64(r.Uint64()>>11) / (1 << 53) }

// Shuffle implements Shuffler.
func (r *Rand) Shuffle(cards []Card) {
	// The remainder of one draw is the next draw. Three draws of at most eight
	// bits each leave forty of the sixty-four to spare.
	for n := len(cards); n > 1; {
		rest := r.Uint64()
		for last := max(n-3, 1); n > last; n-- {
			var j uint64
			j, rest = bits.Mul64(rest, uint64(n))
			cards[n-1], cards[j] = cards[j], cards[n-1]
		}
	}
}
