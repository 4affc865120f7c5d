package tables

import (
	"net/http"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

func (rt *routes) games(w http.ResponseWriter, _ *http.Request) error {
	catalog := wire.Catalog{Games: []wire.GameInfo{}, Bots: table.Levels()}
	for _, g := range library.BuiltIn() {
		catalog.Games = append(catalog.Games, infoOf(g))
	}
	return api.WriteJSON(w, http.StatusOK, catalog)
}

func (rt *routes) game(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.env.Library.Find(r.PathValue("game"))
	if err != nil {
		return &api.Error{Status: http.StatusNotFound, Message: text.Sentence(err.Error())}
	}
	return api.WriteJSON(w, http.StatusOK, infoOf(g))
}

func infoOf(g *game.Game) wire.GameInfo {
	players := g.PlayerCounts()
	info := wire.GameInfo{
		Name: g.Name, Ref: library.Ref(g), Title: g.Title, Summary: g.Summary, Credit: g.Credit, Deck: g.Deck.Name,
		MinPlayers: players[0], MaxPlayers: players[len(players)-1], Players: players, Bots: bot.LevelsFor(g),
		Options: append([]game.Option{}, g.Options...), Ends: append([]game.End{}, g.Ends...), Brief: g.Brief,
		RealTime: g.RealTime != nil, ByPoints: g.ByPoints, MaxGoal: table.MaxGoal(g),
	}
	for _, n := range players {
		info.Teams = append(info.Teams, game.Setup{Game: g, Players: n}.Teams())
	}
	return info
}
