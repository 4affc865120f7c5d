package chain

import (
	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
)

// knowledge needs no memory here, since the view shows every card that was laid.
type knowledge struct {
	undealt position
	seat    game.Seat
}

func (knowledge) Observe(game.Event) {}

func (k knowledge) Guesser(seen game.View) func(*game.Rand) game.Position {
	v, known, guess := seen.(view), k.undealt, new(position)
	known.player, known.hands[k.seat], known.laid = k.seat, deck.SetOf(v.Hand...), deck.SetOf(v.Laid...)
	if v.Last != nil {
		known.last = *v.Last
	}
	return func(r *game.Rand) game.Position {
		*guess = known
		for i, count := range v.Counts {
			for hand := &guess.hands[i+1]; hand.Len() < count; {
				unseen := guess.unplaced()
				*hand |= 1 << unseen.Nth(r.IntN(unseen.Len()))
			}
		}
		return guess
	}
}
