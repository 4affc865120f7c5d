package focus

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

var rulebook = slices.Concat(passages, terms.Phases, terms.Keys)

var passages = []game.Passage{
	{Heading: "The aim", Text: "Be the first to hold all three Solids, [LS] [MS] [HS], at once. " +
		"They are won by spotting a match before anyone else."},

	terms.Players("The deal"),
	{Heading: "The deal", Text: "The three Solids start on the table. The Phase cards are shuffled and " +
		"all dealt face down, and nobody looks at them. No other card is used."},
	{Heading: "The deal", Ruling: true, Text: "If the cards do not come out even, the first players get one more."},

	{Heading: "Flipping", Text: "From the dealer's left, take turns to put your next card face up on the pile. " +
		"Be as quick or as slow as you like: the pace is part of the game. A player with no cards is skipped."},
	{Heading: "Flipping", Text: "When nobody has a card left, the dealer shuffles the pile and deals it again."},
	{Heading: "Flipping", Ruling: true, Text: "A new deal leaves the Solids where they are, and starts an empty pile."},

	{Heading: "Matches", When: "stagger=off|turn|deal|round", Text: "The top two cards match when the Harmony " +
		"(the background) of the one below is the Key (the fill of the shape) of the one on top. That Harmony " +
		"names the match: [LP1] covered by [MN1] is a LOW match."},
	{Heading: "Matches", When: "stagger=on|turn|deal|round", Text: "Under Stagger, matching turns round: the Key " +
		"(the fill of the shape) of the card below must be the Harmony (the background) of the card on top, and " +
		"names the match. [MN1] covered by [LP1] is then a LOW match."},
	{Heading: "Matches", When: "stagger=turn", Text: "Stagger holds for the second flip of the game, the fourth, and so on."},
	{Heading: "Matches", When: "stagger=deal", Ruling: true, Text: "Stagger holds for the second deal, the fourth, and so on."},
	{Heading: "Matches", When: "stagger=round", Text: "Stagger holds for the second game of a match, the fourth, and so on."},
	{Heading: "Matches", Text: "About one flip in three makes a match. The first card of a pile never does."},

	{Heading: "Calling", Text: "Anyone may call a match by its Harmony or its colour, with or without cards left. " +
		"The first to call it rightly takes that Solid, from the table or from the player who has it."},
	{Heading: "Calling", Ruling: true, Text: "You have one call on each card. The card takes calls until it is won or covered."},

	{Heading: "Wrong calls", Text: "Any other call is wrong, and so is a call for a Solid that you hold. It sends " +
		"a Solid of yours back to the table, and the others may still call."},
	{Heading: "Wrong calls", When: "wrong-call=one", Ruling: true, Text: "You lose the Solid that you named, " +
		"if you hold it, and otherwise the one that you won last."},
	{Heading: "Wrong calls", When: "wrong-call=all", Ruling: true, Text: "At this table you lose every Solid that you hold."},
	{Heading: "Wrong calls", Ruling: true, Text: "Whoever then calls the same card rightly also takes every Solid lost on it. " +
		"They count as won in the order lost, and the named one last."},
	{Heading: "Wrong calls", When: "lockout=0", Text: "With no Solid, you have nothing to lose."},
	{Heading: "Wrong calls", When: "lockout=1|2|3|4|5", Ruling: true, Text: "Lockout: with no Solid to lose, you " +
		"sit out as many flips as the table agreed, into the next deal if need be."},

	{Heading: "The end", Ruling: true, Text: "A game that reaches the turn limit, counted in flips, stops with no winner."},
}
