package table

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestBotsFinishEveryGame(t *testing.T) {
	// Eight players run the stock out, and the limit ends what would go round for ever.
	rules := []string{"force-majeure empty-stock=pass fouls=strict", "force-majeure musketeers=on", "nomino table=3x3"}
	for _, g := range library.BuiltIn() {
		rules = append(rules, g.Name)
	}
	for _, line := range rules {
		t.Run(line, func(t *testing.T) {
			inClub(t, func(c *club) {
				players := 8
				if line == "nockwood" {
					players = 4
				}
				bots := []string{"random", "easy", "random", "easy", "random", "easy", "random", "easy"}
				c.seat(line+" turn-limit=60", wire.Settings{Pace: wire.PaceFast}, bots[:players]...)
				eve := c.join("Eve")
				c.playOut(eve)
				c.equal("the phase", eve.room.Phase, wire.PhaseOver)
				c.equal("the log", c.log.String(), "")
			})
		})
	}
}

func TestTheEasyBotMovesForOneThatFails(t *testing.T) {
	for fault, choose := range map[string]func(context.Context, question) (game.Move, error){
		"panicked":  func(context.Context, question) (game.Move, error) { panic("boom") },
		"gave up":   func(context.Context, question) (game.Move, error) { return 0, errors.New("gave up") },
		"not legal": func(context.Context, question) (game.Move, error) { return game.NewMove(1, 63), nil },
		"out of time": func(context.Context, question) (game.Move, error) {
			time.Sleep(time.Minute)
			return 0, nil
		},
	} {
		t.Run(fault, func(t *testing.T) {
			inClub(t, func(c *club) {
				c.registry.bots.choose = choose
				c.seat("nomino", wire.Settings{Pace: wire.PaceInstant}, "easy", "easy")
				eve := c.join("Eve")
				c.pass(botPatience)
				c.that("a move was made in time", eve.update.Ply > 0)
				eve.hangUp()
				c.pass(2 * time.Minute)
				c.that("the fault was logged: "+c.log.String(), strings.Contains(c.log.String(), fault))
			})
		})
	}
}

func TestBotsArePaced(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat(long, wire.Settings{}, "Ann", "easy")[0]
		ann.takeTurn()
		ply := ann.update.Ply
		c.pass(pauses[wire.PaceNormal] - time.Millisecond)
		c.equal("moves before the pause is over", ann.update.Ply, ply)
		c.pass(time.Millisecond)
		c.equal("moves after it", ann.update.Ply, ply+1)
	})
}

func TestTheTurnClock(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{TurnSeconds: 20, Pace: wire.PaceInstant})
		c.equal("the clock", ben.update.Clock, 20_000)
		c.pass(19 * time.Second)
		c.equal("the clock after a reload", c.join("Ann").update.Clock, 1000)
		c.pass(time.Second + 100*time.Millisecond)
		c.that("a bot played that one turn", ben.isDue() && !ben.room.Seats[0].StandIn)
		ben.takeTurn()
		c.pass(21 * time.Second)
		c.that("after the second it stays", ben.isDue() && ben.room.Seats[0].StandIn)
		ann.do(&wire.Resume{})
		c.that("until she is back", !ben.room.Seats[0].StandIn)
		c.that("a room tells the clock too", ben.room.Clock > 0 && ben.room.Clock <= 20_000)
	})
}

func TestResumingOverAndOverDoesNotStopTheClock(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{TurnSeconds: 5})
		for tries := 0; ann.isDue(); tries++ {
			c.that("Ben's turn comes", tries < 300)
			ann.do(&wire.StandIn{Seat: 1})
			ann.do(&wire.Resume{})
			c.pass(200 * time.Millisecond)
		}
		c.that("Ben is due", ben.isDue())
	})
}

func TestNobodyWaitsForEverOnAnIdlePlayer(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		c.pass(idlePatience - time.Second)
		c.equal("moves made", ben.update.Ply, 0)
		c.pass(time.Minute)
		c.that("a bot stands in", ben.isDue() && ben.room.Seats[0].StandIn)
		ben.takeTurn()
		ann.do(ann.anyMove())
		c.that("moving takes the seat back", !ben.room.Seats[0].StandIn)
	})
}

func TestAGameWaitsWhenNobodyIsKeptWaiting(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat(long, wire.Settings{}, "Ann", "easy")[0]
		before := ann.position()
		c.pass(time.Hour)
		screen := c.join("screen")
		ann.hangUp()
		c.pass(idlePatience / 2)
		screen.hangUp()
		c.pass(linger)
		c.equal("tables in memory", len(c.registry.tables), 0)
		c.pass(24 * time.Hour)
		c.equal("the position", c.join("Ann").position(), before)
	})
}

func TestHints(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{})
		ann.cannot(&wire.Hint{Seat: 1}, wire.CodeForbidden)

		ann, ben := c.duel("nockwood", wire.Settings{Hints: true})
		if ann.update.Result != nil {
			c.Skip("a hand won as it was dealt")
		}
		ben.cannot(&wire.Hint{Seat: 1}, wire.CodeForbidden)
		ben.cannot(&wire.Hint{Seat: 2}, wire.CodeIllegal)
		ann.do(&wire.Hint{Seat: 1})
		c.equal("hints that Ben overhears", len(all[wire.Hinted](ben)), 0)
		ann.do(ann.move(last[wire.Hinted](ann).Move))
	})
}

func TestADamagedTableHarmsNoOther(t *testing.T) {
	for name, damage := range map[string]store.Change{
		"state":   {Meta: []byte(`{"version":1,"setup":{"game":"nockwood"},"phase":"playing"}`)},
		"garbage": {Meta: []byte("\x00")},
		"move":    {Entries: [][]byte{[]byte("#\n2 end\n")}},
		"entry":   {Entries: [][]byte{[]byte("")}},
		"deal":    {Entries: [][]byte{[]byte(divider)}},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c *club) {
				c.duel(long, wire.Settings{})
				c.restart()
				held, _, err := c.store.Claim(c.Context(), c.code)
				c.equal("the error", errors.Join(err, held.Commit(damage)), nil)
				_, err = c.registry.Visit(c.Context(), c.code)
				c.that("the table is called damaged", errors.Is(err, store.ErrDamaged))
				ann, _ := c.duel(long, wire.Settings{})
				ann.takeTurn()
			})
		})
	}
}

func TestAPanicEndsOneTableAndLosesNothing(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{})
		ann.do(ann.anyMove())
		before := ann.position()
		c.sabotageCommits(func(func() error) error { panic("boom") })
		ann.do(ann.anyMove())
		c.that("Ann is asked to come back", last[wire.Bye](ann).Retry)
		c.equal("the position", c.join("Ann").position(), before)
	})
}
