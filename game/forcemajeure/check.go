package forcemajeure

import (
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

func (p *position) Check(m game.Move) error { return wording.As[game.Phrase](p.Explain(m)) }

func (p *position) Explain(m game.Move) error {
	switch {
	case p.fouls.givers != 0:
		return p.checkPenalty(m)
	case m.Interrupts():
		return p.checkInterruption(m)
	case m.Kind() == give:
		return say.New("majeure.no-foul", "A card is given only as the penalty for a foul.")
	case m.Seat() != p.player:
		return wording.NotYourTurn(p.player)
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
			return say.New("majeure.must-discard", "A turn cannot end until you have discarded at least one card.")
		}
		return nil
	}
	return p.checkDraw(m.Kind())
}

func checkHeld(h *hand, wanted ...nogame.Card) error {
	rest := h.cards
	for _, c := range wanted {
		if !h.cards.Has(c) {
			return wording.NotInHand(c.String())
		}
		if !rest.Has(c) {
			return say.New("majeure.twins", "You hold only {n} of {card}.", h.cards.Copies(c), c)
		}
		rest.Remove(c)
	}
	return nil
}

func (p *position) checkPile(i int) error {
	if i >= p.piles.count {
		return say.New("majeure.no-pile", "There is no pile {pile}: the table has {n, plural, one {# pile} other {# piles}}.", i+1, p.piles.count)
	}
	return nil
}

var onlyByFinish = say.New("majeure.only-finish", "In Musketeers the only way out is to finish on a Harmonic Scale of three or more.")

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
		return say.New("majeure.double-back-alone", "[DB] goes down only as a power, with a cover: it splits one pile or joins several.")
	case p.isFresh(on) && !opens[on.top].Has(c):
		return say.New("majeure.no-match", "{card} is {shape}; pile {pile} shows {topShape} and is not next to it in Scale.", c, shape(c), i+1, shape(on.top))
	case !p.isFresh(on) && on.from == closed:
		return say.New("majeure.after-chord", "Nothing more goes on pile {pile} this turn, after a Phase Chord.", i+1)
	case !p.isFresh(on) && on.follows() == 0:
		return say.New("majeure.scale-ends", "No Harmonic Scale goes on from {top}, so pile {pile} takes nothing more this turn.", on.top, i+1)
	case !p.isFresh(on) && !on.follows().Has(c):
		return say.New("majeure.only-scale", "You have played on pile {pile} this turn, so only its Harmonic Scale may go on: {cards}.",
			i+1, say.Or(slices.Collect(on.follows().All())...))
	case p.musketeers:
		return onlyByFinish
	}
	return say.New("majeure.quantum-last", "{card} is a Quantum card, and can be your last card only in Scale.", c)
}

// shape describes a card by what it is matched on.
func shape(c nogame.Card) say.Message {
	leading, trailing := c.Notes()
	name := say.Name(c.Type())
	switch c.Type() {
	case nogame.TransitionType:
		// Translators: the {shape} of a card, as in "This card is half Circle, half Square".
		return say.New("majeure.halves", "half {note}, half {otherNote}", leading, trailing)
	case nogame.PhaseType:
		name = say.Name(leading)
	}
	// Translators: the {shape} of a card, as in "This card is a Circle". {name} is a Note, or a type of card.
	return say.New("majeure.shape", "a {name}", name)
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
		return say.New("majeure.not-chord", "{cards} is not a Phase Chord: that is three Phase cards of one Note and Phase.", terms.Show(three...))
	case !p.isFresh(p.piles.row[i]):
		return say.New("majeure.chord-fresh", "A Phase Chord needs a pile that you have not played on this turn, and pile {pile} is not one.", i+1)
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
		return say.New("majeure.power-first", "A power must be the first discard of the turn.")
	case !plain.Has(cover):
		return say.New("majeure.not-cover", "{card} cannot be a cover: that must be a Phase or Transition card.", cover)
	case h.size == 2:
		return say.New("majeure.power-last", "A power cannot end the game, so it may not use your last two cards.")
	case m.Kind() == split:
		return p.checkSplit(quantum, cover)
	}
	return p.checkJoin(quantum, cover, pileAt(m, 2), pileAt(m, 3))
}

func (p *position) checkSplit(quantum, cover nogame.Card) error {
	first, second := quantum.Harmonies()
	switch {
	case quantum == nogame.DoubleBack && p.piles.count > 1:
		return say.New("majeure.double-back-splits", "[DB] splits only a single pile; with several, it joins them.")
	case quantum == nogame.DoubleBack:
		return nil
	case !nogame.Splits.Has(quantum):
		return say.New("majeure.cannot-split", "{card} cannot split: that takes a Split or Double Back.", quantum)
	case cover.Harmony() != first && cover.Harmony() != second:
		return say.New("majeure.split-cover", "The cover of {card} must be {harmony} or {otherHarmony}, and {cover} is {coverHarmony}.", quantum, first, second, cover, cover.Harmony())
	case !splitCovers(quantum, p.piles.tops()).Has(cover):
		return say.New("majeure.split-pile", "{card} under a {coverHarmony} cover needs a {pileHarmony} pile, and there is none.",
			quantum, cover.Harmony(), first+second-cover.Harmony())
	}
	return nil
}

func (p *position) checkJoin(quantum, cover nogame.Card, keep, under int) error {
	harmony := quantum.Harmony()
	switch {
	case quantum != nogame.DoubleBack && !nogame.Solids.Has(quantum):
		return say.New("majeure.cannot-join", "{card} cannot join: that takes a Solid or Double Back.", quantum)
	case p.piles.count == 1:
		return say.New("majeure.one-pile", "There is only one pile, so there is nothing to join.")
	case quantum == nogame.DoubleBack && keep >= 0:
		return say.New("majeure.joins-all", "[DB] joins all the piles, so name none.")
	case quantum == nogame.DoubleBack:
		return nil
	case under < 0 || keep == under:
		return say.New("majeure.join-two", "A Solid joins two different piles: name the one to keep, then the one that goes under.")
	case max(keep, under) >= p.piles.count:
		return p.checkPile(max(keep, under))
	case cover.Harmony() != harmony:
		return say.New("majeure.join-cover", "The cover of {card} must be {harmony}, and {cover} is {coverHarmony}.", quantum, harmony, cover, cover.Harmony())
	case !harmony.Cards().Has(p.piles.row[keep].top):
		return say.New("majeure.join-pile", "The pile that {card} keeps must be {harmony}, and pile {pile} is not.", quantum, harmony, keep+1)
	}
	return nil
}

func (p *position) checkFinish(h *hand) error {
	if !p.musketeers {
		return say.New("majeure.no-musketeers", "Finishing on a Scale is for Musketeers only.")
	}
	if !h.isScale() {
		return say.New("majeure.not-scale", "To finish, your whole hand must be one Harmonic Scale of three or more.")
	}
	return nil
}

// checkDraw covers the three moves made in place of a discard.
func (p *position) checkDraw(kind game.Kind) error {
	if p.discarded {
		return say.New("majeure.discarded", "You have discarded this turn: discard more, or end the turn.")
	}
	first := p.appendTurn(make([]game.Move, 0, 32))[0].Kind()
	stuck := first == draw || first == pass
	switch {
	case kind == take && !p.freeDraw:
		return say.New("majeure.no-take", "At this table you may not take a card instead of discarding.")
	case kind == take && p.drawn:
		return say.New("majeure.drawn", "You have drawn this turn, so you must go on until you can discard.")
	case kind != take && !stuck:
		return say.New("majeure.must-play", "You have a discard or a power to make, so you may neither draw nor pass.")
	case kind != pass && !p.canDraw():
		return say.New("majeure.no-stock", "There is no card left to draw.")
	case kind != draw && stuck && p.canDraw():
		return say.New("majeure.must-draw", "You have nothing to discard, so you must draw until you do.")
	}
	return nil
}

func (p *position) checkPenalty(m game.Move) error {
	if giver := p.Turn(); m.Kind() != give || m.Seat() != giver {
		return say.New("majeure.penalty-first", "The penalty comes first: a card from {giver} for {offender}.", giver, p.fouls.offender)
	}
	return checkHeld(&p.hands[m.Seat()], cardAt(m, 0))
}

func (p *position) checkInterruption(m game.Move) error {
	switch seat := m.Seat(); {
	case !p.strict && m.Kind() == announce:
		return say.New("majeure.announces-itself", "This table announces last cards for everyone.")
	case !p.strict:
		return say.New("majeure.no-early", "This table does not let anyone play early.")
	case m.Kind() == announce && p.hands[seat].size != 1:
		return say.New("majeure.announce-one", "Announce only when you have exactly one card.")
	case m.Kind() == announce && !p.isUnannounced(seat):
		return say.New("majeure.announced-already", "You have already announced this card.")
	case m.Kind() == early && seat != p.player.Left(p.players):
		return say.New("majeure.early-next", "Only the next player can play early.")
	case m.Kind() == early && p.fouls.earlyTurn == p.turn:
		return say.New("majeure.early-once", "You have already played early in this turn.")
	}
	return nil
}
