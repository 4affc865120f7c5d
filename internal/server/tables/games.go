package tables

import (
	"net/http"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/text"
)

func (rt *routes) games(w http.ResponseWriter, _ *http.Request) error {
	catalog := wire.Catalog{Games: []wire.GameInfo{}, Bots: table.Levels()}
	for _, g := range library.BuiltIn() {
		catalog.Games = append(catalog.Games, table.InfoOf(g))
	}
	return api.WriteJSON(w, http.StatusOK, catalog)
}

func (rt *routes) game(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.env.Library.Find(r.PathValue("game"))
	if err != nil {
		return &api.Error{Status: http.StatusNotFound, Message: text.Sentence(err.Error())}
	}
	return api.WriteJSON(w, http.StatusOK, table.InfoOf(g))
}
