// Package clubs serves clubs and their tournaments. docs/clubs.md is the manual.
package clubs

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

const maxBodyBytes = 8 << 10

// Who may use a route. Whoever may not see a route's club is told that there is none.
type who int

const (
	anyone          who = iota
	anyPlayer           // someone who has a name
	selfOrOrganiser     // the player that the path names, or an organiser
	organiser
)

// A call is a request whose sender is known, and may use the route.
type call struct {
	*http.Request
	w http.ResponseWriter
	// player is the sender's ID, or empty.
	player string
	club   club.Club
}

// A route's handler returns what to send as JSON, or nil for no content.
type route struct {
	pattern string
	who     who
	serve   func(*routes, call) (any, error)
}

var allRoutes = []route{
	{"GET /clubs", anyone, (*routes).list},
	{"POST /clubs", anyPlayer, (*routes).found},
	{"GET /club-invitations/{invitation}", anyone, (*routes).invited},
	{"POST /club-invitations/{invitation}", anyPlayer, (*routes).accept},
	{"GET /players/{player}/clubs", anyone, (*routes).memberships},

	{"GET /clubs/{club}", anyone, (*routes).page},
	{"GET /clubs/{club}/revision", anyone, (*routes).await},
	{"PUT /clubs/{club}", organiser, (*routes).describe},
	{"DELETE /clubs/{club}", organiser, (*routes).delete},
	{"POST /clubs/{club}/invitation", organiser, (*routes).renew},
	{"GET /clubs/{club}/members", anyone, (*routes).members},
	{"POST /clubs/{club}/members", anyPlayer, (*routes).join},
	{"PUT /clubs/{club}/members/{player}", organiser, (*routes).setRole},
	{"DELETE /clubs/{club}/members/{player}", selfOrOrganiser, (*routes).leave},
	{"PUT /clubs/{club}/shelf/{game}", organiser, (*routes).shelve},
	{"DELETE /clubs/{club}/shelf/{game}", organiser, (*routes).unshelve},
	{"GET /clubs/{club}/ratings/{game}", anyone, (*routes).ratings},
	{"PUT /clubs/{club}/seasons/{season}", organiser, (*routes).nameSeason},
	{"GET /clubs/{club}/seasons/{season}", anyone, (*routes).season},
	{"GET /clubs/{club}/seasons/{season}/standings.csv", anyone, (*routes).seasonCSV},

	{"GET /clubs/{club}/tournaments", anyone, (*routes).headlines},
	{"POST /clubs/{club}/tournaments", organiser, (*routes).announce},
	{"GET /clubs/{club}/tournaments/{tournament}", anyone, (*routes).report},
	{"GET /clubs/{club}/tournaments/{tournament}/standings.csv", anyone, (*routes).tournamentCSV},
	{"PUT /clubs/{club}/tournaments/{tournament}/players/{player}", selfOrOrganiser, (*routes).enter},
	{"DELETE /clubs/{club}/tournaments/{tournament}/players/{player}", selfOrOrganiser, (*routes).withdraw},
	{"POST /clubs/{club}/tournaments/{tournament}/start", organiser, (*routes).start},
	{"POST /clubs/{club}/tournaments/{tournament}/cancel", organiser, (*routes).cancel},
	{"PUT /clubs/{club}/tournaments/{tournament}/rounds/{round}/tables/{table}", organiser, (*routes).rule},
}

type routes struct {
	env   *api.Env
	clubs *club.Clubs
	// running ends when the server begins to stop.
	running                        context.Context
	reads, changes, heavy, founded *api.Limiter
}

// Mount adds the routes, and begins to count results and to tend tournaments. Tables are mounted first.
func Mount(env *api.Env) {
	running, stop := context.WithCancel(env.Store.Running())
	rt := &routes{
		env: env, clubs: club.New(env.Store, env.Tables.Now, env.Log), running: running,
		// A whole club may share one address, and each of its screens asks again at every result.
		reads:   env.NewLimiter("requests about clubs", 10*time.Millisecond, 2000),
		changes: env.NewLimiter("changes to clubs", 500*time.Millisecond, 300),
		heavy:   env.NewLimiter("corrections and downloads", 3*time.Second, 60),
		founded: env.NewLimiter("new clubs and tournaments", time.Minute, 30),
	}
	for _, r := range allRoutes {
		env.Handle(r.pattern, func(w http.ResponseWriter, request *http.Request) error { return explained(rt.serve(r, w, request)) })
	}
	env.Players.Attach(rt.clubs.Part())
	env.Store.CountResults(rt.clubs.Count)
	env.Tables.Clubs = rt.access
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		rt.clubs.Tend(running, liveTables{env.Tables})
	}()
	env.OnDrain(func(context.Context) {
		stop()
		<-stopped
	})
}

func (rt *routes) serve(route route, w http.ResponseWriter, r *http.Request) error {
	limiter := rt.changes
	if r.Method == http.MethodGet {
		limiter = rt.reads
	}
	if err := limiter.Allow(r); err != nil {
		return err
	}
	c, err := rt.admit(route.who, w, r)
	if err != nil {
		return err
	}
	answer, err := route.serve(rt, c)
	if err != nil {
		return err
	}
	switch answer := answer.(type) {
	case nil:
		w.WriteHeader(http.StatusNoContent)
		return nil
	case sheet:
		return answer.send(c)
	case Made:
		return api.WriteJSON(w, http.StatusCreated, answer)
	}
	return api.WriteJSON(w, http.StatusOK, answer)
}

// admit is the one gate of every route.
func (rt *routes) admit(who who, w http.ResponseWriter, r *http.Request) (call, error) {
	sender, err := rt.env.Player(r)
	c := call{Request: r, w: w, player: sender.ID}
	if id := r.PathValue("club"); id != "" && err == nil {
		c.club, err = rt.clubs.Find(r.Context(), id, c.player)
	}
	switch {
	case err != nil || who == anyone:
	case c.player == "":
		_, err = rt.env.NeedPlayer(r)
	case who == anyPlayer, c.club.Role == club.Organiser:
	case who == selfOrOrganiser && c.club.Role.Belongs() && r.PathValue("player") == c.player:
	default:
		err = api.Refuse(http.StatusForbidden, say.New("club.not-organiser", "Only an organiser of the club can do that."))
	}
	return c, err
}

func explained(err error) error {
	if missing, ok := errors.AsType[club.Missing](err); ok {
		return api.Refuse(http.StatusNotFound, missing.Message)
	} else if invalid, ok := errors.AsType[club.Invalid](err); ok {
		return api.Refuse(http.StatusBadRequest, invalid.Message)
	} else if refusal, ok := errors.AsType[say.Message](err); ok {
		return api.Refuse(http.StatusConflict, refusal)
	}
	return err
}

func (c call) read(body any) error { return api.ReadJSON(c.w, c.Request, maxBodyBytes, body) }

// number reads a whole number from the path or the query. One that is absent is 0.
func (c call) number(name string) (int, error) {
	n, err := strconv.ParseUint(cmp.Or(c.PathValue(name), c.URL.Query().Get(name), "0"), 10, 30)
	if err != nil {
		return 0, api.Refuse(http.StatusBadRequest, say.New("club.not-a-number", "Give “{field}” as a whole number.", name))
	}
	return int(n), nil
}

// partOf fetches the part of a list that a request asks for, and gives the "from" of the next, if there may be one.
func partOf[T any](c call, fetch func(from int) ([]T, error)) (part []T, next int, err error) {
	from, err := c.number("from")
	if err != nil {
		return nil, 0, err
	}
	if part, err = fetch(from); len(part) == club.PageSize {
		next = from + len(part)
	}
	return append([]T{}, part...), next, err
}
