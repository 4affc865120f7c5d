package focus

import "github.com/baize-cards/baize/game"

var lesson = &game.Lesson{
	Aim: "Spot matches before anyone else, and win all three Solids. Here you can take your time.",
	Figures: []game.Figure{
		{Cards: []string{"LF2", "MF1"}, Caption: "A match: the new shape is filled with the background of the card before."},
		{Cards: []string{"LF2", "HF1"}, Caption: "No match: the fill is something else."},
		{Cards: []string{"LS", "MS", "HS"}, Caption: "The Solids, one for each background, or Harmony."},
	},
	Learner: "LF2 HF3 HF1 MF3",
	Tutor:   "MF1 LF4 MF4 HP1",
	Steps: []game.LessonStep{
		{
			Title: "Take turns to flip",
			Text:  "Nobody looks at their cards. Flip your first one onto the pile.",
			Moves: []string{"1 flip", "2 flip"},
		},
		{
			Title: "Call the match",
			Text:  "The new Circle is filled with the background of the card before it. That is a match! Press that colour.",
			Moves: []string{"1 call low"},
			Nudge: "Call the match first: press the colour that fills the Circle.",
		},
		{
			Title: "Be quick",
			Text:  "That won you [LS]. Anyone may call on any flip, even their own, and the fastest wins. Flip again.",
			Moves: []string{"1 flip", "2 call mid", "2 flip"},
		},
		{
			Title: "No match? Keep still",
			Text:  "{2} beat you to [MS]. Now the fill differs from the background before it. A wrong call costs a Solid, so just flip.",
			Moves: []string{"1 flip", "2 flip"},
			Nudge: "There is nothing to call: just flip.",
		},
		{
			Title: "On your own",
			Text:  "Compare the fill on top with the background below. Call if they match; if not, flip.",
			Moves: []string{"1 call high"},
			Nudge: "Look again: the Cross is filled with the background of the card before it.",
		},
		{
			Title: "One to go",
			Text:  "Never call a Solid that you already hold: that is a wrong call too. Flip on.",
			Moves: []string{"1 flip", "2 flip"},
		},
		{
			Title: "Take it from their hand",
			Text:  "A right call takes its Solid from whoever has it. Call this match, and win.",
			Moves: []string{"1 call mid"},
			Nudge: "This one is a match: press the colour that fills the Circle.",
		},
	},
	Farewell: "In a real game nobody waits for you, and about one flip in three is a match. " +
		"At a keyboard, 1, 2 and 3 call, and Space flips.",
}
