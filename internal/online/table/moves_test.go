package table

import (
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

func TestSimultaneousMovesAreBothAnswered(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat(long+" fouls=strict", wire.Settings{}, "Ann", "Ben")
		ann, ben := people[0], people[1]
		// Ben jumps in on a position that Ann's move has just left behind.
		move, early := ann.anyMove(), ben.move("early")
		ann.visit.Deliver(move)
		ben.do(early)
		c.equal("moves made", ann.update.Ply, 2)
		c.equal("Ben's answer", ben.update.Ack, early.ID)
		c.equal("Ann's answer", all[wire.Update](ann)[1].Ack, move.ID)
		c.equal("what Ann is told of Ben's ID", ann.update.Ack, "")
		c.equal("the step, which an interruption leaves alone", ann.update.Step, 1)
	})
}

func TestTheLoserOfARaceForASeatIsTold(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 2, wire.Settings{}), Seats: []wire.Sitter{{Name: "Ann"}}})
		ben, cat := c.join("Ben"), c.join("Cat")
		ben.visit.Deliver(&wire.Sit{Name: "Ben"})
		cat.cannot(&wire.Sit{Name: "Cat"}, wire.CodeConflict)
		c.equal("Ben's seats", ben.you.Seats, []int{2})
	})
}

func TestASecondClickDoesNotMoveTwice(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{})
		first, second := ann.anyMove(), ann.anyMove()
		ann.visit.Deliver(first)
		ann.cannot(second, wire.CodeStale)
		c.equal("the refusal's ID", last[wire.Refused](ann).ID, second.ID)
		ann.do(first)
		c.equal("a repeat's answer", last[wire.Ack](ann).ID, first.ID)

		c.restart()
		ann = c.join("Ann")
		ann.do(first)
		c.equal("a repeat's answer after a restart", last[wire.Ack](ann).ID, first.ID)
		c.equal("moves made", ann.update.Ply, 1)
	})
}

func TestAMoveBegunBeforeTheTurnChangedIsStale(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{TurnSeconds: 10, Pace: wire.PaceInstant})
		dragged := ann.anyMove()
		c.pass(11 * time.Second)
		ben.takeTurn()
		c.that("it is Ann's turn again", ann.isDue())
		ann.cannot(dragged, wire.CodeStale)
	})
}

func TestBadMovesAreRefusedWithTheirCause(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		ben.cannot(ben.move("end"), wire.CodeIllegal)
		c.equal("the cause", last[wire.Refused](ben).Text, "It is not your turn: {1} is to move.")
		ann.cannot(ann.move("juggle"), wire.CodeInvalid)
		for code, spoil := range map[wire.Code][]func(*wire.Move){
			wire.CodeInvalid:   {func(m *wire.Move) { m.ID = "" }, func(m *wire.Move) { m.ID = "a\n2 end" }, func(m *wire.Move) { m.Seat = 257 }},
			wire.CodeStale:     {func(m *wire.Move) { m.Game++ }, func(m *wire.Move) { m.Step++ }, func(m *wire.Move) { m.Step = -1 << 63 }},
			wire.CodeForbidden: {func(m *wire.Move) { m.Seat = 2 }},
		} {
			for _, spoil := range spoil {
				move := ann.anyMove()
				spoil(move)
				ann.cannot(move, code)
			}
		}
		odd := ann.anyMove()
		odd.ID = `"\#---`
		ann.do(odd)
		c.equal("the answer", ann.update.Ack, odd.ID)
	})
}

func TestAReloadNeverFreezesTheGame(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat("nockwood turn-limit=20", wire.Settings{}, "Ann", "easy", "random")[0]
		for reloads := 0; ann.update.Result == nil; reloads++ {
			c.that("the game gets on", reloads < 200)
			if ann.isDue() {
				ann.visit.Deliver(ann.anyMove())
			}
			ann.hangUp()
			if reloads%3 == 0 {
				c.restart()
			}
			ann = c.join("Ann")
			c.pass(2 * time.Second)
		}
		log := last[wire.Welcome](c.join("Ann")).Update.Sights[0].Events
		c.that("the log is whole", log[0].Kind == "deal" && log[len(log)-1].Kind == "over")
	})
}

func TestNothingIsShownBeforeItIsStored(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		disk := make(chan struct{})
		c.sabotageCommits(func(commit func() error) error {
			<-disk
			return commit()
		})
		ann.do(ann.anyMove())
		c.equal("moves shown", ann.update.Ply+ben.update.Ply, 0)
		close(disk)
		c.pass(0)
		c.equal("moves shown", ben.update.Ply, 1)
	})
}

func TestPlayGoesOnWhenTheStoreIsBack(t *testing.T) {
	inClub(t, func(c *club) {
		ann := c.seat(long, wire.Settings{}, "Ann", "easy")[0]
		before, move := ann.position(), ann.anyMove()
		c.sabotageCommits(diskFull)
		ann.cannot(move, wire.CodeUnavailable)
		ann.cannot(&wire.Leave{}, wire.CodeUnavailable)
		c.equal("the position", c.join("Ann").position(), before)
		c.sabotageCommits(nil)
		ann.do(move)
		ann.takeTurn()

		c.sabotageCommits(diskFull)
		c.pass(time.Minute)
		c.equal("the seat that is due", ann.update.Turn, 2)
		c.sabotageCommits(nil)
		c.pass(time.Minute)
		c.that("the bot has moved", ann.isDue())
		before = ann.position()
		c.restart()
		c.equal("what was stored", c.join("Ann").position(), before)
	})
}

func TestAMoveInDoubtIsSettledByRepeatingIt(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		c.sabotageCommits(func(commit func() error) error {
			_ = commit()
			return store.ErrLost
		})
		move := ann.anyMove()
		ann.do(move)
		c.that("everyone is asked to come back", last[wire.Bye](ann).Retry && ben.closed)
		c.sabotageCommits(nil)
		ann = c.join("Ann")
		ann.do(move)
		c.equal("the answer", last[wire.Ack](ann).ID, move.ID)
		c.equal("moves made", ann.update.Ply, 1)
	})
}
