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

// option declares an option just before the line that it stands in.
func (c *checker) option(call *syntax.Call) *tree.Node {
	if c.in.fn != nil || c.scope != nil || c.in.depth > 0 {
		panic(syntax.Errorf(call.Pos, "Options are declared at the top of the game, before play().").Try("Write NAME = option(…) there, and use NAME here."))
	}
	args := bind(call, "option(NAME, DEFAULT, VALUES?, help=?)")
	o := c.options[call]
	if o == nil {
		o = &tree.Option{Pos: call.Pos, Name: writtenWord(args["NAME"], "The option's name"), Help: c.label(args["help"], "help", longestPhrase)}
		o.Var = &tree.Var{Name: o.Name, Scope: tree.Global, Type: types.UnknownType, Unchosen: true}
		c.checkOptionName(o)
		c.options[call], c.optionOf[o.Var] = o, o
	}
	o.Default = c.declaring(c.value(args["DEFAULT"]))
	switch t := o.Default.Type; {
	case t.Kind == types.Bool && args["VALUES"] != nil:
		panic(syntax.Errorf(args["VALUES"].At(), "An option that is True or False lists no values.").Try("Take them out."))
	case t.Kind == types.Bool:
	case t.Kind != types.Number && t.Kind != types.Word:
		panic(syntax.Errorf(o.Default.Pos, "An option is a number, a word, True or False, and this is %s.", t))
	case args["VALUES"] == nil:
		panic(syntax.Errorf(call.Pos, "This option does not list its values.").Try(`Add them after the default, as in option("hand", 5, range(3, 8)).`))
	default:
		o.Values, o.IsRange = c.argument(args["VALUES"], types.ListOf(t), "The option's values"), callOf(args["VALUES"], "range") != nil
	}
	c.widen(o.Var, o.Default.Type, call.Pos)
	c.game.Top = append(c.game.Top, o)
	return get(call.Pos, o.Var)
}

func (c *checker) checkOptionName(o *tree.Option) {
	if !machine.IsPlain(o.Name) || len(o.Name) > 40 {
		panic(syntax.Errorf(o.Pos, "%.50q cannot be the name of an option.", o.Name).Try(`Use small letters, with - for a space, as in "hand-size".`))
	}
	if o.Name == game.TurnLimit.Name {
		panic(syntax.Errorf(o.Pos, "Every game has the option %s already.", o.Name).Try("To change its default, add turn_limit=2000 to game(…)."))
	}
	if len(c.options) == maxOptions {
		panic(syntax.Errorf(o.Pos, "A game may have at most %d options.", maxOptions))
	}
	for _, other := range c.options {
		if other.Name == o.Name {
			panic(syntax.Errorf(o.Pos, "The option %s was already declared on line %d.", o.Name, other.Line).Try("Give one of them another name."))
		}
	}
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
