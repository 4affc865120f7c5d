// Package studio serves card art, themes and print files.
package studio

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(_ *api.Env) {}
