package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Devices ask for seats in every way there is, while games go on and the server restarts.
func TestNoDeviceSeesASecondHand(t *testing.T) {
	takeovers := 0
	for seed := range uint64(12) {
		inClub(t, func(c *club) {
			r := game.NewRand(seed)
			c.create(wire.NewTable{
				Setup: c.setup(long+" turn-limit=6", 4, wire.Settings{NoSpectators: seed%3 == 0, StandInSeconds: 1}),
				Seats: []wire.Sitter{{Name: "Ann"}, {Name: "Amy"}},
			})
			names := []string{"Ann", "Ben", "Cat", "Dan", "Eve"}
			guests, keys, hands := make([]*guest, len(names)), []string{""}, handsSeen{}
			for range 150 {
				for i, g := range guests {
					if g == nil || g.closed {
						guests[i] = c.join(names[i])
					}
				}
				if g := guests[r.IntN(len(guests))]; !g.closed {
					g.try(anyRequest(r, g, keys))
				}
				if r.IntN(40) == 0 {
					c.restart()
				}
				for _, g := range guests {
					for _, offered := range all[wire.Offered](g) {
						keys = append(keys, offered.Key)
					}
					hands.note(g)
					g.notices = nil
				}
			}
			for who, seen := range hands.seen {
				shared := func(dealt game.Seats) bool { return seen&^dealt == 0 }
				c.that(fmt.Sprintf("with seed %d, %v saw only one device's hands, and not %v", seed, who, numbers(seen)),
					seen.Len() <= 1 || slices.ContainsFunc(hands.dealt[who.game], shared))
				if seen != 0 && !slices.Contains(hands.dealtTo[who.game], who.name) {
					takeovers++
				}
			}
		})
	}
	if takeovers < 10 {
		t.Errorf("only %d devices took a seat over, which proves little", takeovers)
	}
}

func anyRequest(r *game.Rand, g *guest, keys []string) wire.Request {
	seat := r.IntN(5)
	requests := []wire.Request{
		&wire.Sit{Seat: seat, Name: fmt.Sprint(g.name, r.IntN(2)), Ask: true}, &wire.Sit{Seat: seat, Name: g.name, Ask: true},
		&wire.Leave{Seat: seat}, &wire.Offer{Seat: seat}, &wire.Claim{Key: keys[len(keys)-1]},
		&wire.Remove{Seat: seat, Ban: r.IntN(20) == 0}, &wire.AddBot{Seat: seat, Bot: "random"},
		&wire.MakeHost{Seat: seat}, &wire.StandIn{Seat: seat}, &wire.Start{Bot: "random"}, &wire.Ready{},
	}
	if len(g.you.Seats) > 0 {
		requests = append(requests, &wire.Offer{Seat: g.you.Seats[0]})
	}
	for _, asker := range g.room.Askers {
		requests = append(requests, &wire.LetIn{Asker: asker.Number, Yes: true}, &wire.LetIn{Asker: asker.Number, Yes: true})
	}
	if g.isDue() {
		requests = append(requests, g.anyMove(), g.anyMove(), g.anyMove())
	}
	if r.IntN(10) == 0 {
		g.club.pass(5 * time.Second)
	}
	return requests[r.IntN(len(requests))]
}

// handsSeen is whose sights each device has been sent while a game was on.
type handsSeen struct {
	seen map[deviceInGame]game.Seats
	// dealt holds, by game, the seats that each device had at the deal, and dealtTo those devices.
	dealt   map[int][]game.Seats
	dealtTo map[int][]string
}

type deviceInGame struct {
	name string
	game int
}

func (h *handsSeen) note(g *guest) {
	if h.seen == nil {
		*h = handsSeen{map[deviceInGame]game.Seats{}, map[int][]game.Seats{}, map[int][]string{}}
	}
	for _, notice := range g.notices {
		update, live := notice.(wire.Update)
		if welcome, ok := notice.(wire.Welcome); ok && welcome.Update != nil {
			update = *welcome.Update
		}
		var seats game.Seats
		for _, sight := range update.Sights {
			if sight.Seat != 0 && update.Result == nil {
				seats |= game.SeatsOf(game.Seat(sight.Seat))
			}
		}
		h.seen[deviceInGame{g.name, update.Game}] |= seats
		if live && update.Ply == 0 && seats != 0 {
			h.dealt[update.Game], h.dealtTo[update.Game] = append(h.dealt[update.Game], seats), append(h.dealtTo[update.Game], g.name)
		}
	}
}

func TestAFreedSeatIsNotForThoseWhoHaveSeenAHand(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat(long+" turn-limit=3", wire.Settings{}, "Ann", "Ben", "Cat")
		ann, ben := people[0], people[1]
		ann.do(&wire.Remove{Seat: 3})
		ann.cannot(&wire.Sit{Name: "Cat"}, wire.CodeForbidden)
		ben.do(&wire.Leave{})
		c.restart()
		ann, ben = c.join("Ann"), c.join("Ben")
		c.equal("the seats open to Ben", ben.you.Open, []int{2})
		ben.cannot(&wire.Sit{Seat: 3, Name: "Ben"}, wire.CodeForbidden)
		ann.do(&wire.Offer{Seat: 1})
		ben.cannot(&wire.Claim{Key: last[wire.Offered](ann).Key}, wire.CodeForbidden)

		c.playOut(ann)
		ben.do(&wire.Sit{Seat: 3, Name: "Ben"})
	})
}

func TestHandsThatSharedADeviceMoveTogether(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 0, wire.Settings{}), Start: true, Seats: []wire.Sitter{{Name: "Ann"}, {Name: "Amy"}}})
		phone, tablet := c.join("Ann"), c.join("tablet")
		for seat := 1; seat <= 2; seat++ {
			phone.do(&wire.Offer{Seat: seat})
			tablet.do(&wire.Claim{Key: last[wire.Offered](phone).Key})
			c.equal("the phone's first sight, which is shown unasked", phone.update.Sights[0].Seat, 0)
		}
		c.equal("the tablet's seats", tablet.you.Seats, []int{1, 2})
		c.equal("what the phone is told", phone.you.Lost, wire.CauseMoved)
	})
}

func TestSomeoneWhoComesBackGetsTheirOwnSeatOrAChoice(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat(long, wire.Settings{}, "Ann", "Ben", "Cat", "Dan")
		for _, leaver := range people[1:] {
			leaver.do(&wire.Leave{})
		}
		dan := people[3]
		dan.do(&wire.Sit{Name: "Daniel"})
		c.equal("Dan's seats", dan.you.Seats, []int{4})

		phone := c.join("Cat's-new-phone")
		c.equal("its choice", []any{phone.you.Open, phone.room.Seats[1].Was, phone.room.Seats[2].Was}, []any{[]int{2, 3}, "Ben", "Cat"})
		phone.cannot(&wire.Sit{Name: "Kitty"}, wire.CodeConflict)
		phone.do(&wire.Sit{Name: "cat"})
		c.equal("its seats", phone.you.Seats, []int{3})
	})
}

func TestSittingDownTwiceTakesOneSeat(t *testing.T) {
	inClub(t, func(c *club) {
		c.create(wire.NewTable{Setup: c.setup(long, 5, wire.Settings{}), Seats: []wire.Sitter{{Name: "Ivy"}}})
		other := c.join("other")
		for _, name := range []string{"Ivy", "Ivy", "Jo", " jo"} {
			other.do(&wire.Sit{Name: name})
		}
		c.equal("its seats", other.you.Seats, []int{2, 3})
		c.equal("the first name", other.room.Seats[1].Name, "Ivy 2")
	})
}

func TestTheHostsRoleIsOnlyLent(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat(long, wire.Settings{}, "Ann", "Ben", "Cat")
		ben := people[1]
		people[0].hangUp()
		c.pass(time.Minute)
		c.that("Ben acts for Ann", ben.you.Host && ben.you.Acting && ben.room.Seats[0].HostAway)
		for _, request := range []wire.Request{&wire.Remove{Seat: 1}, &wire.Remove{Seat: 1, Ban: true}, &wire.MakeHost{Seat: 2}} {
			ben.cannot(request, wire.CodeForbidden)
		}
		ben.do(&wire.Remove{Seat: 3})
		c.equal("what Cat is told", people[2].you.Lost, wire.CauseRemoved)
		c.that("Ann is host again", c.join("Ann").you.Host && !ben.you.Host)
	})
}

func TestTheHostsRoleGoesWithTheirLastSeat(t *testing.T) {
	for _, request := range []wire.Request{&wire.Leave{Seat: 1}, &wire.Remove{Seat: 1}} {
		inClub(t, func(c *club) {
			ann, ben := c.duel(long, wire.Settings{})
			ann.do(request)
			c.that("Ben is host", ben.you.Host && !ann.you.Host)
			ben.do(&wire.Leave{Seat: 2})
			c.that("the last to get up stays host", ben.you.Host)
		})
	}
}

func TestAStrangerNeedsTheHostsYes(t *testing.T) {
	for name, settings := range map[string]wire.Settings{"after a bar": {}, "at a closed table": {NoSpectators: true}} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c *club) {
				people := c.seat(long, settings, "Ann", "Ben", "Cat")
				ann, cat := people[0], people[2]
				ann.do(&wire.Remove{Seat: 2, Ban: !settings.NoSpectators})
				disguised := c.join("Ben-again")
				c.that("it is told that it must ask", disguised.you.MustAsk)
				disguised.cannot(&wire.Sit{Name: "Bo"}, wire.CodeForbidden)
				disguised.do(&wire.Sit{Name: "Dan", Ask: true})
				read := ann.room.Askers[0]
				disguised.do(&wire.Sit{Name: "Bo", Ask: true})
				ann.cannot(&wire.LetIn{Asker: read.Number, Yes: true}, wire.CodeStale)
				cat.cannot(&wire.LetIn{Asker: ann.room.Askers[0].Number, Yes: true}, wire.CodeForbidden)
				ann.do(&wire.LetIn{Asker: ann.room.Askers[0].Number})
				c.equal("its answer", last[wire.Refused](disguised).Text, errTurnedDown.Error())
				disguised.cannot(&wire.Sit{Name: "Bo", Ask: true}, wire.CodeForbidden)
				c.equal("its seats", disguised.you.Seats, []int{})

				dan := c.join("Dan")
				dan.do(&wire.Sit{Name: "Dan", Ask: true})
				c.that("Dan waits", dan.you.Asked && len(dan.you.Seats) == 0)
				ann.do(&wire.LetIn{Asker: ann.room.Askers[0].Number, Yes: true})
				c.equal("Dan's sight", dan.update.Sights[0].Seat, 2)
				c.equal("those who still wait", len(ann.room.Askers), 0)
			})
		})
	}
}

func TestAClosedTablesRecordsAreForThoseWhoPlayed(t *testing.T) {
	inClub(t, func(c *club) {
		people := c.seat(long+" turn-limit=3", wire.Settings{NoSpectators: true}, "Ann", "Ben", "Cat")
		c.playOut(people...)
		people[1].do(&wire.Leave{})
		people[0].do(&wire.Remove{Seat: 3, Ban: true})
		c.join("Dan").do(&wire.Sit{Name: "Dan"})
		for name, may := range map[string]bool{"Ann": true, "Ben": true, "Cat": false, "Dan": false, "Eve": false} {
			_, err := c.registry.Archive(c.Context(), c.code, tokenOf(name))
			c.equal("whether "+name+" may read", err == nil, may)
		}
	})
}

func TestAGameOfTheFirstReleaseIsGuardedToo(t *testing.T) {
	inClub(t, func(c *club) {
		c.duel(long, wire.Settings{})
		c.restart()
		held, row, err := c.store.Claim(c.Context(), c.code)
		var meta map[string]json.RawMessage
		c.equal("the error", errors.Join(err, json.Unmarshal(row.Meta, &meta)), nil)
		delete(meta, "sitters")
		delete(meta, "dealt")
		old, _ := json.Marshal(meta)
		// That release let a seat change hands without a word in the record.
		c.equal("the error", held.Commit(store.Change{Meta: []byte(strings.Replace(string(old), `"Ben"`, `"Bea"`, 1))}), nil)
		held.Release()

		ann := c.join("Ann")
		c.equal("the handovers", last[wire.Welcome](ann).Handovers[0].To, wire.Player{Name: "Bea"})
		ann.do(&wire.Remove{Seat: 2})
		ann.cannot(&wire.Sit{Seat: 2, Name: "Amy"}, wire.CodeForbidden)
	})
}

func TestTheServerHearsOfEachTokenThatJoins(t *testing.T) {
	inClub(t, func(c *club) {
		var joined []string
		c.registry.Joined = func(token, code string) { joined = append(joined, token+" "+code) }
		_, ben := c.duel(long, wire.Settings{})
		c.join("Eve")
		ben.do(&wire.Sit{Seat: 2, Name: "Benny"})
		c.equal("the tokens", joined, []string{tokenOf("Ann") + " " + c.code, tokenOf("Ben") + " " + c.code})
	})
}
