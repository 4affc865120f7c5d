// Package guide serves the guide to the decks.
package guide

import (
	"net/http"

	"github.com/baize-cards/baize/internal/guide"
	"github.com/baize-cards/baize/internal/server/api"
)

// Mount adds the routes.
func Mount(env *api.Env) {
	env.Handle("GET /cards/{deck}", listCards)
}

func listCards(w http.ResponseWriter, r *http.Request) error {
	cards, err := guide.Cards(r.PathValue("deck"))
	if err != nil {
		return api.Errorf(http.StatusNotFound, "%v", err)
	}
	return api.WriteJSON(w, http.StatusOK, map[string]any{"cards": cards})
}
