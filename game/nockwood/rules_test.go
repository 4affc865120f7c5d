package nockwood_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
)

// deal starts a game with hands of four. The stock's first card starts the pile.
func deal(t *testing.T, rules, stock string, hands ...string) *gametest.Example {
	t.Helper()
	return gametest.Deal(t, nockwood.Game, "hand=4 "+rules, stock, hands...)
}

func zone(p game.Position, name string) []string {
	zones := p.Zones()
	return nockwood.Game.Deck.Names(zones[slices.IndexFunc(zones, func(z game.Zone) bool { return z.Name == name })].Cards)
}

func first(moves []game.Move) game.Move { return moves[0] }

// noHearts has only Spades and Flags, so it connects with no card of Hearts and Coins.
const noHearts = "Sp/Sp Sp/Fl Fl/Sp Fl/Fl"

func TestAPlayConnectsWithTheTopAndDraws(t *testing.T) {
	deal(t, "", "He/Co Di/Di", "Co/Sp Sh/He Di/Sh Fl/Di", noHearts).
		Allows("1 play Co/Sp", "1 play Sh/He").
		Refuses("1 play Di/Sh", "share no symbol").
		Refuses("1 play He/He", "not in your hand").
		Refuses("1 out", "nobody may pass").
		Refuses("2 swap Sp/Sp", "not your turn").
		Plays("1 play Co/Sp").Holds(1, "Di/Di Di/Sh Sh/He Fl/Di")
}

func TestASwapConnectsWithTheCardBelowAndTakesTheTop(t *testing.T) {
	deal(t, "", "He/Co", "Co/Sp Sh/He Di/Sh Fl/Di", "Di/He Sp/Sp Sh/Sh Fl/Fl").
		Plays("1 swap Di/Sh").Holds(1, "He/Co Co/Sp Sh/He Fl/Di").
		Allows("2 swap Fl/Fl"). // The pile still has one card, so any swap is free.
		Plays("2 play Di/He").
		Refuses("1 swap He/Co", "shares no symbol with Di/Sh").
		Plays("1 swap Fl/Di").Holds(1, "He/Co Co/Sp Di/He Sh/He")
	deal(t, "decks=2", "He/Co", "He/Co Sh/He Di/Sh Fl/Di", noHearts).
		Refuses("1 swap He/Co", "twin of the top card").Allows("1 play He/Co")
}

func TestAHandOfOnePrimarySuitWins(t *testing.T) {
	const nearly = "Di/He Di/Co Di/Sh Co/Di"
	deal(t, "", "Di/Fl", nearly, noHearts).Plays("1 swap Co/Di").Ends("set", 1)
	deal(t, "", "Co/Co Di/Fl", nearly, noHearts).Plays("1 play Co/Di").Ends("set", 1)
	deal(t, "turn-limit=1", "Di/Fl", nearly, noHearts).Plays("1 swap Co/Di").Ends("set", 1)
	deal(t, "", "", noHearts, "He/He He/Co He/Di He/Sh", "Co/He Co/Co Co/Di Co/Sh").Ends("set", 2)
}

func TestTwinsCountOnceUnlessAnySetWill(t *testing.T) {
	const twins = "Di/He Di/He Di/Co Di/Sh"
	deal(t, "decks=2", "He/He", twins, noHearts).Allows("1 play Di/He")
	deal(t, "decks=2 set=any", "He/He", twins, noHearts).Ends("set", 1)
}

func TestTheSigilConnectsWithEverythingAndMayCompleteASet(t *testing.T) {
	const hand = "Di/He Di/Co Di/Sh Sigil"
	deal(t, "sigil=wild", "Fl/Sh He/He", hand, noHearts).Plays("1 play Sigil").Allows("2 play Sp/Sp", "2 play Fl/Fl")
	deal(t, "sigil=winning", "", hand, noHearts).Ends("set", 1)
	deal(t, "sigil=winning decks=2 set=any", "He/He", "Di/He Di/Co Sigil Sigil", noHearts).Allows("1 play Sigil")
}

// cornered leaves seat 2 with neither a play nor a swap.
func cornered(t *testing.T, rules string, others ...string) *gametest.Example {
	hands := append([]string{"Co/He Sh/He Di/Sh Co/Di", noHearts}, others...)
	return deal(t, rules, "He/Co Di/Di", hands...).Plays("1 play Co/He").Offers("2 out")
}

func TestAPlayerWithNoMoveIsOutAndTheLastOneWins(t *testing.T) {
	cornered(t, "").Plays("2 out").Ends("last-standing", 1)

	e := cornered(t, "", "He/Di Sh/Co Sh/Di Di/Co").Plays("2 out").Holds(2, "")
	if stock := zone(e.Position(), "stock"); strings.Join(stock[len(stock)-4:], " ") != noHearts {
		t.Errorf("the hand did not go under the stock in deck order: %v", stock)
	}
	e.Plays("3 play He/Di", "1 play Di/Sh").Allows("3 play Sh/Co")
}

func TestTheStockMayBeShuffledWhenSomeoneIsOut(t *testing.T) {
	cornered(t, "shuffle-on-out=on", "He/Di Sh/Co Sh/Di Di/Co").Plays("2 out").Tells("stock was shuffled")
	if moves := cornered(t, "shuffle-on-out=on").Plays("2 out").Record().Moves; moves[1].Shuffle != nil {
		t.Error("the stock was shuffled although the game was over")
	}
}

func TestASwapKeepsAPlayerInUnlessTheTableSaysNot(t *testing.T) {
	hands := []string{noHearts, "Co/He Sh/He Di/Sh Co/Di"}
	deal(t, "", "He/Co", hands...).Allows("1 swap Sp/Sp").Refuses("1 out", "You have a move")
	deal(t, "swap-saves=off", "He/Co", hands...).Refuses("1 swap Sp/Sp", "does not keep you in").Offers("1 out")
}

func TestTheLastPlayerMayPlayOnAlone(t *testing.T) {
	cornered(t, "last-player=plays-on").Plays("2 out", "1 play Sh/He").Allows("1 play Di/Sh")
	deal(t, "last-player=plays-on swap-saves=off", "He/Co", noHearts, "Di/Di Di/Sh Sh/Di Sh/Sh").
		Plays("1 out", "2 out").Ends("all-out")
}

// lastDraw plays until the stock has one card left.
func lastDraw(t *testing.T) *gametest.Example {
	e := gametest.Deal(t, nockwood.Game, "", "He/Co", "Co/He Sh/Fl Di/Sh Sp/Di Fl/Co Sp/Sh", "Co/Sp Fl/He Sh/Di Di/Fl Sp/Co Fl/Sh")
	return e.PlaysUntil(func() bool { return len(zone(e.Position(), "stock")) == 1 }, first)
}

func TestThePileTurnsOverAsTheLastCardIsDrawn(t *testing.T) {
	e := lastDraw(t)
	pile := zone(e.Position(), "pile")
	e.Plays(nockwood.Game.FormatLine(first(e.Moves()))).Tells("turned over, unshuffled")
	if stock := zone(e.Position(), "stock"); !slices.Equal(stock, pile) || len(zone(e.Position(), "pile")) != 1 {
		t.Errorf("the pile %v became the stock %v", pile, stock)
	}
}

func TestSwappingInCirclesEndsAtTheTurnLimit(t *testing.T) {
	e := deal(t, "turn-limit=30", "He/Co", "Co/He Sh/Fl Di/Sh Sp/Di", noHearts)
	for range 30 {
		e.Plays(fmt.Sprintf("%d swap %s", e.Turn(), e.Snapshot().Hands[e.Turn()-1][0]))
	}
	e.Ends("turn-limit")
}

func TestTheDealMustLeaveTwoCards(t *testing.T) {
	if _, err := nockwood.Game.Setup(6, game.Options{"sigil": "wild"}); err == nil {
		t.Error("six hands of six were dealt from 37 cards")
	}
	// With two cards left, the first play already turns the pile over.
	setup, err := nockwood.Game.Setup(7, game.Options{"sigil": "wild", "hand": "5"})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(50) {
		p, r := setup.Position(), game.NewRand(seed)
		for p.Deal(r); !p.Result().Over(); p.Play(first(p.Moves(nil)), r) {
			if len(zone(p, "stock")) == 0 {
				t.Fatalf("seed %d: there is nothing to draw", seed)
			}
		}
	}
}
