package invent

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
)

// A Deal is one game at the live table. Unlike a record it outlasts an edit:
// whatever the rules no longer allow gives way to the nearest that they do.
type Deal struct {
	Players int          `json:"players"`
	Options game.Options `json:"options,omitempty"`
	// Shuffles are used in order for as long as they fit, and then those of the Seed.
	Shuffles [][]string `json:"shuffles,omitempty"`
	Seed     uint64     `json:"seed"`
	// Moves are lines of a record: "2 play QS".
	Moves []string `json:"moves"`
}

func dealOf(record game.Record) *Deal {
	g := record.Setup.Game
	d := &Deal{Players: record.Setup.Players, Options: changed(record.Setup), Moves: []string{}}
	for i, entry := range append([]game.Entry{record.Deal}, record.Moves...) {
		if i > 0 {
			d.Moves = append(d.Moves, g.FormatLine(entry.Move))
		}
		for _, order := range entry.Shuffles() {
			d.Shuffles = append(d.Shuffles, g.Deck.Names(order))
		}
	}
	return d
}

// changed leaves out the options that have their defaults, so that those follow the text.
func changed(setup game.Setup) game.Options {
	options := game.Options{}
	for _, o := range setup.Game.Options {
		if value := setup.Options[o.Name]; value != o.Default {
			options[o.Name] = value
		}
	}
	return options
}

func (d Deal) setup(g *game.Game) (game.Setup, error) {
	counts, options := g.PlayerCounts(), game.Options{}
	for _, o := range g.Options {
		if typed, given := d.Options[o.Name]; given {
			if value, err := o.Check(typed); err == nil {
				options[o.Name] = value
			}
		}
	}
	at, _ := slices.BinarySearch(counts, d.Players)
	return g.Setup(counts[min(at, len(counts)-1)], options)
}

// A dealer shuffles as a Deal says.
type dealer struct {
	deck   game.Deck
	orders [][]string
	rand   *game.Rand
}

func (d *dealer) Shuffle(cards []game.Card) {
	if len(d.orders) > 0 {
		if order := d.parse(d.orders[0]); slices.Equal(sorted(order), sorted(cards)) {
			d.orders = d.orders[1:]
			copy(cards, order)
			return
		}
		d.orders = nil
	}
	d.rand.Shuffle(cards)
}

func (d *dealer) parse(names []string) (cards []game.Card) {
	for _, name := range names {
		card, err := d.deck.Parse(name)
		if err != nil {
			return nil
		}
		cards = append(cards, card)
	}
	return cards
}

func sorted(cards []game.Card) []game.Card { return slices.Sorted(slices.Values(cards)) }

func parseLine(setup game.Setup, line string) (game.Move, error) {
	number, move, _ := strings.Cut(line, " ")
	seat, err := strconv.Atoi(number)
	if err != nil || seat < 1 || seat > setup.Players {
		return 0, game.Say("A move begins with its seat, from 1 to %d.", setup.Players)
	}
	return setup.Game.ParseMove(game.Seat(seat), move)
}
