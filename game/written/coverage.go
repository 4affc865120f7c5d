package written

import (
	"errors"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/play"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/tree"
)

// A Coverage notes which lines of a written game are run in play. It and its
// positions are not safe for concurrent use.
type Coverage struct {
	rules *play.Rules
	body  []syntax.Stmt
	// unrun holds the statements that play might run, and has not. uncalled holds the functions that nothing calls.
	unrun, uncalled map[syntax.Pos]bool
	verbLines       map[game.Kind]int
}

// NewCoverage returns a Coverage in which nothing has run. It fails for a game in Go.
func NewCoverage(g *game.Game) (*Coverage, error) {
	rules := play.RulesOf(g)
	if rules == nil {
		return nil, errors.New("only a written game has lines")
	}
	file, err := syntax.Parse(g.Text)
	if err != nil {
		return nil, rules.Locate(err)
	}
	c := &Coverage{rules, file.Body, map[syntax.Pos]bool{}, map[syntax.Pos]bool{}, map[game.Kind]int{}}
	walkCalls(rules.Tree.Play, map[*tree.Func]bool{}, c.note)
	// What the top level calls may have run before play, unseen.
	called := map[*tree.Func]bool{}
	for _, step := range rules.Tree.Top {
		walkCalls(valueOf(step), called, func(n *tree.Node) { delete(c.unrun, n.Pos) })
	}
	// The checker's only warning at a "def" is that it is never used.
	for _, warning := range rules.Tree.Warnings {
		c.uncalled[warning.Pos] = true
	}
	return c, nil
}

func (c *Coverage) note(n *tree.Node) {
	if n.Statement {
		c.unrun[n.Pos] = true
	}
	if n.Kind != tree.Ask {
		return
	}
	for _, offer := range n.Choice.Offers {
		if line, known := c.verbLines[offer.Kind]; !known || int(n.Line) < line {
			c.verbLines[offer.Kind] = int(n.Line)
		}
	}
}

// valueOf returns what a step of the top level works out, or nil.
func valueOf(step tree.Step) *tree.Node {
	switch step := step.(type) {
	case *tree.Node:
		return step
	case *tree.Place:
		return step.Holds
	case *tree.MarkerOf:
		return step.Value
	}
	return nil
}

// walkCalls is Walk that also enters each function, once.
func walkCalls(n *tree.Node, entered map[*tree.Func]bool, visit func(*tree.Node)) {
	if n == nil {
		return
	}
	n.Walk(func(n *tree.Node) {
		if visit(n); n.Kind == tree.Call && !entered[n.Func] {
			entered[n.Func] = true
			walkCalls(n.Func.Body, entered, visit)
		}
	})
}

// Position returns a slower position, which must be dealt before any other use.
// The lines that its Deal and Play run are noted. It must not be asked to Tell.
func (c *Coverage) Position(setup game.Setup) (game.Position, error) {
	p, err := c.rules.New(setup, play.Traced)
	if err != nil {
		return nil, err
	}
	p.Watcher = visitor(c.unrun)
	return p, nil
}

// Unrun returns the first and last line of each stretch that has not run, in order.
func (c *Coverage) Unrun() (stretches [][2]int) {
	for _, s := range c.body {
		def, ok := s.(*syntax.Def)
		if !ok {
			continue
		}
		body := slices.DeleteFunc(slices.Clone(def.Body), doesNothing)
		if c.uncalled[def.Pos] || len(body) > 0 && c.unrun[body[0].At()] {
			stretches = append(stretches, [2]int{int(def.Line), lastLine(def)})
		} else {
			stretches = c.appendUnrun(stretches, body)
		}
	}
	return stretches
}

func (c *Coverage) appendUnrun(stretches [][2]int, body []syntax.Stmt) [][2]int {
	for i, s := range body {
		// If a statement has not run, neither have those after it.
		if c.unrun[s.At()] && !doesNothing(s) {
			return append(stretches, [2]int{int(body[i].At().Line), lastLine(body[len(body)-1])})
		}
		for _, block := range blocksOf(s) {
			stretches = c.appendUnrun(stretches, block)
		}
	}
	return stretches
}

// VerbLine returns the first line that offers a verb, or 0 if play can reach none.
func (c *Coverage) VerbLine(kind game.Kind) int { return c.verbLines[kind] }

// doesNothing is true of "pass" and of a docstring.
func doesNothing(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.Jump:
		return s.Word == "pass"
	case *syntax.Do:
		_, prose := s.X.(*syntax.Word)
		return prose
	}
	return false
}

func blocksOf(s syntax.Stmt) [][]syntax.Stmt {
	switch s := s.(type) {
	case *syntax.If:
		return [][]syntax.Stmt{s.Then, s.Else}
	case *syntax.For:
		return [][]syntax.Stmt{s.Body, s.Else}
	case *syntax.While:
		return [][]syntax.Stmt{s.Body, s.Else}
	case *syntax.Def:
		return [][]syntax.Stmt{s.Body}
	}
	return nil
}

// lastLine returns the line on which the last statement within s begins.
func lastLine(s syntax.Stmt) int {
	if within := slices.Concat(blocksOf(s)...); len(within) > 0 {
		return lastLine(within[len(within)-1])
	}
	return int(s.At().Line)
}

// A visitor strikes out each statement that is run.
type visitor map[syntax.Pos]bool

func (v visitor) Visited(at syntax.Pos)              { delete(v, at) }
func (visitor) Moved(game.Card, int, int, int, bool) {}
func (visitor) Buried(int)                           {}
func (visitor) Turned(int, bool)                     {}
func (visitor) Shuffled(int)                         {}
func (visitor) Shown([]game.Card, int, game.Seats)   {}
func (visitor) Said(int64, game.Seats)               {}
