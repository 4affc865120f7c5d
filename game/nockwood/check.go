package nockwood

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

func (p *position) Check(m game.Move) error { return wording.As[game.Phrase](p.Explain(m)) }

func (p *position) Explain(m game.Move) error {
	if m.Seat() != p.player {
		return wording.NotYourTurn(p.player)
	}
	plays, swaps := p.choices()
	c, top := cardOf(m), *p.pile.top()
	switch kind := m.Kind(); {
	case kind == out && plays|swaps != 0:
		return say.New("nockwood.must-move", "You have a move to make, and nobody may pass or go out by choice.")
	case kind == out, kind == play && plays.Has(c), kind == swap && swaps.Has(c):
		return nil
	case !p.hands[p.player].Has(c):
		return wording.NotInHand(c.String())
	case kind == play:
		return say.New("nockwood.no-link", "{card} does not connect with the top card, {top}: they share no symbol.", c, top)
	case c == top:
		return say.New("nockwood.twin", "{card} is the twin of the top card, so swapping them would change nothing.", c)
	case !p.pile.swaps().Has(c):
		return say.New("nockwood.swap-link", "A swap must connect with the card below the top, and {card} shares no symbol with {below}.",
			c, p.pile.cards[p.pile.size-2])
	}
	return say.New("nockwood.swap-no-save", "At this table a swap does not keep you in: with no card to play, you are out.")
}
