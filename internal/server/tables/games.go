package tables

import (
	"net/http"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/speech"
)

func (rt *routes) games(w http.ResponseWriter, r *http.Request) error {
	language := api.Language(w, r)
	catalog := wire.Catalog{Games: []wire.GameInfo{}, Bots: table.Levels()}
	for _, g := range library.BuiltIn() {
		catalog.Games = append(catalog.Games, table.InfoOf(speech.In(language, g)))
	}
	return api.WriteJSON(w, http.StatusOK, catalog)
}

func (rt *routes) game(w http.ResponseWriter, r *http.Request) error {
	g, err := rt.env.Library.Find(r.PathValue("game"))
	if err != nil {
		return api.Refuse(http.StatusNotFound, say.Sentence(err))
	}
	return api.WriteJSON(w, http.StatusOK, table.InfoOf(speech.In(api.Language(w, r), g)))
}
