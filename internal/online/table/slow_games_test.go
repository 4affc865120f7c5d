package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

const day = 24 * time.Hour

var daily = wire.Settings{TurnHours: 24, Pace: wire.PaceInstant}

// skip moves the calendar on, and lets the tables do what that has made due.
func (c *club) skip(d time.Duration) {
	c.ahead.Add(int64(d))
	c.must(c.registry.Wake(c.Context()))
	c.pass(time.Second)
}

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) summary(name string) wire.Summary {
	c.Helper()
	summary, err := c.registry.Summary(c.Context(), c.code, tokenOf(name))
	c.must(err)
	return summary
}

// desert has everyone go, and waits until the table has left memory.
func (c *club) desert(guests ...*guest) {
	c.Helper()
	for _, g := range guests {
		g.hangUp()
	}
	c.pass(2 * linger)
	c.registry.mu.Lock()
	defer c.registry.mu.Unlock()
	c.that("the table has left memory", c.registry.tables[c.code] == nil)
}

// causes returns the stored changes of player at one seat.
func (c *club) causes(seat int) (causes []wire.Cause) {
	eve := c.join("Eve")
	defer eve.hangUp()
	for _, h := range last[wire.Welcome](eve).Handovers {
		if h.Seat == seat {
			causes = append(causes, h.Why)
		}
	}
	return causes
}

func (c *club) about(what string, millis int, want time.Duration) {
	c.Helper()
	if got := time.Duration(millis) * time.Millisecond; (got - want).Abs() > 10*time.Minute {
		c.Fatalf("%s: got %v, want about %v", what, got, want)
	}
}

func TestASlowSeatIsItsPlayersUntilTheDeadline(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel("nockwood", daily)
		c.about("the clock", ben.update.Clock, day)
		ann.takeTurn()
		ben.hangUp()
		c.pass(2 * idlePatience)
		ann.cannot(&wire.StandIn{Seat: 2}, wire.CodeForbidden)
		ann.cannot(&wire.Remove{Seat: 2}, wire.CodeForbidden)
		c.that("Ben is still due, with no stand-in", ann.update.Turn == 2 && !ann.room.Seats[1].StandIn)

		ann.hangUp()
		ben = c.join("Ben")
		c.pass(idlePatience)
		c.that("nobody acts for a host who is away", !ben.you.Host)
		c.desert(ben)
		c.skip(20 * time.Hour)
		c.restart()
		c.about("Ben's time after a restart", c.summary("Ben").Clock, 4*time.Hour-17*time.Minute)
		ben = c.join("Ben")
		ben.do(&wire.Resume{})
		c.about("Ben's time after coming back", ben.update.Clock, 4*time.Hour-17*time.Minute)
		c.equal("the changes of player", c.causes(2), []wire.Cause(nil))
	})
}

func TestADeadlinePassesOnceWithNobodyThere(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel("nockwood", daily)
		c.desert(ann, ben)
		c.restart()
		c.skip(day)
		c.equal("who is due", c.summary("Ben").Due, []int{2})
		c.about("Ben's time", c.summary("Ben").Clock, day)
		c.restart()
		c.skip(time.Hour)
		c.equal("the changes of player", c.causes(1), []wire.Cause{wire.CauseClock, wire.CauseBack})

		play := func() {
			ben = c.join("Ben")
			ben.takeTurn()
			ben.hangUp()
		}
		play()
		c.restart()
		c.skip(day)
		c.equal("after a second", c.causes(1), []wire.Cause{wire.CauseClock, wire.CauseBack, wire.CauseAway})
		c.restart()
		ben = c.join("Ben")
		ply := ben.update.Ply
		ben.do(ben.anyMove())
		for ben.update.Turn == 2 && ben.update.Ply == ply+1 {
			ply++
			ben.do(ben.anyMove())
		}
		c.pass(time.Second)
		c.that("the bot has stayed on, and moves at once", ben.update.Turn != 1 && ben.room.Seats[0].Lapsed)
		ann = c.join("Ann")
		c.that("Ann has her seat back", !ann.room.Seats[0].StandIn)
	})
}

// However the process dies while a deadline passes, the next one finishes that and no more.
func TestADeadlinePassesOnceThroughAKillAtEveryCommit(t *testing.T) {
	for survived := range 6 {
		inClub(t, func(c *club) {
			ann, ben := c.duel("tiny-shed", daily)
			c.desert(ann, ben)
			commits := 0
			c.sabotageCommits(func(commit func() error) error {
				if commits++; commits > survived {
					return diskFull(nil)
				}
				return commit()
			})
			c.skip(day)
			c.restart()
			c.sabotageCommits(nil)
			c.skip(0)
			c.equal("the changes of player", c.causes(1), []wire.Cause{wire.CauseClock, wire.CauseBack})
			c.equal("who is due", c.summary("Ben").Due, []int{2})
			c.about("Ben's time", c.summary("Ben").Clock, day)
		})
	}
}

func TestAHostMayRemoveOnlyAPlayerWhoHasLapsed(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel("nockwood", daily)
		ben.hangUp()
		for range 2 {
			ann.takeTurn()
			ann.cannot(&wire.Remove{Seat: 2, Ban: true}, wire.CodeForbidden)
			c.skip(day)
		}
		ann.do(&wire.Remove{Seat: 2})
	})
}

func TestEachOfSeveralDueSeatsHasItsOwnDeadline(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat("tiny-bids", daily, "Ann", "Ben", "Cat", "easy")
		c.skip(time.Hour)
		people[1].do(people[1].anyMove())
		c.desert(people...)
		c.equal("who is due", c.summary("Ann").Due, []int{1, 3})
		c.about("Ann's time", c.summary("Ann").Clock, 23*time.Hour)
		c.skip(23 * time.Hour)
		c.equal("who is due in the next round", c.summary("Ann").Due, []int{1, 2, 3})
		c.about("Cat's time", c.summary("Cat").Clock, day)
		for seat, want := range [][]wire.Cause{{wire.CauseClock, wire.CauseBack}, nil, {wire.CauseClock, wire.CauseBack}} {
			c.equal("the changes of player", c.causes(seat+1), want)
		}
	})
}

func TestASlowMatchGoesOnToItsEndWithNobodyThere(t *testing.T) {
	inClub(t, func(c *club) {
		settings := daily
		settings.Goal = 3
		ann := c.seat("tiny-shed", settings, "Ann", "easy")[0]
		c.desert(ann)
		for range 3 {
			c.restart()
			c.skip(day)
			c.pass(time.Minute)
		}
		summary := c.summary("Ann")
		c.that("the match is over", summary.Phase == wire.PhaseOver && summary.Games >= 3)
		waking, err := c.store.Waking(c.Context(), time.Now().Add(1000*day), store.Labelled{}, 10)
		c.must(err)
		c.equal("the tables that will wake", len(waking), 0)
		c.equal("the games that Ann has missed", last[wire.Welcome](c.join("Ann")).Missed.Games, summary.Games)
	})
}

func TestASlowRematchWaitsForEveryone(t *testing.T) {
	inClub(t, func(c *club) {
		c.players("Ann", "Ben")
		ann, ben := c.duel("tiny-shed", daily)
		c.playOut(ann, ben)
		ben.hangUp()
		c.news()
		ann.do(&wire.Ready{})
		c.equal("the news", c.news(), []string{"Ben: Ann would like a rematch."})
		c.pass(2 * awayPatience)
		c.desert(ann)
		c.skip(30 * day)
		ben = c.join("Ben")
		c.that("Ann is still waiting", ben.room.Phase == wire.PhaseOver && ben.room.Seats[0].Ready)
		ben.do(&wire.Ready{})
		c.equal("the game", ben.update.Game, 2)
	})
}

func TestAReturningPlayerIsToldWhatIsNewOnce(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel("nockwood", daily)
		ann.takeTurn()
		c.desert(ann, ben)
		ben = c.join("Ben")
		c.that("Ben, who watched, has missed nothing", last[wire.Welcome](ben).Missed == nil)
		ply, told := ben.update.Ply, len(ben.notices)
		ben.takeTurn()
		events := 0
		for _, notice := range ben.notices[told:] {
			if update, ok := notice.(wire.Update); ok {
				events += len(update.Sights[0].Events)
			}
		}
		c.restart()
		ann = c.join("Ann")
		c.equal("what Ann has missed", last[wire.Welcome](ann).Missed, &wire.Missed{Moves: ben.update.Ply - ply, Events: events})
		ann.hangUp()
		ann = c.join("Ann")
		c.that("it is not told twice", last[wire.Welcome](ann).Missed == nil)

		ben = c.join("Ben")
		ben.do(&wire.Look{Away: true})
		ann.takeTurn()
		ben.do(&wire.Look{})
		c.that("a hidden tab has seen nothing", last[wire.Welcome](ben).Missed != nil)
	})
}

func TestOnlyAPlayerWhoIsNotLookingIsToldOfTheirTurn(t *testing.T) {
	const bensTurn = "Ben: It is your turn in your game with Ann."
	for name, test := range map[string]struct {
		before func(ben *guest)
		want   []string
	}{
		"looking":      {func(*guest) {}, nil},
		"gone":         {(*guest).hangUp, []string{bensTurn}},
		"hidden":       {func(ben *guest) { ben.do(&wire.Look{Away: true}) }, []string{bensTurn}},
		"phone locked": {(*guest).fallSilent, []string{bensTurn}},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c *club) {
				c.players("Ann", "Ben")
				ann, ben := c.duel("nockwood", daily)
				test.before(ben)
				ann.takeTurn()
				c.pass(time.Minute)
				c.desert(ann, ben)
				c.restart()
				c.skip(time.Hour)
				c.desert(c.join("Ann"))
				c.equal("the news", c.news(), test.want)
			})
		})
	}
}

func TestWithoutStandInsTheGameWaits(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel("nockwood", wire.Settings{NoStandIn: true})
		ann.takeTurn()
		ben.hangUp()
		c.pass(3 * idlePatience)
		ann.cannot(&wire.StandIn{Seat: 2}, wire.CodeForbidden)
		c.that("Ben is still due", ann.update.Turn == 2 && !ann.room.Seats[1].StandIn)
		ben = c.join("Ben")
		ben.do(&wire.StandIn{Seat: 2})
		c.pass(time.Minute)
		c.that("the bot that Ben asked for has moved", ann.update.Turn != 2)
	})
}

func TestSlowSettingsAreChecked(t *testing.T) {
	inClub(t, func(c *club) {
		for _, test := range []struct {
			game     string
			settings wire.Settings
			want     string
		}{
			{"nockwood", wire.Settings{TurnHours: 337}, "1 to 336"},
			{"nockwood", wire.Settings{TurnHours: -1}, "1 to 336"},
			{"nockwood", wire.Settings{TurnHours: 1, TurnSeconds: 30}, "not both"},
			{"focus", wire.Settings{TurnHours: 1}, "real time"},
		} {
			if _, err := c.registry.CheckSetup(c.setup(test.game, 2, test.settings)); err == nil || !strings.Contains(err.Error(), test.want) {
				c.Errorf("%s with %+v: got %v, want %q", test.game, test.settings, err, test.want)
			}
		}
	})
}

func TestASummaryNeedsNoLog(t *testing.T) {
	inClub(t, func(c *club) {
		for _, finish := range []bool{false, true} {
			ann, ben := c.duel("tiny-shed", wire.Settings{})
			if ann.takeTurn(); finish {
				c.playOut(ann, ben)
			}
			c.desert(ann, ben)
			replayed, err := c.registry.replayForSummary(c.Context(), c.code)
			c.must(err)
			_, err = c.store.Exec(c.Context(), `DELETE FROM chunks WHERE code = $1`, c.code)
			c.must(err)
			summary := c.summary("Ben")
			c.that("Ben is due, or the finishers are known", slices.Equal(summary.Due, []int{2}) != finish)
			c.equal("the finishers", summary.Finishers, replayed.Finishers)
		}
	})
}
