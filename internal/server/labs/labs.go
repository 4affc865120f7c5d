// Package labs serves the lab's simulations and reports.
package labs

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(_ *api.Env) {}
