package catalog_test

import (
	"fmt"

	"github.com/baize-cards/baize/game/catalog"
)

func ExampleGames() {
	for _, g := range catalog.Games() {
		fmt.Println(g.Name, "is played with the", g.Deck.Name, "deck")
	}
	// Output:
	// force-majeure is played with the nogame deck
	// nockwood is played with the nockwood deck
	// nomino is played with the nogame deck
	// focus is played with the nogame deck
}
