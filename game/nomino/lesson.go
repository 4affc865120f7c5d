package nomino

import "github.com/baize-cards/baize/game"

var lesson = &game.Lesson{
	Aim: "Lay your cards side by side, like dominoes, and be the first with none left.",
	Figures: []game.Figure{
		{Cards: []string{"LN1", "MP1", "HF1"}, Caption: "The shape is the Note. Cards with the same Note fit."},
		{Cards: []string{"LF1", "LT2", "HF2"}, Caption: "A Transition has a Note on each side."},
		{
			Cards:   []string{"MN2", "MP2", "MF2", "MT3", "MN3"},
			Caption: "A Harmonic Scale: on one background, a shape fills up and turns into the next.",
		},
	},
	Options: game.Options{"hand": "7", "table": "9x7", "obstacles": "b6"},
	Learner: "HP1 MF2 MT3 MN3 LN4 HP4 MF4",
	Tutor:   `MF1 LT2 LP1 LS HS LM\ HN2`,
	Stock:   "LN1 DB",
	Steps: []game.LessonStep{
		{
			Title: "Match the shape",
			Text:  "A Circle starts the table, and [HP1] is a Circle too. Tap any cell where it is shown, to lay it there.",
			Moves: []string{"2 stock b2", "2 start d4", "1 place HP1", "1 end", "2 place MF1", "2 end"},
		},
		{
			Title: "Nothing fits? Draw",
			Text:  "A card must fit every card that it touches. You have no Circle left, so draw one card. That ends your turn.",
			Moves: []string{"1 draw", "2 place LT2", "2 end"},
		},
		{
			Title: "Cross a Transition",
			Text:  "The Transition [LT2] is half Circle, half Square, so Squares are in play. Tap [MF2] and lay it against that card.",
			Moves: []string{"1 place MF2"},
			Nudge: "Begin with [MF2], where it has room for two more cards to follow.",
		},
		{
			Title: "Run on in Scale",
			Text:  "A Harmonic Scale goes down in one turn, each card touching the last. Lay [MT3], then [MN3].",
			Moves: []string{"1 place MT3", "1 place MN3"},
			Nudge: "Lay the whole Scale first, out towards the open table.",
		},
		{
			Title: "Double Back fits anything",
			Text:  "[DB] is a free extra card, and anything fits beside it. Lay it out in the open, as a bridge for your Crosses.",
			Moves: []string{"1 place DB", "1 end", "2 place LP1", "2 end"},
			Nudge: "Lay [DB] now, with room beside it for three more cards.",
		},
		{
			Title: "Go out with a trio",
			Text:  "Exactly three cards of one Note are a run too. Lay a Cross beside [DB], then the other two, each touching the last.",
			Moves: []string{"1 place", "1 place", "1 place"},
			Nudge: "You can win in this turn: lay a Cross beside [DB], with room for two more.",
		},
	},
	Farewell: "A cell where nothing can fit is a dead zone, and making them to block the others is fair play. " +
		"You may also begin a turn by swapping a card for a Double Back on the table.",
}
