package nockwood_test

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck/nockwood"
)

func Example() {
	card, _ := nockwood.Parse("di/co")
	fmt.Println(card, "is", card.Name())
	fmt.Println(slices.Collect(card.Primary().Cards().All()))
	// Output:
	// Di/Co is Diamonds with Coins
	// [Di/He Di/Co Di/Di Di/Sh Di/Sp Di/Fl]
}

func ExampleCard_Connecting() {
	top := nockwood.Of(nockwood.Diamonds, nockwood.Coins)
	for _, card := range []nockwood.Card{
		nockwood.Of(nockwood.Coins, nockwood.Flags), nockwood.Of(nockwood.Hearts, nockwood.Flags), nockwood.Sigil,
	} {
		fmt.Println(card, top.Connecting().Has(card))
	}
	// Output:
	// Co/Fl true
	// He/Fl false
	// Sigil true
}
