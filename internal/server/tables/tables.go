// Package tables serves live tables: their routes, their sockets, and each
// device's cookie and list of them.
package tables

import (
	"cmp"
	"errors"
	"net/http"
	"runtime"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
)

// Options are the settings of tables. Their kong tags make them flags of
// "baize serve", and so environment variables too. Zero means the default.
type Options struct {
	MaxSockets    int `env:"BAIZE_MAX_SOCKETS" default:"20000" placeholder:"N" help:"Most sockets that this process holds (default: ${default})."`
	MaxSpectators int `env:"BAIZE_MAX_SPECTATORS" default:"100" placeholder:"N" help:"Most spectators at one table (default: ${default})."`
	BotWorkers    int `env:"BAIZE_BOT_WORKERS" placeholder:"N" help:"Most bots that search at once (default: one fewer than the cores)."`
}

type routes struct {
	env      *api.Env
	registry *table.Registry
	sockets  *census

	newTables, lookups, connects, returns *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env, options Options) {
	rt := &routes{
		env: env,
		registry: table.NewRegistry(table.Config{
			Store: env.Store, Library: env.Library, Log: env.Log, Metrics: env.Metrics, Joined: env.Lists.Add,
			Notify: env.Push.Send, Now: env.Now,
			MaxSpectators: cmp.Or(options.MaxSpectators, 100),
			BotWorkers:    cmp.Or(options.BotWorkers, runtime.GOMAXPROCS(0)-1),
		}),
		sockets:   newCensus(env, cmp.Or(options.MaxSockets, 20000)),
		newTables: env.NewLimiter("new tables", 10*time.Second, 60),
		lookups:   env.NewLimiter("look-ups of tables", 200*time.Millisecond, 200),
		connects:  env.NewLimiter("new connections", 100*time.Millisecond, 400),
		returns:   env.NewLimiter("returns to tables", 100*time.Millisecond, 400),
	}
	env.Handle("GET /games", rt.games)
	env.Handle("GET /games/{game}", rt.game)
	env.Handle("POST /device", explained(rt.introduce))
	env.Handle("GET /device/tables", explained(rt.myTables))
	env.Handle("PATCH /device/tables/{id}", explained(rt.hide))
	env.Handle("POST /tables", explained(rt.create))
	env.Handle("GET /tables", explained(rt.summaries))
	env.HandleTable("GET /tables/{id}", explained(rt.summary))
	env.HandleTable("GET /tables/{id}/record", explained(rt.record))
	env.HandleTable("GET /tables/{id}/match", explained(rt.match))
	env.HandleTable("GET /tables/{id}/history", explained(rt.history))
	env.HandleTable("GET /tables/{id}/replay", explained(rt.freeReplay))
	env.HandleTable("GET /tables/{id}/game-text", explained(rt.freeText))
	env.HandleTable("GET /tables/{id}/socket", explained(rt.socket))
	env.Handle("GET /open-tables", explained(rt.openTables))
	env.HandleTable("POST /tables/{id}/reservations", changing(rt, rt.reserve))
	env.HandleTable("POST /tables/{id}/decline", changing(rt, rt.decline))
	env.Players.Attach(rt.registry.Blocks())
	if env.Tables = rt.registry; env.Store != nil {
		rt.registry.Watch()
	}
	env.OwnTable = rt.ownTable
	env.OnDrain(rt.stop)
}

var statuses = map[wire.Code]int{
	wire.CodeForbidden: http.StatusForbidden, wire.CodeNotFound: http.StatusNotFound,
	wire.CodeUnknownGame: http.StatusConflict,
	wire.CodeConflict:    http.StatusConflict, wire.CodeUnavailable: http.StatusServiceUnavailable,
	wire.CodeLimit: http.StatusTooManyRequests,
}

// explained gives a table's refusal its HTTP status.
func explained(h api.Handler) api.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := h(w, r)
		if refusal, ok := errors.AsType[*table.Refusal](err); ok {
			return api.Refuse(cmp.Or(statuses[refusal.Code], http.StatusBadRequest), refusal.Message)
		}
		return err
	}
}

func tableCode(r *http.Request) (string, error) {
	code, ok := table.ParseCode(r.PathValue("id"))
	if !ok {
		return "", store.ErrNotFound
	}
	return code, nil
}
