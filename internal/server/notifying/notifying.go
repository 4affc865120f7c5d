// Package notifying serves the routes by which a device asks for Web Push messages.
package notifying

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

const maxBodyBytes = 4 << 10

type routes struct {
	env      *api.Env
	requests *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env) {
	rt := routes{env, env.NewLimiter("requests about notifications", time.Second, 120)}
	env.Handle("GET /push", rt.forDevice(rt.describe))
	env.Handle("PUT /push", rt.forDevice(rt.subscribe))
	env.Handle("DELETE /push", rt.forDevice(rt.unsubscribe))
	env.Players.Attach(env.Push.Part())
}

func (rt routes) forDevice(h func(http.ResponseWriter, *http.Request, player.Caller) error) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := rt.requests.Allow(r); err != nil {
			return err
		}
		caller, err := rt.env.Caller(r)
		if err != nil {
			return err
		}
		return h(w, r, caller)
	}
}

func (rt routes) describe(w http.ResponseWriter, r *http.Request, caller player.Caller) error {
	key, keyErr := rt.env.Push.PublicKey(r.Context())
	subscribed, err := rt.env.Push.Subscribed(r.Context(), caller.Device)
	if err := cmp.Or(keyErr, err); err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, wire.Push{Key: key, Subscribed: subscribed})
}

func (rt routes) subscribe(w http.ResponseWriter, r *http.Request, caller player.Caller) error {
	if caller.Player.ID == "" {
		return api.ErrNoPlayer
	}
	var body wire.Subscription
	if err := api.ReadJSON(w, r, maxBodyBytes, &body); err != nil {
		return err
	}
	err := rt.env.Push.Subscribe(r.Context(), push.Subscription{
		Device: caller.Device, Player: caller.Player.ID, Endpoint: body.Endpoint, P256dh: body.Keys.P256dh, Auth: body.Keys.Auth,
		Origin: origin(r), Language: api.Language(w, r).Tag,
	})
	if errors.Is(err, push.ErrUnknownService) || errors.Is(err, push.ErrBadKeys) {
		return api.BadRequest(err)
	} else if err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// origin asks the browser, which knows the server's public name even behind a proxy.
func origin(r *http.Request) string {
	host := r.Host
	if page, err := url.Parse(r.Header.Get("Origin")); err == nil && page.Host != "" {
		host = page.Host
	}
	return (&url.URL{Scheme: "https", Host: host[:min(len(host), 255)]}).String()
}

func (rt routes) unsubscribe(w http.ResponseWriter, r *http.Request, caller player.Caller) error {
	if err := rt.env.Push.Unsubscribe(r.Context(), caller.Device); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
