package nomino

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

const (
	theAim        = "The aim"
	theTable      = "The table"
	fitting       = "Fitting"
	aTurn         = "Your turn"
	runs          = "Runs"
	theDoubleBack = "Double Back"
	theEnd        = "The end"
)

var rulebook = slices.Concat(passages, terms.Phases, terms.Scales)

var passages = []game.Passage{
	{Heading: theAim, Text: "Get rid of your cards by laying them next to those on the table, much as in dominoes. Whoever runs out first wins."},

	terms.Players(theTable),
	{Heading: theTable, Text: "Nothing hangs over the edge, and nothing is moved out of the way: cups, lamps and the stock are all played around."},
	{Heading: theTable, Ruling: true, Text: "The table is a grid of upright cards, lettered across and numbered down from a1. Two cards touch when they share a side; a corner does not count."},
	{Heading: theTable, Text: "Everyone gets five cards, unless the table agrees otherwise. The dealer chooses a cell for the stock, which keeps it all game, then shows the top card and chooses a cell for that. It may be any card."},
	{Heading: theTable, Ruling: true, Text: "That first card needs at least one free side. The player to the dealer's left begins."},

	{Heading: fitting, Text: "A new card goes on a free cell next to a card, and has to fit all of its neighbours."},
	{Heading: fitting, Text: "Two cards fit if they share a Note, like [LN1] and [HF1], or are in Scale, like [MF4] and [LM\\]. Solids fit each other, and so do Splits. Harmony does not matter."},
	{Heading: fitting, Ruling: true, Text: "A Transition such as [LT2] has a Note on each side, and may be turned round to swap them. Next to a card with a Note, the two Notes that meet must be the same. Next to a Solid, the Cross half of [LT1] must face it."},
	{Heading: fitting, Ruling: true, Text: "Above or below a card, either half of a Transition will do. Once laid, it stays the way round that it is."},
	{Heading: fitting, Text: "A cell that no card can fit is a dead zone. You are free to make them on purpose."},

	{Heading: aTurn, Text: "Lay one card wherever it fits, and then more if you can make a run. Then end your turn. If none of your cards fits, Double Back aside, draw one; that ends your turn."},
	{Heading: aTurn, Ruling: true, Text: "With the stock empty, you pass instead of drawing."},

	{Heading: runs, Text: "A run is either a Harmonic Scale, laid step by step upwards or downwards, like [LP1] [LF1] [LT2], or a trio: exactly three cards with one Note in common, like [LN2] [HF2] [MT3]."},
	{Heading: runs, Ruling: true, Text: "Each card of a run must touch the one before it, or a Double Back that you placed in this turn. You may stop a Harmonic Scale whenever you like."},
	{Heading: runs, Ruling: true, Text: "A trio cannot be left at two cards. You may lay its second card only where a third can follow, and the third must come next."},

	{Heading: theDoubleBack, Text: "[DB] fits every card. Place it before, during or after your run, or by itself."},
	{Heading: theDoubleBack, Ruling: true, Text: "It must touch a card like any other. It does not count as your card for the turn, and you never have to play it."},
	{Heading: theDoubleBack, Text: "As the first move of your turn, you may take a Double Back from the table into your hand, by putting another card that fits there in its place. You never have to, and may still draw if nothing else fits."},
	{Heading: theDoubleBack, Ruling: true, Text: "Your turn then goes on, and that card is not part of your run."},
	{Heading: theDoubleBack, Text: "You cannot go out with a Double Back."},
	{Heading: theDoubleBack, Ruling: true, Text: "So in a turn in which you place one, you must keep at least one card."},

	{Heading: theEnd, Text: "You win the moment that your hand is empty."},
	{Heading: theEnd, Ruling: true, Text: "If everyone passes, one after another, the game is blocked: the smallest hand wins, and equal hands share the win."},
	{Heading: theEnd, Ruling: true, Text: "A game that reaches the turn limit has no winner."},
}
