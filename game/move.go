package game

import "github.com/baize-cards/baize/deck"

// A Move is one seat's action: a Kind and up to four small arguments, whose
// meaning is the game's. Equal moves compare equal, and the zero Move is no move.
type Move uint64

// A Kind is a game's own number for one of its Verbs, below 64.
type Kind uint8

// Interruption is added to the Kind of a move that a seat may make whoever is
// due, and that leaves the turn where it was.
const Interruption Kind = 64

// MaxArg is the largest argument that a Move holds.
const MaxArg = 1<<argBits - 1

const (
	argBits  = 12
	argShift = 16
	maxArgs  = 4
)

// NewMove returns a move whose arguments are all 0.
func NewMove(seat Seat, kind Kind) Move { return Move(seat) | Move(kind)<<8 }

// With returns m with argument i, which must still be 0, set to value. It
// panics if there is no such argument, or the value is not from 0 to MaxArg.
func (m Move) With(i, value int) Move {
	if uint(value) > MaxArg || uint(i) >= maxArgs {
		panic("game: a move has four arguments, each from 0 to 4095")
	}
	return m | Move(value)<<(argShift+argBits*i)
}

// Seat returns who makes the move.
func (m Move) Seat() Seat { return Seat(m) }

// Kind returns which Verb the move is.
func (m Move) Kind() Kind { return Kind(m >> 8) }

// Arg returns argument i, from 0 to 3.
func (m Move) Arg(i int) int { return int(m>>(argShift+argBits*i)) & MaxArg }

// Interrupts reports whether the move is an Interruption.
func (m Move) Interrupts() bool { return m.Kind()&Interruption != 0 }

// Due returns the start of a list from Position.Moves: the moves of the seat
// that Turn names, without interruptions.
func Due(moves []Move) []Move {
	for n := len(moves); n > 0; n-- {
		if last := moves[n-1]; !last.Interrupts() && last.Seat() == moves[0].Seat() {
			return moves[:n]
		}
	}
	return moves[:0]
}

// DueOf returns the part of a list from Position.Moves that one seat is due to
// choose from, without interruptions. It is empty if the seat is not due.
func DueOf(moves []Move, seat Seat) []Move {
	for len(moves) > 0 && moves[0].Seat() != seat {
		moves = moves[1:]
	}
	return Due(moves)
}

// AppendEach appends m once for each card of a set, with that card as argument i.
func AppendEach[C ~uint8](buf []Move, m Move, i int, set deck.Set[C]) []Move {
	for ; set != 0; set &= set - 1 {
		buf = append(buf, m.With(i, int(set.First())))
	}
	return buf
}
