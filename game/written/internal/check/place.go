package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

func (c *checker) declarePlace(p *tree.Place, call *syntax.Call) {
	var args arguments
	switch kind := call.Func.(*syntax.Name).Name; kind {
	case "grid":
		args = bind(call, "grid(COLUMNS, ROWS, seen_by=?, holds=?, each=?, label=?, beside=?)")
		p.Count, p.Rows = c.argument(args["COLUMNS"], types.NumberType, "The columns"), c.argument(args["ROWS"], types.NumberType, "The rows")
	default:
		args = bind(call, kind+"(seen_by=?, holds=?, each=?, count=?, spread=?, label=?, beside=?)")
		p.Fan, p.Count = kind == "fan", c.argument(args["count"], types.NumberType, "count")
	}
	var owner *types.Type
	p.Each, owner = c.owner(args["each"])
	t := &types.Type{Kind: types.Place, Of: p}
	if p.Count != nil {
		t = types.ListOf(t)
	}
	if owner != nil {
		t = types.FamilyOf(owner, t)
	}
	c.widen(p.Var, t, p.Pos)
	if _, isName := args["seen_by"].(*syntax.Name); isName && !c.isKnown(args["seen_by"]) {
		writtenWord(args["seen_by"], "seen_by")
	}
	p.Label, p.SeenBy = c.labelOf(p.Var, args["label"]), c.argument(args["seen_by"], types.WordType, "seen_by")
	p.Holds, p.Spread = c.argument(args["holds"], types.Cards, "holds"), c.argument(args["spread"], types.BoolType, "spread")
	if args["beside"] != nil {
		beside, ok := args["beside"].(*syntax.Name)
		if !ok || c.places[beside.Name] == nil {
			panic(syntax.Errorf(args["beside"].At(), "beside names the place that this one is drawn next to.").Try("Write it like this: beside=stock"))
		}
		p.Beside = beside.Name
	}
	c.game.Top = append(c.game.Top, p)
}

// numberPlaces shares out the numbers that stand for places in moves, whatever
// the options. Families whose count is not written out divide what is left.
func (c *checker) numberPlaces() {
	var places []*tree.Place
	free, open := game.MaxArg+1, 0
	owners := func(p *tree.Place) int {
		if p.Each == "" {
			return 1
		}
		return slices.Max(c.game.Players)
	}
	for _, step := range c.game.Top {
		p, ok := step.(*tree.Place)
		if !ok {
			continue
		}
		if i := slices.IndexFunc(places, func(other *tree.Place) bool { return strings.EqualFold(other.Var.Name, p.Var.Name) }); i >= 0 {
			panic(syntax.Errorf(p.Pos, "%s and %s differ only in their capitals.", places[i].Var.Name, p.Var.Name).Try("Give one of them another name."))
		}
		places, p.Room = append(places, p), writtenRoom(p)
		if free -= p.Room * owners(p); p.Room == 0 {
			open += owners(p)
		}
		if free < open {
			panic(syntax.Errorf(p.Pos, "A game may have at most %d places in all.", machine.MaxPlaces))
		}
	}
	code := 0
	for _, p := range places {
		if p.Room == 0 {
			p.Room = min(free/open, machine.MaxPlaces)
		}
		p.Code, p.End = code, code+p.Room*owners(p)
		code = p.End
	}
}

// writtenRoom returns the numbers that one owner's places need, or 0 if that depends on the setup.
func writtenRoom(p *tree.Place) int {
	last := cmp.Or(p.Rows, p.Count)
	switch {
	case last == nil:
		return 1
	case last.Kind != tree.Const:
		return 0
	case p.Rows != nil:
		return int(min(max(last.Value, 1), tree.MaxSide)) * tree.MaxSide
	}
	return int(min(max(last.Value, 1), machine.MaxPlaces))
}
