package nockwood

import "github.com/baize-cards/baize/game"

func (p *position) Check(m game.Move) error {
	if m.Seat() != p.player {
		return game.NotYourTurn(p.player)
	}
	plays, swaps := p.choices()
	c, top := cardOf(m), *p.pile.top()
	switch kind := m.Kind(); {
	case kind == out && plays|swaps != 0:
		return game.Phrase("You have a move to make, and nobody may pass or go out by choice.")
	case kind == out, kind == play && plays.Has(c), kind == swap && swaps.Has(c):
		return nil
	case !p.hands[p.player].Has(c):
		return game.NotInHand(c)
	case kind == play:
		return game.Say("[%s] does not connect with the top card, [%s]: they share no symbol.", c, top)
	case c == top:
		return game.Say("[%s] is the twin of the top card, so swapping them would change nothing.", c)
	case !p.pile.swaps().Has(c):
		return game.Say("A swap must connect with the card below the top, and [%s] shares no symbol with [%s].",
			c, p.pile.cards[p.pile.size-2])
	}
	return game.Phrase("At this table a swap does not keep you in: with no card to play, you are out.")
}
