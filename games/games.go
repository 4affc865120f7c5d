// Package games holds the written games that come with Baize, as text. Package
// written compiles them.
package games

import "embed"

// Files has each game as NAME.game.
//
//go:embed *.game
var Files embed.FS
