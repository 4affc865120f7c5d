package stats

import (
	"fmt"
	"math/big"
	"math/bits"
)

// A Sum is a total of products, in 128 bits so that it is always exact. In
// JSON it is a decimal string.
type Sum struct{ hi, lo uint64 }

func (s *Sum) addProduct(a, b int) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	s.add(Sum{hi, lo})
}

func (s *Sum) add(t Sum) {
	var carry uint64
	s.lo, carry = bits.Add64(s.lo, t.lo, 0)
	s.hi += t.hi + carry
}

func (s Sum) big() *big.Int {
	n := new(big.Int).SetUint64(s.hi)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(s.lo))
}

// MarshalText implements encoding.TextMarshaler.
func (s Sum) MarshalText() ([]byte, error) { return s.big().MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Sum) UnmarshalText(text []byte) error {
	const mostDigits = 39
	n, ok := new(big.Int), len(text) <= mostDigits
	if ok {
		_, ok = n.SetString(string(text), 10)
	}
	if !ok || n.Sign() < 0 || n.BitLen() > 128 {
		return fmt.Errorf("%.40q is not a sum", text)
	}
	s.hi = new(big.Int).Rsh(n, 64).Uint64()
	s.lo = n.Sub(n, Sum{hi: s.hi}.big()).Uint64()
	return nil
}
