// Package forcemajeure is Force Majeure, a shedding game for the NoGame deck,
// and its variant Musketeers.
package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/terms"
	"github.com/baize-cards/baize/internal/say"
)

var cards = game.DeckOf("nogame", nogame.Parse)

// Game declares Force Majeure.
var Game = &game.Game{
	Name:          "force-majeure",
	Title:         "Force Majeure",
	Summary:       "Shed your hand in Scales and Chords, on piles that split and join.",
	Credit:        terms.NoGameCredit,
	Deck:          cards,
	Options:       options,
	Verbs:         verbs,
	Ends:          []game.End{endOut, endBlocked, game.OutOfTurns},
	New:           newPosition,
	Know:          newKnowledge,
	Budget:        3000,
	ByPoints:      true,
	Measures:      measures,
	Meter:         func(game.Setup) game.Meter { return new(meter) },
	Brief:         terms.InEnglish(brief)(terms.Defaults(options)),
	BriefUnder:    terms.InEnglish(brief),
	BriefMessages: brief,
	Rulebook:      rulebook,
	Lesson:        lesson,
}

var (
	endOut     = game.End{Name: "out", Text: "no cards left"}
	endBlocked = game.End{Name: "blocked", Text: "everyone passed, so the lowest hand wins", Stall: true}
)

var options = []game.Option{
	{
		Name: "musketeers", Label: "Musketeers", Default: "off", Prominent: true,
		Help:    "The only way out is to finish on a Harmonic Scale of three or more.",
		Choices: []game.Choice{{Value: "off", Label: "Off"}, {Value: "on", Label: "On"}},
	},
	{Name: "decks", Label: "Decks", Default: "1", Min: 1, Max: 4, Help: "How many decks are shuffled together."},
	{
		Name: "hand", Label: "Cards dealt", Default: "auto", Min: 3, Max: 12,
		Help:    "Cards for each player. As published, seven, or five when four or more share one deck.",
		Choices: []game.Choice{{Value: "auto", Label: "As published"}},
	},
	{
		Name: "free-draw", Label: "Take a card instead", Default: "auto", Ruling: true,
		Help: "A player who could discard may take one card instead; by default, only in Musketeers.",
		Choices: []game.Choice{
			{Value: "auto", Label: "In Musketeers"}, {Value: "on", Label: "Always"}, {Value: "off", Label: "Never"},
		},
	},
	{
		Name: "fouls", Label: "Fouls", Default: "auto", Ruling: true,
		Help:    "If strict, you must announce your last card and wait your turn; otherwise the table sees to both.",
		Choices: []game.Choice{{Value: "auto", Label: "Prevented"}, {Value: "strict", Label: "Strict"}},
	},
	{
		Name: "foul-shield", Label: "A last card excuses", Default: "table", Ruling: true,
		Help:    "Who is excused from giving a penalty card when someone has only one card.",
		Choices: []game.Choice{{Value: "table", Label: "Everyone"}, {Value: "player", Label: "Only that player"}},
	},
	{
		Name: "double-back-piles", Label: "Double Back splits into", Default: "3", Ruling: true,
		Help:    "How many piles a split with Double Back leaves; the third is turned up from the stock.",
		Choices: []game.Choice{{Value: "3", Label: "Three piles"}, {Value: "2", Label: "Two piles"}},
	},
	{
		Name: "empty-stock", Label: "When the stock runs out", Default: "reshuffle", Ruling: true,
		Help:    "Shuffle the covered cards into a new stock, or play on without one.",
		Choices: []game.Choice{{Value: "reshuffle", Label: "Reshuffle"}, {Value: "pass", Label: "Pass"}},
	},
	game.TurnLimit,
}

// rules is a Setup in the form that play reads.
type rules struct {
	players, decks, handSize, turnLimit int
	dealer                              game.Seat
	musketeers, freeDraw, strict        bool
	shieldsTable, thirdPile, reshuffles bool
	// pack is every card in play, in deck order.
	pack []game.Card
}

// drawsFreely reports whether a player who could discard may take a card instead.
func drawsFreely(o game.Options) bool {
	return o["free-draw"] == "on" || o["free-draw"] == "auto" && o["musketeers"] == "on"
}

func newRules(s game.Setup) (*rules, error) {
	o := s.Options
	r := &rules{
		players: s.Players, dealer: s.Dealer,
		decks: o.Int("decks"), handSize: o.Int("hand"), turnLimit: o.Int("turn-limit"),
		musketeers:   o["musketeers"] == "on",
		freeDraw:     drawsFreely(o),
		strict:       o["fouls"] == "strict",
		shieldsTable: o["foul-shield"] == "table",
		thirdPile:    o["double-back-piles"] == "3",
		reshuffles:   o["empty-stock"] == "reshuffle",
	}
	if o["hand"] == "auto" {
		r.handSize = 7
		if r.players >= 4 && r.decks == 1 {
			r.handSize = 5
		}
	}
	const spare = 8
	if most := (nogame.Size - spare) * r.decks / r.players; r.handSize > most {
		return nil, say.Error("majeure.too-few", "{players} hands of {hand} would leave fewer than {spare} cards a deck: deal at most {most} each, or add a deck",
			r.players, r.handSize, spare, most)
	}
	for c := range nogame.Size * r.decks {
		r.pack = append(r.pack, game.Card(c/r.decks))
	}
	return r, nil
}
