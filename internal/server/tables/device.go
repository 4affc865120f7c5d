package tables

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// introduce gives a browser its cookie, or renews it, and lists the tables that it remembers.
func (rt *routes) introduce(w http.ResponseWriter, r *http.Request) error {
	token, err := rt.callerToken(r)
	if err != nil {
		return err
	}
	var request wire.Introduction
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	if len(request.Tables) > 0 {
		own, err := rt.ownSummaries(r, token, request.Tables)
		if err != nil {
			return err
		}
		for _, summary := range own {
			rt.env.Lists.Add(token, summary.ID)
		}
		// The browser forgets its own list once it has the answer.
		if err := rt.env.Lists.Flush(r.Context()); err != nil {
			return err
		}
	}
	token = cmp.Or(token, table.NewToken())
	// A cookie with another token has seats of its own, perhaps on a server at another port.
	kept, err := rt.env.CookieCaller(r)
	if err != nil {
		return err
	}
	cookie := kept.Token
	api.SetCookie(w, r, cmp.Or(cookie, token))
	if cookie == token {
		token = ""
	}
	return api.WriteJSON(w, http.StatusOK, wire.Introduced{Token: token})
}

func (rt *routes) myTables(w http.ResponseWriter, r *http.Request) error {
	caller, tokenErr := rt.env.Caller(r)
	from, fromErr := queryNumber(r, "from")
	if err := cmp.Or(tokenErr, fromErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	answer := wire.MyTables{Tables: []wire.Listed{}}
	if caller.Token == "" {
		return api.WriteJSON(w, http.StatusOK, answer)
	}
	listings, err := rt.env.Lists.Tables(r.Context(), caller.Owner(), from, wire.MaxSummaries+1)
	if err != nil {
		return err
	}
	if len(listings) > wire.MaxSummaries {
		listings, answer.Next = listings[:wire.MaxSummaries], from+wire.MaxSummaries
	}
	if err := rt.allowMany(r, len(listings)); err != nil {
		return err
	}
	for _, listing := range listings {
		switch summary, err := rt.registry.Summary(r.Context(), listing.Code, caller.Token); {
		case table.CannotBeShown(err):
		case err != nil:
			return err
		case isAt(summary) || summary.Played && summary.Games > 0:
			answer.Tables = append(answer.Tables, wire.Listed{Summary: summary, Hidden: listing.Hidden})
		}
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

func (rt *routes) hide(w http.ResponseWriter, r *http.Request) error {
	owner, tokenErr := rt.env.Owner(r)
	code, codeErr := tableCode(r)
	if err := cmp.Or(tokenErr, codeErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	var request wire.Hiding
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	if err := rt.env.Lists.Hide(r.Context(), owner, code, request.Hidden); errors.Is(err, store.ErrNotFound) {
		return api.Refuse(http.StatusNotFound, say.New("table.not-listed", "That table is not on your list."))
	} else if err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// ownTable reports whether a request names a table on its sender's list.
func (rt *routes) ownTable(r *http.Request) bool {
	code, err := tableCode(r)
	if err != nil || rt.returns.Allow(r) != nil {
		return false
	}
	caller, err := rt.env.Caller(r)
	if err != nil || caller.Token == "" {
		return false
	}
	own, _ := rt.env.Lists.Has(r.Context(), caller.Token, caller.Owner(), code)
	return own
}

// stop lists the seats that were taken at the last moment, once the tables have closed.
func (rt *routes) stop(ctx context.Context) {
	rt.drain(ctx)
	if err := rt.env.Lists.Close(ctx); err != nil {
		rt.env.Log.Warn("some tables were not added to their players' lists", "error", err)
	}
}
