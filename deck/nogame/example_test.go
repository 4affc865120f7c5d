package nogame_test

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck/nogame"
)

func Example() {
	card, _ := nogame.Parse("mp2")
	fmt.Println(card, "is the", card.Name(), "and its Key is", card.Key())
	// Output: MP2 is the MID Partial Square and its Key is HIGH
}

func ExampleParse() {
	for _, word := range []string{"lm/", "LN1H", "LN1M"} {
		if card, err := nogame.Parse(word); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(card)
		}
	}
	// Output:
	// LM\
	// LN1
	// LN1 has the Key HIGH, not MID: write LN1 or LN1H
}

func ExampleCard_InScale() {
	solid := nogame.Of(nogame.Mid, nogame.SolidRank)
	fmt.Println(slices.Collect(solid.InScale().All()))
	// Output: [LT1 LM\ MT1 MH\ HT1 HL\]
}

func ExampleGroups() {
	rank, _ := nogame.ParseRank("N1")
	cards := slices.Collect(rank.Cards().All())
	fmt.Println(cards, nogame.Groups(cards...))
	// Output: [LN1 MN1 HN1] [Phase Chord]
}
