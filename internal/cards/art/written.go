package art

import (
	"github.com/baize-cards/baize/internal/cards/art/own"
	"github.com/baize-cards/baize/internal/cards/art/standard"
)

// The decks of written games are drawn by packages of their own.

func (d Deck) standard() standard.Deck {
	return standard.Deck{Theme: d.Theme, Trim: d.Trim(), Screen: d.Screen, LowInk: d.LowInk}
}

func (d Deck) own() own.Deck {
	return own.Deck{Paper: d.Theme.Paper, Ink: d.Theme.Ink, Trim: d.Trim(), LowInk: d.LowInk, Cards: d.Theme.Cards}
}
