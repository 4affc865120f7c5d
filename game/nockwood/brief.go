package nockwood

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

func brief(o game.Options) []say.Message {
	set := "any"
	switch {
	case o["decks"] == "1" && o["hand"] == "6":
		set = "all"
	case o["decks"] != "1" && o["set"] == "distinct":
		set = "distinct"
	}
	return []say.Message{
		say.Prose("Be first to hold {set, select, all {all {number} cards} distinct {{number} different cards} other {{number} cards}} "+
			"with one large symbol. Deal {number} each and turn one up.", set, terms.Number(o.Int("hand"))),
		say.Prose("Two cards connect when they share any symbol, large or small.{sigil, select, wild { The Sigil connects with every card.} "+
			"winning { The Sigil connects with every card, and counts towards any set.} other {}}", o["sigil"]),
		say.Prose("Play a card that connects with the top of the pile, and draw."),
		say.Prose("Or swap: take the top card, and leave one that connects with the card below. If none is below, any card will do."),
		say.Prose("{swapSaves, select, off {With no card to play you are out, even if you could swap} other {With no move you are out}}, "+
			"and your hand goes under the stock{shuffle, select, on {, which is shuffled} other {}}.", o["swap-saves"], o["shuffle-on-out"]),
		say.Prose("When the stock is used up, turn the pile over, unshuffled, leaving its top card."),
	}
}
