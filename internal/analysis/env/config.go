// Package env plays batches of games for a learning agent in another process.
// docs/python.md describes its protocol.
package env

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/agent"
	"github.com/baize-cards/baize/internal/analysis/arena"
	"github.com/baize-cards/baize/internal/observe"
	"github.com/baize-cards/baize/internal/text"
)

// A Config asks for a batch.
type Config struct {
	Game string `json:"game"`
	// Players is by default two, or the nearest number that the game takes.
	Players *int         `json:"players"`
	Options game.Options `json:"options"`
	Games   int          `json:"num_envs"`
	// Opponents names one bot for all other seats, or one for each from the agent's left. With none it is self-play.
	Opponents []string `json:"opponents"`
	// Seat is the agent's. By default it is drawn for each game.
	Seat       *int   `json:"seat"`
	SkipForced bool   `json:"skip_forced"`
	Autoreset  string `json:"autoreset"`
	Illegal    string `json:"illegal"`
}

// When a finished game is followed by the next.
const (
	sameStep = "same-step"
	nextStep = "next-step"
	never    = "never"
)

// endIllegal is the End of a game that was lost by an illegal action.
const endIllegal = "illegal-action"

// rules is a checked Config.
type rules struct {
	*agent.Scheme
	opponents            []bot.Level
	agentSeat            game.Seat
	skipForced, forfeits bool
	autoreset            string
	ends                 []string
}

func (c Config) rules(g *game.Game) (*rules, error) {
	players := min(arena.PlayersFor(g, max(2, len(c.Opponents)+1)), slices.Max(g.PlayerCounts()))
	setup, err := g.Setup(*cmp.Or(c.Players, &players), c.Options)
	if err != nil {
		return nil, err
	}
	r := &rules{skipForced: c.SkipForced, forfeits: c.Illegal == "lose", autoreset: cmp.Or(c.Autoreset, sameStep), ends: []string{""}}
	if r.Scheme, err = agent.NewScheme(setup); err != nil {
		return nil, err
	}
	if err := cmp.Or(oneOf("autoreset", c.Autoreset, sameStep, nextStep, never), oneOf("illegal", c.Illegal, "raise", "lose")); err != nil {
		return nil, err
	}
	for _, end := range slices.Concat(g.Ends, []game.End{game.Faulted, {Name: endIllegal}}) {
		if !slices.Contains(r.ends, end.Name) {
			r.ends = append(r.ends, end.Name)
		}
	}
	return r, r.seatOpponents(c)
}

func oneOf(name, value string, values ...string) error {
	if value != "" && !slices.Contains(values, value) {
		return fmt.Errorf("%s cannot be %.30q: %s", name, value, text.Suggest(value, values))
	}
	return nil
}

func (r *rules) seatOpponents(c Config) error {
	others := r.Setup.Players - 1
	if n := len(c.Opponents); n > 1 && n != others {
		return fmt.Errorf("opponents names one bot for all, or one for each of %s, not %d", text.Count(others, "other seat"), n)
	}
	for _, name := range c.Opponents {
		level, err := bot.ParseLevel(r.Setup.Game, name)
		if err != nil {
			return err
		}
		r.opponents = append(r.opponents, level)
	}
	if len(r.opponents) == 1 {
		r.opponents = slices.Repeat(r.opponents, others)
	}
	switch {
	case c.Seat == nil:
	case len(c.Opponents) == 0:
		return fmt.Errorf("seat %d needs opponents: without them the agent plays every seat", *c.Seat)
	case *c.Seat < 1 || *c.Seat > r.Setup.Players:
		return fmt.Errorf("seat must be from 1 to %d, not %d", r.Setup.Players, *c.Seat)
	default:
		r.agentSeat = game.Seat(*c.Seat)
	}
	return nil
}

// A Spec describes the arrays of a batch.
type Spec struct {
	Game    string         `json:"game"`
	Players int            `json:"players"`
	Teams   int            `json:"teams"`
	Options game.Options   `json:"options"`
	Size    int            `json:"size"`
	Parts   []observe.Part `json:"parts"`
	Actions []string       `json:"actions"`
	Ends    []string       `json:"ends"`
}

func (r *rules) spec() Spec {
	return Spec{r.Setup.Game.Name, r.Setup.Players, r.Setup.Teams(), r.Setup.Options, r.Size, r.Parts, r.Actions, r.ends}
}
