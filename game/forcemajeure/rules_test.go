package forcemajeure_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/game/gametest"
)

// deal starts a game with these hands. The stock's first card starts pile 1.
func deal(t *testing.T, rules, stock string, hands ...string) *gametest.Example {
	t.Helper()
	rules += fmt.Sprintf(" hand=%d", len(strings.Fields(hands[0])))
	return gametest.Deal(t, forcemajeure.Game, rules, stock, hands...)
}

func view(e *gametest.Example) *forcemajeure.View { return e.View(game.Nobody).(*forcemajeure.View) }

func requireTops(t *testing.T, e *gametest.Example, want string) {
	t.Helper()
	var tops []string
	for _, pile := range view(e).Piles {
		tops = append(tops, pile.Top.String())
	}
	if got := strings.Join(tops, " "); got != want {
		t.Fatalf("the piles show %s, want %s", got, want)
	}
}

func TestTheFirstPileIsNeverAQuantumCard(t *testing.T) {
	e := deal(t, "", `DB LS LM\ MT3`, "LN1 LP1 LF1", "MN1 MP1 MF1")
	requireTops(t, e, "MT3")
}

func TestAFreshPileTakesTheSameNoteOrTheScale(t *testing.T) {
	deal(t, "", "LF4", `HN4 MT1 MH\ LN2 LS`, `HL\ HS MN3 MP3 MF3`).
		Allows("1 play HN4 1", "1 play MT1 1").
		Refuses("1 play LN2 1", "LN2 is a Square; pile 1 shows a Cross and is not next to it in Scale").
		Refuses("1 play LS 1", "is a Solid").
		Refuses("1 play HN4 2", "no pile 2").
		Refuses("2 play HS 1", "not your turn").
		Refuses("1 end", "until you have discarded").
		Refuses("1 draw", "neither draw nor pass").
		Plays(`1 play MH\ 1`).Refuses("1 play LS 1", "takes nothing more this turn").
		Plays("1 end").Allows(`2 play HL\ 1`).
		Plays("2 play HS 1", "2 end").Allows("1 play LS 1")
}

func TestFurtherCardsOnAPileMakeAHarmonicScale(t *testing.T) {
	deal(t, "", "LN1", "MP1 MF1 MT2 MN1 HT2", "HN3 HP3 HF3 HN4 HP4").
		Plays("1 play MP1 1").Offers("1 play MN1 1", "1 play MF1 1", "1 end").
		Plays("1 play MF1 1").Offers("1 play MT2 1", "1 end").
		Refuses("1 play HT2 1", "only its Harmonic Scale may go on: MT2")
}

func TestAPlayerWithNoDiscardDrawsUntilThereIsOne(t *testing.T) {
	deal(t, "", "LN1 MN3 HF1", "LN3 LP3 LN4", "HN3 HP3 HF3").
		Offers("1 draw").Refuses("1 pass", "must draw").
		Plays("1 draw").Offers("1 draw").
		Plays("1 draw").Offers("1 play HF1 1")
}

func TestAPhaseChordGoesOnAnyFreshPileAndClosesIt(t *testing.T) {
	chord := func() *gametest.Example { return deal(t, "", "LN1", "LP3 MP3 HP3 MF3 LF1", "HN3 HN2 HF3 HN4 HP4") }
	e := chord().
		Allows("1 chord MP3 HP3 LP3 1", "1 chord LP3 MP3 HP3 1").
		Refuses("1 chord LP3 MP3 MF3 1", "not a Phase Chord").
		Plays("1 chord LP3 HP3 MP3 1").
		Refuses("1 play MF3 1", "after a Phase Chord").Offers("1 end")
	requireTops(t, e, "MP3")
	chord().Plays("1 play LF1 1").Refuses("1 chord LP3 HP3 MP3 1", "have not played on this turn")

	deal(t, "decks=2", "LN1", "LP3 LP3 HP3", "MP3 MP3 MP2").
		Refuses("1 chord HP3 HP3 LP3 1", "only 1 of HP3").
		Plays("1 chord LP3 LP3 HP3 1").Ends("out", 1)
}

func TestASplitStartsAPileInItsOtherHarmony(t *testing.T) {
	split := func() *gametest.Example {
		return deal(t, "", "LN1", `LM\ MN3 MP3 LN4 HF1 MS`, "HN3 HP3 HF3 HN4 HP4 HF4")
	}
	e := split().
		Refuses(`1 split LM\ LN4`, "needs a MID pile").
		Refuses(`1 split LM\ HF1`, "must be LOW or MID").
		Refuses(`1 split LM\ MS`, "cannot be a cover").
		Plays(`1 split LM\ MN3`, "1 play HF1 1", "1 play MP3 2")
	requireTops(t, e, "HF1 MP3")
	split().Plays("1 play HF1 1").Refuses(`1 split LM\ MN3`, "first discard of the turn")
}

func TestASolidJoinsTwoPilesAndTheRestCloseUp(t *testing.T) {
	e := deal(t, "", "LN1 HN2", "DB MN3 LN4 LP4", "HS HF4 LF3 LS").
		Refuses("1 join DB MN3", "only one pile").
		Plays("1 split DB MN3", "1 end").
		Refuses("2 join HS LF3 3 1", "cover of HS must be HIGH").
		Refuses("2 join HS HF4 2 1", "keeps must be HIGH").
		Refuses("2 join HS HF4 3 3", "two different piles").
		Allows("2 join LS LF3 1 2").
		Plays("2 join HS HF4 3 1")
	requireTops(t, e, "MN3 HF4")
}

func TestDoubleBackSplitsOnePileOrJoinsThemAll(t *testing.T) {
	split := func(rules string) *gametest.Example {
		return deal(t, "decks=2 "+rules, "LN1 LS HN2", "DB MN3 LF2 LP4", "DB HF4 LF3 LN4").
			Refuses("1 play DB 1", "only as a power").Plays("1 split DB MN3")
	}
	requireTops(t, split("double-back-piles=2"), "LN1 MN3")
	e := split("").Allows("1 play LF2 3")
	requireTops(t, e, "LN1 MN3 HN2")
	e.Plays("1 end").Refuses("2 split DB HF4", "only a single pile").Plays("2 join DB HF4")
	requireTops(t, e, "HF4")
}

func TestAPowerCannotEndTheGameButWhatFollowsItCan(t *testing.T) {
	deal(t, "", "LN1", "LP1 DB MN3", "HP1 HN4 HP4").
		Plays("1 play LP1 1", "1 end", "2 play HP1 1", "2 end").
		Refuses("1 split DB MN3", "your last two cards").Offers("1 draw")
	deal(t, "", "LN1", "MP3 DB MN3", "HP1 HN4 HP4").Plays("1 split DB MN3", "1 play MP3 2").Ends("out", 1)
}

func TestAQuantumCardIsLastOnlyInScale(t *testing.T) {
	start := func() *gametest.Example {
		return deal(t, "", "MN1", "LP1 LF1 MS", "HT1 HS HP4").Plays("1 play LP1 1", "1 play LF1 1").
			Tells("one card left").Plays("1 end", "2 play HT1 1")
	}
	start().Plays("2 end", "1 play MS 1").Ends("out", 1)
	start().Plays("2 play HS 1", "2 end").Refuses("1 play MS 1", "only in Scale").Offers("1 draw")
}

func TestTheWinnerScoresEveryOtherHand(t *testing.T) {
	deal(t, "", "LN1", "MN1 MP1 MF1", `DB HS LM\`, "HT2 HN2 LS").
		Plays("1 play MN1 1", "1 play MP1 1", "1 play MF1 1").
		Ends("out", 1).Tells("seat 1 won 27 points")
}

// lastCard leaves seat 1 to move with only MF1, which fits and is not announced.
func lastCard(t *testing.T, rules string) *gametest.Example {
	return deal(t, "fouls=strict "+rules, "LN1", "MN1 MP1 MF1", "HP1 HN3 HP4", "LP1 LF1 LN4").
		Plays("1 play MN1 1", "1 play MP1 1", "1 end", "2 play HP1 1", "2 end", "3 play LP1 1")
}

func TestAnUnannouncedLastCardIsAFoul(t *testing.T) {
	lastCard(t, "").Refuses("2 announce", "exactly one card").
		Plays("1 announce").Refuses("1 announce", "already").
		Plays("3 end", "1 play MF1 1").Ends("out", 1)

	lastCard(t, "").Plays("3 end", "1 play MF1 1").Tells("Foul").
		Offers("2 give HN3", "2 give HP4").
		Refuses("3 give LN4", "a card from seat 2 for seat 1").
		Plays("2 give HP4", "3 give LN4").Holds(1, "LN4 MF1 HP4").
		Offers("2 draw", "2 announce", "3 announce", "3 early")
}

func TestAnotherLastCardExcusesThePenalty(t *testing.T) {
	foul := func(shield string) *gametest.Example {
		return lastCard(t, "foul-shield="+shield).Plays("3 play LF1 1", "3 end", "1 play MF1 1")
	}
	foul("table").Tells("Nobody gave a card").Holds(1, "MF1").Allows("2 draw")
	foul("player").Plays("2 give HN3").Holds(1, "MF1 HN3").Allows("2 draw")
}

func TestPlayingEarlyIsAFoulAndTheTurnGoesOn(t *testing.T) {
	hands := []string{"MN1 MP1 MF4 MN4", "HP1 HN3 HP4 HF4", "LP1 LF1 LN4 LF4"}
	deal(t, "", "LN1", hands...).Refuses("2 early", "does not let anyone")
	deal(t, "fouls=strict", "LN1", hands...).
		Refuses("3 early", "Only the next player").
		Plays("1 play MN1 1", "2 early").Refuses("1 end", "penalty comes first").
		Plays("3 give LN4", "1 give MF4").Holds(2, "LN4 MF4 HP1 HN3 HP4 HF4").
		Offers("1 play MP1 1", "1 end")
}

func TestAnAnnouncementLapsesWithANewCard(t *testing.T) {
	deal(t, "fouls=strict", "LN1 HF1", "MN1 MP1 MF4", "HP1 HN3 HP4").
		Plays("1 play MN1 1", "1 play MP1 1", "1 announce", "1 end", "2 play HP1 1", "2 end").
		Plays("1 draw", "1 play HF1 1").Allows("1 announce")
}

func TestMusketeersGoOutOnlyOnAHarmonicScale(t *testing.T) {
	deal(t, "musketeers=on", "LN1", "LP1 HN3 HP3 HF3", "MN4 MP4 MF2 MN2").
		Refuses("1 finish", "one Harmonic Scale of three or more").
		Plays("1 play LP1 1", "1 finish").Ends("out", 1)
	deal(t, "musketeers=on", "LN1", "MN1 MP1 MF1", "LN4 MN4 HN4").
		Plays("1 play MN1 1").Refuses("1 finish", "three or more").
		Plays("1 play MP1 1").Refuses("1 play MF1 1", "the only way out").
		Plays("1 end").Refuses("2 chord LN4 MN4 HN4 1", "the only way out")
	deal(t, "", "LN1", "HN3 HP3 HF3", "MN4 MP4 MF2").Refuses("1 finish", "Musketeers only")
}

func TestTakingACardEndsTheTurn(t *testing.T) {
	hands := []string{"LP1 HN3 HP3", "MN4 MP4 MF2"}
	deal(t, "", "LN1", hands...).Refuses("1 take", "may not take")
	deal(t, "musketeers=on", "LN1 HF3 MF1", hands...).
		Plays("1 take").Holds(1, "LP1 HN3 HP3 HF3").
		Refuses("2 take", "must draw").
		Plays("2 draw").Refuses("2 take", "You have drawn")
}

// emptyStock has both players take cards, after a Scale that covers two, until none is left.
func emptyStock(t *testing.T, rules string) *gametest.Example {
	e := deal(t, "free-draw=on "+rules, "LN1", "MN1 MP1 HF1 LN4", "HP1 HN3 HP4 HF4").Plays("1 play MN1 1", "1 play MP1 1", "1 end")
	for view(e).Stock > 0 {
		e.Plays(fmt.Sprintf("%d take", e.Turn()))
	}
	return e
}

func TestAnEmptyStockIsRemadeFromTheCoveredCards(t *testing.T) {
	e := emptyStock(t, "").Plays("2 take").Tells("shuffled into a new stock").Plays("1 take")
	requireTops(t, e, "MP1")
	e.Refuses("2 take", "no card left").Allows("2 play HP1 1")
	emptyStock(t, "empty-stock=pass").Refuses("2 take", "no card left")
}

func TestWhenEveryonePassesTheLowestHandWins(t *testing.T) {
	setup, err := forcemajeure.Game.Setup(4, game.Options{"hand": "11", "empty-stock": "pass"})
	if err != nil {
		t.Fatal(err)
	}
	blocked := 0
	for seed := range uint64(300) {
		p, r := setup.Position(), game.NewRand(seed)
		for p.Deal(r); !p.Result().Over(); {
			moves := p.Moves(nil)
			p.Play(moves[r.IntN(len(moves))], r)
		}
		if p.Result().End != "blocked" {
			continue
		}
		blocked++
		var values []int
		for _, hand := range p.View(1).(*forcemajeure.View).Shown {
			held := deck.BagOf(hand...)
			values = append(values, held.Len()+4*held.Count(nogame.Quantum)+5*held.Copies(nogame.DoubleBack))
		}
		for i, value := range values {
			if result := p.Result(); result.Points != 0 || result.Winners.Has(game.Seat(i+1)) != (value == slices.Min(values)) {
				t.Fatalf("seed %d: hands worth %v gave %+v", seed, values, result)
			}
		}
	}
	if blocked == 0 {
		t.Error("no game was blocked")
	}
}

func TestTheTurnLimitStopsAGameThatGoesNowhere(t *testing.T) {
	deal(t, "free-draw=on turn-limit=2", "LN1", "LP1 HN3 HP3", "MF1 MP4 MF2").Plays("1 take", "2 take").Ends("turn-limit")
}
