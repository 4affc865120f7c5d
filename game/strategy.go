package game

import "math"

// Knowledge is what one seat has learnt from its events. It lives outside the
// Position, so playouts never pay for it.
type Knowledge interface {
	// Observe takes the seat's events in order, from the deal on.
	Observe(Event)
	// Guesser returns a function that deals a guess: a whole position that agrees
	// with the seat's view and all it has observed. The seat is due to move, is the
	// Turn of every guess, and has the same moves there as in the real game. Nobody interrupts in a
	// guess. Each call may overwrite the last guess and, in a game written in Go, allocates nothing.
	Guesser(View) func(*Rand) Position
}

// An EasyPolicy is a Position that has a rule of thumb for the easy bot.
// Without one, that bot plays at random.
type EasyPolicy interface {
	// Easy picks among the moves of one due seat, by what that seat sees alone.
	Easy(moves []Move, r *Rand) Move
}

// A PlayoutPolicy is a Position that knows a quick, sensible way to play a
// guess out. Without one, the search uses the EasyPolicy.
type PlayoutPolicy interface {
	// Playout returns a move for the due seat. buf is scratch space.
	Playout(buf []Move, r *Rand) Move
}

// An Evaluator is a Position whose playouts are too long to finish.
type Evaluator interface {
	// Horizon is the number of turns after which a playout is evaluated.
	Horizon() int
	// Odds weighs a seat's prospects: its chance of winning is its share of all
	// the seats' odds, of which at least one is above 0. Partners' odds are added.
	// Where all are on one side, the chance is their odds to 1.
	Odds(Seat) float64
}

// A Pruner is a Position or a Knowledge that can tell which moves are not worth searching.
type Pruner interface {
	// Prune keeps at least one of the due seat's moves, in place, by what that
	// seat sees alone.
	Prune(moves []Move) []Move
}

// A Prompter is a Position with interruptions that a careful player always makes.
type Prompter interface {
	// Duty returns the interruption that the seat should make now, or no move.
	Duty(Seat) Move
}

// A Restocker is a Position with a stock, whose order an onlooker who saw every
// hand would still not know.
type Restocker interface {
	// Restock turns a copy of the position into that onlooker's guess: the stock
	// is shuffled, and nobody interrupts.
	Restock(*Rand)
}

// A Sight is one seat's window on a position: all that a bot is given of it.
type Sight struct {
	position Position
	seat     Seat
}

// SightOf returns a seat's window, which follows the position as it changes.
func SightOf(p Position, seat Seat) Sight { return Sight{p, seat} }

// Seat returns whose window it is.
func (s Sight) Seat() Seat { return s.seat }

// View returns what the seat sees.
func (s Sight) View() View { return s.position.View(s.seat) }

// Easy picks one of the seat's moves by the game's EasyPolicy. The seat must be due.
func (s Sight) Easy(moves []Move, r *Rand) Move {
	if policy, ok := s.position.(EasyPolicy); ok && DueSeats(s.position).Has(s.seat) {
		return policy.Easy(moves, r)
	}
	return moves[r.IntN(len(moves))]
}

// Duty returns the interruption that the seat should make now, or no move.
func (s Sight) Duty() Move {
	if prompter, ok := s.position.(Prompter); ok {
		return prompter.Duty(s.seat)
	}
	return 0
}

// Best returns the move of the greatest worth, picking at random among equals.
func Best(moves []Move, r *Rand, worth func(Move) int) Move {
	const tieBits = 16
	best, most := moves[0], math.MinInt
	for _, m := range moves {
		if w := worth(m)<<tieBits + r.IntN(1<<tieBits); w > most {
			best, most = m, w
		}
	}
	return best
}
