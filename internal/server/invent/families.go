package invent

import "github.com/baize-cards/baize/game"

// Families is what the short form offers.
type Families struct {
	Families []Family `json:"families"`
}

// A Family is one kind of game. Its template is starts/NAME.tmpl.
type Family struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help"`
	// Title is for a game whose author gives none.
	Title     string     `json:"title"`
	Questions []Question `json:"questions"`
}

// A Question is answered by its first choice unless the author picks another.
type Question struct {
	Name    string        `json:"name"`
	Label   string        `json:"label"`
	Choices []game.Choice `json:"choices"`
}

// ask takes each choice's value and then its label.
func ask(name, label string, choices ...string) Question {
	q := Question{Name: name, Label: label}
	for i := 0; i < len(choices); i += 2 {
		q.Choices = append(q.Choices, game.Choice{Value: choices[i], Label: choices[i+1]})
	}
	return q
}

// A pack is a deck of at least 48 cards, each with a suit and a rank, whatever it calls them.
type pack struct {
	// Deck and Cards are the values of deck= and holds=.
	Deck, Cards string
	Suit, Rank  string
	// Note says what the cards are, and Wild is the rank that may be made wild.
	Note string
	Wild int
}

var packs = map[string]pack{
	"standard": {`"standard"`, "deck", "suit", "rank", "A card has a suit, a colour, and a rank from 2 to 14, which is the ace.", 8},
	"own": {
		`cards(colour=["red", "yellow", "green", "blue"], number=range(1, 13))`, "deck", "colour", "number",
		"The deck has every mix of these colours and the numbers 1 to 12. Try other words: animals, planets, friends.", 8,
	},
	"nogame": {
		`"nogame"`, `[c for c in deck if c.type in ["phase", "transition"]]`, "harmony", "rank",
		"These are the Phase and Transition cards. Each has a harmony, and a rank from 1 (T1) to 16 (F4).", 1,
	},
}

var (
	askCards = ask("cards", "Which cards?", "standard", "The usual 52", "own", "A deck of my own: colours and numbers", "nogame", "The NoGame deck")
	askHand  = ask("hand", "How many cards in a hand?", "7", "7", "5", "5", "9", "9")
)

func askWin(choices ...string) Question { return ask("win", "How do you win?", choices...) }

var families = []Family{
	{"shedding", "Shedding", "Match the pile, and get rid of your cards. Like Crazy Eights.", "Last Card Out", []Question{
		askCards, askHand,
		ask("match", "What may be played on a card?", "same", "The same suit or rank", "wild", "The same suit or rank, or a wild card", "higher", "The same suit, or any higher card"),
		askWin("out", "Be first out of cards", "points", "Be left with the fewest cards over three deals"),
	}},
	{"tricks", "Tricks", "Everyone plays a card, and the best takes them all. Like Whist.", "Take the Trick", []Question{
		askCards, askHand,
		ask("match", "What must be played?", "trumps", "Follow suit, and there are trumps", "follow", "Follow suit, with no trumps", "any", "Any card"),
		askWin("most", "Take the most tricks", "fewest", "Take the fewest tricks", "bid", "Take exactly as many as you bid"),
	}},
	{"rummy", "Rummy", "Draw, discard, and lay down cards that go together.", "Three Together", []Question{
		askCards, askHand,
		ask("match", "Which cards go together?", "both", "Sets and runs", "sets", "Sets: three or more of a rank", "runs", "Runs: three or more in a row, in one suit"),
		askWin("out", "Be first out of cards", "points", "Lay down the most cards"),
	}},
	{"drafting", "Drafting", "Keep one card and pass the rest on, all at once.", "Pass It On", []Question{
		askCards, askHand,
		ask("match", "What do you collect?", "suit", "Many of one suit", "rank", "Pairs of a rank", "run", "Neighbouring ranks"),
		askWin("total", "The highest total after three deals", "once", "The highest score in one deal"),
	}},
	{"bidding", "Bidding", "Bid a card in secret for each prize. Outguess the others.", "Sealed Bids", []Question{
		askCards, askHand,
		ask("match", "Which bid takes the prize?", "highest", "The highest that nobody matched", "suit", "The same, but the prize's suit counts double"),
		askWin("value", "Win the most valuable prizes", "count", "Win the most prizes"),
	}},
	{"patience", "Patience", "Clear the table, on your own. Like Golf.", "Clear the Table", []Question{
		askCards, ask("hand", "How many columns of four cards?", "7", "7", "5", "5", "9", "9"),
		ask("match", "What may be played on a card?", "next", "One rank higher or lower", "same", "The same suit or rank"),
		askWin("nearly", "Leave five cards or fewer", "clear", "Clear every card"),
	}},
}
