// Package tables serves live tables: their routes and their sockets.
package tables

import "github.com/baize-cards/baize/internal/server/api"

// Options are the settings of tables. Their kong tags make them flags of
// "baize serve", and so environment variables too.
type Options struct{}

// Mount adds the routes.
func Mount(_ *api.Env, _ Options) {}
