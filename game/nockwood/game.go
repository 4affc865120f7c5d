// Package nockwood is the collecting game published for the Nockwood Deck.
package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

var cards = game.DeckOf("nockwood", nockwood.Parse)

// Game declares Nockwood.
var Game = &game.Game{
	Name:          "nockwood",
	Title:         "Nockwood",
	Summary:       "Play, swap and remember your way to all six cards of one suit.",
	Credit:        "By the makers of the Nockwood Deck.",
	Deck:          cards,
	Options:       options,
	Verbs:         verbs,
	Ends:          []game.End{endSet, endLastStanding, endAllOut, game.OutOfTurns},
	New:           newPosition,
	Know:          newKnowledge,
	Budget:        1000,
	Measures:      measures,
	Meter:         func(game.Setup) game.Meter { return new(meter) },
	Brief:         terms.InEnglish(brief)(terms.Defaults(options)),
	BriefUnder:    terms.InEnglish(brief),
	BriefMessages: brief,
	Rulebook:      rulebook,
	Lesson:        lesson,
}

var (
	endSet          = game.End{Name: "set", Text: "a whole set of one suit"}
	endLastStanding = game.End{Name: "last-standing", Text: "everyone else is out"}
	endAllOut       = game.End{Name: "all-out", Text: "everyone is out", Stall: true}
)

const (
	play game.Kind = iota
	swap
	out
)

var verbs = []game.Verb{
	{Kind: play, Name: "play", Args: []game.Arg{game.CardArg("CARD", cards)}},
	{Kind: swap, Name: "swap", Args: []game.Arg{game.CardArg("CARD", cards)}},
	{Kind: out, Name: "out"},
}

func cardOf(m game.Move) nockwood.Card { return nockwood.Card(m.Arg(0)) }

var options = []game.Option{
	{
		Name: "sigil", Label: "Sigil", Default: "none", Prominent: true,
		Help: "Add a card that connects with everything; a winning one also counts towards a set.",
		Choices: []game.Choice{
			{Value: "none", Label: "None"}, {Value: "wild", Label: "Wild"}, {Value: "winning", Label: "Winning"},
		},
	},
	{Name: "decks", Label: "Decks", Default: "1", Min: 1, Max: 2, Help: "How many decks are shuffled together."},
	{Name: "hand", Label: "Cards dealt", Default: "6", Min: 4, Max: 6, Help: "Cards in a hand, and so in a winning set."},
	{
		Name: "set", Label: "Twins in a set", Default: "distinct", Ruling: true,
		Help:    "With two decks, whether two copies of a card both count towards a set.",
		Choices: []game.Choice{{Value: "distinct", Label: "Count once"}, {Value: "any", Label: "Both count"}},
	},
	{
		Name: "shuffle-on-out", Label: "Shuffle when someone is out", Default: "off",
		Help:    "Shuffle the stock after a player's hand has gone under it.",
		Choices: []game.Choice{{Value: "off", Label: "Off"}, {Value: "on", Label: "On"}},
	},
	{
		Name: "swap-saves", Label: "A swap keeps you in", Default: "on", Ruling: true,
		Help:    "With off, a player who cannot play is out even if they could swap.",
		Choices: []game.Choice{{Value: "on", Label: "On"}, {Value: "off", Label: "Off"}},
	},
	{
		Name: "last-player", Label: "The last player in", Default: "wins", Ruling: true,
		Help:    "The last player left wins at once, or plays on alone for a set.",
		Choices: []game.Choice{{Value: "wins", Label: "Wins"}, {Value: "plays-on", Label: "Plays on"}},
	},
	game.TurnLimit,
}

const maxCards = 2 * (nockwood.Size + 1)

// rules is a Setup in the form that play reads.
type rules struct {
	players, handSize, turnLimit int
	dealer                       game.Seat
	twinsCount, shufflesOnOut    bool
	swapSaves, lastWins          bool
	// joker holds the Sigil if it counts towards a set.
	joker nockwood.Set
	// pack is every card in play, in deck order.
	pack []game.Card
}

func newRules(s game.Setup) (*rules, error) {
	o := s.Options
	r := &rules{
		players: s.Players, dealer: s.Dealer, handSize: o.Int("hand"), turnLimit: o.Int("turn-limit"),
		twinsCount:    o["set"] == "any",
		shufflesOnOut: o["shuffle-on-out"] == "on",
		swapSaves:     o["swap-saves"] == "on",
		lastWins:      o["last-player"] == "wins",
	}
	size, decks := nockwood.Size, o.Int("decks")
	if o["sigil"] != "none" {
		size++
	}
	if o["sigil"] == "winning" {
		r.joker = 1 << nockwood.Sigil
	}
	if r.players*r.handSize+2 > size*decks {
		return nil, say.Error("nockwood.too-few", "{players} hands of {hand} would not leave two of the {cards} cards: use two decks or smaller hands",
			r.players, r.handSize, size*decks)
	}
	for c := range size * decks {
		r.pack = append(r.pack, game.Card(c/decks))
	}
	return r, nil
}
