package game

import (
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/say"
)

// A Setup is all that is agreed before the deal. Game.Setup makes a valid one;
// after that only the Dealer may be changed, to another seat at the table.
type Setup struct {
	Game    *Game
	Players int
	Dealer  Seat
	// Options has a value for every option.
	Options Options
}

// Setup checks the players and options, fills in the defaults, and has the
// last seat deal.
func (g *Game) Setup(players int, options Options) (Setup, error) {
	if !slices.Contains(g.PlayerCounts(), players) {
		return Setup{}, say.Error("setup.players", "{game} is for {players}, not {n}", say.Term(g.Title), say.Players(g.PlayerCounts()), players)
	}
	s := Setup{Game: g, Players: players, Dealer: Seat(players), Options: Options{}}
	for _, o := range g.Options {
		s.Options[o.Name] = o.Default
	}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		o, err := g.Option(name)
		if err != nil {
			return Setup{}, err
		}
		if s.Options[o.Name], err = o.Check(options[name]); err != nil {
			return Setup{}, err
		}
	}
	if _, err := g.New(s); err != nil {
		return Setup{}, err
	}
	return s, nil
}

// Position returns a new position, which must be dealt before any other use.
func (s Setup) Position() Position {
	p, err := s.Game.New(s)
	if err != nil {
		panic("game: a Setup was changed after it was checked: " + err.Error())
	}
	return p
}

// Rules writes every option as ParseOptions reads them, in the game's order.
func (s Setup) Rules() string {
	pairs := make([]string, len(s.Game.Options))
	for i, o := range s.Game.Options {
		pairs[i] = o.Name + "=" + s.Options[o.Name]
	}
	return strings.Join(pairs, " ")
}

// Brief returns the rules in a few lines, as they are under these options.
func (s Setup) Brief() []string {
	if s.Game.BriefUnder == nil {
		return s.Game.Brief
	}
	return s.Game.BriefUnder(s.Options)
}

// Rulebook returns the passages that are in force.
func (s Setup) Rulebook() []Passage {
	return slices.DeleteFunc(slices.Clone(s.Game.Rulebook), func(p Passage) bool {
		for condition := range strings.FieldsSeq(p.When) {
			name, values, _ := strings.Cut(condition, "=")
			if !slices.Contains(strings.Split(values, "|"), s.Options[name]) {
				return true
			}
		}
		return false
	})
}
