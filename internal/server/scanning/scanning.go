// Package scanning serves the reading of cards from photographs.
package scanning

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(_ *api.Env) {}
