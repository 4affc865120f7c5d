package machine

import "math"

// The three lowest int64s are not numbers.
const (
	// None is the same for every type.
	None int64 = math.MinInt64 + iota
	// Unset is in a variable that has not been given a value.
	Unset
	// vacant is a word of the heap that the list before it may grow into.
	vacant
	// LeastNumber is the lowest that is one.
	LeastNumber
)

// arithmetic rounds down, as Python does.
func (m *Machine) arithmetic(op Op, a, b int64) int64 {
	var n int64
	fits := true
	switch op {
	case Add:
		n = a + b
		fits = n > a == (b > 0)
	case Subtract:
		n = a - b
		fits = n < a == (b > 0)
	case Multiply:
		n = a * b
		fits = a == 0 || n/a == b
	default:
		if b == 0 {
			panic(m.faultf("A number is divided by 0 here.").Try("Test for 0 first."))
		}
		quotient, remainder := a/b, a%b
		if remainder != 0 && remainder < 0 != (b < 0) {
			quotient, remainder = quotient-1, remainder+b
		}
		if n = quotient; op == Remainder {
			n = remainder
		}
	}
	if !fits || n < LeastNumber {
		panic(m.overflow())
	}
	return n
}

func (m *Machine) stride(step int64) int64 {
	if step == 0 {
		panic(m.faultf("A step cannot be 0.").Try("Count up with 1, or down with -1."))
	}
	return step
}

func (m *Machine) span(from, to, step int64) int64 {
	m.number(min(from, to, step))
	return span(from, to, m.stride(step))
}

func span(from, to, step int64) int64 {
	if step < 0 {
		from, to, step = to, from, -step
	}
	if from >= to {
		return 0
	}
	return int64(min((uint64(to-from)-1)/uint64(step)+1, math.MaxInt64))
}
