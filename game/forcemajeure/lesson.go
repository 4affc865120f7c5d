package forcemajeure

import "github.com/baize-cards/baize/game"

var lesson = &game.Lesson{
	Aim: "Be the first to get rid of your cards. They have no numbers, only these things to look for:",
	Figures: []game.Figure{
		{Cards: []string{"LN1", "MP1", "HF1"}, Caption: "The shape is the Note. These are all Circles."},
		{Cards: []string{"MF1", "MF2", "MF3"}, Caption: "The background is the Harmony."},
		{
			Cards:   []string{"HN1", "HP1", "HF1", "HT2", "HN2"},
			Caption: "In a Scale a shape fills up like the moon, then turns into the next.",
		},
	},
	Learner: `HF1 HT2 HN2 LP3 MP3 HL\ LN4`,
	Tutor:   "MF2 HN3 LS MT1 LF2 HP4 DB",
	Stock:   "MN1 LP4 HP3",
	Steps: []game.LessonStep{
		{
			Title: "Match the shape",
			Text:  "The pile shows a Circle, so any Circle may go on it. Tap [HF1] in your hand, then the pile.",
			Moves: []string{"1 play HF1"},
			Nudge: "Start with [HF1], and you can shed three cards in this turn.",
		},
		{
			Title: "Run on in Scale",
			Text:  "Keep to one background and you may go on along the Scale: a Harmonic Scale. Play [HT2], then [HN2].",
			Moves: []string{"1 play HT2", "1 play HN2", "1 end", "2 play MF2", "2 end"},
			Nudge: "Shed all that you can before you end your turn.",
		},
		{
			Title: "Draw until you can play",
			Text:  "The pile shows a Square and you have none. Draw from the stock until you have something to play.",
			Moves: []string{"1 draw", "1 draw"},
		},
		{
			Title: "Lay a Phase Chord",
			Text:  "[LP3] [MP3] [HP3] differ only in Harmony. Such a Chord goes on anything! Tap one of them, then the pile.",
			Moves: []string{"1 chord", "1 end", "2 play HN3", "2 end"},
		},
		{
			Title: "Split off a pile",
			Text:  `[HL\] has two Harmonies. The pile has one, so it can start a new pile under a card of the other. Tap it, then [LN4].`,
			Moves: []string{"1 split"},
		},
		{
			Title: "Go out",
			Text:  "You may play on every pile in a turn. Your last card carries on the Scale on the new one.",
			Moves: []string{"1 play"},
			Nudge: "You can win right now: play your last card on pile 2.",
		},
	},
	Farewell: "You score the cards left in other hands. Two powers remain to be found: " +
		"a Solid such as [LS] joins two piles, and [DB] can split or join.",
}
