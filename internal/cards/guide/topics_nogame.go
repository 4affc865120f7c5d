package guide

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
)

func deckTopic() Topic {
	kind := func(cards string, all nogame.Set, name string) Example {
		return example(cards, fmt.Sprintf("%d %s", all.Len(), name))
	}
	return Topic{
		ID: "nogame", Deck: NoGame, Title: "The NoGame deck", Cover: strings.Fields(`LN1 LP1 LF4 LM\ MT1 MP2 MH\ HN3 HF4`),
		Summary: "Three Harmonies, each once round a ring of 18 ranks.",
		Sections: []Section{
			section("ring", "A ring of ranks",
				"NoGame has no numbers and no highest card. Its 18 ranks close into a ring: the Solid; four Quadrants, "+
					"each a Transition and then New, Partial and Full; and the Split, which leads to a Solid again.",
				"The deck goes round that ring three times, once in each Harmony: LOW, MID and HIGH. "+
					"That makes 54 cards, and the Double Back is the 55th.",
			).laying(ring, harmonyGrid(nogame.All, rankName)),
			section("types", "Five types of card",
				"Phase cards show one shape, and Transitions half each of two. The Solids, the Splits and the Double Back "+
					"show no shape at all, and are called the Quantum cards.",
				"Ruling: A deck has one Double Back.",
			).showing(gallery,
				kind("LN1 MP2 HF4", nogame.Phases, "Phase cards"), kind("LT1 MT2 HT3", nogame.Transitions, "Transitions"),
				kind("LS MS HS", nogame.Solids, "Solids"), kind(`LM\ MH\ HL\`, nogame.Splits, "Splits"), example("DB", "1 Double Back")),
			section("order", "Deck order",
				"In deck order LOW runs from [LS] to [LF4], and the Split [LM\\] hands over to MID. After MID, [MH\\] hands over "+
					"to HIGH, and after HIGH, [HL\\] points back to the start. The Double Back comes last.",
			).showing(gallery, Example{listed(nogame.All), "The whole deck in order"}),
			section("twins", "Twins",
				"Larger games shuffle several decks together. Copies of one card from different decks are twins, "+
					"even if the decks are of different themes.",
			).showing(gallery, example("MP3 MP3", "Twins")),
		},
	}
}

func partsTopic() Topic {
	var fulls nogame.Set
	for c := range nogame.Phases.All() {
		if c.Phase() == nogame.Full {
			fulls |= 1 << c
		}
	}
	noteName := func(c nogame.Card) string {
		note, _ := c.Notes()
		return note.String()
	}
	return Topic{
		ID: "parts", Deck: NoGame, Title: "The parts of a card", Cover: strings.Fields("MN2 MP2 MF2"),
		Summary: "Harmony, Note, Key and Phase: background, shape, fill, and how much.",
		Sections: []Section{
			section("harmony", "Harmony",
				"A card's Harmony is its background: LOW, MID or HIGH, from dark to light. Each Harmony has 17 cards of its own.",
				"In front of the Harmony most cards show a shape, the Note, and the Note has a fill, the Key. "+
					"Step through the deck to see how they change.",
			).laying(anatomy, harmonyGrid(nogame.All, rankName)),
			section("note", "Notes and Quadrants",
				"The Note is the shape. Each Harmony has four Quadrants, and each Quadrant has a Note of its own.",
				"Ruling: We give the Notes to the Quadrants in the order in which the designers list them: Circle, Square, Hexagon, Cross.",
			).showing(gallery,
				example("HF1", "Circle"), example("HF2", "Square"), example("HF3", "Hexagon"), example("HF4", "Cross")),
			section("phase", "Phases",
				"Within its Quadrant a Note fills up like the moon: New, then Partial, then Full. These are the Phase cards.",
			).showing(gallery, example("LN1", "New"), example("LP1", "Partial"), example("LF1", "Full")),
			section("key", "Key",
				"The Key is what fills the Note, and it is always the look of one of the other two Harmonies. "+
					"In LOW, the Circle and the Hexagon have the Key HIGH; the Square and the Cross have the Key MID.",
				"Ruling: Only LOW's Keys are published. We rotate them to get those of MID and HIGH.",
			).laying(table, harmonyGrid(fulls, noteName)),
			section("transition", "Transitions",
				"A Transition opens each Quadrant. It has two Notes and two Keys.",
				"Ruling: Its leading half, on the left of the upright card, is the Note of the Quadrant before. Its trailing half "+
					"is the Note of its own Quadrant. Each half has that Quadrant's Key.",
				"Ruling: Two cards share a Note when any Note of one is a Note of the other. So [LT2] shares one with every Circle and every Square.",
			).showing(gallery, example("LF1 LT2 LN2", "From Circle to Square"), example("HF3 HT4 HN4", "From Hexagon to Cross")),
			section("quantum", "Quantum cards",
				"The Quantum cards have no Note and no Key. A Solid is one Harmony and nothing else. A Split is two Harmonies, "+
					"and stands between them. The Double Back has no Harmony at all.",
			).showing(gallery, example("MS", "Solid"), example(`MH\`, "Split"), example("DB", "Double Back")),
		},
	}
}

func notationTopic() Topic {
	return Topic{
		ID: "notation", Deck: NoGame, Title: "Notation", Cover: strings.Fields("LN1 HT3 MP2"),
		Summary: "Any card in two or three characters.",
		Sections: []Section{
			section("writing", "Writing a card",
				"First write the Harmony: L, M or H. Then write the rank. For a Phase card that is N, P or F, and the number of the Quadrant. "+
					"A Transition has T and its Quadrant, and a Solid has S.",
				"A Split has both its Harmonies and a backslash. The Double Back is DB.",
				`Where only a place in the sequence is meant, leave the Harmony off: S, T1, N1 and so on to F4 and \.`,
			).showing(gallery,
				example("LN1", "LOW New 1"), example("HT3", "HIGH Transition 3"), example("MS", "MID Solid"),
				example(`HL\`, "HIGH and LOW Split")),
			section("typing", "Typing a card",
				"Baize reads any letter case. You may add a Phase card's Key at the end, and Baize will check it. "+
					"Since a shell swallows backslashes, a Split may end with a slash, or with nothing.",
			).showing(reader,
				example("MP2", "mp2"), example("LN1", "LN1H"), example("", "LN1M"), example(`LM\`, "LM/"), example("Di/Co", "di/co")),
		},
	}
}

func designTopic() Topic {
	return Topic{
		ID: "design", Deck: NoGame, Title: "Monotone, patterns and the Matrix", Cover: strings.Fields("LS MS HS"),
		Summary: "What every theme of the deck must keep, and what is free.",
		Sections: []Section{
			section("monotone", "Dark to light",
				"Anyone may redesign the deck. Colours and shapes are free, and any deck that keeps the structure plays every game. "+
					"The designers themselves show one made of hearts and spades.",
				"But with the colour taken out, in monotone, LOW must be the darkest Harmony and HIGH the lightest.",
				"Ruling: The designers call their colours Pink, Yellow and Green, and do not say which is which Harmony. Our themes make their own choice.",
			).showing(themes, example("LF1 MF2 HF3", "")),
			section("patterns", "Patterns",
				"If only one Harmony carries a pattern, an image or a finish, it is MID, which helps to tell it from both its neighbours. "+
					"If all three carry one, they still run from dark to light.",
				"A Key takes the whole look of its Harmony, pattern and all.",
			).showing(gallery, example("MS", "MID as a Harmony"), example("LF2 HF1", "MID as a Key")),
			section("matrix", "The Matrix",
				"The Matrix, in the top right corner, tells the Harmony exactly where colour cannot, so that decks of different themes "+
					"can be shuffled together. The designers mean it to be read by software too.",
				"Ruling: We have no picture of theirs, so ours is our own. Three steps rise from LOW to HIGH, with the card's own filled in. "+
					"On printed cards a square code beside them names the card, for the scanner. It does not read the designers' edition.",
			).showing(printed, example(`LP1 MP1 MH\`, "Printed cards, with their Matrix")),
		},
	}
}

func riddleTopic() Topic {
	return Topic{
		ID: "double-back", Deck: NoGame, Title: "The riddle of the Double Back", Cover: strings.Fields(`HL\ DB LS`),
		Summary: "Fifty-four cards close a perfect ring. Where does the last one go?",
		Sections: []Section{
			section("riddle", "A card with no place",
				"Every other card has a rank, and so a place between two others. The Double Back has no Harmony, no Note, no Key "+
					"and no rank. It is never in Scale, and belongs to no group. Where it fits is left as a riddle.",
				"Ruling: It shows the card back on both faces, so in the hand you cannot even tell whether it is face up. On a screen we label it.",
			).showing(gallery, example("DB", "The Double Back")),
			section("answers", "Three answers",
				"Ruling: None of these is the designers' answer. They are ours, to start you off.",
				"At the end: deck order puts it last. But [HL\\] already leads to [LS], so there it breaks a ring that had closed.",
				"In the middle: lay the 54 in a circle, and the one place that is as near to each card as to any other is the centre.",
				"Anywhere: in Nomino it fits next to every card, and in Force Majeure it can split a pile or join them all.",
			).showing(gallery, example(`HF4 HL\ DB LS LT1`, "At the end, it parts two cards that are in Scale"),
				example("MN1 DB HF3", "In Nomino, it joins two that do not fit")),
		},
	}
}
