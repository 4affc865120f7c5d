package focus

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

func (p *position) Check(m game.Move) error {
	switch kind := m.Kind(); {
	case kind == call:
		return p.checkCall(m.Seat())
	case kind == flip && p.due() == deal:
		return game.Say("Nobody has a card left to flip: the pile must be dealt again, by {%d}.", p.dealer)
	case kind == deal && p.due() == flip:
		return game.Say("The pile is dealt again only when nobody has cards: %s still to flip.",
			text.Count(p.size-p.pile, "card"))
	case kind == deal && m.Seat() != p.dealer:
		return game.Say("The pile is dealt again by the dealer, {%d}.", p.dealer)
	case m.Seat() != p.turn:
		return game.Say("It is not your turn: the next card is flipped by {%d}.", p.turn)
	}
	return nil
}

func (p *position) checkCall(seat game.Seat) error {
	switch {
	case p.mayCall.Has(seat):
		return nil
	case p.pile == 0:
		return game.Phrase("There is nothing to call until a card is flipped.")
	case p.called.Has(seat):
		return game.Phrase("You have called on this card already: wait for the next flip.")
	case p.wonBy != game.Nobody:
		return game.Say("Too late: {%d} won this card first.", p.wonBy)
	}
	return game.Say("You are locked out of this flip%s, for a wrong call made with no Solid to lose.",
		andMore(p.sitsOut(seat)))
}

// sitsOut counts the flips to come on which a seat may not call.
func (p *position) sitsOut(seat game.Seat) int { return max(int(p.barredTo[seat])-p.flips, 0) }

func andMore(flips int) string {
	if flips == 0 {
		return ""
	}
	return string(game.Say(" and %d more", flips))
}
