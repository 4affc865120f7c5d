package forcemajeure

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
)

var rulebook = slices.Concat(passages, terms.Phases, terms.Scales)

var passages = []game.Passage{
	{Heading: "Aim", When: "musketeers=off", Text: "Get rid of all your cards before anyone else does."},
	{Heading: "Aim", When: "musketeers=on", Text: "Get rid of all your cards, ending on a Harmonic Scale. " +
		"When all that you hold is one such Scale of three or more, like [MN2] [MP2] [MF2], finish: lay it down and win. " +
		"No other discard may empty your hand."},
	{Heading: "Aim", When: "musketeers=on", Ruling: true, Text: "You may finish at any point of your turn, " +
		"whatever the piles show. The Scale goes down last, after any other discards."},

	terms.Players("Deal"),
	{Heading: "Deal", When: "hand=auto", Text: "Everyone gets seven cards, or five when four or more share one deck."},
	{Heading: "Deal", When: "hand=3|4|5|6|7|8|9|10|11|12", Text: "Everyone gets the agreed number of cards."},
	{Heading: "Deal", Text: "The rest of the deck is the stock, and its top card is turned up as pile 1. " +
		"The player on the dealer's left begins, and turns pass to the left."},
	{Heading: "Deal", Ruling: true, Text: "A Quantum card is never turned up: it goes under the stock, and the next is tried."},

	{Heading: "Your turn", Text: "Make one or more discards, on as many piles as you like, and then end your turn. " +
		"Nobody ever takes a card from a pile."},
	{Heading: "Your turn", Text: "Your first card on a pile must share a Note with its top card or be next to it in Scale, " +
		"in any Harmony: on [LN1], play [HF1] or [MT1]. A Split may also go on a Split, and a Solid on a Solid."},
	{Heading: "Your turn", Ruling: true, Text: "A Split or Solid played in these ways goes down alone, with no cover and no power."},
	{Heading: "Your turn", Text: "Further cards on that pile must make a Harmonic Scale with your first, " +
		"up or down: [MN1] [MP1] [MF1] [MT2]. So nothing follows a Split."},
	{Heading: "Your turn", Text: "A Phase Chord is three cards of one Note and Phase, such as [LP3] [MP3] [HP3]. " +
		"It goes on a pile whatever that shows, and you choose the top card."},
	{Heading: "Your turn", Ruling: true, Text: "A Phase Chord is all that you put on that pile in the turn."},
	{Heading: "Your turn", Text: "If you have no discard and no power, draw until you have one, and make it."},
	{Heading: "Your turn", When: "free-draw=on", Ruling: true, Text: takeRule},
	{Heading: "Your turn", When: "free-draw=auto musketeers=on", Ruling: true, Text: takeRule},
	{Heading: "Your turn", When: "empty-stock=reshuffle", Ruling: true, Text: "When the stock is empty, " +
		"the covered cards of all piles are shuffled into a new one. With nothing to draw, you pass."},
	{Heading: "Your turn", When: "empty-stock=pass", Ruling: true, Text: "Once the stock is empty, you pass instead of drawing."},

	{Heading: "Quantum powers", Text: "Your turn's first discard may be a power: a Quantum card with a cover on top, " +
		"which is any Phase or Transition card of a fitting Harmony."},
	{Heading: "Quantum powers", Text: "A Split starts a new pile. The cover has one of its Harmonies and some pile the other: " +
		`[LM\] under [MF2], beside a LOW pile. A pile has its top card's Harmony, and there may be any number of piles.`},
	{Heading: "Quantum powers", Text: "A Solid joins two piles: one slides under the other, and the Solid and its cover go on top. " +
		"Those two cards and the pile that is kept must share a Harmony."},
	{Heading: "Quantum powers", Text: "[DB] goes down only as a power, and takes any cover. " +
		"It splits a single pile, and joins several into one."},
	{Heading: "Quantum powers", When: "double-back-piles=3", Ruling: true, Text: "When [DB] splits, it and its cover make pile 2. " +
		"Pile 3 is turned up as at the deal, if the stock has a Phase or Transition card, and you may play on it."},
	{Heading: "Quantum powers", When: "double-back-piles=2", Ruling: true, Text: "When [DB] splits, it and its cover make pile 2, " +
		"and no third is turned up."},
	{Heading: "Quantum powers", Ruling: true, Text: "A power may come after draws, and a Harmonic Scale may go on from its cover. " +
		"A Split on top of a pile gives it both Harmonies."},

	{Heading: "Ending", Text: "A power cannot end the game, and a Quantum card can be your last card only in Scale."},
	{Heading: "Ending", Ruling: true, Text: "So a power may not use your last two cards, but cards after the cover may finish."},
	{Heading: "Ending", Text: "The winner scores the cards left in other hands: 1 for a Phase or Transition card, " +
		"5 for a Split or Solid, and 10 for [DB]. A match is played to an agreed score, and each winner deals."},
	{Heading: "Ending", Ruling: true, Text: "If everyone passes in a row, the lowest hand by those values wins, for no points; " +
		"equal hands share the win. A game that reaches the turn limit has no winner. Without a sole winner, the same player deals again."},

	{Heading: "Fouls", When: "fouls=auto", Ruling: true, Text: "The table announces last cards and holds back early play, " +
		"so nobody can foul."},
	{Heading: "Fouls", When: "fouls=strict", Text: "It is a foul to play your last card without announcing it, " +
		"or to start your turn before the last one has ended. Each other player hands the offender a card."},
	{Heading: "Fouls", When: "fouls=strict", Ruling: true, Text: "They choose their cards in turn, from the offender's left, while play waits. " +
		"Only the next player can start early, once a turn, and the turn in progress then goes on."},
	{Heading: "Fouls", When: "fouls=strict", Ruling: true, Text: "You may announce on anyone's turn, and it holds until you gain a card. " +
		"An unannounced card stays in your hand, and your turn is over. A final Chord or Scale needs no announcement."},
	{Heading: "Fouls", When: "fouls=strict foul-shield=table", Ruling: true, Text: "If any other player has just one card, nobody gives."},
	{Heading: "Fouls", When: "fouls=strict foul-shield=player", Ruling: true, Text: "A player with just one card does not give it."},
}

const takeRule = "Even with a discard to make, you may take one card from the stock instead, " +
	"if you have neither drawn nor discarded. That is your whole turn."
