// Package check works out the type of everything in a written game, refuses
// what cannot be played, and spells the rest out as a tree for the compiler.
//
// It reads the whole game again and again. Each variable's type only widens, as
// more of its values are met, so this settles; the last reading gives the tree,
// and its first mistake is the one reported.
package check

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
	"github.com/baize-cards/baize/game/written/internal/types"
)

const (
	// maxWork bounds all readings together, and so the time. maxTree bounds one, and so
	// the memory. A line, a name or a value costs about 1.
	maxWork     = 300_000
	maxTree     = 75_000
	maxReadings = 100
	// maxType bounds the types within one type.
	maxType = 100
	// maxNames bounds the variables of one function, or of the top level.
	maxNames = 1000
)

type checker struct {
	file *syntax.File
	game *tree.Game

	// These last from one reading to the next.
	top       *instance
	globals   map[string]*tree.Var
	defs      map[string]*syntax.Def
	instances map[string]*instance
	verbs     []*verb
	// cardWords has the words of each of the deck's attributes.
	cardWords [][]string
	places    map[string]*tree.Place
	options   map[*syntax.Call]*tree.Option
	optionOf  map[*tree.Var]*tree.Option
	defaults  map[syntax.Expr]*tree.Var
	callables map[any]*callable
	// work may go up to allowance in the reading in hand.
	work, allowance int
	reading         int
	// dealt is where the first deal stands, and shuffled is set if any pile is.
	dealt    syntax.Pos
	shuffled bool
	// sure is set once types have settled, so that one still unknown can only be None's.
	sure bool
	// explaining is set when the next mistake is the one to report. Only then is its mend searched for.
	explaining bool

	// These are of the reading in hand.
	widened bool
	mistake *syntax.Error
	// in is the function being read, and calls those that led to it.
	in    *instance
	calls []*instance
	scope *scope
	// lambdaDepth counts the lambdas being spelt out, one within another.
	lambdaDepth int
}

// Check returns a game's tree, or its first mistake.
func Check(file *syntax.File) (*tree.Game, *syntax.Error) {
	c := &checker{
		file: file, game: &tree.Game{Doc: file.Doc}, top: &instance{lambdas: map[*syntax.Lambda][]*callable{}},
		globals: map[string]*tree.Var{}, defs: map[string]*syntax.Def{}, instances: map[string]*instance{},
		places: map[string]*tree.Place{}, options: map[*syntax.Call]*tree.Option{},
		optionOf: map[*tree.Var]*tree.Option{}, defaults: map[syntax.Expr]*tree.Var{}, callables: map[any]*callable{},
	}
	if err := syntax.Catch(c.check); err != nil {
		return nil, err
	}
	return c.game, nil
}

func (c *checker) check() {
	c.explaining, c.allowance = true, maxTree
	c.readHeading()
	c.nameGlobals()
	c.explaining = false
	for settled := false; !settled; {
		if c.reading++; c.reading > maxReadings {
			panic(tooInvolved(c.game.Pos))
		}
		c.read()
		settled, c.sure = c.sure && !c.widened, c.sure || !c.widened
	}
	if plain := c.mistake; plain != nil {
		c.explaining, c.work = true, 0
		c.reading++
		c.read()
		panic(plain)
	}
	c.warnOfIdleDeck()
	c.listVerbs()
	c.numberPlaces()
	slices.SortStableFunc(c.game.Warnings, func(a, b *syntax.Error) int { return int(a.Line - b.Line) })
}

func (c *checker) read() {
	g := c.game
	c.widened, c.mistake, c.allowance = false, nil, min(c.work+maxTree, maxWork)
	g.Top, g.Spellings, g.Warnings, g.Ends = nil, nil, nil, []game.End{game.OutOfTurns, game.Faulted}
	g.Templates = []machine.Template{machine.WordTemplate: {Parts: []string{"", ""}, Types: []*types.Type{types.WordType}}}
	c.enter(c.top)
	for _, s := range c.file.Body[1:] {
		c.attempt(func() { c.declaration(s) })
	}
	c.attempt(c.readPlay)
	c.attempt(c.readStanding)
	for _, s := range c.file.Body {
		if def, ok := s.(*syntax.Def); ok {
			c.attempt(func() { c.readIfUnused(def) })
		}
	}
}

// attempt goes on after a mistake, which wider types may yet cure.
func (c *checker) attempt(work func()) {
	in, calls, scope := c.in, c.calls, c.scope
	err := syntax.Catch(work)
	if c.in, c.calls, c.scope = in, calls, scope; err == nil {
		return
	}
	const mistakeCost = 10
	if c.work > c.allowance || c.explaining {
		panic(err)
	}
	if c.work = min(c.work+mistakeCost, c.allowance); c.mistake == nil {
		c.mistake = err
	}
}

// spend counts work, so that no text can keep the checker busy.
func (c *checker) spend(work int, at syntax.Pos) {
	if c.work += work; c.work > c.allowance {
		panic(tooInvolved(at))
	}
}

func tooInvolved(at syntax.Pos) *syntax.Error {
	return syntax.Errorf(at, "The game is too involved to check.").Try("Make it shorter, or call its functions with fewer sorts of value.")
}

func (c *checker) readPlay() {
	def := c.defs["play"]
	if def == nil {
		panic(syntax.Errorf(c.file.Body[len(c.file.Body)-1].At(), "The game has no play(), so nothing would happen.").
			Try(`Add a line "def play():", and under it, indented, what happens from the shuffle to finish(…).`))
	}
	if len(def.Params) > 0 {
		panic(syntax.Errorf(def.Params[0].Pos, "play() is the game itself, and is given nothing.").Try("Write def play():"))
	}
	call := c.callDef(def, &syntax.Call{Pos: def.Pos})
	end := def.Body[len(def.Body)-1].At()
	c.game.Play = block(def.Pos, nil, call, c.fail(syntax.Errorf(end, "play() came to its end, but nobody has won.").
		Try("End the game with finish(WINNERS), or with finish([]) if nobody wins.")))
}

func (c *checker) readStanding() {
	def := c.defs["standing"]
	if def == nil {
		return
	}
	if len(def.Params) != 1 {
		panic(syntax.Errorf(def.Pos, "standing is the hint for bots, and takes one player.").Try("Write def standing(p):, or give this function another name."))
	}
	call := c.callDef(def, &syntax.Call{Pos: def.Pos, Args: []syntax.Expr{checked{constant(def.Pos, types.PlayerType, 1)}}})
	if !call.Type.IsNumber() || call.Effects&tree.Changes != 0 {
		panic(syntax.Errorf(def.Pos, "standing(p) is the hint for bots. It must return a number, and change nothing.").
			Try("Return more the better p is doing, as in: return -len(hand[p])"))
	}
	c.game.Standing = call.Func
}

// readIfUnused finds what can be found in a function that nothing calls.
func (c *checker) readIfUnused(def *syntax.Def) {
	if c.callable(def).read == c.reading {
		return
	}
	call := &syntax.Call{Pos: def.Pos}
	for _, param := range def.Params {
		if param.Value == nil {
			call.Args = append(call.Args, &syntax.None{Pos: param.Pos})
		}
	}
	c.warn(syntax.Errorf(def.Pos, "%s is never used.", def.Name).Try("Write %s(…) where it should happen, or take it out.", def.Name))
	c.callDef(def, call)
}

// warnOfIdleDeck finds two slips that let a game run without a fault.
func (c *checker) warnOfIdleDeck() {
	var first *tree.Place
	held := false
	for _, step := range c.game.Top {
		if p, ok := step.(*tree.Place); ok {
			first, held = cmp.Or(first, p), held || p.Holds != nil
		}
	}
	if first != nil && !held {
		c.warn(syntax.Errorf(first.Pos, "No place holds any cards at the start, so there are none in the game.").Try("Add holds=deck to the pile that is dealt from."))
	}
	if c.dealt != (syntax.Pos{}) && !c.shuffled {
		c.warn(syntax.Errorf(c.dealt, "Nothing is ever shuffled, so every deal will be the same.").Try("Add a line such as shuffle(stock) above this one."))
	}
}

func (c *checker) warn(warning *syntax.Error) {
	const most = 20
	if len(c.game.Warnings) < most && !slices.ContainsFunc(c.game.Warnings, func(w *syntax.Error) bool { return w.Pos == warning.Pos }) {
		c.game.Warnings = append(c.game.Warnings, warning)
	}
}
