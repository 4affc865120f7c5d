package tables

import (
	"cmp"
	"net/http"

	"github.com/baize-cards/baize/internal/server/api"
)

// The routes that only a free table has.

func (rt *routes) freeReplay(w http.ResponseWriter, r *http.Request) error {
	code, codeErr := tableCode(r)
	token, tokenErr := rt.callerToken(r)
	step, stepErr := queryNumber(r, "step")
	if err := cmp.Or(codeErr, tokenErr, stepErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	replay, err := rt.registry.FreeReplay(r.Context(), code, token, step)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, replay)
}

func (rt *routes) freeText(w http.ResponseWriter, r *http.Request) error {
	code, codeErr := tableCode(r)
	token, tokenErr := rt.callerToken(r)
	if err := cmp.Or(codeErr, tokenErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	text, err := rt.registry.FreeText(r.Context(), code, token)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, text)
}
