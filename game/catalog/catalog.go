// Package catalog lists the games that Baize has.
package catalog

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/nockwood"
	"github.com/baize-cards/baize/game/nomino"
)

// Games returns every game, in the order in which they are offered.
func Games() []*game.Game {
	return []*game.Game{
		forcemajeure.Game,
		nockwood.Game,
		nomino.Game,
		focus.Game,
	}
}

// Find returns the game with that name or title, or suggests one.
func Find(name string) (*game.Game, error) { return game.Find(Games(), name) }
