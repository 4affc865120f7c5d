package focus

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

func brief(o game.Options) []string {
	const (
		plain     = "the shape on the new card is filled with the background of the card under it."
		staggered = "the background of the new card fills the shape on the card under it."
	)
	match := "Watch for a match: " + plain
	if o["stagger"] == "on" {
		match = "Watch for a match, under Stagger: " + staggered
	}
	if every, ok := map[string]string{"turn": "flip", "deal": "deal", "round": "game"}[o["stagger"]]; ok {
		match += " Every other " + every + ", Stagger turns that round: " + staggered
	}
	cost := "a Solid."
	if o["wrong-call"] == "all" {
		cost = "all your Solids."
	}
	if flips := o.Int("lockout"); flips > 0 {
		cost += " With none, you sit out " + text.Count(flips, "flip") + "."
	}
	return []string{
		"Take turns to flip a card onto the pile.",
		match,
		"Be first to call that Harmony, and its Solid is yours, even out of another hand.",
		"A wrong call, or a call for a Solid that you hold, costs you " + cost,
		"Hold all three Solids to win.",
	}
}
