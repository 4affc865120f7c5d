package nockwood_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game/gametest"
	"github.com/baize-cards/baize/game/nockwood"
)

func TestACardTakenByASwapIsRememberedUntilItLeaves(t *testing.T) {
	deal(t, "", "He/Co", "Co/Sp Sh/He Di/Sh Fl/Di", "Di/He Sp/Sp Sh/Sh Fl/Fl").
		Plays("1 swap Di/Sh").Knows(1, "He/Co").RulesOut(1, "Di/Sh Sp/Sp").Suspects(1, "Co/Sp Co/Co").
		Plays("2 play Di/He", "1 play Sh/He").Knows(1, "He/Co").
		Plays("2 play Sh/Sh", "1 swap He/Co").Knows(1, "Sh/Sh").RulesOut(1, "He/Co")
}

// knowsStock reports whether every guess by the due seat has the true stock.
func knowsStock(e *gametest.Example) bool {
	for _, guess := range e.Guesses(50) {
		if !slices.Equal(zone(guess, "stock"), zone(e.Position(), "stock")) {
			return false
		}
	}
	return true
}

func TestTheTurnedOverStockIsKnownInOrderAndSoIsEveryDrawFromIt(t *testing.T) {
	e := lastDraw(t)
	if knowsStock(e) {
		t.Fatal("the last card of the first stock was known")
	}
	for range 6 {
		e.Plays(nockwood.Game.FormatLine(first(e.Moves())))
		if !knowsStock(e) {
			t.Fatalf("the order of the stock was forgotten after\n%s", e.Record())
		}
		// Between two players, what is neither seen nor in the stock is in the other hand.
		other := e.Turn().Left(2)
		e.Knows(other, strings.Join(e.Snapshot().Hands[other-1], " "))
	}
}

func TestAHandThatWentOutConnectedWithNothing(t *testing.T) {
	// fitsUnder reports whether any guess ends the stock with a card that shows Hearts or Coins.
	fitsUnder := func(rules string) bool {
		for _, guess := range cornered(t, rules, "He/Di Sh/Co Sh/Di Di/Co").Plays("2 out").Guesses(50) {
			stock := zone(guess, "stock")
			if under := strings.Join(stock[len(stock)-4:], " "); strings.Contains(under, "He") || strings.Contains(under, "Co") {
				return true
			}
		}
		return false
	}
	if fitsUnder("") {
		t.Error("a guess gave the seat that went out a card that it could have played")
	}
	if !fitsUnder("shuffle-on-out=on") {
		t.Error("a shuffle did not mix that hand into the stock")
	}
}
