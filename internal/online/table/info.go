package table

import (
	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

// InfoOf describes a game to clients.
func InfoOf(g *game.Game) wire.GameInfo {
	players := g.PlayerCounts()
	info := wire.GameInfo{
		Name: g.Name, Ref: library.Ref(g), Title: g.Title, Summary: g.Summary, Credit: g.Credit, Deck: g.Deck.Name,
		MinPlayers: players[0], MaxPlayers: players[len(players)-1], Players: players, Bots: bot.LevelsFor(g),
		Options: append([]game.Option{}, g.Options...), Ends: append([]game.End{}, g.Ends...), Brief: g.Brief,
		RealTime: g.RealTime != nil, ByPoints: g.ByPoints, MaxGoal: MaxGoal(g), Written: g.Text != "",
	}
	if g.Deck.Name == "own" {
		info.Cards = written.Cards(g)
	}
	for _, n := range players {
		info.Teams = append(info.Teams, game.Setup{Game: g, Players: n}.Teams())
	}
	return info
}
