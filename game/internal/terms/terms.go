// Package terms holds the passages that several rule books share.
package terms

import "github.com/baize-cards/baize/game"

// NoGameCredit names the designers of the NoGame deck and its games.
const NoGameCredit = "By Sam Smith (Pastel White) and Jessica Arévalo, for the NoGame deck."

// Cards heads the part of a rule book that explains its deck.
const Cards = "The cards"

// Players returns the passage on how many can play.
func Players(heading string) game.Passage {
	return game.Passage{Heading: heading, Ruling: true, Text: game.Say("A table takes %d to %d players.", game.MinPlayers, game.MaxPlayers)}
}

// Phases explains the NoGame deck's Phase cards.
var Phases = []game.Passage{
	{Heading: Cards, Text: "A card's background is its Harmony: LOW is the darkest, then MID, then HIGH, as in [LF1] [MF1] [HF1]."},
	{Heading: Cards, Text: "Its shape is its Note: Circle [LF1], Square [LF2], Hexagon [LF3] or Cross [LF4]. " +
		"A Phase card shows its Note as New [MN1], Partial [MP1] or Full [MF1]."},
	{Heading: Cards, Ruling: true, Text: "The four Notes follow each other in that order, as Quadrants 1 to 4."},
}

// Keys explains the fill of a Note.
var Keys = []game.Passage{
	{Heading: Cards, Text: "The fill of the shape is the Key, and looks like one of the other two Harmonies. " +
		"On LOW, Circles and Hexagons are in HIGH, and Squares and Crosses in MID: [LF1] [LF2]."},
	{Heading: Cards, Ruling: true, Text: "The other Harmonies rotate that pattern. MID has its Circles and Hexagons in LOW " +
		"and the rest in HIGH, [MF1] [MF2], and HIGH has them in MID and LOW, [HF1] [HF2]."},
}

// Scales explains the rest of the NoGame deck, and its order.
var Scales = []game.Passage{
	{Heading: Cards, Ruling: true, Text: "A Transition has two Notes, half of the one that it leaves and half of the next: " +
		"[LT1] [LT2] [LT3] [LT4]. It shares a Note with cards of either."},
	{Heading: Cards, Text: `Quantum cards have no Note. A Solid [LS] is one Harmony, a Split [LM\] is two, and Double Back [DB] is none.`},
	{Heading: Cards, Ruling: true, Text: "Each deck has one Double Back, which shows the card back on both faces."},
	{Heading: Cards, Text: "The Scale starts at the Solid, and takes each Note from its Transition through New and Partial to Full: " +
		`[LS] [LT1] [LN1] [LP1] [LF1] [LT2], and so on to [LF4]. A Split [LM\] then leads round to a Solid again.`},
	{Heading: Cards, Text: "Two cards are in Scale when they are neighbours in that order, whatever their Harmonies. Double Back never is."},
	{Heading: Cards, Text: "A Harmonic Scale is a stretch of the Scale in one Harmony. It may hold the Solid, but never a Split."},
}
