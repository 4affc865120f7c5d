package compile

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// describeTable sets up what every game is given: the deck, the players and their attributes.
func (c *compiler) describeTable() {
	around := func(seat game.Seat, among game.Seats) int64 {
		var seats []int64
		for n := range c.Players {
			if other := c.Around(seat, n); among.Has(other) {
				seats = append(seats, int64(other))
			}
		}
		return c.List(seats...)
	}
	first := c.Around(c.Dealer, 1)
	c.Attributes = make([]machine.Trait, tree.CardAttributes)
	for i, trait := range []struct {
		name string
		of   func(n game.Seat) int64
	}{
		tree.SeatOf:    {"seat", func(s game.Seat) int64 { return int64(s) }},
		tree.LeftOf:    {"left", func(s game.Seat) int64 { return int64(c.Around(s, 1)) }},
		tree.RightOf:   {"right", func(s game.Seat) int64 { return int64(c.Around(s, c.Players-1)) }},
		tree.TeamOf:    {"team", func(s game.Seat) int64 { return int64(c.TeamOf(s)) }},
		tree.AroundOf:  {"seat", func(s game.Seat) int64 { return around(s, game.Everyone) }},
		tree.NumberOf:  {"number", func(team game.Seat) int64 { return int64(team) }},
		tree.PlayersOf: {"players", func(team game.Seat) int64 { return around(first, c.SeatsOfTeam(int(team))) }},
	} {
		c.Attributes[i] = machine.Trait{Name: trait.name, Values: make([]int64, c.Players+1)}
		for seat := range game.Table(c.Players).All() {
			c.Attributes[i].Values[seat] = trait.of(seat)
		}
	}
	var deck []game.Card
	for card := range game.Card(c.Deck.Size) {
		deck = append(deck, card)
	}
	for _, attribute := range c.Deck.Attributes {
		trait := machine.Trait{Name: attribute.Name}
		for _, card := range deck {
			trait.Values = append(trait.Values, c.valueOf(attribute.Of(card)))
		}
		c.Attributes = append(c.Attributes, trait)
	}
	given := c.game.Given
	c.Set(c.variable(given["deck"]), c.ListOfCards(deck[:c.Deck.Listed]))
	c.Set(c.variable(given["players"]), around(first, game.Everyone))
	c.Set(c.variable(given["dealer"]), int64(c.Dealer))
	c.Set(c.variable(given["teams"]), c.List([]int64{1, 2, 3, 4, 5, 6, 7, 8}[:c.Teams]...))
	c.FixAll()
}

func (c *compiler) valueOf(attribute any) int64 {
	switch attribute := attribute.(type) {
	case int:
		return int64(attribute)
	case string:
		word, _ := c.Words.Number(attribute)
		return word
	case []string:
		var words []int64
		for _, word := range attribute {
			words = append(words, c.valueOf(word))
		}
		return c.List(words...)
	}
	return machine.None
}

func (c *compiler) declare(step tree.Step) {
	err := syntax.Catch(func() {
		switch step := step.(type) {
		case *tree.Node:
			c.evaluate(step)
		case *tree.Option:
			c.declareOption(step)
		case *tree.Place:
			c.declarePlaces(step)
		case *tree.MarkerOf:
			r := machine.Register{Number: c.variable(step.Var), Type: step.Var.Type}
			c.Set(r.Number, c.evaluate(step.Value))
			c.Markers = append(c.Markers, machine.Marker{Name: step.Var.Name, Label: step.Label, Register: r})
		}
	})
	if err != nil {
		// The workbench refuses a full heap by itself, and then knows no line.
		if err.Line == 0 {
			err.Pos = step.At()
		}
		panic(err)
	}
}

// evaluate runs a part of the top level.
func (c *compiler) evaluate(n *tree.Node) int64 {
	c.prepare(n)
	r, fault := c.workOut(n)
	if fault != nil {
		panic(fault)
	}
	return c.Register(r)
}

// given evaluates an argument of a declaration, which may not be None.
func (c *compiler) given(n *tree.Node, absent int64) int64 {
	if n == nil {
		return absent
	}
	v := c.evaluate(n)
	if v == machine.None || n.Type.Kind == types.List && slices.Contains(c.Items(v), machine.None) {
		panic(syntax.Errorf(n.Pos, "This cannot be None, or hold it.").Try("Give it a value, or leave it out."))
	}
	return v
}
