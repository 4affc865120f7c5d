package forcemajeure_test

import (
	"testing"

	"github.com/baize-cards/baize/game"
)

func TestCardsThatWereSeenAreInNoOtherHand(t *testing.T) {
	deal(t, "", "LN1", "MN1 MP1 MF4", "HP1 HN3 HP4").
		Plays("1 play MN1 1", "1 end").
		RulesOut(1, "LN1 MN1 HP1 HN3 HP4").Suspects(1, "MP1 MF4 HF2 DB")
}

func TestAForcedDrawShowsWhatAHandLacks(t *testing.T) {
	// Seat 1 draws twice on a Circle, and plays the second card.
	deal(t, "", "LN1 MN3 HF1", "LN3 LP3 LN4", "HN3 HP3 HP1").
		Plays("1 draw", "1 draw", "1 play HF1 1", "1 end").
		RulesOut(1, "MT1 LP1 MF1 HT2 DB").Suspects(1, "LN3 MN2 HS")
}

func TestTakingACardByChoiceShowsNothing(t *testing.T) {
	deal(t, "free-draw=on", "LN1", "LP1 LP3 LN4", "HN3 HP3 HP1").Plays("1 take").Suspects(1, "LP1 MF1 DB")
}

func TestACardGivenForAFoulIsKnownToItsGiverAlone(t *testing.T) {
	e := lastCard(t, "").Plays("3 end", "1 play MF1 1", "2 give HP4", "3 give LN4").
		Knows(1, "HP4").Suspects(1, "LN4")
	e.PlaysUntil(func() bool { return e.Turn() == 3 }, first).Knows(1, "LN4").Suspects(1, "HP4")
}

func TestAReshuffledStockHoldsOnlyTheCoveredCards(t *testing.T) {
	// The covered cards are LN1 and MN1. Seat 2 takes one, and so holds just one.
	e := emptyStock(t, "").Knows(1, "HF1 LN4").Plays("2 take")
	e.Knows(2, "HP1 HN3 HP4 HF4").Suspects(2, "LN1 MN1")
}

func first(moves []game.Move) game.Move { return moves[0] }
