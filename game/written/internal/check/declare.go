package check

import (
	"cmp"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

const (
	maxOptions = 32
	maxMarkers = 200
	maxPlaces  = 100
)

// declared returns the name and call of a line NAME = pile(…) or its kin.
func declared(s syntax.Stmt) (*syntax.Name, *syntax.Call) {
	if assign, ok := s.(*syntax.Assign); ok && assign.Op == "" && len(assign.Targets) == 1 {
		name, isName := assign.Targets[0].(*syntax.Name)
		if call := callOf(assign.Value, "pile", "fan", "grid", "marker"); call != nil && isName {
			return name, call
		}
	}
	return nil, nil
}

// nameGlobals lists the top level's names, so that a function may use one that is declared below it.
func (c *checker) nameGlobals() {
	c.game.Given = map[string]*tree.Var{}
	for name, t := range map[string]*types.Type{"deck": types.Cards, "players": types.Players, "dealer": types.PlayerType, "teams": types.ListOf(types.TeamType)} {
		c.game.Given[name] = &tree.Var{Name: name, Scope: tree.Global, Type: t, Unchosen: true}
	}
	lines, fixed, markers := map[string]syntax.Pos{}, map[string]bool{}, 0
	claim := func(name string, at syntax.Pos, forGood bool) {
		if earlier, taken := lines[name]; taken && (forGood || fixed[name]) {
			panic(syntax.Errorf(at, "%s was already declared on line %d.", name, earlier.Line).Try("Give one of them another name."))
		}
		lines[name], fixed[name] = at, forGood
	}
	for _, s := range c.file.Body[1:] {
		if def, ok := s.(*syntax.Def); ok {
			claim(def.Name, def.Pos, true)
			c.defs[def.Name] = def
			continue
		}
		_, call := declared(s)
		assignedNames([]syntax.Stmt{s}, func(name *syntax.Name, _ bool) {
			claim(name.Name, name.Pos, call != nil)
			if c.globals[name.Name] != nil {
				return
			}
			v := &tree.Var{Name: name.Name, Scope: tree.Global, Type: types.UnknownType, Pos: name.Pos, Unchosen: true}
			if c.globals[name.Name] = v; call != nil && callOf(call, "marker") != nil {
				v.Scope, v.Unchosen = tree.Marker, false
				markers++
			} else if call != nil {
				v.Declared, c.places[name.Name] = true, &tree.Place{Pos: name.Pos, Var: v}
			}
			if len(c.globals) > maxNames {
				panic(tooManyNames(name.Pos))
			}
			if markers > maxMarkers || len(c.places) > maxPlaces {
				panic(syntax.Errorf(name.Pos, "A game may declare at most %d places and %d markers.", maxPlaces, maxMarkers).Try("Use count= for many of one sort."))
			}
		})
	}
}

func (c *checker) declaration(s syntax.Stmt) {
	if def, ok := s.(*syntax.Def); ok {
		c.readDefaults(def)
		return
	}
	if line, ok := s.(*syntax.Do); ok && callOf(line.X, "play") != nil {
		panic(syntax.Errorf(line.Pos, "Baize starts play() by itself.").Try("Take this line out."))
	}
	name, call := declared(s)
	switch {
	case call == nil:
		n := c.statement(s)
		c.game.Top = append(c.game.Top, c.declaring(n))
	case callOf(call, "marker") != nil:
		c.declareMarker(c.globals[name.Name], call)
	default:
		c.declarePlace(c.places[name.Name], call)
	}
	if name != nil {
		c.in.assigned(c.globals[name.Name])
	}
}

// declaring refuses play at the top level.
func (c *checker) declaring(n *tree.Node) *tree.Node {
	if n != nil && n.Effects&tree.Acts != 0 {
		panic(syntax.Errorf(n.Pos, "This is outside play(), where lines only declare. Nothing can be done or chosen here.").
			Try(`Move it under "def play():", indented like the lines there.`))
	}
	return n
}

// argument checks an argument of a declaration, which may be left out.
func (c *checker) argument(e syntax.Expr, t *types.Type, what string) *tree.Node {
	if e == nil {
		return nil
	}
	return c.declaring(c.want(e, t, what))
}

func (c *checker) owner(e syntax.Expr) (word string, t *types.Type) {
	if e == nil {
		return "", nil
	}
	if word = c.oneOf(e, "each", "player", "team"); word == "player" {
		return word, types.PlayerType
	}
	return word, types.TeamType
}

func (c *checker) labelOf(v *tree.Var, e syntax.Expr) string {
	return cmp.Or(c.label(e, "label", longestLabel), strings.TrimSpace(strings.ReplaceAll(v.Name, "_", " ")))
}

func (c *checker) declareMarker(v *tree.Var, call *syntax.Call) {
	args := bind(call, "marker(VALUE, each=?, label=?)")
	value := c.declaring(c.value(args["VALUE"]))
	if each, owner := c.owner(args["each"]); owner != nil {
		owners := get(call.Pos, c.game.Given[each+"s"])
		one := do(call.Pos, machine.Make, types.ListOf(value.Type), value)
		value = do(call.Pos, machine.Repeat, types.FamilyOf(owner, value.Type), one, do(call.Pos, machine.Length, types.NumberType, owners))
	}
	c.game.Top = append(c.game.Top, &tree.MarkerOf{Pos: v.Pos, Var: v, Label: c.labelOf(v, args["label"]), Value: c.store(v, value)})
}
