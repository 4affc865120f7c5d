// Package studio serves card art, themes and print files.
package studio

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(env *api.Env) {
	env.Handle("GET /themes", listThemes)
	env.Handle("GET /themes/{theme}", serveSpec)
	env.Handle("GET /themes/{theme}/sprite.svg", serveSprite)
}
