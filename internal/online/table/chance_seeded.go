//go:build seeded

package table

import (
	"os"
	"strconv"
	"sync/atomic"

	"github.com/baize-cards/baize/game"
)

// The browser tests build with this file, so that a test meets the same deals
// and bots on every run. It is a build tag so that no setting of a real server
// can make its cards predictable.
var (
	seed, _ = strconv.ParseUint(os.Getenv("BAIZE_TEST_SEED"), 10, 64)
	deals   atomic.Uint64
)

func newDealer() game.Shuffler { return game.NewRand(seed, deals.Add(1)) }

func botSeed(seat game.Seat, step int) uint64 {
	return game.NewRand(seed, uint64(seat), uint64(step)).Uint64()
}
