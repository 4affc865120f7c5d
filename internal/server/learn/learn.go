// Package learn serves lessons, replays and reviews.
package learn

import "github.com/baize-cards/baize/internal/server/api"

// Mount adds the routes.
func Mount(_ *api.Env) {}
