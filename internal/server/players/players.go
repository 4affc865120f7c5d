// Package players serves players: making and changing one, their devices, their page and their data.
package players

//go:generate go test . -run AreFresh -update

import (
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/server/api"
)

const maxBodyBytes = 4 << 10

type routes struct {
	env *api.Env

	lookups, changes, newPlayers, downloads, wrongKeys *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env) {
	rt := &routes{
		env:        env,
		lookups:    env.NewLimiter("requests about players", 50*time.Millisecond, 400),
		changes:    env.NewLimiter("changes to players", 500*time.Millisecond, 200),
		newPlayers: env.NewLimiter("new players", 10*time.Second, 120),
		downloads:  env.NewLimiter("downloads", time.Minute, 10),
		wrongKeys:  env.NewLimiter("wrong keys", 30*time.Second, 20),
	}
	env.Handle("GET /me", rt.anyone(rt.me))
	env.Handle("POST /me", rt.device(rt.become))
	env.Handle("PATCH /me", rt.own(rt.edit))
	env.Handle("DELETE /me", rt.own(rt.delete))
	env.Handle("GET /me/data", rt.own(rt.download))
	env.Handle("GET /me/devices", rt.own(rt.devices))
	env.Handle("DELETE /me/devices/{id}", rt.own(rt.signOut))
	env.Handle("POST /me/link", rt.own(rt.newLink))
	env.Handle("GET /me/link", rt.own(rt.link))
	env.Handle("PATCH /me/link", rt.own(rt.approve))
	env.Handle("DELETE /me/link", rt.own(rt.cancelLink))
	env.Handle("POST /me/join", rt.device(rt.join))
	env.Handle("POST /me/recovery-key", rt.own(rt.newRecoveryKey))
	env.Handle("POST /me/recover", rt.device(rt.recover))
	env.Handle("GET /players/{id}", rt.anyone(rt.page))
	env.Handle("GET /players/{id}/results", rt.anyone(rt.results))
}

// A handler is told who is calling.
type handler func(http.ResponseWriter, *http.Request, player.Caller) error

func (rt *routes) anyone(h handler) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := rt.lookups.Allow(r); err != nil {
			return err
		}
		c, err := rt.env.Caller(r)
		if err != nil {
			return err
		}
		return explain(h(w, r, c))
	}
}

// device admits whoever has a token.
func (rt *routes) device(h handler) api.Handler {
	return rt.anyone(func(w http.ResponseWriter, r *http.Request, c player.Caller) error {
		if c.Token == "" {
			return errNoToken
		}
		return h(w, r, c)
	})
}

// own admits players.
func (rt *routes) own(h handler) api.Handler {
	return rt.anyone(func(w http.ResponseWriter, r *http.Request, c player.Caller) error {
		if c.Player.ID == "" {
			return api.ErrNoPlayer
		}
		if r.Method != http.MethodGet {
			if err := rt.changes.Allow(r); err != nil {
				return err
			}
		}
		return h(w, r, c)
	})
}

// answer sends a value, unless getting it failed.
func answer(w http.ResponseWriter, value any, err error) error {
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, value)
}

// done answers a change that has nothing to tell, unless it failed.
func done(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}
