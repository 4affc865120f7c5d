package focus

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

func (p *position) Check(m game.Move) error { return wording.As[game.Phrase](p.Explain(m)) }

func (p *position) Explain(m game.Move) error {
	switch kind := m.Kind(); {
	case kind == call:
		return p.checkCall(m.Seat())
	case kind == flip && p.due() == deal:
		return say.New("focus.must-deal", "Nobody has a card left to flip: the pile must be dealt again, by {dealer}.", p.dealer)
	case kind == deal && p.due() == flip:
		return say.New("focus.cannot-deal", "The pile is dealt again only when nobody has cards: {n, plural, one {# card} other {# cards}} still to flip.",
			p.size-p.pile)
	case kind == deal && m.Seat() != p.dealer:
		return say.New("focus.not-dealer", "The pile is dealt again by the dealer, {dealer}.", p.dealer)
	case m.Seat() != p.turn:
		return say.New("focus.not-your-flip", "It is not your turn: the next card is flipped by {who}.", p.turn)
	}
	return nil
}

func (p *position) checkCall(seat game.Seat) error {
	switch {
	case p.mayCall.Has(seat):
		return nil
	case p.pile == 0:
		return say.New("focus.no-card", "There is nothing to call until a card is flipped.")
	case p.called.Has(seat):
		return say.New("focus.called", "You have called on this card already: wait for the next flip.")
	case p.wonBy != game.Nobody:
		return say.New("focus.late", "Too late: {who} won this card first.", p.wonBy)
	}
	return say.New("focus.locked-out", "You are locked out of this flip{n, plural, =0 {} other { and # more}}, "+
		"for a wrong call made with no Solid to lose.", p.sitsOut(seat))
}

// sitsOut counts the flips to come on which a seat may not call.
func (p *position) sitsOut(seat game.Seat) int { return max(int(p.barredTo[seat])-p.flips, 0) }
