// Package game is the contract between the rules of a card game and all that
// uses them: tables, records, bots and the lab.
//
// A [Game] declares a game, and a [Position] is its rules: pure, fast, and
// ignorant of clocks and screens. A [Session] plays checked moves on one and
// keeps the [Record]. Package catalog lists the games that Baize has.
package game

// A Game declares one game. Fields marked optional have a default that serves.
type Game struct {
	// Name is the game's word in records and commands, such as "force-majeure".
	Name string
	// Title, Summary (one sentence) and Credit introduce it to people.
	Title, Summary, Credit string
	Deck                   Deck
	// Players lists the numbers of players that it takes, ascending, from 1 to
	// MaxPlayers. Optional: MinPlayers to MaxPlayers. Callers use PlayerCounts.
	Players []int
	// Teams returns the number of teams, which must divide the number of players:
	// 1 if all win or lose together, and 0 for none. Optional.
	Teams func(players int) int
	// Text is the whole file of a written game, and empty for a game in Go.
	Text string
	// Options lists every option, TurnLimit among them.
	Options []Option
	// Verbs lists the kinds of move, and so defines their notation.
	Verbs []Verb
	// Ends lists the ways in which the game can end.
	Ends []End

	// New returns an undealt position, or says why the options, each valid by
	// itself, do not go together. Callers use Setup.Position.
	New func(Setup) (Position, error)
	// Know returns a seat's empty Knowledge. Searching bots need it.
	Know func(Setup, Seat) Knowledge
	// Budget is the number of simulations for which a hard bot thinks. Optional.
	Budget int
	// RealTime is set when speed decides who moves. Optional.
	RealTime *RealTime

	// ByPoints makes a match a race to a number of points, with each winner
	// dealing. Otherwise it is to a number of wins, and the deal passes left.
	ByPoints bool
	// Round changes the options for game n of a match, from 1. Optional.
	Round func(options Options, n int)

	// Measures lists what the game reports of itself, and Meter counts them. Optional.
	Measures []Measure
	Meter    func(Setup) Meter

	// Brief is the rules in a few lines, to fit on a card. Optional.
	Brief []string
	// BriefUnder is Brief as it reads under some options, all filled in. Optional.
	BriefUnder func(Options) []string
	// BriefMessages is BriefUnder, to be translated. Optional.
	BriefMessages func(Options) []Message
	// Rulebook is the rules in full. Optional.
	Rulebook []Passage
	// Lesson teaches the game on prepared deals. Optional.
	Lesson *Lesson
}

// A Card is a place in its deck's order.
type Card uint8

// A Deck gives a game's cards their notation.
type Deck struct {
	// Name is the deck's word in commands, such as "nogame".
	Name   string
	Parse  func(string) (Card, error)
	Format func(Card) string
}

// A DeckCard is the card type of a deck's own package.
type DeckCard interface {
	~uint8
	String() string
}

// DeckOf adapts a deck's package, given its Parse function.
func DeckOf[C DeckCard](name string, parse func(string) (C, error)) Deck {
	return Deck{
		Name: name,
		Parse: func(word string) (Card, error) {
			c, err := parse(word)
			return Card(c), err
		},
		Format: func(c Card) string { return C(c).String() },
	}
}

// Names returns the notation of each card. It is never nil.
func (d Deck) Names(cards []Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = d.Format(c)
	}
	return names
}

// Names returns the notation of each card. It is never nil.
func Names[C DeckCard](cards ...C) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}

// Cards converts cards from a deck's own type.
func Cards[C DeckCard](cards ...C) []Card {
	converted := make([]Card, len(cards))
	for i, c := range cards {
		converted[i] = Card(c)
	}
	return converted
}

// A Passage is one paragraph of the rules, in our words.
type Passage struct {
	// Heading names the section; passages in a row share one.
	Heading string `json:"heading"`
	Text    Phrase `json:"text"`
	// Ruling marks our reading of a point that the published rules leave open.
	Ruling bool `json:"ruling,omitempty"`
	// When limits the passage to some options: "fouls=strict", or with
	// alternatives "sigil=wild|winning". Several conditions must all hold.
	When string `json:"when,omitempty"`
}
