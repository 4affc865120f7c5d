package guide

import (
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
)

func (p pages) deck() Topic {
	return Topic{
		ID: "nogame", Deck: NoGame, Title: p.Say(say.Prose("The NoGame deck")), Cover: strings.Fields(`LN1 LP1 LF4 LM\ MT1 MP2 MH\ HN3 HF4`),
		Summary: p.Say(say.Prose("Three Harmonies, each once round a ring of 18 ranks.")),
		Sections: []Section{
			p.section("ring", say.Prose("A ring of ranks"),
				p.passage(say.Prose("NoGame has no numbers and no highest card. Its 18 ranks close into a ring: the Solid; four Quadrants, "+
					"each a Transition and then New, Partial and Full; and the Split, which leads to a Solid again.")),
				p.passage(say.Prose("The deck goes round that ring three times, once in each Harmony: LOW, MID and HIGH. "+
					"That makes 54 cards, and the Double Back is the 55th.")),
			).laying(ring, p.harmonyGrid(nogame.All, rankName)),
			p.section("types", say.Prose("Five types of card"),
				p.passage(say.Prose("Phase cards show one shape, and Transitions half each of two. The Solids, the Splits and the Double Back "+
					"show no shape at all, and are called the Quantum cards.")),
				p.ruling(say.Prose("A deck has one Double Back.")),
			).showing(gallery,
				p.example("LN1 MP2 HF4", say.Prose("{n} Phase cards", nogame.Phases.Len())),
				p.example("LT1 MT2 HT3", say.Prose("{n} Transitions", nogame.Transitions.Len())),
				p.example("LS MS HS", say.Prose("{n} Solids", nogame.Solids.Len())),
				p.example(`LM\ MH\ HL\`, say.Prose("{n} Splits", nogame.Splits.Len())),
				p.example("DB", say.Prose("1 Double Back"))),
			p.section("order", say.Prose("Deck order"),
				p.passage(say.Prose("In deck order LOW runs from [LS] to [LF4], and the Split [LM\\] hands over to MID. After MID, [MH\\] hands over "+
					"to HIGH, and after HIGH, [HL\\] points back to the start. The Double Back comes last.")),
			).showing(gallery, Example{listed(nogame.All), p.Say(say.Prose("The whole deck in order"))}),
			p.section("twins", say.Prose("Twins"),
				p.passage(say.Prose("Larger games shuffle several decks together. Copies of one card from different decks are twins, "+
					"even if the decks are of different themes.")),
			).showing(gallery, p.example("MP3 MP3", say.Prose("Twins"))),
		},
	}
}

func (p pages) parts() Topic {
	var fulls nogame.Set
	for c := range nogame.Phases.All() {
		if c.Phase() == nogame.Full {
			fulls |= 1 << c
		}
	}
	noteName := func(c nogame.Card) say.Message {
		note, _ := c.Notes()
		return say.Name(note)
	}
	return Topic{
		ID: "parts", Deck: NoGame, Title: p.Say(say.Prose("The parts of a card")), Cover: strings.Fields("MN2 MP2 MF2"),
		Summary: p.Say(say.Prose("Harmony, Note, Key and Phase: background, shape, fill, and how much.")),
		Sections: []Section{
			p.section("harmony", say.Prose("Harmony"),
				p.passage(say.Prose("A card's Harmony is its background: LOW, MID or HIGH, from dark to light. Each Harmony has 17 cards of its own.")),
				p.passage(say.Prose("In front of the Harmony most cards show a shape, the Note, and the Note has a fill, the Key. "+
					"Step through the deck to see how they change.")),
			).laying(anatomy, p.harmonyGrid(nogame.All, rankName)),
			p.section("note", say.Prose("Notes and Quadrants"),
				p.passage(say.Prose("The Note is the shape. Each Harmony has four Quadrants, and each Quadrant has a Note of its own.")),
				p.ruling(say.Prose("We give the Notes to the Quadrants in the order in which the designers list them: Circle, Square, Hexagon, Cross.")),
			).showing(gallery,
				p.example("HF1", say.Name(nogame.Circle)), p.example("HF2", say.Name(nogame.Square)), p.example("HF3", say.Name(nogame.Hexagon)), p.example("HF4", say.Name(nogame.Cross))),
			p.section("phase", say.Prose("Phases"),
				p.passage(say.Prose("Within its Quadrant a Note fills up like the moon: New, then Partial, then Full. These are the Phase cards.")),
			).showing(gallery, p.example("LN1", say.Name(nogame.New)), p.example("LP1", say.Name(nogame.Partial)), p.example("LF1", say.Name(nogame.Full))),
			p.section("key", say.Prose("Key"),
				p.passage(say.Prose("The Key is what fills the Note, and it is always the look of one of the other two Harmonies. "+
					"In LOW, the Circle and the Hexagon have the Key HIGH; the Square and the Cross have the Key MID.")),
				p.ruling(say.Prose("Only LOW's Keys are published. We rotate them to get those of MID and HIGH.")),
			).laying(table, p.harmonyGrid(fulls, noteName)),
			p.section("transition", say.Prose("Transitions"),
				p.passage(say.Prose("A Transition opens each Quadrant. It has two Notes and two Keys.")),
				p.ruling(say.Prose("Its leading half, on the left of the upright card, is the Note of the Quadrant before. Its trailing half "+
					"is the Note of its own Quadrant. Each half has that Quadrant's Key.")),
				p.ruling(say.Prose("Two cards share a Note when any Note of one is a Note of the other. So [LT2] shares one with every Circle and every Square.")),
			).showing(gallery, p.example("LF1 LT2 LN2", say.Prose("From Circle to Square")), p.example("HF3 HT4 HN4", say.Prose("From Hexagon to Cross"))),
			p.section("quantum", say.Prose("Quantum cards"),
				p.passage(say.Prose("The Quantum cards have no Note and no Key. A Solid is one Harmony and nothing else. A Split is two Harmonies, "+
					"and stands between them. The Double Back has no Harmony at all.")),
			).showing(gallery, p.example("MS", say.Name(nogame.SolidType)), p.example(`MH\`, say.Name(nogame.SplitType)), p.example("DB", say.Name(nogame.DoubleBack))),
		},
	}
}

func (p pages) notation() Topic {
	return Topic{
		ID: "notation", Deck: NoGame, Title: p.Say(say.Prose("Notation")), Cover: strings.Fields("LN1 HT3 MP2"),
		Summary: p.Say(say.Prose("Any card in two or three characters.")),
		Sections: []Section{
			p.section("writing", say.Prose("Writing a card"),
				p.passage(say.Prose("First write the Harmony: L, M or H. Then write the rank. For a Phase card that is N, P or F, and the number of the Quadrant. "+
					"A Transition has T and its Quadrant, and a Solid has S.")),
				p.passage(say.Prose("A Split has both its Harmonies and a backslash. The Double Back is DB.")),
				p.passage(say.Prose(`Where only a place in the sequence is meant, leave the Harmony off: S, T1, N1 and so on to F4 and \.`)),
			).showing(gallery,
				p.example("LN1", say.Prose("LOW New 1")), p.example("HT3", say.Prose("HIGH Transition 3")), p.example("MS", say.Prose("MID Solid")),
				p.example(`HL\`, say.Prose("HIGH and LOW Split"))),
			p.section("typing", say.Prose("Typing a card"),
				p.passage(say.Prose("Baize reads any letter case. You may add a Phase card's Key at the end, and Baize will check it. "+
					"Since a shell swallows backslashes, a Split may end with a slash, or with nothing.")),
			).showing(reader,
				p.example("MP2", say.Message{Text: "mp2"}), p.example("LN1", say.Message{Text: "LN1H"}), p.example("", say.Message{Text: "LN1M"}), p.example(`LM\`, say.Message{Text: "LM/"}), p.example("Di/Co", say.Message{Text: "di/co"})),
		},
	}
}

func (p pages) design() Topic {
	return Topic{
		ID: "design", Deck: NoGame, Title: p.Say(say.Prose("Monotone, patterns and the Matrix")), Cover: strings.Fields("LS MS HS"),
		Summary: p.Say(say.Prose("What every theme of the deck must keep, and what is free.")),
		Sections: []Section{
			p.section("monotone", say.Prose("Dark to light"),
				p.passage(say.Prose("Anyone may redesign the deck. Colours and shapes are free, and any deck that keeps the structure plays every game. "+
					"The designers themselves show one made of hearts and spades.")),
				p.passage(say.Prose("But with the colour taken out, in monotone, LOW must be the darkest Harmony and HIGH the lightest.")),
				p.ruling(say.Prose("The designers call their colours Pink, Yellow and Green, and do not say which is which Harmony. Our themes make their own choice.")),
			).showing(themes, p.example("LF1 MF2 HF3", say.Message{})),
			p.section("patterns", say.Prose("Patterns"),
				p.passage(say.Prose("If only one Harmony carries a pattern, an image or a finish, it is MID, which helps to tell it from both its neighbours. "+
					"If all three carry one, they still run from dark to light.")),
				p.passage(say.Prose("A Key takes the whole look of its Harmony, pattern and all.")),
			).showing(gallery, p.example("MS", say.Prose("MID as a Harmony")), p.example("LF2 HF1", say.Prose("MID as a Key"))),
			p.section("matrix", say.Prose("The Matrix"),
				p.passage(say.Prose("The Matrix, in the top right corner, tells the Harmony exactly where colour cannot, so that decks of different themes "+
					"can be shuffled together. The designers mean it to be read by software too.")),
				p.ruling(say.Prose("We have no picture of theirs, so ours is our own. Three steps rise from LOW to HIGH, with the card's own filled in. "+
					"On printed cards a square code beside them names the card, for the scanner. It does not read the designers' edition.")),
			).showing(printed, p.example(`LP1 MP1 MH\`, say.Prose("Printed cards, with their Matrix"))),
		},
	}
}

func (p pages) riddle() Topic {
	return Topic{
		ID: "double-back", Deck: NoGame, Title: p.Say(say.Prose("The riddle of the Double Back")), Cover: strings.Fields(`HL\ DB LS`),
		Summary: p.Say(say.Prose("Fifty-four cards close a perfect ring. Where does the last one go?")),
		Sections: []Section{
			p.section("riddle", say.Prose("A card with no place"),
				p.passage(say.Prose("Every other card has a rank, and so a place between two others. The Double Back has no Harmony, no Note, no Key "+
					"and no rank. It is never in Scale, and belongs to no group. Where it fits is left as a riddle.")),
				p.ruling(say.Prose("It shows the card back on both faces, so in the hand you cannot even tell whether it is face up. On a screen we label it.")),
			).showing(gallery, p.example("DB", say.Prose("The Double Back"))),
			p.section("answers", say.Prose("Three answers"),
				p.ruling(say.Prose("None of these is the designers' answer. They are ours, to start you off.")),
				p.passage(say.Prose("At the end: deck order puts it last. But [HL\\] already leads to [LS], so there it breaks a ring that had closed.")),
				p.passage(say.Prose("In the middle: lay the 54 in a circle, and the one place that is as near to each card as to any other is the centre.")),
				p.passage(say.Prose("Anywhere: in Nomino it fits next to every card, and in Force Majeure it can split a pile or join them all.")),
			).showing(gallery, p.example(`HF4 HL\ DB LS LT1`, say.Prose("At the end, it parts two cards that are in Scale")),
				p.example("MN1 DB HF3", say.Prose("In Nomino, it joins two that do not fit"))),
		},
	}
}
