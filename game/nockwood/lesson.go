package nockwood

import "github.com/baize-cards/baize/game"

var lesson = &game.Lesson{
	Aim: "Be the first to hold six cards of one suit. Every card has a large symbol and a small one.",
	Figures: []game.Figure{
		{Cards: []string{"He/He", "He/Sh", "He/Fl"}, Caption: "The large symbol is the suit. These are all Hearts."},
		{Cards: []string{"Sp/Co", "Di/Co", "Sh/Di"}, Caption: "Cards connect when they share any symbol, large or small."},
	},
	TutorBegins: true,
	Learner:     "He/He He/Sh He/Fl Di/Co Sh/Di Di/Sh",
	Tutor:       "Sp/Co He/Co Sh/Sp He/Di Fl/Fl Co/Co",
	Stock:       "Sp/Sp Co/Fl He/Sp Fl/Sp Sp/Fl Fl/Di Co/Sp",
	Steps: []game.LessonStep{
		{
			Title: "Play and draw",
			Text:  "You have three Hearts: collect those. [Di/Co] shares a Coin with the pile. Tap it and play it, to draw a new card.",
			Moves: []string{"2 play Sp/Co", "1 play Di/Co", "2 play He/Co"},
		},
		{
			Title: "Swap for the top card",
			Text:  "A Heart is on top! To take it, leave a card that connects with the one below it. Tap [Sh/Di] and swap.",
			Moves: []string{"1 swap", "2 play Sh/Sp"},
			Nudge: "Keep your Hearts, and swap another card for [He/Co].",
		},
		{
			Title: "Nobody may pass",
			Text:  "You must play or swap on every turn, and with no move you are out. Play the card that you can spare.",
			Moves: []string{"1 play", "2 play He/Di"},
			Nudge: "Keep your Hearts. Play the one card of another suit.",
		},
		{
			Title: "Complete your set",
			Text:  "Five Hearts, and the sixth is on the pile. Find the winning move.",
			Moves: []string{"1 swap"},
			Nudge: "Swap the card that is not a Heart for the top card.",
		},
	},
	Farewell: "Watch what the others take, and do not feed them. When the stock runs out, the pile is turned over " +
		"unshuffled, so a good memory tells you what is coming.",
}
