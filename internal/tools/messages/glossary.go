package messages

import (
	"github.com/baize-cards/baize/internal/say/po"
	"github.com/baize-cards/baize/languages"
)

// terms are the words that each language settles first, and then keeps to.
var terms = [][2]string{
	{"Harmony", "NoGame deck: a card's background, of which there are three."},
	{"LOW", "The darkest Harmony. Players call it out in Focus!, so keep it short."},
	{"MID", "The middle Harmony."},
	{"HIGH", "The lightest Harmony."},
	{"Note", "NoGame deck, as in music: a card's shape."},
	{"Circle", "A Note."},
	{"Square", "A Note."},
	{"Hexagon", "A Note."},
	{"Cross", "A Note."},
	{"Phase", "NoGame deck, as of the moon: how much of its Note a card shows."},
	{"New", "A Phase."},
	{"Partial", "A Phase."},
	{"Full", "A Phase."},
	{"Key", "NoGame deck, as in music: the fill of a card's shape."},
	{"Quadrant", "One of the four stretches of the Scale, a Note each."},
	{"Transition", "A card with halves of two Notes."},
	{"Quantum", "A card with no Note: a Solid, a Split or Double Back."},
	{"Solid", "A card that is all one Harmony."},
	{"Split", "A card that is half one Harmony and half another."},
	{"Double Back", "The card that shows the card back on both faces."},
	{"Scale", "As in music: the order of the NoGame cards. Neighbours in it are “in Scale”."},
	{"Harmonic Scale", "A stretch of the Scale in one Harmony."},
	{"Phase Chord", "Three cards of one Note and Phase."},
	{"Stagger", "Focus!: the rule that turns the match round."},
	{"Musketeers", "Force Majeure: a variant in which one goes out on a Harmonic Scale."},
	{"trio", "Nomino: three cards of one Note, laid in one turn."},
	{"power", "Force Majeure: splitting or joining piles with a Quantum card, under a cover."},
	{"call", "Focus!: to name a Harmony, as fast as one can."},
	{"Sigil", "Nockwood deck: the one card with no suit."},
	{"connect", "Nockwood: of two cards, to share a symbol."},
	{"set", "Nockwood: a hand of cards with one large symbol."},
	{"deck", "All the cards."},
	{"stock", "The face-down cards from which one draws."},
	{"pile", "Face-up cards on which one plays."},
	{"hand", "The cards that a player holds."},
	{"deal", "To give out the cards."},
	{"draw", "To take a card from the stock."},
	{"move", "One thing that a player does. A turn has one or more."},
	{"turn", "A player's time to move."},
	{"table", "Where some people play together."},
	{"seat", "A place at a table."},
	{"host", "The person who runs a table."},
	{"game", "One game played, from deal to win; also a kind of game, such as Nomino."},
	{"match", "A series of games. In Focus!, also two cards that go together."},
	{"record", "The file that holds a game's moves."},
	{"stand-in", "A bot that plays for someone who is away."},
}

func glossary() (entries []po.Entry) {
	for _, term := range terms {
		entries = append(entries, po.Entry{Context: languages.GlossaryContext, ID: term[0], Notes: []string{term[1]}})
	}
	return entries
}
