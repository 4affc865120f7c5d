package table

import (
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
)

const ms = time.Millisecond

// startRace seats Ann on a fast link and Ben on a slow one, and shows the first card.
func startRace(c *club) (ann, ben *guest) {
	c.create(wire.NewTable{Setup: c.setup("focus", 2, wire.Settings{}), Start: true})
	ann, ben = c.joinOver("Ann", 20*ms), c.joinOver("Ben", 250*ms)
	ann.do(&wire.Sit{Name: "Ann"})
	ben.do(&wire.Sit{Name: "Ben"})
	c.pass(5 * time.Second) // for their round trips to be measured
	flip(c, ann, ben)
	return ann, ben
}

// flip has the due seat flip, and returns at the moment when the card is sent.
func flip(c *club, ann, ben *guest) {
	due := map[bool]*guest{true: ann, false: ben}[ann.isDue()]
	step := due.update.Step
	for due.do(due.anyMove()); due.update.Step == step; {
		c.pass(5 * ms)
	}
}

// callAfter has the guest react in a time, and claim a time.
func (g *guest) callAfter(reaction, claim time.Duration) *wire.Move {
	call := g.move("call low")
	call.Reaction = float64(claim / ms)
	time.AfterFunc(time.Until(g.shownAt.Add(g.lag+reaction)), func() { g.visit.Deliver(call) })
	return call
}

// callers returns the seats whose calls on the current card were judged, in order.
func (g *guest) callers() []int {
	var seats []int
	for _, u := range all[wire.Update](g) {
		if event := u.Sights[0].Events[0]; u.Step == g.update.Step && event.Kind == "call" {
			seats = append(seats, int(event.Seat))
		}
	}
	return seats
}

// A pile's first card matches nothing, so both calls on it are judged.
func TestTheFasterReactionIsJudgedFirst(t *testing.T) {
	for name, r := range map[string]struct {
		ann, annClaims, ben, benClaims time.Duration
		want                           []int
	}{
		"on the slow link":          {440 * ms, 440 * ms, 400 * ms, 400 * ms, []int{2, 1}},
		"on the fast link":          {400 * ms, 400 * ms, 440 * ms, 440 * ms, []int{1, 2}},
		"when the fast link lies":   {500 * ms, 1 * ms, 400 * ms, 400 * ms, []int{2, 1}},
		"when the slow link lies":   {400 * ms, 400 * ms, 500 * ms, 1 * ms, []int{1, 2}},
		"when a claim is senseless": {400 * ms, 400 * ms, 500 * ms, -time.Hour, []int{1, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c *club) {
				ann, ben := startRace(c)
				ann.callAfter(r.ann, r.annClaims)
				ben.callAfter(r.ben, r.benClaims)
				c.pass(time.Second)
				c.equal("the order", ann.callers(), r.want)
			})
		})
	}
}

func TestASecondSlowConnectionBuysNoTrust(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := startRace(c)
		c.joinOver("Ann", 300*ms)
		c.pass(5 * time.Second)
		for ben.update.Step < 2 {
			flip(c, ann, ben)
		}
		ann.callAfter(550*ms, 200*ms)
		ben.callAfter(400*ms, 400*ms)
		c.pass(time.Second)
		c.equal("the first caller", ann.callers()[0], 2)
	})
}

func TestMashingGetsOneCallAndEveryPressIsAnswered(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := startRace(c)
		for i := range 10 {
			ann.callAfter(time.Duration(i)*50*ms, 0)
		}
		c.pass(time.Second)
		c.equal("calls judged", ann.callers(), []int{1})
		c.equal("calls refused", len(all[wire.Refused](ann)), 9)
	})
}

func TestAFlipWaitsForTheCardAndForCallsOnTheirWay(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := startRace(c)
		flip(c, ann, ben)
		c.equal("how long the card stays open", ann.update.Open, defaultOpenMillis)
		late, asked := ben.move("call low"), len(all[wire.Closing](ben))
		ann.do(ann.move("flip"))
		ann.cannot(ann.move("flip"), wire.CodeStale)
		call := ben.callAfter(900*ms, 900*ms) // arrives after the closing has begun
		c.pass(time.Until(ann.shownAt.Add(999 * ms)))
		c.equal("closings before the time", len(all[wire.Closing](ben)), asked)
		c.pass(200 * ms)
		c.equal("Ben's answer", ben.update.Ack, call.ID)
		c.equal("the step that he was judged on", ben.update.Step, call.Step)
		c.pass(60 * ms)
		c.equal("the step once he has closed", ben.update.Step, call.Step+1)

		ply := ben.update.Ply
		ben.cannot(late, wire.CodeLate)
		c.equal("moves made", ben.update.Ply, ply)
	})
}

func TestASilentClientHoldsAFlipUpOnlyBriefly(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := startRace(c)
		ann.fallSilent()
		ben.do(ben.move("flip"))
		c.pass(1600 * ms)
		c.equal("the step", ben.update.Step, 2)
	})
}

func TestACallRepeatedFromANewConnectionIsJudgedOnce(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := startRace(c)
		call := ann.callAfter(300*ms, 300*ms)
		c.pass(350 * ms)
		ann.hangUp()
		ann = c.join("Ann")
		ann.do(call)
		c.pass(time.Second)
		c.equal("her answer", ann.update.Ack, call.ID)
		c.equal("calls judged", ann.callers(), []int{1})
	})
}

func TestTheCardReopensWhenAFlipCannotBeStored(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := startRace(c)
		c.sabotageCommits(diskFull)
		ann.callAfter(300*ms, 300*ms)
		ben.callAfter(320*ms, 320*ms)
		c.pass(3 * time.Second)
		c.equal("Ann's call", last[wire.Refused](ann).Code, wire.CodeUnavailable)
		c.equal("Ben's call", last[wire.Refused](ben).Code, wire.CodeUnavailable)
		ben.do(ben.move("flip"))
		c.pass(3 * time.Second)
		c.that("the card has reopened", last[wire.Closing](ann).Reopened && len(all[wire.Refused](ben)) == 2)
		c.sabotageCommits(nil)
		flip(c, ann, ben)
	})
}

func TestBotsRaceToo(t *testing.T) {
	inClub(t, func(c *club) {
		c.seat("focus turn-limit=80", wire.Settings{}, "easy", "easy")
		eve := c.join("Eve")
		c.playOut(eve)
		calls := 0
		for _, u := range all[wire.Update](eve) {
			if strings.HasPrefix(u.Sights[0].Events[0].Kind, "call") {
				calls++
			}
		}
		c.that("they called", calls >= 3)
	})
}
