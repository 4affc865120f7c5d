package nomino

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

func brief(o game.Options) []say.Message {
	return []say.Message{
		say.Prose("Deal {number} each. The dealer puts down the stock and starts with its top card.", terms.Number(o.Int("hand"))),
		say.Prose("Lay a card against the others. It must fit every card that it touches."),
		say.Prose("Cards fit if they share a Note, are in Scale, or are both Solids or both Splits."),
		say.Prose("Side by side, a Transition must meet the same Note: turn it if need be."),
		say.Prose("Carry on with a Harmonic Scale, or lay three cards of one Note."),
		say.Prose("Double Back fits anything and is an extra card, but cannot end the game."),
		say.Prose("To begin a turn, you may swap a card that fits for a Double Back on the table."),
		say.Prose("If nothing fits, draw one card. The first empty hand wins."),
	}
}
