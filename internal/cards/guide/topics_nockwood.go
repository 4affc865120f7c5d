package guide

import (
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/internal/say"
)

func (p pages) nockwood() Topic {
	var grid Grid
	var suits, sets []Example
	for suit := range nockwood.NoSuit {
		grid.Rows, grid.Cards = append(grid.Rows, p.Say(say.Name(suit))), append(grid.Cards, listed(suit.Cards()))
		suits = append(suits, p.example(nockwood.Of(suit, suit).String(), say.Name(suit)))
		sets = append(sets, Example{listed(suit.Cards()), p.Say(say.Prose("The set of {suit}", suit))})
	}
	grid.Columns = grid.Rows
	others := func(c nockwood.Card) int { return c.Connecting().Len() - 2 } // less itself and the Sigil
	return Topic{
		ID: "nockwood", Deck: Nockwood, Title: p.Say(say.Prose("The Nockwood deck")), Cover: strings.Fields("Sh/Sp Di/Co He/Fl"),
		Summary: p.Say(say.Prose("Six suits by six, and what connects to what.")),
		Sections: []Section{
			p.section("suits", say.Prose("Two suits to a card"),
				p.passage(say.Prose("Nockwood has six suits and no numbers. Each card has a large symbol, its primary suit, and a small one, its secondary suit. "+
					"Write the first two letters of each, the primary first: [Di/Co].")),
				p.ruling(say.Prose("Every ordered pair comes once, doubles included, which makes 36 cards.")),
				p.ruling(say.Prose("A Diamond is an upward triangle and a Coin is a circle, as published. The other four shapes are our own.")),
			).showing(gallery, suits...),
			p.section("connect", say.Prose("What connects"),
				p.passage(say.Prose("Two cards connect when any symbol of one, large or small, is on the other.")),
				p.passage(say.Prose("In the grid, a row is a primary suit and a column a secondary suit. A card connects along the row and the column "+
					"of both its suits, with {n} other cards. A double has only one suit, and connects with {fewer}.",
					others(nockwood.Of(nockwood.Diamonds, nockwood.Coins)), others(nockwood.Of(nockwood.Coins, nockwood.Coins)))),
			).laying(explorer, grid),
			p.section("set", say.Prose("Sets"),
				p.passage(say.Prose("All six cards of one primary suit are a set: one row of the grid. To hold one wins the game of Nockwood.")),
			).showing(carousel, sets...),
			p.section("sigil", say.Prose("The Sigil"),
				p.passage(say.Prose("Some decks add a Sigil, last in deck order. It has no suit, and may go on any card.")),
				p.ruling(say.Prose("Any card may go on the Sigil too.")),
			).showing(gallery, p.example("Sigil", say.Prose("The Sigil"))),
		},
	}
}
