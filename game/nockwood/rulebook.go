package nockwood

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

var rulebook = []game.Passage{
	{Heading: "Aim", Text: "Every card has a large symbol, its suit, and a small one. " +
		"You win as soon as your whole hand is one suit: a set."},
	{Heading: "Aim", When: "decks=2 set=distinct", Ruling: true, Text: "Two copies of one card count only once."},
	{Heading: "Aim", When: "decks=2 set=any", Ruling: true, Text: "Two copies of one card both count."},
	{Heading: "Aim", When: "sigil=winning", Text: "One [Sigil] counts towards any set."},

	{Heading: "Deal", Text: "The game is published for two or four players."},
	terms.Players("Deal"),
	{Heading: "Deal", When: "hand=6", Text: "Everyone gets six cards."},
	{Heading: "Deal", When: "hand=4|5", Text: "Everyone gets the agreed number of cards, and that many of one suit are a set."},
	{Heading: "Deal", Text: "One card is turned up to start the pile, and the rest is the stock."},
	{Heading: "Deal", Ruling: true, Text: "The player on the dealer's left begins. A set that is dealt wins at once: " +
		"of several, the first from the dealer's left."},

	{Heading: "Your turn", Text: "Two cards connect when they share a symbol, large or small: " +
		"[Di/Co] connects with [Co/He] and with [Fl/Di]. On your turn, play or swap."},
	{Heading: "Your turn", Text: "Play: put a card that connects with the top card on the pile, and draw a card."},
	{Heading: "Your turn", Text: "Swap: take the top card, and leave in its place one that connects with the card below. " +
		"You do not draw. When the pile is a single card, you may leave any card."},
	{Heading: "Your turn", Ruling: true, Text: "That free swap is open to whoever finds a single card there. " +
		"A card may not be swapped for its twin from another deck."},
	{Heading: "Your turn", When: "sigil=wild|winning", Text: "The [Sigil] may go on any card."},
	{Heading: "Your turn", When: "sigil=wild|winning", Ruling: true, Text: "Any card may go on the [Sigil]."},
	{Heading: "Your turn", Text: "When the last card of the stock is drawn, all but the pile's top card is turned over as the " +
		"new stock. It is not shuffled, so the cards come round in the order they were played."},

	{Heading: "Going out", Text: "Nobody may pass. With no move you are out of the game, and your hand goes under the stock."},
	{Heading: "Going out", When: "shuffle-on-out=off", Ruling: true, Text: "It goes there in deck order: by large symbol, then by small."},
	{Heading: "Going out", When: "shuffle-on-out=on", Text: "The stock is then shuffled."},
	{Heading: "Going out", When: "swap-saves=on", Ruling: true, Text: "A swap is a move, so it keeps you in."},
	{Heading: "Going out", When: "swap-saves=off", Ruling: true, Text: "With no card to play you are out, even if you could swap."},
	{Heading: "Going out", When: "last-player=wins", Ruling: true, Text: "The last player left wins."},
	{Heading: "Going out", When: "last-player=plays-on", Ruling: true, Text: "The last player left plays on alone for a set. " +
		"If they go out too, nobody wins."},
	{Heading: "Going out", Ruling: true, Text: "A game that reaches the turn limit has no winner."},

	{Heading: terms.Cards, Text: "The suits are Hearts [He/He], Coins [Co/Co], Diamonds [Di/Di], Shields [Sh/Sh], " +
		"Spades [Sp/Sp] and Flags [Fl/Fl]. No card has a number."},
	{Heading: terms.Cards, Ruling: true, Text: "A deck has each large symbol once with each small one, its own included: 36 cards."},
}
