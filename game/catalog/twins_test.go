package catalog_test

import (
	"strconv"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/catalog"
	"github.com/baize-cards/baize/game/gametest"
)

// Hands are bags, which drop a fifth twin unseen, so no options may bring one into play.
func TestNoOptionsOverflowABag(t *testing.T) {
	for _, g := range catalog.Games() {
		if g.RealTime != nil {
			continue // It has piles, and no hands.
		}
		if _, err := g.Setup(2, game.Options{"decks": strconv.Itoa(deck.MaxTwins + 1)}); err == nil {
			t.Errorf("%s takes more decks than a bag holds", g.Name)
		}
		for seed := range uint64(200) {
			s, _ := game.NewSession(gametest.Suite{Game: g}.Setup(game.NewRand(seed)), game.NewRand())
			var bag deck.Bag[game.Card]
			for _, c := range s.Record().Deal.Shuffle {
				if !bag.TryAdd(c) {
					t.Fatalf("%s has too many of %s with %s", g.Name, g.Deck.Format(c), s.Setup().Rules())
				}
			}
		}
	}
}
