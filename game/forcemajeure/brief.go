package forcemajeure

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

func brief(o game.Options) []string {
	aim := "Be first to empty your hand."
	if o["musketeers"] == "on" {
		aim = "Be first to hold nothing but one Harmonic Scale of three or more, and finish on it."
	}
	deal := terms.Number(o.Int("hand")) + " each"
	if o["hand"] == "auto" {
		deal = "seven each (five if four or more share one deck)"
	}
	draw := "If you cannot discard, draw until you can."
	if drawsFreely(o) {
		draw += " If you can, you may take one card instead."
	}
	switch {
	case o["fouls"] == "strict":
		draw += " Announce your last card and wait your turn, or it is a foul."
	case o["musketeers"] == "off":
		draw += " Announce your last card."
	}
	return []string{
		aim + " Deal " + deal + " and turn up a pile.",
		"On any pile, play a card that shares its Note or is next to it in Scale; then go on in one Harmony, up or down.",
		"A Phase Chord, three cards of one Note and Phase, goes on any pile.",
		"As your first discard, cover a Split to start a pile, or a Solid to join two. Double Back does either.",
		draw,
		"The winner scores the other hands: 1 a card, Splits and Solids 5, Double Back 10.",
	}
}
