// Package studio serves card art, themes and print files.
package studio

import (
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

// studio keeps nothing: each request carries its whole theme, and can name no file.
type studio struct {
	heavy          *api.Gate
	edits, outputs *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env) {
	s := studio{
		heavy:   env.Heavy,
		edits:   env.NewLimiter("theme previews", 150*time.Millisecond, 60),
		outputs: env.NewLimiter("prints and exports", 10*time.Second, 12),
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
