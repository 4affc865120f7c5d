package art

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/cards/art/own"
	"github.com/baize-cards/baize/internal/cards/art/standard"
	"github.com/baize-cards/baize/internal/cards/art/theme"
)

// The decks of written games are drawn by packages of their own.

func (d Deck) standard() standard.Deck {
	return standard.Deck{Theme: d.Theme, Trim: d.Trim(), Screen: d.Screen, LowInk: d.LowInk}
}

func (d Deck) own() own.Deck {
	return own.Deck{Paper: d.Theme.Paper, Ink: d.Theme.Ink, Trim: d.Trim(), LowInk: d.LowInk, Cards: d.Theme.Cards}
}

// ThemeOf returns the usual theme of a game's cards, or nil if its deck is not one that Baize draws.
func ThemeOf(g *game.Game) *theme.Theme {
	switch g.Deck.Name {
	case theme.NoGame, theme.Nockwood:
		return theme.Default(g.Deck.Name)
	case theme.Standard:
		return theme.Standards()[0]
	case theme.Own:
		return theme.Declared(g.Title, written.Cards(g))
	}
	return nil
}
