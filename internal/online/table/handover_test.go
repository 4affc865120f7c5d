package table

import (
	"context"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

func story(handovers []wire.Handover) (lines []string) {
	for _, h := range handovers {
		lines = append(lines, fmt.Sprintf("%d %s: %s to %s", h.Seat, h.Why, recordName(h.From), recordName(h.To)))
	}
	return lines
}

func TestEveryChangeOfPlayerIsToldAndRecorded(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long+" turn-limit=16", wire.Settings{TurnSeconds: 60, Pace: wire.PaceFast})
		// The last legal move ends a turn as soon as it may, so that nobody wins early.
		c.registry.bots.choose = func(_ context.Context, q question) (game.Move, error) {
			moves := game.Due(q.position.Moves(nil))
			return moves[len(moves)-1], nil
		}
		turnOf := func(g *guest) func() {
			return func() {
				for g.isDue() {
					legal := g.update.Sights[0].Legal
					g.do(g.move(legal[len(legal)-1]))
				}
			}
		}
		// credits holds who truly made each of seat 2's moves, by the move's number.
		credits := map[int]string{}
		round := func(name string, play func()) {
			c.Helper()
			first := len(all[wire.Update](ann))
			turnOf(ann)()
			play()
			c.pass(20 * time.Second)
			c.that(name+" has had a turn", ann.isDue())
			for _, u := range all[wire.Update](ann)[first:] {
				if u.Sights[0].Events[0].Seat == 2 {
					credits[u.Ply] = name
				}
			}
		}
		const standIn = "Wren (medium bot)"
		round("Ben", turnOf(ben))
		round(standIn, func() { c.pass(61 * time.Second) })
		ben.do(&wire.Sit{Seat: 2, Name: `"Benny" {1}`})
		round(`"Benny" {1}`, turnOf(ben))
		ben.do(&wire.StandIn{Seat: 2})
		round(standIn, func() {})
		ben.do(&wire.Offer{Seat: 2})
		c.join("tablet").do(&wire.Claim{Key: last[wire.Offered](ben).Key})
		ann.do(&wire.Remove{Seat: 2})
		ann.do(&wire.AddBot{Bot: "easy"})
		round("Wren (easy bot)", func() {})
		ann.do(&wire.Remove{Seat: 2})
		cat := c.join("Cat")
		cat.do(&wire.Sit{Name: "Cat"})
		round("Cat", turnOf(cat))
		cat.do(&wire.Leave{})

		told := story(all[wire.Handover](ann))
		c.equal("what Ann was told", told, []string{
			"2 clock: Ben to Wren (medium bot)", "2 back: Wren (medium bot) to Ben", `2 renamed: Ben to "Benny" {1}`,
			`2 asked: "Benny" {1} to Wren (medium bot)`, `2 moved: Wren (medium bot) to "Benny" {1}`,
			`2 removed: "Benny" {1} to Wren (medium bot)`, "2 sat: Wren (medium bot) to Wren (easy bot)",
			"2 removed: Wren (easy bot) to Wren (medium bot)", "2 sat: Wren (medium bot) to Cat", "2 left: Cat to Wren (medium bot)",
		})
		c.restart()
		ann = c.join("Ann")
		welcome := last[wire.Welcome](ann)
		c.equal("the log after a restart", story(welcome.Handovers), told)
		events, first := welcome.Update.Sights[0].Events, welcome.Handovers[0].After
		c.equal("who moved before and after the first", []game.Seat{events[first-1].Seat, events[first].Seat}, []game.Seat{1, 2})

		c.playOut(ann)
		record := c.records(0, 1)[0]
		for n, name := range credits {
			c.equal("who made move "+strconv.Itoa(n), record.NameAt(2, n), name)
		}
	})
}

func TestAStandInIsStoredBeforeItMovesAndOutlastsARestart(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		ann.hangUp()
		c.sabotageCommits(diskFull)
		c.pass(time.Minute)
		c.equal("what Ben is told", len(all[wire.Handover](ben))+ben.update.Ply, 0)
		c.sabotageCommits(nil)
		c.pass(time.Minute)
		c.restart()
		ben = c.join("Ben")
		c.equal("the log", story(last[wire.Welcome](ben).Handovers), []string{"1 away: Ann to Lark (medium bot)"})
		c.equal("the stand-in", ben.room.Seats[0].StandInName, "Lark")
		c.join("Ann")
		c.equal("the news", story(all[wire.Handover](ben)), []string{"1 back: Lark (medium bot) to Ann"})
	})
}

func TestAStandInOnASharedScreenStaysUntilItsOwnPersonIsBack(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 0, wire.Settings{}), Start: true, Seats: []wire.Sitter{{Name: "Ann"}, {Name: "Amy"}}})
		screen := c.join("Ann")
		screen.do(&wire.StandIn{Seat: 2})
		screen.do(screen.anyMove())
		c.restart()
		screen = c.join("Ann")
		screen.do(&wire.Resume{Seat: 1})
		c.that("a bot still plays for Amy", screen.room.Seats[1].StandIn)
		screen.do(&wire.Resume{Seat: 2})
		c.that("she is back", !screen.room.Seats[1].StandIn)
	})
}

func TestHandoversCannotFillTheStore(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		for range maxHandovers / 2 {
			ben.do(&wire.StandIn{Seat: 2})
			ben.do(&wire.Resume{})
		}
		ben.cannot(&wire.StandIn{Seat: 2}, wire.CodeLimit)
		ben.cannot(&wire.Sit{Seat: 2, Name: "Benny"}, wire.CodeLimit)
		ann.do(&wire.Remove{Seat: 2})
		ann.do(ann.anyMove())
		ben.do(&wire.Sit{Name: "Ben"})
	})
}

func TestARematchWaitsForSomeoneWhoHasSteppedAway(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long+" turn-limit=2", wire.Settings{})
		c.playOut(ann, ben)
		ann.do(&wire.Ready{})
		c.equal("Ben's countdown", ben.room.DealIn, millis(readyPatience))
		ben.hangUp()
		c.equal("the countdown once he has gone", ann.room.DealIn, millis(awayPatience))
		c.pass(awayPatience - time.Second)
		c.equal("the game", ann.update.Game, 1)
		ann.do(&wire.StandIn{Seat: 2})
		c.equal("the game once the host has put a bot in", ann.update.Game, 2)
		c.playOut(ann)
		c.equal("who is credited", c.records(0, 2)[0].NameAt(2, 1), "Wren (medium bot)")
	})
}
