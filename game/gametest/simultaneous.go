package gametest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
)

// choices returns a random move for each due seat, in a random order.
func choices(s step) (moves []game.Move) {
	for seat := range s.DueSeats().All() {
		own := game.DueOf(s.Moves(), seat)
		moves = slices.Insert(moves, s.r.IntN(len(moves)+1), own[s.r.IntN(len(own))])
	}
	return moves
}

func lines(g *game.Game, moves []game.Move) []string {
	written := make([]string, len(moves))
	for i, m := range moves {
		written[i] = g.FormatLine(m)
	}
	return written
}

func takesAnyOrder(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	return func(s step) error {
		if s.DueSeats().Len() < 2 {
			return nil
		}
		moves := choices(s)
		reversed := slices.Clone(moves)
		slices.Reverse(reversed)
		a, errA := afterChoices(s, moves)
		b, errB := afterChoices(s, reversed)
		err := errors.Join(errA, errB)
		if a != nil && b != nil {
			err = samePosition(a, b, setup.Players)
		}
		if err != nil {
			return fmt.Errorf("after %q, in that order and in reverse: %w", lines(setup.Game, moves), err)
		}
		return nil
	}
}

// afterChoices makes every due seat's move on a copy. It returns no position if
// the turn limit comes before the last.
func afterChoices(s step, moves []game.Move) (game.Position, error) {
	p, waiting := s.Position().Copy(nil), s.DueSeats()
	for _, m := range moves {
		if p.Result().End == game.OutOfTurns.Name {
			return nil, nil
		}
		err := errors.Join(
			same("the seats that have yet to choose and those that are due", waiting, game.DueSeats(p)),
			same("a seat's moves, before and after another has chosen,", game.DueOf(s.Moves(), m.Seat()), game.DueOf(p.Moves(nil), m.Seat())),
		)
		if err != nil {
			return nil, err
		}
		p.Play(m, game.NewRand())
		waiting &^= game.SeatsOf(m.Seat())
	}
	return p, nil
}

// sealsChoices has one seat choose in two ways, and then all but the last of the
// others: nobody else may be able to tell the two games apart.
func sealsChoices(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	return func(s step) error {
		if s.DueSeats().Len() < 2 {
			return nil
		}
		moves := choices(s)
		chooser := moves[0].Seat()
		own := game.DueOf(s.Moves(), chooser)
		others := slices.Concat([]game.Move{own[s.r.IntN(len(own))]}, moves[1:])
		a, b := s.Position().Copy(nil), s.Position().Copy(nil)
		for i := range len(moves) - 1 {
			var logA, logB game.Log
			a.Tell(moves[i], game.NewRand(), &logA)
			b.Tell(others[i], game.NewRand(), &logB)
			if a.Result().Over() || b.Result().Over() {
				return nil
			}
			for seat := range game.Seat(setup.Players + 1) {
				if seat == chooser {
					continue
				}
				err := errors.Join(
					same("views", a.View(seat), b.View(seat)),
					same("events", logA.For(seat), logB.For(seat)),
					same("cards in sight", inSight(a, seat), inSight(b, seat)),
				)
				if err != nil {
					return fmt.Errorf("seat %d can tell %q from %q: %w", seat, lines(setup.Game, moves[:i+1]), lines(setup.Game, others[:i+1]), err)
				}
			}
		}
		return nil
	}
}
