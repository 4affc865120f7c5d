package tables

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

const (
	maxBodyBytes = 8 << 10
	// maxTableBytes has room for a free table's set-up, with its note.
	maxTableBytes = 128 << 10
)

func (rt *routes) create(w http.ResponseWriter, r *http.Request) error {
	token, err := rt.callerToken(r)
	if err != nil {
		return err
	}
	if err := rt.newTables.Allow(r); err != nil {
		return err
	}
	var request wire.NewTable
	if err := api.ReadJSON(w, r, maxTableBytes, &request); err != nil {
		return err
	}
	if g, err := rt.env.Library.Find(request.Setup.Game); err == nil && rt.env.IsHidden != nil && rt.env.IsHidden(library.Ref(g)) {
		return api.Refuse(http.StatusForbidden, say.New("library.not-offered", "This server does not offer that game."))
	}
	token = cmp.Or(token, table.NewToken())
	code, err := rt.registry.Create(r.Context(), token, request)
	if err != nil {
		return err
	}
	rt.env.Lists.Add(token, code)
	if token == api.CookieToken(r) && r.Header.Get("Authorization") == "" {
		token = "" // a cookie's token is kept from scripts
	}
	w.Header().Set("Location", api.Prefix+"/tables/"+code)
	return api.WriteJSON(w, http.StatusCreated, wire.Created{ID: code, Token: token})
}

func (rt *routes) summary(w http.ResponseWriter, r *http.Request) error {
	code, err := tableCode(r)
	if err != nil {
		return err
	}
	token, err := rt.callerToken(r)
	if err != nil {
		return err
	}
	if err := rt.lookups.Allow(r); err != nil {
		return err
	}
	summary, err := rt.registry.Summary(r.Context(), code, token)
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, summary)
}

func (rt *routes) summaries(w http.ResponseWriter, r *http.Request) error {
	token, err := rt.callerToken(r)
	if err != nil {
		return err
	}
	own, err := rt.ownSummaries(r, token, strings.FieldsFunc(r.URL.Query().Get("ids"), func(r rune) bool { return r == ',' }))
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, wire.Summaries{Tables: own})
}

// ownSummaries tells only of the caller's own tables, so it is no way to try many codes at once.
func (rt *routes) ownSummaries(r *http.Request, token string, codes []string) ([]wire.Summary, error) {
	if len(codes) > wire.MaxSummaries {
		return nil, api.Errorf(http.StatusBadRequest, "Ask for at most %d tables at once.", wire.MaxSummaries)
	}
	if err := cmp.Or(rt.lookups.Allow(r), rt.allowMany(r, len(codes))); err != nil {
		return nil, err
	}
	own := []wire.Summary{}
	for _, typed := range codes {
		code, ok := table.ParseCode(typed)
		if !ok || token == "" || slices.ContainsFunc(own, func(s wire.Summary) bool { return s.ID == code }) {
			continue
		}
		switch summary, err := rt.registry.Summary(r.Context(), code, token); {
		case table.CannotBeShown(err):
		case err != nil:
			return nil, err
		case isAt(summary):
			own = append(own, summary)
		}
	}
	return own, nil
}

func isAt(s wire.Summary) bool { return s.You.Host || len(s.You.Seats) > 0 || s.You.Reserved != 0 }

// allowMany counts a look-up for every ten tables of a list.
func (rt *routes) allowMany(r *http.Request, tables int) error {
	for range tables / 10 {
		if err := rt.lookups.Allow(r); err != nil {
			return err
		}
	}
	return nil
}

// queryNumber reads a query parameter for which 0 is the same as none.
func queryNumber(r *http.Request, name string) (int, error) {
	text := r.URL.Query().Get(name)
	n, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 30)
	if err != nil {
		return 0, api.Errorf(http.StatusBadRequest, "Give %q as a number from 1, not %.20q.", name, text)
	}
	return int(n), nil
}

// turnAway says over a socket that a table cannot be opened. A browser cannot
// read why an upgrade was refused, and would try again for ever.
func (rt *routes) turnAway(w http.ResponseWriter, r *http.Request, bye wire.Bye, cause error) error {
	room, leave, err := rt.admit(r)
	if err != nil {
		return err
	}
	defer leave()
	rt.env.Log.Error("a table cannot be opened", "error", cause)
	if s, err := accept(w, r, room); err == nil {
		s.dismiss(bye)
	}
	return nil
}

func (rt *routes) admit(r *http.Request) (room *atomic.Int64, leave func(), err error) {
	if err := rt.connects.Allow(r); err != nil {
		return nil, nil, err
	}
	return rt.sockets.enter(api.Household(r))
}

func (rt *routes) socket(w http.ResponseWriter, r *http.Request) error {
	code, err := tableCode(r)
	if err != nil {
		return err
	}
	visit, err := rt.registry.Visit(r.Context(), code)
	if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Code == wire.CodeUnknownGame {
		return rt.turnAway(w, r, *wire.Bye{Code: refusal.Code}.Saying(refusal.Message), err)
	} else if errors.Is(err, store.ErrDamaged) {
		return rt.turnAway(w, r, *wire.Bye{Code: wire.CodeDamaged}.Saying(say.New("server.damaged", "This table is damaged and cannot be opened.")), err)
	} else if err != nil {
		return err
	}
	room, leave, err := rt.admit(r)
	if err != nil {
		visit.End()
		return err
	}
	if s, err := accept(w, r, room); err == nil {
		cookie := api.CookieToken(r)
		// A new goroutine lets go of the request, and of the deep stack that served it.
		go func() {
			defer leave()
			s.serve(visit, rt.env.LimitScale, cookie)
		}()
	} else {
		leave()
		visit.End()
	}
	return nil
}
