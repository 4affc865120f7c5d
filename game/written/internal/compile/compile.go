// Package compile turns a checked game into a program for the machine, once for
// each setup. It runs the top level as it goes, so that in play every name of the
// top level is a constant, and much can be worked out beforehand.
package compile

import (
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A Setup is what a program is compiled for.
type Setup struct {
	Players int
	Dealer  game.Seat
	// Options that are left out have their defaults.
	Options game.Options
	// Plain leaves out all that is only for speed. Tests hold the two ways to the same games.
	Plain bool
	// Trace has the program tell its Watcher of each statement. It is also Plain.
	Trace bool
}

const (
	// foresight is the steps that may be spent on constants and tables.
	foresight = 3_000_000
	// maxNodes bounds the work of compiling, as functions that are spelt out multiply it.
	maxNodes = 1_000_000
)

type register = uint16

type compiler struct {
	*machine.Workbench
	game  *tree.Game
	setup Setup
	// declaring is set while the top level runs, and plain while nothing is worked out beforehand.
	declaring, plain bool
	// rescuing is set within a Try, where there cannot be another.
	rescuing bool
	// spellOut is the size of the largest function that is spelt out where it is called.
	spellOut int
	// budget is what is left of the steps for the top level, and then of foresight.
	budget, nodes int
	options       []game.Option

	registers []registerUse
	constants map[int64]register
	variables map[*tree.Var]register
	// open lists the registers whose values are needed after the node in hand.
	open []register
	// hoisted holds the nodes that were worked out before the loop that is being compiled.
	hoisted   map[*tree.Node]register
	functions map[*tree.Func]*function
	frame     frame
}

type registerUse struct {
	t                               *types.Type
	constant, global, kept, scratch bool
}

// Compile returns the program for a setup, and the options that the game declares.
func Compile(g *tree.Game, setup Setup) (p *machine.Program, options []game.Option, err *syntax.Error) {
	for _, spellOut := range []int{120, 0} {
		c := &compiler{game: g, setup: setup, spellOut: spellOut}
		if err = syntax.Catch(c.compile); err == nil {
			return c.Program, c.options, nil
		}
		if err.Message != tooLong {
			break
		}
	}
	return nil, nil, err
}

const tooLong = "The game is too long to compile."

func (c *compiler) needRoom(fits bool, at syntax.Pos) {
	if !fits {
		panic(syntax.Errorf(at, tooLong).Try("Make it shorter: lines that are alike can become one function, or a loop."))
	}
}

func (c *compiler) compile() {
	g, s := c.game, c.setup
	p := &machine.Program{Facts: &g.Facts, Players: s.Players, Teams: s.Players, Dealer: s.Dealer}
	if teams := g.Teams[s.Players]; teams > 0 {
		p.Teams = teams
	}
	c.Workbench = machine.NewWorkbench(p)
	c.constants, c.variables, c.hoisted = map[int64]register{}, map[*tree.Var]register{}, map[*tree.Node]register{}
	c.constant(0)

	c.begin(true, machine.MaxSteps)
	c.describeTable()
	for _, step := range g.Top {
		c.declare(step)
	}
	c.checkSpellings()
	c.fixGlobals()

	c.begin(false, foresight)
	c.prepare(g.Play)
	p.Entry = c.here()
	c.run(g.Play)
	if g.Standing != nil {
		c.compileStanding(g.Standing)
	}
	c.shortenJumps()
	c.seal()
}

// begin starts the code afresh. The first instruction is never run, so that 0 can mean no address.
func (c *compiler) begin(declaring bool, budget int) {
	c.declaring, c.plain, c.budget = declaring, declaring || c.setup.Plain || c.setup.Trace, budget
	c.functions = map[*tree.Func]*function{}
	c.truncate(0)
	c.emit(c.game.Pos, machine.Instruction{Op: machine.Halt})
}

// fixGlobals makes constants of all that the top level set, but for the markers.
func (c *compiler) fixGlobals() {
	var roots []machine.Register
	for r, use := range c.registers {
		if use.global {
			roots = append(roots, machine.Register{Number: register(r), Type: use.t})
			c.registers[r].constant = !use.kept
		}
	}
	if fault := c.Fix(roots...); fault != nil {
		fault.Pos = c.game.Pos
		panic(fault)
	}
	for _, measure := range c.game.Measures {
		r := c.variable(measure.Var)
		c.Set(r, 0)
		c.Measures = append(c.Measures, r)
	}
}

func (c *compiler) seal() {
	for i, use := range c.registers {
		r := register(i)
		if !use.constant && !use.global {
			c.Set(r, 0)
		}
		if use.kept {
			c.Kept = append(c.Kept, r)
		}
		if use.kept && use.t.OnHeap() {
			c.Roots = append(c.Roots, machine.Register{Number: r, Type: use.t})
		}
	}
	c.Seal()
}

func (c *compiler) newRegister(t *types.Type, value int64) register {
	c.needRoom(len(c.registers) <= math.MaxUint16, c.game.Pos)
	c.registers = append(c.registers, registerUse{t: t})
	return register(c.AddRegister(value))
}

// temporary returns a register that stays open until the node in hand is done.
// Each has one type for good, so that whatever it holds can be read by that type.
func (c *compiler) temporary(t *types.Type) register {
	r := c.newRegister(t, 0)
	c.open, c.registers[r].scratch = append(c.open, r), true
	return r
}

// isScratch reports that nothing reads a register until its value is whole.
func (c *compiler) isScratch(r register) bool { return c.registers[r].scratch }

func (c *compiler) closeAt(open int) { c.open = c.open[:open] }

func (c *compiler) constant(value int64) register {
	r, made := c.constants[value]
	if !made {
		r = c.newRegister(types.NumberType, value)
		c.constants[value], c.registers[r].constant = r, true
	}
	return r
}

func (c *compiler) variable(v *tree.Var) register {
	r, made := c.variables[v]
	if !made {
		r = c.newRegister(v.Type, machine.Unset)
		c.variables[v] = r
		c.registers[r].global, c.registers[r].kept = v.Scope >= tree.Global, v.Scope == tree.Marker
	}
	return r
}

// alias has a variable live in another's register, and returns the way back.
func (c *compiler) alias(v *tree.Var, r register) (undo func()) {
	before, had := c.variables[v]
	c.variables[v] = r
	return func() {
		if delete(c.variables, v); had {
			c.variables[v] = before
		}
	}
}

// keepOpen marks what must outlast a choice that is made here.
func (c *compiler) keepOpen() {
	for _, r := range c.open {
		c.registers[r].kept = !c.registers[r].constant
	}
}
