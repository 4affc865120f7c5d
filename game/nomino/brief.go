package nomino

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

func brief(o game.Options) []string {
	return []string{
		"Deal " + terms.Number(o.Int("hand")) + " each. The dealer puts down the stock and starts with its top card.",
		"Lay a card against the others. It must fit every card that it touches.",
		"Cards fit if they share a Note, are in Scale, or are both Solids or both Splits.",
		"Side by side, a Transition must meet the same Note: turn it if need be.",
		"Carry on with a Harmonic Scale, or lay three cards of one Note.",
		"Double Back fits anything and is an extra card, but cannot end the game.",
		"To begin a turn, you may swap a card that fits for a Double Back on the table.",
		"If nothing fits, draw one card. The first empty hand wins.",
	}
}
