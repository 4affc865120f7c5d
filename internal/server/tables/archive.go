package tables

import (
	"cmp"
	"io"
	"net/http"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/server/api"
)

// archive opens the finished games of the table that a request names.
func (rt *routes) archive(r *http.Request) (table.Archive, error) {
	code, codeErr := tableCode(r)
	token, tokenErr := rt.callerToken(r)
	if err := cmp.Or(codeErr, tokenErr, rt.lookups.Allow(r)); err != nil {
		return table.Archive{}, err
	}
	return rt.registry.Archive(r.Context(), code, token)
}

func (rt *routes) record(w http.ResponseWriter, r *http.Request) error {
	archive, err := rt.archive(r)
	match, matchErr := queryNumber(r, "match")
	one, gameErr := queryNumber(r, "game")
	if err := cmp.Or(err, matchErr, gameErr); err != nil {
		return err
	}
	records, err := archive.Records(match, one)
	if err != nil {
		return err
	}
	code, _ := tableCode(r)
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	api.Attachment(w, records[0].Setup.Game.Name+"-"+code+".baize")
	_, _ = io.WriteString(w, game.FormatRecords(records)) // a client that has gone needs no answer
	return nil
}

func (rt *routes) match(w http.ResponseWriter, r *http.Request) error {
	archive, err := rt.archive(r)
	n, gameErr := queryNumber(r, "game")
	if err := cmp.Or(err, gameErr); err != nil {
		return err
	}
	match, err := archive.MatchOf(n)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, match)
}

func (rt *routes) history(w http.ResponseWriter, r *http.Request) error {
	archive, err := rt.archive(r)
	from, fromErr := queryNumber(r, "from")
	if err := cmp.Or(err, fromErr); err != nil {
		return err
	}
	history, err := archive.History(from, api.Language(w, r))
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, history)
}
