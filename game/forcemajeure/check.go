package forcemajeure

import (
	"fmt"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

func (p *position) Check(m game.Move) error {
	switch {
	case p.fouls.givers != 0:
		return p.checkPenalty(m)
	case m.Interrupts():
		return p.checkInterruption(m)
	case m.Kind() == give:
		return game.Phrase("A card is given only as the penalty for a foul.")
	case m.Seat() != p.player:
		return game.NotYourTurn(p.player)
	}
	h := &p.hands[p.player]
	switch m.Kind() {
	case play:
		return p.checkPlay(h, cardAt(m, 0), pileAt(m, 1))
	case chord:
		return p.checkChord(h, m)
	case split, join:
		return p.checkPower(h, m)
	case finish:
		return p.checkFinish(h)
	case end:
		if !p.discarded {
			return game.Phrase("A turn cannot end until you have discarded at least one card.")
		}
		return nil
	}
	return p.checkDraw(m.Kind())
}

func checkHeld(h *hand, wanted ...nogame.Card) error {
	rest := h.cards
	for _, c := range wanted {
		if !h.cards.Has(c) {
			return game.NotInHand(c)
		}
		if !rest.Has(c) {
			return game.Say("You hold only %d of [%s].", h.cards.Copies(c), c)
		}
		rest.Remove(c)
	}
	return nil
}

func (p *position) checkPile(i int) error {
	if i >= p.piles.count {
		return game.Say("There is no pile %d: the table has %s.", i+1, text.Count(p.piles.count, "pile"))
	}
	return nil
}

const onlyByFinish game.Phrase = "In Musketeers the only way out is to finish on a Harmonic Scale of three or more."

func (p *position) checkPlay(h *hand, c nogame.Card, i int) error {
	if err := checkHeld(h, c); err != nil {
		return err
	}
	if err := p.checkPile(i); err != nil {
		return err
	}
	switch on := p.piles.row[i]; {
	case p.playable(h, on).Has(c):
		return nil
	case c == nogame.DoubleBack:
		return game.Phrase("[DB] goes down only as a power, with a cover: it splits one pile or joins several.")
	case p.isFresh(on) && !opens[on.top].Has(c):
		return game.Say("[%s] is %s; pile %d shows %s and is not next to it in Scale.", c, shape(c), i+1, shape(on.top))
	case !p.isFresh(on) && on.from == closed:
		return game.Say("Nothing more goes on pile %d this turn, after a Phase Chord.", i+1)
	case !p.isFresh(on) && on.follows() == 0:
		return game.Say("No Harmonic Scale goes on from [%s], so pile %d takes nothing more this turn.", on.top, i+1)
	case !p.isFresh(on) && !on.follows().Has(c):
		return game.Say("You have played on pile %d this turn, so only its Harmonic Scale may go on: %s.",
			i+1, either(on.follows()))
	case p.musketeers:
		return onlyByFinish
	}
	return game.Say("[%s] is a Quantum card, and can be your last card only in Scale.", c)
}

// shape describes a card by what it is matched on.
func shape(c nogame.Card) string {
	leading, trailing := c.Notes()
	switch c.Type() {
	case nogame.PhaseType:
		return "a " + leading.String()
	case nogame.TransitionType:
		return fmt.Sprintf("half %s, half %s", leading, trailing)
	}
	return "a " + c.Type().String()
}

func either(set nogame.Set) string {
	var shown []string
	for c := range set.All() {
		shown = append(shown, game.Show(c))
	}
	return text.List(shown, "or")
}

func (p *position) checkChord(h *hand, m game.Move) error {
	three, i := []nogame.Card{cardAt(m, 0), cardAt(m, 1), cardAt(m, 2)}, pileAt(m, 3)
	if err := checkHeld(h, three...); err != nil {
		return err
	}
	if err := p.checkPile(i); err != nil {
		return err
	}
	switch {
	case !nogame.PhaseChord.Is(three...):
		return game.Say("%s is not a Phase Chord: that is three Phase cards of one Note and Phase.", game.Show(three...))
	case !p.isFresh(p.piles.row[i]):
		return game.Say("A Phase Chord needs a pile that you have not played on this turn, and pile %d is not one.", i+1)
	case !p.mayLay(h, len(three)):
		return onlyByFinish
	}
	return nil
}

func (p *position) checkPower(h *hand, m game.Move) error {
	quantum, cover := cardAt(m, 0), cardAt(m, 1)
	if err := checkHeld(h, quantum, cover); err != nil {
		return err
	}
	switch {
	case p.discarded:
		return game.Phrase("A power must be the first discard of the turn.")
	case !plain.Has(cover):
		return game.Say("[%s] cannot be a cover: that must be a Phase or Transition card.", cover)
	case h.size == 2:
		return game.Phrase("A power cannot end the game, so it may not use your last two cards.")
	case m.Kind() == split:
		return p.checkSplit(quantum, cover)
	}
	return p.checkJoin(quantum, cover, pileAt(m, 2), pileAt(m, 3))
}

func (p *position) checkSplit(quantum, cover nogame.Card) error {
	first, second := quantum.Harmonies()
	switch {
	case quantum == nogame.DoubleBack && p.piles.count > 1:
		return game.Phrase("[DB] splits only a single pile; with several, it joins them.")
	case quantum == nogame.DoubleBack:
		return nil
	case !nogame.Splits.Has(quantum):
		return game.Say("[%s] cannot split: that takes a Split or Double Back.", quantum)
	case cover.Harmony() != first && cover.Harmony() != second:
		return game.Say("The cover of [%s] must be %s or %s, and [%s] is %s.", quantum, first, second, cover, cover.Harmony())
	case !splitCovers(quantum, p.piles.tops()).Has(cover):
		return game.Say("[%s] under a %s cover needs a %s pile, and there is none.",
			quantum, cover.Harmony(), first+second-cover.Harmony())
	}
	return nil
}

func (p *position) checkJoin(quantum, cover nogame.Card, keep, under int) error {
	harmony := quantum.Harmony()
	switch {
	case quantum != nogame.DoubleBack && !nogame.Solids.Has(quantum):
		return game.Say("[%s] cannot join: that takes a Solid or Double Back.", quantum)
	case p.piles.count == 1:
		return game.Phrase("There is only one pile, so there is nothing to join.")
	case quantum == nogame.DoubleBack && keep >= 0:
		return game.Phrase("[DB] joins all the piles, so name none.")
	case quantum == nogame.DoubleBack:
		return nil
	case under < 0 || keep == under:
		return game.Phrase("A Solid joins two different piles: name the one to keep, then the one that goes under.")
	case max(keep, under) >= p.piles.count:
		return p.checkPile(max(keep, under))
	case cover.Harmony() != harmony:
		return game.Say("The cover of [%s] must be %s, and [%s] is %s.", quantum, harmony, cover, cover.Harmony())
	case !harmony.Cards().Has(p.piles.row[keep].top):
		return game.Say("The pile that [%s] keeps must be %s, and pile %d is not.", quantum, harmony, keep+1)
	}
	return nil
}

func (p *position) checkFinish(h *hand) error {
	if !p.musketeers {
		return game.Phrase("Finishing on a Scale is for Musketeers only.")
	}
	if !h.isScale() {
		return game.Phrase("To finish, your whole hand must be one Harmonic Scale of three or more.")
	}
	return nil
}

// checkDraw covers the three moves made in place of a discard.
func (p *position) checkDraw(kind game.Kind) error {
	if p.discarded {
		return game.Phrase("You have discarded this turn: discard more, or end the turn.")
	}
	first := p.appendTurn(make([]game.Move, 0, 32))[0].Kind()
	stuck := first == draw || first == pass
	switch {
	case kind == take && !p.freeDraw:
		return game.Phrase("At this table you may not take a card instead of discarding.")
	case kind == take && p.drawn:
		return game.Phrase("You have drawn this turn, so you must go on until you can discard.")
	case kind != take && !stuck:
		return game.Phrase("You have a discard or a power to make, so you may neither draw nor pass.")
	case kind != pass && !p.canDraw():
		return game.Phrase("There is no card left to draw.")
	case kind != draw && stuck && p.canDraw():
		return game.Phrase("You have nothing to discard, so you must draw until you do.")
	}
	return nil
}

func (p *position) checkPenalty(m game.Move) error {
	if giver := p.Turn(); m.Kind() != give || m.Seat() != giver {
		return game.Say("The penalty comes first: a card from {%d} for {%d}.", giver, p.fouls.offender)
	}
	return checkHeld(&p.hands[m.Seat()], cardAt(m, 0))
}

func (p *position) checkInterruption(m game.Move) error {
	switch seat := m.Seat(); {
	case !p.strict && m.Kind() == announce:
		return game.Phrase("This table announces last cards for everyone.")
	case !p.strict:
		return game.Phrase("This table does not let anyone play early.")
	case m.Kind() == announce && p.hands[seat].size != 1:
		return game.Phrase("Announce only when you have exactly one card.")
	case m.Kind() == announce && !p.isUnannounced(seat):
		return game.Phrase("You have already announced this card.")
	case m.Kind() == early && seat != p.player.Left(p.players):
		return game.Phrase("Only the next player can play early.")
	case m.Kind() == early && p.fouls.earlyTurn == p.turn:
		return game.Phrase("You have already played early in this turn.")
	}
	return nil
}
