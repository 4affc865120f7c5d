package tables

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

// The routes for finding a game: open tables, and seats that are kept for a player.

func (rt *routes) openTables(w http.ResponseWriter, r *http.Request) error {
	token, tokenErr := rt.callerToken(r)
	after, afterErr := readAfter(r.URL.Query().Get("after"))
	if err := cmp.Or(tokenErr, afterErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	tables, next, err := rt.registry.OpenTables(r.Context(), r.URL.Query().Get("club"), token, after)
	if err != nil {
		return err
	}
	answer := wire.OpenTables{Tables: tables}
	if next.Code != "" {
		answer.Next = fmt.Sprintf("%d.%s", next.Opened, next.Code)
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

func readAfter(text string) (after store.Labelled, err error) {
	if text == "" {
		return after, nil
	}
	opened, typed, _ := strings.Cut(text, ".")
	code, ok := table.ParseCode(typed)
	if after.Opened, err = strconv.ParseInt(opened, 10, 64); err != nil || !ok {
		return after, api.Errorf(http.StatusBadRequest, `Give "after" as the "next" of an earlier answer, not %.40q.`, text)
	}
	after.Code = code
	return after, nil
}

// changing serves a request that changes a table, in the process that holds it.
func changing[Body any](rt *routes, change func(r *http.Request, code, token string, body Body) error) api.Handler {
	return explained(func(w http.ResponseWriter, r *http.Request) error {
		code, codeErr := tableCode(r)
		token, tokenErr := rt.callerToken(r)
		if err := cmp.Or(codeErr, tokenErr); err != nil {
			return err
		}
		// A request can be passed to another process only while its body is unread.
		visit, err := rt.registry.Visit(r.Context(), code)
		if err != nil {
			return err
		}
		defer visit.End()
		var body Body
		if err := api.ReadJSON(w, r, maxBodyBytes, &body); err != nil {
			return err
		}
		if err := change(r, code, token, body); err != nil {
			return err
		}
		w.WriteHeader(http.StatusNoContent)
		return nil
	})
}

func (rt *routes) reserve(r *http.Request, code, token string, body wire.Reservation) error {
	if err := rt.newTables.Allow(r); err != nil {
		return err
	}
	return rt.registry.Reserve(r.Context(), code, token, body)
}

func (rt *routes) decline(r *http.Request, code, token string, body wire.Declining) error {
	if err := rt.lookups.Allow(r); err != nil {
		return err
	}
	return rt.registry.Decline(r.Context(), code, token, body.Block)
}
