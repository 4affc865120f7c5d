// Package published serves the library: publishing a written game, its page, and the list of games.
package published

//go:generate go test . -run AreFresh -update

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/server/api"
)

// Options are the operator's say in the library. Their kong tags make them flags of "baize serve".
type Options struct {
	NoPublishing bool     `env:"BAIZE_NO_PUBLISHING" help:"Do not let visitors publish games. Those published stay."`
	HideGame     []string `env:"BAIZE_HIDE_GAME" placeholder:"NAME[@HASH]" help:"Hide a written game, or without a hash every version of it. Its tables go on."`
	// Effort is the share of a full playtest that a verdict rests on, if not the usual.
	Effort float64 `kong:"-"`
}

type routes struct {
	env         *api.Env
	options     Options
	mayPlaytest bool

	attempts, additions, lookups *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env, options Options, mayPlaytest bool) {
	rt := &routes{
		env: env, options: options, mayPlaytest: mayPlaytest,
		attempts:  env.NewLimiter("games to check", 2*time.Second, 60),
		additions: env.NewLimiter("published games", time.Minute, 30),
		lookups:   env.NewLimiter("look-ups in the library", 200*time.Millisecond, 100),
	}
	env.IsHidden = rt.isHidden
	env.Handle("POST /library", rt.publish)
	env.Handle("GET /library", rt.list)
	env.Handle("GET /library/{ref}", rt.page)
	env.Handle("PATCH /library/{ref}", rt.setListed)
	env.Handle("POST /library/{ref}/verdict", rt.verdict)
}

func (rt *routes) isHidden(ref string) bool {
	name, _, isWritten := strings.Cut(ref, "@")
	return isWritten && slices.ContainsFunc(rt.options.HideGame, func(hidden string) bool {
		return strings.EqualFold(hidden, ref) || strings.EqualFold(hidden, name)
	})
}

var errNoGame = api.Refuse(http.StatusNotFound, say.New("library.no-game", "There is no such game in this library."))

// flag reads a query parameter that is true or false.
func flag(r *http.Request, name string) (bool, error) {
	switch value := r.URL.Query().Get(name); value {
	case "", "false", "true":
		return value == "true", nil
	default:
		return false, api.Errorf(http.StatusBadRequest, "Give %q as true or false, not %.20q.", name, value)
	}
}
