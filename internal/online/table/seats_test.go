package table

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
)

// long is a game that cannot end in its first few turns.
const long = "force-majeure hand=12 decks=2"

func TestALeaversTokenIsNoUseOnceTheSeatIsAnothers(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		move := ann.anyMove()
		ann.do(&wire.Offer{Seat: 1})
		key := last[wire.Offered](ann).Key
		ann.do(&wire.Leave{})
		cat := c.join("Cat")
		cat.do(&wire.Sit{Name: "Cat"})
		c.equal("Cat's seats", cat.you.Seats, []int{1})
		c.that("the host's role passed to Ben", ben.you.Host && !ann.you.Host)

		for _, leaver := range []*guest{ann, c.join("Ann")} {
			leaver.cannot(move, wire.CodeForbidden)
			leaver.cannot(&wire.Sit{Seat: 1, Name: "Ann"}, wire.CodeConflict)
			leaver.cannot(&wire.Claim{Key: key}, wire.CodeForbidden)
			cat.do(cat.anyMove())
			c.equal("the sight that the leaver is sent", leaver.update.Sights[0].Seat, 0)
			c.equal("its sights", len(leaver.update.Sights), 1)
		}
	})
}

func TestASeatIsHeldByItsTokenAndNeverByItsName(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 3, wire.Settings{}), Seats: []wire.Sitter{{Name: "Ann"}}})
		eve := c.join("Eve")
		for _, blank := range []string{"", " \t\n", "\u200b\u200d", "\u3164", "\u2800", "\u202e"} {
			eve.cannot(&wire.Sit{Name: blank}, wire.CodeInvalid)
		}
		eve.cannot(&wire.Sit{Name: strings.Repeat("é", wire.MaxNameRunes+1)}, wire.CodeLimit)
		eve.cannot(&wire.Sit{Seat: 1, Name: "Ann"}, wire.CodeConflict)
		eve.cannot(&wire.Claim{}, wire.CodeForbidden)
		for _, n := range []int{-1, 4, 257} {
			eve.cannot(&wire.Sit{Seat: n, Name: "Eve"}, wire.CodeInvalid)
		}
		eve.do(&wire.Sit{Name: " ann\u202e "})
		c.equal("her name", eve.room.Seats[1].Name, "ann 2")
		c.equal("her seats", eve.you, wire.You{Seats: []int{2}})
	})
}

func TestAPlayerGetsTheirSeatBack(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		before := ann.position()
		ann.hangUp()
		c.that("Ben sees that Ann has gone", !ben.room.Seats[0].Connected)
		ann = c.join("Ann")
		c.equal("the position", ann.position(), before)

		// With her token lost too, the host frees the seat for her new one.
		ann.do(&wire.MakeHost{Seat: 2})
		ann.hangUp()
		ben.do(&wire.Remove{Seat: 1})
		again := c.join("Ann's-new-phone")
		again.do(&wire.Sit{Name: "Ann"})
		c.equal("the position", again.position(), before)
		again.takeTurn()
	})
}

func TestASeatMovesToAnotherDevice(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{NoSpectators: true})
		before := ann.position()
		ann.cannot(&wire.Offer{Seat: 2}, wire.CodeForbidden)
		ann.do(&wire.Offer{Seat: 1})
		expired := last[wire.Offered](ann).Key
		ann.do(&wire.Offer{Seat: 1})
		key := last[wire.Offered](ann).Key
		c.restart()

		tablet := c.join("tablet")
		c.equal("what it sees before it claims", tablet.update, wire.Update{})
		tablet.cannot(&wire.Claim{Key: expired}, wire.CodeForbidden)
		tablet.do(&wire.Claim{Key: key})
		c.equal("the position", tablet.position(), before)
		c.equal("what it holds", tablet.you, wire.You{Seats: []int{1}, Host: true})
		tablet.cannot(&wire.Claim{Key: key}, wire.CodeForbidden)
		c.equal("the old device's farewell", last[wire.Bye](c.join("Ann")).Code, wire.CodeForbidden)

		tablet.do(&wire.Offer{Seat: 1})
		phone := c.join("phone")
		c.pass(offerLife)
		phone.cannot(&wire.Claim{Key: last[wire.Offered](tablet).Key}, wire.CodeForbidden)
	})
}

func TestTheGameGoesOnWhenTheHostLocksTheirPhone(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		ann.fallSilent()
		c.pass(silence + pingEvery)
		c.that("her dead connection is dropped", ann.closed && !ben.room.Seats[0].Connected)
		c.that("Ben acts as host", ben.you.Host && ben.room.Seats[0].StandIn)
		c.pass(time.Minute)
		c.that("a bot has played her turn", ben.isDue() && ben.room.Seats[0].StandIn)

		ann = c.join("Ann")
		c.that("she is host again", ann.you.Host && !ben.you.Host)
		c.that("the bot has given the seat back", !ben.room.Seats[0].StandIn)
		ben.takeTurn()
		c.pass(time.Minute)
		c.that("the table waits for her", ann.isDue())
	})
}

func TestOnlyTheHostRunsTheTable(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 5, wire.Settings{}), Seats: []wire.Sitter{{Name: "Ann"}}})
		ann, ben := c.join("Ann"), c.join("Ben")
		ann.cannot(&wire.Start{}, wire.CodeConflict)
		ben.do(&wire.Sit{Seat: 4, Name: "Ben"})
		for _, request := range []wire.Request{
			&wire.Start{}, &wire.AddBot{Bot: "easy"}, &wire.Remove{Seat: 1}, &wire.MakeHost{Seat: 4},
			&wire.StandIn{Seat: 1}, &wire.Configure{Setup: ben.room.Setup},
		} {
			ben.cannot(request, wire.CodeForbidden)
		}
		ann.cannot(&wire.AddBot{Bot: "genius"}, wire.CodeInvalid)
		ann.cannot(&wire.AddBot{Seat: 4, Bot: "easy"}, wire.CodeConflict)
		ann.cannot(&wire.MakeHost{Seat: 2}, wire.CodeConflict)
		ann.do(&wire.AddBot{Seat: 5, Bot: "easy"})
		ann.do(&wire.Start{})
		c.equal("the seats, less the empty ones", len(ben.room.Seats), 3)
		c.equal("Ben's seat", ben.you.Seats, []int{2})
		c.equal("Ben's sight", ben.update.Sights[0].Seat, 2)
		ann.cannot(&wire.Configure{Setup: ann.room.Setup}, wire.CodeConflict)

		ann.do(&wire.Remove{Seat: 2, Ban: true})
		c.equal("Ben's farewell", last[wire.Bye](ben).Code, wire.CodeRemoved)
		c.that("a bot plays the free seat", ann.room.Seats[1].StandIn && !ann.room.Seats[1].Taken)
		c.restart()
		c.equal("his return", last[wire.Bye](c.join("Ben")).Code, wire.CodeRemoved)
	})
}

func TestOneScreenHoldsSeveralSeats(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{
			Setup: c.setup("nockwood turn-limit=12", 0, wire.Settings{}), Start: true,
			Seats: []wire.Sitter{{Name: "Ann"}, {Bot: "easy"}, {Name: "Ben"}},
		})
		screen := c.join("Ann")
		c.playOut(screen)
		var seats []int
		for _, sight := range screen.update.Sights {
			seats = append(seats, sight.Seat)
		}
		c.equal("the sights, the public one first", seats, []int{0, 1, 3})
	})
}

func TestSpectatorsAndTabsAreLimited(t *testing.T) {
	inClub(t, func(c *club) {
		ann, ben := c.duel(long, wire.Settings{})
		ben.hangUp()
		for _, name := range []string{"Cat", "Dan", "Eve"} {
			c.join(name).cannot(ann.anyMove(), wire.CodeForbidden)
		}
		c.equal("spectators", ann.room.Spectators, 3)
		c.equal("one too many", last[wire.Bye](c.join("Fay")).Code, wire.CodeLimit)
		c.that("a player is still let in", !c.join("Ben").closed)
		for range maxTabs {
			c.that("her newest tab is let in", !c.join("Ann").closed)
		}
		c.equal("her oldest tab", last[wire.Bye](ann).Code, wire.CodeLimit)
	})
}

func TestSecretsAreStoredHashed(t *testing.T) {
	inClub(t, func(c *club) {
		ann, _ := c.duel(long, wire.Settings{})
		ann.do(&wire.Offer{Seat: 1})
		ann.takeTurn()
		row, err := c.store.Read(c.Context(), c.code)
		c.equal("the error", err, nil)
		kept := string(row.Meta) + string(bytes.Join(row.Log, nil)) + c.log.String()
		for _, secret := range []string{tokenOf("Ann"), tokenOf("Ben"), last[wire.Offered](ann).Key} {
			c.that(secret+" is kept nowhere", !strings.Contains(kept, secret))
		}
	})
}

func TestCodesForgiveTyping(t *testing.T) {
	for typed, want := range map[string]bool{
		"AB01CDEF": true, "ab01-cdef": true, " ABoI–CDEF\n": true, "AB0l\u00a0CDEF\u200b": true,
		"": false, "AB01CDE": false, "AB01CDEFG": false, "AB0U CDEF": false, "AB0/CDEF": false, "ABéCDEF": false,
	} {
		if id, ok := ParseCode(typed); ok != want || ok && id != "AB01CDEF" {
			t.Errorf("ParseCode(%q) = %q, %v", typed, id, ok)
		}
	}
}
