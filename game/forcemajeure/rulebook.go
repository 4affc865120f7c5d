package forcemajeure

import "github.com/baize-cards/baize/game"

var brief = []string{
	"Be first to empty your hand. Deal seven each (five if four or more share one deck) and turn up a pile.",
	"On any pile, play a card that shares its Note or is next to it in Scale; then go on in one Harmony, up or down.",
	"A Phase Chord, three cards of one Note and Phase, goes on any pile.",
	"As your first discard, cover a Split to start a pile, or a Solid to join two. Double Back does either.",
	"If you cannot discard, draw until you can. Announce your last card.",
	"The winner scores the other hands: 1 a card, Splits and Solids 5, Double Back 10.",
}

var rulebook = []game.Passage{
	{Heading: "Aim", When: "musketeers=off", Text: "Get rid of all your cards before anyone else does."},
	{Heading: "Aim", When: "musketeers=on", Text: "Get rid of all your cards, ending on a Harmonic Scale. " +
		"When all that you hold is one such Scale of three or more, like [MN2] [MP2] [MF2], finish: lay it down and win. " +
		"No other discard may empty your hand."},
	{Heading: "Aim", When: "musketeers=on", Ruling: true, Text: "You may finish at any point of your turn, " +
		"whatever the piles show."},

	{Heading: "Deal", Text: "Everyone gets seven cards, or five when four or more share one deck. " +
		"One card is turned up as pile 1, and the player on the dealer's left begins."},
	{Heading: "Deal", Ruling: true, Text: "A Quantum card is never turned up: it goes under the stock, and the next is tried."},

	{Heading: "Your turn", Text: "Make one or more discards, on as many piles as you like, and then end your turn."},
	{Heading: "Your turn", Text: "Your first card on a pile must share a Note with its top card or be next to it in Scale, " +
		"in any Harmony: on [LN1], play [HF1] or [MT1]. A Split may also go on a Split, and a Solid on a Solid."},
	{Heading: "Your turn", Text: "Further cards on that pile must make a Harmonic Scale with your first, " +
		"up or down: [MN1] [MP1] [MF1] [MT2]."},
	{Heading: "Your turn", Text: "A Phase Chord, such as [LP3] [MP3] [HP3], goes on a pile whatever it shows. " +
		"You choose the top card."},
	{Heading: "Your turn", Ruling: true, Text: "A Phase Chord is all that you put on that pile in the turn."},
	{Heading: "Your turn", Text: "If you have no discard, draw until you have one, and make it."},
	{Heading: "Your turn", When: "free-draw=on", Ruling: true, Text: takeRule},
	{Heading: "Your turn", When: "free-draw=auto musketeers=on", Ruling: true, Text: takeRule},
	{Heading: "Your turn", When: "empty-stock=reshuffle", Ruling: true, Text: "When the stock is empty, " +
		"the covered cards of all piles are shuffled into a new one. With nothing to draw, you pass."},
	{Heading: "Your turn", When: "empty-stock=pass", Ruling: true, Text: "Once the stock is empty, you pass instead of drawing."},

	{Heading: "Quantum powers", Text: "Your first discard may be a power: a Quantum card with a cover on top, " +
		"which is any Phase or Transition card of a fitting Harmony."},
	{Heading: "Quantum powers", Text: "A Split starts a new pile. The cover has one of its Harmonies and some pile the other: " +
		`[LM\] under [MF2], beside a LOW pile.`},
	{Heading: "Quantum powers", Text: "A Solid joins two piles. The Solid, its cover and the pile that stays on top share a Harmony."},
	{Heading: "Quantum powers", Text: "[DB] takes any cover. It splits a single pile, and joins several into one."},
	{Heading: "Quantum powers", When: "double-back-piles=3", Ruling: true, Text: "When [DB] splits, " +
		"a third pile is turned up from the stock."},
	{Heading: "Quantum powers", Ruling: true, Text: "A power may come after draws, and a Harmonic Scale may go on from its cover. " +
		"A Split on top of a pile gives it both Harmonies. A Solid or Split played without a cover has no power."},

	{Heading: "Ending", Text: "A power cannot end the game, and a Quantum card can be your last card only in Scale."},
	{Heading: "Ending", Ruling: true, Text: "So a power may not use your last two cards, but cards after the cover may finish."},
	{Heading: "Ending", Text: "The winner scores the cards left in other hands: 1 for a Phase or Transition card, " +
		"5 for a Split or Solid, and 10 for [DB]. A match is played to an agreed score, and each winner deals."},
	{Heading: "Ending", Ruling: true, Text: "If everyone passes in a row, the lowest hand by those values wins, for no points. " +
		"A game that reaches the turn limit has no winner."},

	{Heading: "Fouls", When: "fouls=auto", Ruling: true, Text: "The table announces last cards and holds back early play, " +
		"so nobody can foul."},
	{Heading: "Fouls", When: "fouls=strict", Text: "It is a foul to play your last card without announcing it, " +
		"or to start your turn before the last one has ended. Each other player hands the offender a card."},
	{Heading: "Fouls", When: "fouls=strict", Ruling: true, Text: "You may announce on anyone's turn, and it holds until you gain a card. " +
		"An unannounced card stays in your hand, and your turn is over. A final Chord or Scale needs no announcement."},
	{Heading: "Fouls", When: "fouls=strict foul-shield=table", Ruling: true, Text: "If any other player has just one card, nobody gives."},
	{Heading: "Fouls", When: "fouls=strict foul-shield=player", Ruling: true, Text: "A player with just one card does not give it."},
}

const takeRule = "Instead of discarding, you may take one card from the stock. That is your whole turn."
