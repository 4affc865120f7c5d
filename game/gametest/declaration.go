package gametest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
)

// declaresItself asks no summary or help of a written game, whose language makes them optional.
func declaresItself(t *trial) error {
	g := t.Game
	if g.Name == "" || g.Title == "" || g.Summary == "" && !t.written() {
		return errors.New("the game lacks a name, title or summary")
	}
	if _, err := g.Option(game.TurnLimit.Name); err != nil {
		return err
	}
	for _, o := range g.Options {
		if value, err := o.Check(o.Default); err != nil || value != o.Default || o.Label == "" || o.Help == "" && !t.written() {
			return errors.Join(fmt.Errorf("option %s needs a label, help and a valid default", o.Name), err)
		}
	}
	return errors.Join(declaresPlayers(g), declaresRules(g))
}

func declaresPlayers(g *game.Game) error {
	before := 0
	for _, players := range g.PlayerCounts() {
		if players <= before || players > game.MaxPlayers {
			return fmt.Errorf("the numbers of players must ascend from 1 to %d, which %v do not", game.MaxPlayers, g.Players)
		}
		before = players
		if teams := (game.Setup{Game: g, Players: players}).Teams(); teams < 0 || teams > 0 && players%teams != 0 {
			return fmt.Errorf("%d players do not make %d teams", players, teams)
		}
	}
	return nil
}

func declaresRules(g *game.Game) error {
	for _, passage := range g.Rulebook {
		for condition := range strings.FieldsSeq(passage.When) {
			name, values, _ := strings.Cut(condition, "=")
			for value := range strings.SplitSeq(values, "|") {
				if _, err := g.Setup(g.PlayerCounts()[0], game.Options{name: value}); err != nil {
					return fmt.Errorf("the rule %q is never in force: %w", string(passage.Text), err)
				}
			}
		}
	}
	return nil
}

func faultOf(p game.Position) error {
	if faulter, ok := p.(game.Faulter); ok {
		return faulter.Fault()
	}
	return nil
}

func hasNoFault(*trial, game.Setup, *game.Rand) func(step) error {
	return func(s step) error { return faultOf(s.Position()) }
}

func endsAsDeclared(_ *trial, setup game.Setup, _ *game.Rand) func(step) error {
	return func(s step) error {
		r := s.Result()
		switch faulted := r.End == game.Faulted.Name; {
		case faulted != (faultOf(s.Position()) != nil) || faulted && r.Winners != 0:
			return errors.New("a fault, and nothing else, must end a game as Faulted, with no winners")
		case !r.Over():
			return same("the result of a game in progress and the zero Result", r, game.Result{})
		case !slices.ContainsFunc(setup.Game.Ends, func(e game.End) bool { return e.Name == r.End }):
			return fmt.Errorf("the end %q is not among the game's Ends", r.End)
		case r.Winners&^game.Table(setup.Players) != 0:
			return fmt.Errorf("the winners %s are not all at the table", asJSON(r.Winners))
		case r.Scores.Len() != 0 && r.Scores.Len() != setup.Players:
			return fmt.Errorf("%d players have %d scores", setup.Players, r.Scores.Len())
		}
		return nil
	}
}
