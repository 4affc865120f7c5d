package tables

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

const maxBodyBytes = 8 << 10

func (rt *routes) games(w http.ResponseWriter, _ *http.Request) error {
	catalog := wire.Catalog{Games: []wire.GameInfo{}, Bots: table.Levels()}
	for _, g := range library.BuiltIn() {
		catalog.Games = append(catalog.Games, wire.GameInfo{
			Name: g.Name, Title: g.Title, Summary: g.Summary, Credit: g.Credit, Deck: g.Deck.Name,
			MinPlayers: game.MinPlayers, MaxPlayers: game.MaxPlayers, Options: g.Options, Ends: g.Ends, Brief: g.Brief,
			RealTime: g.RealTime != nil, ByPoints: g.ByPoints, MaxGoal: table.MaxGoal(g),
		})
	}
	return api.WriteJSON(w, http.StatusOK, catalog)
}

func (rt *routes) create(w http.ResponseWriter, r *http.Request) error {
	token, err := bearer(r)
	if err != nil {
		return err
	}
	if err := rt.newTables.Allow(r); err != nil {
		return err
	}
	var request wire.NewTable
	if err := api.ReadJSON(w, r, maxBodyBytes, &request); err != nil {
		return err
	}
	token = cmp.Or(token, table.NewToken())
	id, err := rt.registry.Create(r.Context(), token, request)
	if err != nil {
		return err
	}
	w.Header().Set("Location", api.Prefix+"/tables/"+id)
	return api.WriteJSON(w, http.StatusCreated, wire.Created{ID: id, Token: token})
}

func (rt *routes) summary(w http.ResponseWriter, r *http.Request) error {
	id, err := tableID(r)
	if err != nil {
		return err
	}
	token, err := bearer(r)
	if err != nil {
		return err
	}
	if err := rt.lookups.Allow(r); err != nil {
		return err
	}
	summary, err := rt.registry.Summary(r.Context(), id, token)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, summary)
}

// summaries tells only of the caller's own tables, so it is no way to try many codes at once.
func (rt *routes) summaries(w http.ResponseWriter, r *http.Request) error {
	token, err := bearer(r)
	if err != nil {
		return err
	}
	ids := strings.FieldsFunc(r.URL.Query().Get("ids"), func(r rune) bool { return r == ',' })
	if len(ids) > wire.MaxSummaries {
		return api.Errorf(http.StatusBadRequest, "Ask for at most %d tables at once.", wire.MaxSummaries)
	}
	for range 1 + len(ids)/10 {
		if err := rt.lookups.Allow(r); err != nil {
			return err
		}
	}
	answer := wire.Summaries{Tables: []wire.Summary{}}
	for _, typed := range ids {
		id, ok := table.ParseID(typed)
		if !ok || token == "" || slices.ContainsFunc(answer.Tables, func(s wire.Summary) bool { return s.ID == id }) {
			continue
		}
		switch summary, err := rt.registry.Summary(r.Context(), id, token); {
		case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrDamaged):
		case err != nil:
			return err
		case summary.You.Host || len(summary.You.Seats) > 0:
			answer.Tables = append(answer.Tables, summary)
		}
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

func (rt *routes) record(w http.ResponseWriter, r *http.Request) error {
	id, err := tableID(r)
	if err != nil {
		return err
	}
	match, matchErr := ordinal(r, "match")
	one, gameErr := ordinal(r, "game")
	if err := cmp.Or(matchErr, gameErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	records, err := rt.registry.Records(r.Context(), id, match, one)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	api.Attachment(w, records[0].Setup.Game.Name+"-"+id+".baize")
	_, _ = io.WriteString(w, game.FormatRecords(records)) // a client that has gone needs no answer
	return nil
}

func (rt *routes) match(w http.ResponseWriter, r *http.Request) error {
	id, idErr := tableID(r)
	n, gameErr := ordinal(r, "game")
	if err := cmp.Or(idErr, gameErr, rt.lookups.Allow(r)); err != nil {
		return err
	}
	match, err := rt.registry.MatchOf(r.Context(), id, n)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, match)
}

// ordinal reads a query parameter that counts from 1, and returns 0 without it.
func ordinal(r *http.Request, name string) (int, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, api.Errorf(http.StatusBadRequest, "The %s is a number from 1, not %.20q.", name, text)
	}
	return n, nil
}

// turnAway says over a socket that a table is damaged. A browser cannot read
// why an upgrade was refused, and would try again for ever.
func (rt *routes) turnAway(w http.ResponseWriter, r *http.Request, damage error) error {
	leave, err := rt.admit(r)
	if err != nil {
		return err
	}
	defer leave()
	rt.env.Log.Error("a table cannot be opened", "error", damage)
	if s, err := accept(w, r); err == nil {
		s.dismiss(wire.Bye{Code: wire.CodeDamaged, Text: "This table is damaged and cannot be opened."})
	}
	return nil
}

func (rt *routes) admit(r *http.Request) (leave func(), err error) {
	if err := rt.connects.Allow(r); err != nil {
		return nil, err
	}
	return rt.sockets.enter(api.Household(r))
}

func (rt *routes) socket(w http.ResponseWriter, r *http.Request) error {
	id, err := tableID(r)
	if err != nil {
		return err
	}
	visit, err := rt.registry.Visit(r.Context(), id)
	if errors.Is(err, store.ErrDamaged) {
		return rt.turnAway(w, r, err)
	} else if err != nil {
		return err
	}
	leave, err := rt.admit(r)
	if err != nil {
		visit.End()
		return err
	}
	if s, err := accept(w, r); err == nil {
		// A new goroutine lets go of the request, and of the deep stack that served it.
		go func() {
			defer leave()
			s.serve(visit, rt.env.LimitScale, "")
		}()
	} else {
		leave()
		visit.End()
	}
	return nil
}
