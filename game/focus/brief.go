package focus

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

func brief(o game.Options) []say.Message {
	return []say.Message{
		say.Prose("Take turns to flip a card onto the pile."),
		matching(o["stagger"]),
		say.Prose("Be first to call that Harmony, and its Solid is yours, even out of another hand."),
		say.Prose("A wrong call, or a call for a Solid that you hold, costs you {cost, select, all {all your Solids} other {a Solid}}."+
			"{n, plural, =0 {} one { With none, you sit out # flip.} other { With none, you sit out # flips.}}", o["wrong-call"], o.Int("lockout")),
		say.Prose("Hold all three Solids to win."),
	}
}

func matching(stagger string) say.Message {
	// Translators: the {staggered} rule, which ends a sentence after a colon.
	staggered := say.Prose("the background of the new card fills the shape on the card under it.")
	plain := say.Prose("Watch for a match: the shape on the new card is filled with the background of the card under it.")
	switch stagger {
	case "on":
		return say.Prose("Watch for a match, under Stagger: {staggered}", staggered)
	case "turn", "deal", "round":
		// Translators: {rule} is the sentence "Watch for a match: …".
		return say.Prose("{rule} Every other {every, select, turn {flip} deal {deal} other {game}}, Stagger turns that round: {staggered}",
			plain, stagger, staggered)
	}
	return plain
}
