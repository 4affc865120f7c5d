package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// players makes players of some people, and returns their IDs.
func (c *club) players(names ...string) (ids []string) {
	c.Helper()
	for _, name := range names {
		p, err := player.NewRegistry(c.store).Make(c.Context(), tokenOf(name), name, "")
		c.must(err)
		ids = append(ids, p.ID)
	}
	return ids
}

// news returns the notifications since it was last asked, as "Name: text".
func (c *club) news() (news []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, sent := range c.notified {
		p, err := player.Find(c.Context(), c.store, sent.player)
		c.must(err)
		news = append(news, p.Name+": "+sent.Body.Text)
	}
	c.notified = nil
	slices.Sort(news)
	return news
}

func (c *club) refused(err error, code wire.Code) {
	c.Helper()
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Code != code {
		c.Fatalf("got %v, want a refusal as %s", err, code)
	}
}

func (c *club) challenge(from, to string, settings wire.Settings) (err error) {
	c.code, err = c.registry.Create(c.Context(), tokenOf(from),
		wire.NewTable{Setup: c.setup("nockwood", 2, settings), Seats: []wire.Sitter{{Name: from}, {Player: to}}, Start: true})
	c.pass(storePause)
	return err
}

func (c *club) isListedFor(id string) bool {
	listed, err := c.store.IsListed(c.Context(), id, c.code)
	c.must(err)
	return listed
}

func TestALiveChallengeIsDealtOnlyWhenBothAreThere(t *testing.T) {
	inClub(t, func(c *club) {
		ids := c.players("Ann", "Ben", "Eve")
		c.must(c.challenge("Ann", ids[1], wire.Settings{}))
		c.that("it is on Ben's list", c.isListedFor(ids[1]) && c.summary("Ben").You.Reserved == 2)
		c.equal("the news", c.news(), []string{"Ben: Ann challenges you to a game."})
		eve := c.join("Eve")
		eve.cannot(&wire.Sit{Seat: 2, Name: "Ben"}, wire.CodeForbidden)
		eve.cannot(&wire.Sit{Name: "Ben"}, wire.CodeConflict)
		c.refused(c.registry.Decline(c.Context(), c.code, tokenOf("Eve"), false), wire.CodeConflict)

		c.restart()
		ben := c.join("Ben")
		ben.do(&wire.Sit{Name: "Ben"})
		c.pass(2 * idlePatience)
		c.equal("the phase without Ann", ben.room.Phase, wire.PhaseLobby)
		c.equal("the news", c.news(), []string{"Ann: Your game with Ben begins as soon as you come to the table."})
		c.join("Ann")
		c.equal("the phase", ben.room.Phase, wire.PhasePlaying)
	})
}

func TestOnlyTheHostReservesASeat(t *testing.T) {
	inClub(t, func(c *club) {
		ids := c.players("Ann", "Ben", "Cat")
		c.create(wire.NewTable{Setup: c.setup("nockwood", 3, daily), Seats: []wire.Sitter{{Name: "Ann"}}})
		reserve := func(by string, seat int, id string) error {
			defer c.pass(0)
			return c.registry.Reserve(c.Context(), c.code, tokenOf(by), wire.Reservation{Seat: seat, Player: id})
		}
		ann := c.join("Ann")
		c.refused(reserve("Ben", 0, ids[1]), wire.CodeForbidden)
		c.refused(reserve("Ann", 1, ids[1]), wire.CodeConflict)
		c.refused(reserve("Ann", 9, ids[1]), wire.CodeInvalid)
		c.refused(reserve("Ann", 0, ids[0]), wire.CodeConflict)
		c.that("an unknown player is refused", errors.Is(reserve("Ann", 0, "nobody"), player.ErrUnknown))
		c.must(reserve("Ann", 0, ids[1]))
		c.must(reserve("Ann", 0, ids[1]))
		c.equal("the news, though it was asked twice", len(c.news()), 1)
		c.that("one seat is Ben's", ann.room.Seats[1].Reserved.ID == ids[1] && ann.room.Seats[2].Reserved == nil)

		c.must(c.registry.Decline(c.Context(), c.code, tokenOf("Ben"), false))
		c.pass(0)
		c.that("Ann sees that Ben has declined", ann.room.Seats[1].Reserved.Declined && c.summary("Ben").You.Reserved == 0)
		c.must(reserve("Ann", 2, ids[2]))
		ann.do(&wire.Remove{Seat: 2})
		c.join("Eve").do(&wire.Sit{Seat: 2, Name: "Eve"})
	})
}

func TestNobodyCanBePestered(t *testing.T) {
	inClub(t, func(c *club) {
		ids := c.players("Ann", "Ben")
		c.refused(c.challenge("Stranger", ids[1], daily), wire.CodeForbidden)
		for range maxToOne {
			c.must(c.challenge("Ann", ids[1], daily))
		}
		c.refused(c.challenge("Ann", ids[1], daily), wire.CodeLimit)
		c.skip(day)
		c.must(c.challenge("Ann", ids[1], daily))
		c.must(c.registry.Decline(c.Context(), c.code, tokenOf("Ben"), true))
		c.skip(30 * day)
		c.refused(c.challenge("Ann", ids[1], daily), wire.CodeLimit)
		c.must(c.challenge("Ben", ids[0], daily))
		c.must(c.challenge("Ann", ids[1], daily))

		for i := range maxReceived {
			name := fmt.Sprint("Mask", i)
			c.players(name)
			c.equal("whether a new name gets through", c.challenge(name, ids[1], daily) == nil, i < maxReceived-1)
		}
	})
}

func (c *club) openCodes(club, name string) (codes []string) {
	c.Helper()
	for after := (store.Labelled{}); ; {
		tables, next, err := c.registry.OpenTables(c.Context(), club, tokenOf(name), after)
		c.must(err)
		for _, summary := range tables {
			codes = append(codes, summary.ID)
		}
		if after = next; after.Code == "" {
			return codes
		}
	}
}

func TestATableIsListedUntilItIsFullStartedOrDeserted(t *testing.T) {
	inClub(t, func(c *club) {
		listed := func() bool { return slices.Contains(c.openCodes("", "Eve"), c.code) }
		open := func(hours int) {
			c.create(wire.NewTable{Setup: c.setup("nockwood", 2, wire.Settings{Listed: true, TurnHours: hours}), Seats: []wire.Sitter{{Name: "Ann"}}})
			c.that("a new table is listed", listed())
		}
		open(0)
		ann, ben := c.join("Ann"), c.join("Ben")
		c.pass(5 * linger)
		ben.do(&wire.Sit{Name: "Ben"})
		c.that("a full one is not", !listed())
		ben.do(&wire.Leave{})
		c.that("one with a seat again is", listed())
		ann.hangUp()
		c.pass(2 * linger)
		c.that("one with only a spectator is not", !listed())
		c.join("Ann")
		c.that("it is when its host is back", listed())
		c.restart()
		c.skip(0)
		c.pass(2 * linger)
		c.that("one to which nobody came back after a restart is not", !listed())
		c.join("Ann").do(&wire.Start{Bot: "easy"})
		c.that("one that has started is not", !listed())

		open(24)
		c.skip(slowOpening - time.Hour)
		c.that("a slow one waits with nobody there", listed())
		c.skip(time.Hour)
		c.that("but not for ever", !listed())

		var want []string
		for range 2*openPart + 1 {
			open(24)
			want = append([]string{c.code}, want...)
		}
		c.equal("the parts of a long list", c.openCodes("", "Eve"), want)
	})
}

func TestAClubsTablesAreClosedToOthers(t *testing.T) {
	inClub(t, func(c *club) {
		ids := c.players("Ann", "Ben", "Eve")
		members, public := []string{ids[0], ids[1]}, false
		c.registry.Clubs = func(_ context.Context, club, id string) (Access, error) {
			member := club == "bridge" && slices.Contains(members, id)
			return Access{See: member || public, Sit: member}, nil
		}
		request := wire.NewTable{Setup: c.setup("tiny-shed", 2, wire.Settings{Listed: true}), Seats: []wire.Sitter{{Name: "Ann"}}, Club: "bridge"}
		_, err := c.registry.Create(c.Context(), tokenOf("Eve"), request)
		c.refused(err, wire.CodeNotFound)
		c.create(request)
		c.equal("the club's list", c.openCodes("bridge", "Ben"), []string{c.code})
		c.equal("the server's list", c.openCodes("", "Ben"), []string(nil))
		c.refused(c.registry.Reserve(c.Context(), c.code, tokenOf("Ann"), wire.Reservation{Player: ids[2]}), wire.CodeForbidden)
		for _, name := range []string{"Eve", "Stranger"} {
			_, _, err = c.registry.OpenTables(c.Context(), "bridge", tokenOf(name), store.Labelled{})
			c.refused(err, wire.CodeNotFound)
			_, summaryErr := c.registry.Summary(c.Context(), c.code, tokenOf(name))
			_, archiveErr := c.registry.Archive(c.Context(), c.code, tokenOf(name))
			c.that("it is not found", errors.Is(summaryErr, store.ErrNotFound) && errors.Is(archiveErr, store.ErrNotFound))
			outsider := c.join(name)
			c.that("the socket gets a farewell and no more", outsider.closed && len(outsider.notices) == 1)
		}

		public = true
		eve := c.join("Eve")
		eve.cannot(&wire.Sit{Name: "Eve"}, wire.CodeForbidden)
		_, err = c.registry.Create(c.Context(), tokenOf("Eve"), request)
		c.refused(err, wire.CodeForbidden)
		ben := c.join("Ben")
		ben.do(&wire.Sit{Name: "Ben"})
		ben.do(&wire.Offer{Seat: 2})
		eve.cannot(&wire.Claim{Key: last[wire.Offered](ben).Key}, wire.CodeForbidden)

		members, public = members[:1], false
		ben = c.join("Ben")
		c.equal("the seats of one who has left the club", ben.you.Seats, []int{2})
	})
}

func (c *club) arrange(settings wire.Settings) Arrangement {
	c.Helper()
	ids := c.players("Ann", "Ben")
	a := Arrangement{
		Code: NewCode(), Setup: c.setup("tiny-shed", 0, settings), Seats: []Entrant{{ids[0], "Ann"}, {ids[1], "Ben"}},
		Tag: "round 1", Home: wire.Link{Path: "/spring", Title: "Spring"},
	}
	c.code = a.Code
	c.must(c.registry.Arrange(c.Context(), a))
	c.pass(storePause)
	c.that("it is on both lists", c.isListedFor(ids[0]) && c.isListedFor(ids[1]))
	return a
}

func (c *club) attendance() Attendance {
	a, err := c.registry.Attendance(c.Context(), c.code)
	c.must(err)
	return a
}

func TestAnArrangedTableIsPlayedAsArranged(t *testing.T) {
	inClub(t, func(c *club) {
		a := c.arrange(wire.Settings{NoStandIn: true})
		c.must(c.registry.Arrange(c.Context(), a))
		c.equal("the news, though it was arranged twice", c.news(),
			[]string{"Ann: Spring: your table with Ben is ready.", "Ben: Spring: your table with Ann is ready."})
		a.Tag = "round 2"
		c.that("its code is not another's", errors.Is(c.registry.Arrange(c.Context(), a), store.ErrExists))

		ann := c.join("Ann")
		c.pass(2 * idlePatience)
		c.equal("the attendance", c.attendance(), Attendance{Phase: wire.PhaseLobby, Absent: []string{a.Seats[1].Player}})
		for _, request := range []wire.Request{
			&wire.Start{Bot: "easy"}, &wire.Remove{Seat: 2}, &wire.Configure{Setup: a.Setup}, &wire.StandIn{Seat: 2},
			&wire.Leave{}, &wire.Offer{Seat: 1}, &wire.Sit{Seat: 1, Name: "Ben"},
		} {
			ann.cannot(request, wire.CodeForbidden)
		}
		ben := c.join("Ben")
		c.equal("the attendance", c.attendance(), Attendance{Phase: wire.PhasePlaying})
		c.equal("the way back", ben.room.Home, a.Home)
		c.playOut(ann, ben)
		ann.cannot(&wire.Ready{}, wire.CodeForbidden)
		c.must(c.registry.CallOff(c.Context(), c.code))
		c.that("a finished one is not called off", !c.attendance().CalledOff)
		results, err := c.store.ResultsAt(c.Context(), c.code)
		c.must(err)
		c.that("the result has the tag", len(results) == 1 && results[0].Tag == "round 1")
	})
}

func TestAnArrangedTableDoesNotWaitForEverForOneWhoCameAndWent(t *testing.T) {
	inClub(t, func(c *club) {
		c.arrange(wire.Settings{})
		c.desert(c.join("Ann"))
		c.news()
		ben := c.join("Ben")
		c.equal("the news", c.news(), []string{"Ann: Your game with Ben begins as soon as you come to the table."})
		c.pass(awayPatience - time.Second)
		c.equal("the phase", ben.room.Phase, wire.PhaseLobby)
		c.pass(2 * time.Second)
		c.equal("the phase", ben.room.Phase, wire.PhasePlaying)
	})
}

func TestASlowArrangedTableIsDealtAtOnceAndCanBeCalledOff(t *testing.T) {
	inClub(t, func(c *club) {
		c.arrange(daily)
		c.about("Ann's time", c.summary("Ann").Clock, day)
		c.skip(0)
		c.equal("the news", c.news(), []string{"Ann: It is your turn in your game with Ben.", "Ben: Spring: your table with Ann is ready."})
		ben := c.join("Ben")
		c.sabotageCommits(diskFull)
		c.must(c.registry.CallOff(c.Context(), c.code))
		c.sabotageCommits(nil)
		c.pass(time.Minute)
		c.skip(0)
		c.equal("the farewell", last[wire.Bye](ben).Code, wire.CodeCalledOff)
		c.equal("the farewell to one who comes", last[wire.Bye](c.join("Ann")).Code, wire.CodeCalledOff)
		c.desert()
		for range 5 {
			c.skip(day)
		}
		summary := c.summary("Ann")
		c.that("nobody is due, and nothing is played", summary.CalledOff && len(summary.Due) == 0 && summary.Clock == 0 && summary.Games == 0)
	})
}
