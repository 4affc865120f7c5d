package focus

import "github.com/baize-cards/baize/game"

const maxDecks = 4

var options = []game.Option{
	{
		Name: "decks", Label: "Decks", Default: "1", Min: 1, Max: maxDecks,
		Help: "How many decks lend their Phase cards. There are always three Solids.",
	},
	{
		Name: "stagger", Label: "Stagger", Default: "off", Prominent: true,
		Help: "When matching turns round, so that the Key below must be the Harmony on top.",
		Choices: []game.Choice{
			{Value: "off", Label: "Never"},
			{Value: "on", Label: "Always"},
			{Value: "turn", Label: "Every other flip"},
			{Value: "deal", Label: "Every other deal"},
			{Value: "round", Label: "Every other game"},
		},
	},
	{
		Name: "wrong-call", Label: "A wrong call costs", Default: "one", Ruling: true,
		Help:    "Whether a wrong call loses one Solid, or all that the caller holds.",
		Choices: []game.Choice{{Value: "one", Label: "One Solid"}, {Value: "all", Label: "Every Solid"}},
	},
	{
		Name: "lockout", Label: "Lockout", Default: "0", Max: 5, Ruling: true, Prominent: true,
		Help: "Flips that a player with no Solid sits out after a wrong call, so that guessing is not free.",
	},
	game.TurnLimit,
}

// A schedule says when Stagger is in force.
type schedule uint8

const (
	never schedule = iota
	always
	byTurn
	byDeal
)

// schedules lacks "round": outside a match there is only game one, which is plain.
var schedules = map[string]schedule{"on": always, "turn": byTurn, "deal": byDeal}

// staggers reports whether matching is turned round on a flip of a deal, both
// counted through the game from 1.
func (s schedule) staggers(flip, deal int) bool {
	return s == always || s == byTurn && flip%2 == 0 || s == byDeal && deal%2 == 0
}

func staggerByRound(options game.Options, n int) {
	if options["stagger"] != "round" {
		return
	}
	options["stagger"] = "off"
	if n%2 == 0 {
		options["stagger"] = "on"
	}
}

// rules is a Setup in the form that play reads.
type rules struct {
	players   int
	dealer    game.Seat
	size      int // of the pack
	stagger   schedule
	loseAll   bool
	lockout   int
	flipLimit int
}

func rulesOf(s game.Setup) rules {
	return rules{
		players:   s.Players,
		dealer:    s.Dealer,
		size:      s.Options.Int("decks") * phaseCards,
		stagger:   schedules[s.Options["stagger"]],
		loseAll:   s.Options["wrong-call"] == "all",
		lockout:   s.Options.Int("lockout"),
		flipLimit: s.Options.Int(game.TurnLimit.Name),
	}
}
