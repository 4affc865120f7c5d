package table

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

// archive opens the table's finished games for Ann.
func (c *club) archive() Archive {
	c.Helper()
	archive, err := c.registry.Archive(c.Context(), c.code, tokenOf("Ann"))
	c.equal("the error", err, nil)
	return archive
}

func (c *club) records(match, one int) []game.Record {
	c.Helper()
	records, err := c.archive().Records(match, one)
	if err != nil {
		c.Fatal(err)
	}
	return records
}

func TestAMatchIsPlayedToItsGoal(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat("nockwood", wire.Settings{Goal: 2, Pace: wire.PaceInstant}, "Ann", "easy")[0]
		for c.playOut(ann); ann.room.Phase == wire.PhaseBetween; c.playOut(ann) {
			c.equal("the match's winners so far", ann.room.Score.Winners, []int{})
			c.restart()
			ann = c.join("Ann")
			ann.do(&wire.Ready{})
		}
		score := ann.room.Score
		c.equal("the winner's total", score.Totals[score.Winners[0]-1], 2)
		records := c.records(0, 0)
		c.equal("games in the record", len(records), len(score.Games))
		for i, record := range records {
			session, err := record.Replay(nil)
			c.equal("the error", err, nil)
			c.equal("the result", session.Result(), score.Games[i])
			c.equal("the dealer", record.Setup.Dealer, game.Seat(2-i%2))
			c.equal("the names", record.About.Names, []string{"Ann", "Wren (easy bot)"})
		}

		ann.do(&wire.Ready{})
		c.equal("the rematch", ann.room.Match, 2)
		c.equal("its first game", ann.update.Game, len(records)+1)
		c.equal("the first match's record", len(c.records(1, 0)), len(records))
		c.playOut(ann)
		c.equal("the rematch's games", len(ann.room.Score.Games), 1)
		c.equal("the rematch's dealer", c.records(2, 0)[0].Setup.Dealer, game.Seat(1))
	})
}

func TestTheNextGameWaitsAWhileForEveryone(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long+" turn-limit=2", wire.Settings{})
		ann.cannot(&wire.Ready{}, wire.CodeConflict)
		c.playOut(ann, ben)
		c.join("Eve").cannot(&wire.Ready{}, wire.CodeForbidden)
		ann.do(&wire.Ready{})
		c.that("Ben sees that Ann is ready", ben.room.Seats[0].Ready && ben.update.Game == 1)
		ben.do(&wire.Ready{})
		c.equal("the game once both are", ben.update.Game, 2)

		c.playOut(ann, ben)
		ben.do(&wire.Ready{})
		c.pass(readyPatience)
		c.equal("the game without Ann's word", ben.update.Game, 3)

		c.playOut(ann, ben)
		ann.do(&wire.Configure{Setup: wire.Setup{Game: "nomino", Players: 3}})
		c.equal("the phase", ben.room.Phase, wire.PhaseLobby)
		c.restart()
		ann = c.join("Ann")
		ann.do(&wire.Start{Bot: "easy"})
		c.equal("the game that follows", []any{ann.room.Setup.Game, ann.update.Game, ann.room.Match}, []any{"nomino", 4, 4})
		c.equal("the latest record", c.records(0, 0)[0].Setup.Game.Name, "force-majeure")
	})
}

func TestARecordIsSecretUntilItsGameIsOver(t *testing.T) {
	inClub(t, func(c *club) {
		secret := func(match, one int) {
			c.Helper()
			_, err := c.archive().Records(match, one)
			c.that("the record is kept back", errors.Is(err, errNotOver))
		}
		ann, ben := c.duel(long+" turn-limit=2", wire.Settings{Goal: 10})
		secret(0, 0)
		secret(1, 0)
		secret(0, 1)
		c.playOut(ann, ben)
		ann.do(&wire.Ready{})
		ben.do(&wire.Ready{})
		secret(0, 2)
		c.equal("games given out", len(c.records(0, 0))+len(c.records(1, 0))+len(c.records(0, 1)), 3)
	})
}

func TestAMatchIsFoundByAnyOfItsFinishedGames(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat("force-majeure turn-limit=1", wire.Settings{}, "Ann", "random")[0]
		for range 2 {
			c.playOut(ann)
			ann.do(&wire.Ready{})
		}
		for n, first := range []int{2, 1, 2} {
			match, err := c.archive().MatchOf(n)
			c.equal("the error", err, nil)
			c.equal("the match", match, wire.MatchRecord{First: first, Record: game.FormatRecords(c.records(0, first))})
		}
		_, err := c.archive().MatchOf(3)
		c.that("the game in progress is kept back", errors.Is(err, errNotOver))
	})
}

func TestARestartDealsNoOtherCards(t *testing.T) {
	for _, g := range library.BuiltIn() {
		t.Run(g.Name, func(t *testing.T) {
			inClub(t, func(c *club) {
				ann, ben := c.duel(g.Name+" turn-limit=8", wire.Settings{})
				for ann.update.Result == nil {
					due := map[bool]*guest{true: ann, false: ben}[ann.isDue()]
					due.do(due.anyMove())
					c.pass(2 * time.Second)
					before := ann.position() + ben.position()
					c.restart()
					ann, ben = c.join("Ann"), c.join("Ben")
					c.equal("the position", ann.position()+ben.position(), before)
				}
			})
		})
	}
}

func TestNoTwoDealsAreAlike(t *testing.T) {
	inClub(t, func(c *club) {
		var deals [][]game.Card
		for range 4 {
			ann := c.seat("force-majeure turn-limit=1", wire.Settings{}, "Ann", "random")[0]
			c.playOut(ann)
			ann.do(&wire.Ready{})
			c.playOut(ann)
			for _, n := range []int{1, 2} {
				deal := c.records(0, n)[0].Deal.Shuffle
				c.that("the deal is new", !slices.ContainsFunc(deals, func(d []game.Card) bool { return slices.Equal(d, deal) }))
				deals = append(deals, deal)
			}
			c.restart()
		}
	})
}

func TestSummary(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{})
		ann.takeTurn()
		summary, err := c.registry.Summary(c.Context(), c.code, tokenOf("Ben"))
		c.equal("the error", err, nil)
		summary.Updated = 0
		c.equal("the summary", summary, wire.Summary{
			ID: c.code, Game: "force-majeure", Phase: wire.PhasePlaying, Names: []string{"Ann", "Ben"},
			Match: 1, Score: ann.room.Score, You: wire.You{Seats: []int{2}}, Turn: 2, Due: []int{2}, Played: true,
			Seats: []wire.Seat{{Seat: 1, Name: "Ann", Taken: true, Host: true}, {Seat: 2, Name: "Ben", Taken: true}}, Settings: ann.room.Setup.Settings,
		})
	})
}
