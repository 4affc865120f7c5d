package gametest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
)

// guessesAgree requires every guess to offer the seat's moves. A written game's
// may be inexact in other ways, if no exact one is found in time, but most must not be.
func guessesAgree(t *trial) error {
	if t.Game.Know == nil {
		return nil
	}
	// Seeking a written game's guesses costs far more than playing it.
	const writtenOneIn, enoughToJudge = 4, 20
	made, inexact := 0, 0
	return inEachGame(func(t *trial, setup game.Setup, r *game.Rand) func(step) error {
		seat := game.Seat(1 + r.IntN(setup.Players))
		knowledge := setup.Game.Know(setup, seat)
		return func(s step) error {
			for _, e := range s.log.For(seat) {
				knowledge.Observe(e)
			}
			if !s.DueSeats().Has(seat) || t.written() && r.IntN(writtenOneIn) > 0 {
				return nil
			}
			guess := knowledge.Guesser(s.View(seat))(r)
			if err := playable(guess, s.Session, seat); err != nil {
				return err
			}
			err := exact(guess, s.Position(), seat)
			if made++; err == nil || !t.written() {
				return err
			}
			if inexact++; inexact >= enoughToJudge && inexact > made/2 {
				return fmt.Errorf("%d of %d guesses are inexact: %w", inexact, made, err)
			}
			return nil
		}
	})(t)
}

func playable(guess game.Position, s *game.Session, seat game.Seat) error {
	moves := guess.Moves(nil)
	if slices.ContainsFunc(moves, game.Move.Interrupts) {
		return errors.New("someone can interrupt in a guess")
	}
	return errors.Join(
		same("the seat that guesses and the turn of its guess", seat, guess.Turn()),
		same("the moves of the game and of a guess", game.DueOf(s.Moves(), seat), game.Due(moves)),
		same("the cards of the game and of a guess", allCards(s.Position()), allCards(guess)),
	)
}

func exact(guess, p game.Position, seat game.Seat) error {
	err := same("the turns of the game and of a guess", p.Turns(), guess.Turns())
	guessed := guess.Zones()
	for i, zone := range p.Zones() {
		if len(zone.Cards) != len(guessed[i].Cards) || zone.SeenBy.Has(seat) && !slices.Equal(zone.Cards, guessed[i].Cards) {
			err = errors.Join(err, fmt.Errorf("the %s is %v, and in a guess %v", zone.Name, zone.Cards, guessed[i].Cards))
		}
	}
	return err
}
