package table

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestUnderLoadEverySearchThinksLessAndNoneIsReplaced(t *testing.T) {
	inClub(t, func(c *club) {
		var mu sync.Mutex
		var thoughts []time.Duration
		// A search that would go on for ever, and answers when it is stopped.
		c.registry.bots.choose = func(ctx context.Context, q question) (game.Move, error) {
			if began := time.Now(); q.level == "hard" {
				<-ctx.Done()
				mu.Lock()
				defer mu.Unlock()
				thoughts = append(thoughts, time.Since(began))
			}
			return game.DueOf(q.position.Moves(nil), q.seat)[0], nil
		}
		thought := func() []time.Duration {
			mu.Lock()
			defer mu.Unlock()
			return slices.Clone(thoughts)
		}
		table := func(level string) string {
			c.create(wire.NewTable{Setup: c.setup("tiny-bids", 0, wire.Settings{Pace: wire.PaceInstant}), Start: true, Seats: []wire.Sitter{{Bot: level}, {Name: "Ann"}}})
			return c.code
		}
		table("hard")
		c.join("Ann")
		c.pass(thinkingTime)
		c.equal("the time of a search by itself", thought()[0], thinkingTime)
		c.pass(time.Minute)

		const tables = 40
		var codes []string
		for range tables {
			codes = append(codes, table("hard"))
		}
		easy, before := table("easy"), len(thought())
		var watchers []*guest
		for _, c.code = range codes {
			watchers = append(watchers, c.join("Ann"))
		}
		c.code = easy
		ann := c.join("Ann")
		c.pass(storePause)
		c.that("the easy bot did not wait", ann.update.Ply > 0)
		c.pass(thinkingTime * 3 / 2)
		for _, watcher := range watchers {
			c.that("every hard bot has moved", watcher.update.Ply > 0)
		}
		c.that("each thought for its share", slices.Min(thought()[before:]) >= thinkingTime/tables)
		c.equal("the log of failures", c.log.String(), "")
	})
}
