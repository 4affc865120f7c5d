// Package guide serves the guide to the decks.
package guide

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(_ *api.Env) {}
