package guide

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
)

func nockwoodTopic() Topic {
	var grid Grid
	var suits, sets []Example
	for suit := range nockwood.NoSuit {
		grid.Rows, grid.Cards = append(grid.Rows, suit.String()), append(grid.Cards, listed(suit.Cards()))
		suits = append(suits, example(nockwood.Of(suit, suit).String(), suit.String()))
		sets = append(sets, Example{listed(suit.Cards()), "The set of " + suit.String()})
	}
	grid.Columns = grid.Rows
	others := func(c nockwood.Card) int { return c.Connecting().Len() - 2 } // less itself and the Sigil
	return Topic{
		ID: "nockwood", Deck: Nockwood, Title: "The Nockwood deck", Cover: strings.Fields("Sh/Sp Di/Co He/Fl"),
		Summary: "Six suits by six, and what connects to what.",
		Sections: []Section{
			section("suits", "Two suits to a card",
				"Nockwood has six suits and no numbers. Each card has a large symbol, its primary suit, and a small one, its secondary suit. "+
					"Write the first two letters of each, the primary first: [Di/Co].",
				"Ruling: Every ordered pair comes once, doubles included, which makes 36 cards.",
				"Ruling: A Diamond is an upward triangle and a Coin is a circle, as published. The other four shapes are our own.",
			).showing(gallery, suits...),
			section("connect", "What connects",
				"Two cards connect when any symbol of one, large or small, is on the other.",
				fmt.Sprintf("In the grid, a row is a primary suit and a column a secondary suit. A card connects along the row and the column "+
					"of both its suits, with %d other cards. A double has only one suit, and connects with %d.",
					others(nockwood.Of(nockwood.Diamonds, nockwood.Coins)), others(nockwood.Of(nockwood.Coins, nockwood.Coins))),
			).laying(explorer, grid),
			section("set", "Sets",
				"All six cards of one primary suit are a set: one row of the grid. To hold one wins the game of Nockwood.",
			).showing(carousel, sets...),
			section("sigil", "The Sigil",
				"Some decks add a Sigil, last in deck order. It has no suit, and may go on any card.",
				"Ruling: Any card may go on the Sigil too.",
			).showing(gallery, example("Sigil", "The Sigil")),
		},
	}
}
