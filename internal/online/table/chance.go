//go:build !seeded

package table

import "github.com/baize-cards/baize/game"

// newDealer returns the shuffler for one game.
func newDealer() game.Shuffler { return game.Secure{} }

// botSeed returns the seed for a seat's choice at one step of a game.
func botSeed(game.Seat, int) uint64 { return game.Secure{}.Seed() }
