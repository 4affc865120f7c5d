// Package studio serves card art, themes and print files.
package studio

import (
	"time"

	"github.com/baize-cards/baize/internal/server/api"
)

// studio keeps nothing: each request carries its whole theme, and can name no file.
type studio struct {
	queue *api.Queue
	edits *api.Limiter
}

// Mount adds the routes.
func Mount(env *api.Env) {
	s := studio{env.Queue, env.NewLimiter("theme previews", 150*time.Millisecond, 60)}
	outputs := env.NewLimiter("prints and exports", 10*time.Second, 12)
	env.Handle("GET /themes", listThemes)
	env.Handle("GET /themes/{theme}", serveSpec)
	env.Handle("GET /themes/{theme}/sprite.svg", serveSprite)
	env.Handle("POST /faces", s.faces(env.NewLimiter("requests for card faces", 200*time.Millisecond, 200)))
	env.Handle("GET /studio", serveChoices)
	env.Handle("POST /studio/read", s.read)
	env.Handle("POST /studio/shape", s.shape)
	env.Handle("POST /studio/preview", withTheme(s, s.edits, 0, servePreview))
	env.Handle("POST /studio/save", withTheme(s, s.edits, 0, save))
	env.Handle("POST /studio/print", withTheme(s, outputs, downloadRoom, servePDF))
	env.Handle("POST /studio/export", withTheme(s, outputs, downloadRoom, export))
}
