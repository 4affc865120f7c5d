package catalog_test

import (
	"fmt"

	"github.com/baize-cards/baize/game/catalog"
)

func ExampleFind() {
	g, _ := catalog.Find("Focus!")
	fmt.Println(g.Name, "is played with the", g.Deck.Name, "deck")
	_, err := catalog.Find("nomnio")
	fmt.Println(err)
	// Output:
	// focus is played with the nogame deck
	// there is no game "nomnio": did you mean "nomino"?
}
