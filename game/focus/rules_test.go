package focus_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/focus"
	"github.com/baize-cards/baize/game/gametest"
)

// everyMatch makes a LOW, a MID and a HIGH match on flips 2 to 4, and then none.
// Cards here are written with their Keys: MN1L is a MID card whose Key is LOW.
const everyMatch = "LN1H MN1L HN1M LP1H LF1H"

// deal starts a game whose cards are flipped in the given order.
func deal(t *testing.T, players int, rules, cards string) *gametest.Example {
	t.Helper()
	return gametest.Deal(t, focus.Game, rules, cards, make([]string, players)...)
}

// flips has the due seats turn n cards.
func flips(e *gametest.Example, n int) *gametest.Example {
	for range n {
		e.Plays(fmt.Sprintf("%d flip", e.Turn()))
	}
	return e
}

func view(e *gametest.Example) focus.View { return e.View(game.Nobody).(focus.View) }

func TestThreeRightCallsWin(t *testing.T) {
	deal(t, 2, "", everyMatch).
		Offers("1 flip").
		Refuses("1 call low", "nothing to call").
		Refuses("2 flip", "not your turn").
		Plays("1 flip", "2 flip", "1 call low").
		Tells("Right: the Harmony below and the Key on top were both LOW. seat 1 took LS from the table.").
		Refuses("2 call low", "seat 1 won this card first").
		Plays("1 flip", "1 call mid", "2 flip", "1 call high").
		Holds(1, "LS MS HS").Ends("solids", 1).Offers()
}

func TestARightCallTakesTheSolidFromItsHolder(t *testing.T) {
	flips(deal(t, 2, "", "LN1H MN1L LP1H MP1L"), 2).
		Plays("1 call low", "1 flip", "2 flip", "2 call low").
		Tells("seat 2 took LS from seat 1").Holds(1, "").Holds(2, "LS")
}

func TestEachSeatHasOneCallOnACard(t *testing.T) {
	flips(deal(t, 2, "", everyMatch), 2).
		Plays("1 call mid").Tells("Wrong name").
		Refuses("1 call low", "called on this card already").
		Offers("1 flip", "2 call low", "2 call mid", "2 call high").
		Plays("1 flip").Allows("1 call mid")
}

func TestTheFirstCardOfAPileMatchesNothing(t *testing.T) {
	deal(t, 2, "", everyMatch).Plays("1 flip", "2 call high").Tells("first card of a pile").Holds(2, "")
}

func TestWhatAWrongCallCosts(t *testing.T) {
	// Seat 1 wins MID and then LOW. The last card makes a second MID match.
	holding := func(t *testing.T, rules string) *gametest.Example {
		return flips(deal(t, 3, rules, "MN1L LN2M MP1L LP2M"), 2).Plays("1 call mid", "3 flip", "1 call low", "1 flip")
	}
	t.Run("the Solid named, even when the name is right", func(t *testing.T) {
		holding(t, "").Plays("1 call mid").Tells("a Solid already held. seat 1 lost MS").Holds(1, "LS")
	})
	t.Run("otherwise the latest", func(t *testing.T) {
		holding(t, "").Plays("1 call high").Holds(1, "MS")
	})
	t.Run("or all of them", func(t *testing.T) {
		holding(t, "wrong-call=all").Plays("1 call high").Tells("lost MS LS").Holds(1, "")
	})
	t.Run("a right call picks them up, the named one last", func(t *testing.T) {
		holding(t, "wrong-call=all").Plays("1 call high", "2 call mid").Tells("picked up LS").Holds(2, "LS MS").
			Plays("2 flip", "2 call high").Tells("seat 2 lost LS MS")
	})
	t.Run("but only on the same card", func(t *testing.T) {
		e := flips(deal(t, 2, "", everyMatch), 2).Plays("1 call low", "1 flip", "1 call high", "2 flip", "2 call high")
		e.Holds(1, "").Holds(2, "HS")
	})
}

func TestSolidsPickedUpCanWinTheGame(t *testing.T) {
	flips(deal(t, 2, "wrong-call=all", everyMatch), 2).
		Plays("1 call low", "1 flip", "1 call mid", "2 flip", "1 call low", "2 call high").Ends("solids", 2)
}

func TestStaggerTurnsMatchingRound(t *testing.T) {
	flips(deal(t, 2, "stagger=on", "LN1H MN1L LP1H"), 2).
		Plays("1 call low").Tells("Wrong: the Key below was HIGH, but the Harmony on top was MID").
		Plays("1 flip", "1 call low").Holds(1, "LS")
}

func TestStaggerSchedules(t *testing.T) {
	// Each list is for flips 1 and 2 of the first deal, then of the second.
	for schedule, want := range map[string][]bool{
		"off":   {false, false, false, false},
		"on":    {true, true, true, true},
		"turn":  {false, true, false, true},
		"deal":  {false, false, true, true},
		"round": {false, false, false, false},
	} {
		e := deal(t, 2, "stagger="+schedule, "")
		var foretold, got []bool
		for range 2 {
			for range 2 {
				foretold = append(foretold, view(e).StaggeredNext)
				got = append(got, view(flips(e, 1)).Staggered)
			}
			flips(e, 34).Plays("2 deal")
		}
		if !slices.Equal(got, want) || !slices.Equal(foretold, want) {
			t.Errorf("stagger=%s: got %v, foretold as %v; want %v", schedule, got, foretold, want)
		}
	}
}

func TestAMatchStaggersEveryOtherGame(t *testing.T) {
	match := game.Match{Setup: deal(t, 2, "stagger=round", "").Setup()}
	for n, want := range []string{"off", "on", "off"} {
		if got := match.Next().Options["stagger"]; got != want {
			t.Errorf("game %d has stagger=%s, want %s", n+1, got, want)
		}
		match.Results = append(match.Results, game.Result{End: "solids", Winners: game.SeatsOf(1)})
	}
}

func TestTheDealerDealsAgainWhenNobodyHasCards(t *testing.T) {
	e := deal(t, 5, "", everyMatch)
	if seats := view(e).Seats; seats[0].Cards != 8 || seats[1].Cards != 7 {
		t.Errorf("36 cards among five were dealt as %+v", seats)
	}
	flips(e, 2).Plays("4 call low").Refuses("5 deal", "34 cards still to flip")
	flips(e, 34).
		Refuses("2 flip", "must be dealt again").
		Refuses("2 deal", "by the dealer, seat 5").
		Allows("3 call low").
		Plays("5 deal").Offers("1 flip").Holds(4, "LS")
}

func TestLockoutMakesAGuessCostFlips(t *testing.T) {
	deal(t, 2, "", everyMatch).Plays("1 flip", "2 call low", "2 flip").Allows("2 call low")

	e := deal(t, 2, "lockout=2", everyMatch).
		Plays("1 flip", "2 call low").Tells("must sit out 2 flips").
		Plays("2 flip").Refuses("2 call low", "locked out of this flip and 1 more").
		Plays("1 call low", "1 flip").Refuses("2 call mid", "locked out of this flip,").
		Plays("1 call high", "2 flip").Allows("2 call high", "1 call high")
	flips(e, 32).Plays("2 call mid", "2 deal", "1 flip").Refuses("2 call low", "locked out")
}

func TestTheTurnLimitLeavesTimeToCallTheLastCard(t *testing.T) {
	flips(deal(t, 2, "turn-limit=2", everyMatch), 2).Plays("2 call low", "1 flip").Ends("turn-limit")
}

// A Cue is all that a bot reads, so it must agree with what calls really do.
func TestCuesAgreeWithTheRules(t *testing.T) {
	for seed := range uint64(40) {
		r := game.NewRand(seed)
		setup := suite.Setup(r)
		p := setup.Position()
		for p.Deal(r); !p.Result().Over(); {
			moves := p.Moves(nil)
			for seat := range game.Table(setup.Players).All() {
				var right game.Move
				var calls []game.Move
				for _, m := range moves[1:] {
					if m.Seat() != seat {
						continue
					}
					calls = append(calls, m)
					after := p.Copy(nil)
					if after.Play(m, r); len(after.Hand(seat)) > len(p.Hand(seat)) {
						right = m
					}
				}
				cue := game.SightOf(p, seat).Cue()
				lures := cue.Lure != right && slices.Contains(calls, cue.Lure)
				if cue.Right != right || calls == nil && cue != (game.Cue{}) || calls != nil && !lures {
					t.Fatalf("seed %d: seat %d has the cue %+v in %+v", seed, seat, cue, p.View(seat))
				}
			}
			p.Play(moves[r.IntN(len(moves))], r)
		}
	}
}

func TestTheMeterCountsWhatHappened(t *testing.T) {
	e := deal(t, 2, "", "LN1H MN1L HN1M LP1H MP1L").Plays(
		"1 flip", "2 call low", // free
		"2 flip", "1 call low",
		"1 flip", "1 call high", "2 call mid", // LS is lost, and picked up
		"2 flip",               // a HIGH match goes by
		"1 flip", "1 call low", // a steal
	)
	meter, counts := focus.Game.Meter(e.Setup()), make([]int, len(focus.Game.Measures))
	record := e.Record()
	_, err := record.Replay(func(s *game.Session, _ game.Log) error {
		if n := len(s.Record().Moves); n < len(record.Moves) {
			meter.Watch(s.Position(), record.Moves[n].Move)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	meter.Read(e.Position(), counts)
	want := map[string]int{
		"right-calls": 3, "steals": 1, "wrong-calls": 2, "free-calls": 1, "solids-lost": 1, "pick-ups": 1, "missed-matches": 1,
	}
	for i, m := range focus.Game.Measures {
		if counts[i] != want[m.Name] {
			t.Errorf("%s is %d, want %d", m.Name, counts[i], want[m.Name])
		}
	}
}
