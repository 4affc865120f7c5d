package compile

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/check"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
)

// A family is one declaration of places, with its arguments worked out.
type family struct {
	*tree.Place
	seenBy      string
	spread      bool
	holds       []game.Card
	count, rows int
}

func (c *compiler) declarePlaces(p *tree.Place) {
	f := c.familyOf(p)
	owners := map[string]int{"player": c.Players, "team": c.Teams}[p.Each]
	var members []int64
	for owner := min(owners, 1); owner <= owners; owner++ {
		var places []int64
		for i := range f.count * max(f.rows, 1) {
			if len(c.Places) == machine.MaxPlaces || c.CardsInPlay()+len(f.holds) > machine.MaxCards {
				panic(syntax.Errorf(p.Pos, "A game may have at most %d places and %d cards in all.", machine.MaxPlaces, machine.MaxCards).
					Try("Mind that each member of a family starts with its own copy of holds."))
			}
			places = append(places, c.AddPlace(c.place(f, owner, i), f.holds))
		}
		if p.Count != nil {
			places = []int64{c.List(places...)}
		}
		members = append(members, places...)
	}
	if owners > 0 {
		members = []int64{c.List(members...)}
	}
	c.Set(c.variable(p.Var), members[0])
}

func (c *compiler) familyOf(p *tree.Place) family {
	f := family{Place: p, seenBy: "everyone", spread: c.given(p.Spread, 0) != 0, count: 1}
	if p.SeenBy != nil {
		if f.seenBy = c.Words.Text(c.given(p.SeenBy, 0)); !slices.Contains(tree.Viewers, f.seenBy) {
			panic(syntax.Errorf(p.SeenBy.Pos, "seen_by cannot be %.40q.", f.seenBy).Try("%s", check.Suggest(f.seenBy, tree.Viewers)))
		}
		if p.Each == "" && f.seenBy != "everyone" && f.seenBy != "nobody" {
			panic(syntax.Errorf(p.SeenBy.Pos, "%s belongs to nobody, so it cannot be seen by %q.", p.Var.Name, f.seenBy).Try(`Add each="player", to give each player one.`))
		}
	}
	for _, card := range c.Items(c.given(p.Holds, 0)) {
		f.holds = append(f.holds, game.Card(card))
	}
	size := func(n *tree.Node, least, most int) int {
		v := c.given(n, 0)
		if v < int64(least) || v > int64(most) {
			panic(syntax.Errorf(n.Pos, "This must be from %d to %d, not %d.", least, most, v))
		}
		return int(v)
	}
	if p.Rows != nil {
		f.count, f.rows = size(p.Count, 1, tree.MaxSide), size(p.Rows, 1, min(p.Room/tree.MaxSide, tree.MaxSide))
	} else if p.Count != nil {
		f.count = size(p.Count, 0, p.Room)
	}
	return f
}

// place describes member i of an owner, who is 0 if there is none.
func (c *compiler) place(f family, owner, i int) machine.Place {
	p := machine.Place{
		Name: f.Var.Name, Family: f.Var.Name, Label: f.Label, Beside: f.Beside, Fan: f.Fan, Spread: f.spread,
		Code: f.Code + max(owner-1, 0)*f.Room,
	}
	var team game.Seats
	switch f.Each {
	case "player":
		p.Seat, p.Owners, team = owner, game.SeatsOf(game.Seat(owner)), c.SeatsOfTeam(c.TeamOf(game.Seat(owner)))
	case "team":
		p.Team, p.Owners, team = owner, c.SeatsOfTeam(owner), c.SeatsOfTeam(owner)
	}
	p.SeenBy = map[string]game.Seats{"everyone": game.Everyone, "owner": p.Owners, "team": team, "others": game.Table(c.Players) &^ p.Owners}[f.seenBy]
	switch {
	case f.rows > 0:
		p.Column, p.Row, p.Columns, p.Rows = i%f.count+1, i/f.count+1, f.count, f.rows
		p.Code += (p.Row-1)*tree.MaxSide + p.Column - 1
	case f.Count != nil:
		p.Index, p.Code = i+1, p.Code+i
	}
	p.Name = f.NameOf(p.Code)
	return p
}
