// Package studio serves card art, themes and print files.
package studio

import (
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

// studio keeps nothing: each request carries its whole theme, and can name no file.
type studio struct {
	edits, outputs lane
}

// lane limits one kind of request. Work on a theme with pictures always counts as heavy.
type lane struct {
	limit        *api.Limiter
	plain, heavy *api.Gate
}

// Mount adds the routes.
func Mount(env *api.Env) {
	s := studio{
		// A preview takes moments, and should not wait behind someone's export.
		edits:   lane{env.NewLimiter("theme previews", 150*time.Millisecond, 60), api.NewGate(1, 16), env.Heavy},
		outputs: lane{env.NewLimiter("prints and exports", 10*time.Second, 12), env.Heavy, env.Heavy},
	}
	env.Handle("GET /themes", listThemes)
	env.Handle("GET /themes/{theme}", serveSpec)
	env.Handle("GET /themes/{theme}/sprite.svg", serveSprite)
	env.Handle("GET /studio", serveChoices)
	env.Handle("POST /studio/read", s.read)
	env.Handle("POST /studio/preview", s.preview)
	env.Handle("POST /studio/save", s.save)
	env.Handle("POST /studio/print", s.print)
	env.Handle("POST /studio/export", s.export)
}
