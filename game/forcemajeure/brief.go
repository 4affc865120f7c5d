package forcemajeure

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

func brief(o game.Options) []say.Message {
	announce := "no"
	switch {
	case o["fouls"] == "strict":
		announce = "strict"
	case o["musketeers"] == "off":
		announce = "yes"
	}
	return []say.Message{
		say.Prose("{musketeers, select, on {Be first to hold nothing but one Harmonic Scale of three or more, and finish on it.} "+
			"other {Be first to empty your hand.}} "+
			"Deal {hand, select, auto {seven each (five if four or more share one deck)} other {{number} each}} and turn up a pile.",
			o["musketeers"], o["hand"], terms.Number(o.Int("hand"))),
		say.Prose("On any pile, play a card that shares its Note or is next to it in Scale; then go on in one Harmony, up or down."),
		say.Prose("A Phase Chord, three cards of one Note and Phase, goes on any pile."),
		say.Prose("As your first discard, cover a Split to start a pile, or a Solid to join two. Double Back does either."),
		say.Prose("If you cannot discard, draw until you can.{mayTake, select, yes { If you can, you may take one card instead.} other {}}"+
			"{announce, select, strict { Announce your last card and wait your turn, or it is a foul.} yes { Announce your last card.} other {}}",
			drawsFreely(o), announce),
		say.Prose("The winner scores the other hands: 1 a card, Splits and Solids 5, Double Back 10."),
	}
}
