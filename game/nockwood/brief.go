package nockwood

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

func brief(o game.Options) []string {
	hand := terms.Number(o.Int("hand"))
	set := hand + " cards"
	switch {
	case o["decks"] == "1" && o["hand"] == "6":
		set = "all " + set
	case o["decks"] != "1" && o["set"] == "distinct":
		set = hand + " different cards"
	}
	connect := "Two cards connect when they share any symbol, large or small."
	switch o["sigil"] {
	case "wild":
		connect += " The Sigil connects with every card."
	case "winning":
		connect += " The Sigil connects with every card, and counts towards any set."
	}
	out := "With no move you are out, and your hand goes under the stock"
	if o["swap-saves"] == "off" {
		out = "With no card to play you are out, even if you could swap, and your hand goes under the stock"
	}
	if o["shuffle-on-out"] == "on" {
		out += ", which is shuffled"
	}
	return []string{
		"Be first to hold " + set + " with one large symbol. Deal " + hand + " each and turn one up.",
		connect,
		"Play a card that connects with the top of the pile, and draw.",
		"Or swap: take the top card, and leave one that connects with the card below. If none is below, any card will do.",
		out + ".",
		"When the stock is used up, turn the pile over, unshuffled, leaving its top card.",
	}
}
