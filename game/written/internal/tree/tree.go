// Package tree is a checked game: what the checker hands to the compiler. Every
// node has its type, every name is resolved, and most of the language is already
// spelt out in loops and the machine's own operations.
package tree

import (
	"slices"

	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// A Kind is a sort of Node. The comments name its Args.
type Kind uint8

// The kinds of node.
const (
	Const Kind = iota
	// Get reads Var.
	Get
	// Do is the machine's Op on the Args.
	Do
	// Compare is true if the machine's jump Op would be taken for its two Args, which may be Swapped.
	Compare
	// Truth is True or False, as Args[0] is as a condition.
	Truth
	Not
	// And and Or give one of their two Args, as in Python.
	And
	Or
	// If has a condition, then and else.
	If
	// Block runs its Args, and has the value of the last. Its Vars exist only within it.
	Block
	// Set gives Var the value of Args[0].
	Set
	// For runs Args[1] for each Var in list Args[0], and then Args[2] unless it was left by Break.
	For
	// While is For with a condition.
	While
	Break
	Continue
	// Return leaves the function with Args[0].
	Return
	// Call gives its Args to the Vars, which are Func's parameters, and runs it.
	Call
	// Filter lists each card Var of Args[0] for which Args[1] is true.
	Filter
	// Some tells whether Args[1] is true for any Var in Args[0], and stops at the first.
	Some
	// Ask is a Choice. Its Args are who chooses, the prompt, and the options of each verb.
	Ask
)

// Swapped is the Value of a Compare whose jump takes the second of its Args first.
const Swapped = 1

// Effects says what running a node may depend on or change, besides the variables that it reads.
type Effects uint8

// The effects.
const (
	// Reads is set if it looks at the cards in a place.
	Reads Effects = 1 << iota
	// Sets is set if it changes a variable of the function that it stands in.
	Sets
	// Acts is set if it changes what players see: cards, markers or the log.
	Acts
	Chooses
	// Leaves is set if it holds a return, break or continue.
	Leaves

	// Changes is every effect but Reads.
	Changes = Sets | Acts | Chooses | Leaves
)

// A Node is an expression or a statement.
type Node struct {
	Kind Kind
	syntax.Pos
	Type *types.Type
	Args []*Node
	Op   machine.Op
	// Value is a Const's, or the X of a Do.
	Value int64
	// Of holds the types that a Do's X stands for, and Message its fault.
	Of      []*types.Type
	Message *syntax.Error
	Var     *Var
	Vars    []*Var
	Func    *Func
	Choice  *machine.Choice
	// Unsure marks a Get whose variable may not have been given a value.
	Unsure bool
	// Statement marks the start of a statement in the text.
	Statement bool

	// Effects and Size, which counts nodes, are set by Done.
	Effects Effects
	Size    int

	uses     []*Var
	usesDone bool
}

// A Scope says how long a Var lasts.
type Scope uint8

// The scopes.
const (
	// Local belongs to one function.
	Local Scope = iota
	// Temporary belongs to the node that binds it.
	Temporary
	// Global is set by the top level, and constant in play.
	Global
	Marker
)

// A Var is a variable.
type Var struct {
	Name  string
	Scope Scope
	Type  *types.Type
	// Pos is where it was first given its type.
	syntax.Pos
	// Declared is set for a place or family of them.
	Declared bool
	// Unsure is set if some Get of it is.
	Unsure bool
	// Changed is set if it is given a value by anything but its binding as a parameter or item.
	Changed bool
	// Unchosen is set if it may hold anything but what a player chose.
	Unchosen bool
}

// A Func is a function, checked for one list of argument types.
type Func struct {
	Name string
	syntax.Pos
	// Locals begins with the parameters.
	Locals []*Var
	Params int
	Result *Var
	Body   *Node
}

// Effects returns what a call does, as its caller sees it.
func (f *Func) Effects() Effects { return f.Body.Effects &^ (Sets | Leaves) }

// Done works out the node's Effects and Size from its parts, and returns it.
func (n *Node) Done() *Node {
	n.Size = 1
	for _, arg := range n.Args {
		n.Effects, n.Size = n.Effects|arg.Effects, n.Size+arg.Size
	}
	n.Effects |= n.OwnEffects()
	return n
}

// OwnEffects leaves out those of the Args.
func (n *Node) OwnEffects() Effects {
	switch n.Kind {
	case Do:
		if n.Op == machine.Convert && n.Of[0].Holds(types.Place) {
			return Reads
		}
		return effectsOf(n.Op)
	case Truth, And, Or:
		if n.Args[0].Type.Kind == types.Place {
			return Reads
		}
	case Set:
		return [...]Effects{Local: Sets, Temporary: 0, Global: Sets, Marker: Acts}[n.Var.Scope]
	case Break, Continue, Return:
		return Leaves
	case Call:
		return n.Func.Effects()
	case Ask:
		return Chooses | Acts
	}
	return 0
}

func effectsOf(op machine.Op) Effects {
	switch {
	case op >= machine.MoveCard && op <= machine.Finish:
		return Acts | Reads
	case op >= machine.Cards && op <= machine.IsTurned, op == machine.PlaceSet, op == machine.Offered:
		return Reads
	}
	return 0
}

// Uses returns the variables that the node reads or sets, but for globals and those that it binds itself.
func (n *Node) Uses() []*Var {
	if n.usesDone {
		return n.uses
	}
	n.usesDone = true
	var bound []*Var
	switch n.Kind {
	case Get, Set:
		n.use([]*Var{n.Var}, nil)
	case Block:
		bound = n.Vars
	case For, Filter, Some:
		bound = []*Var{n.Var}
	case Call:
		n.use(n.Func.Body.Uses(), n.Func.Locals)
	}
	for _, arg := range n.Args {
		n.use(arg.Uses(), bound)
	}
	return n.uses
}

// ManyUses is the most variables that Uses lists. A node that has so many may use any.
const ManyUses = 32

func (n *Node) use(vars, bound []*Var) {
	if len(vars) == ManyUses {
		n.uses = vars
	}
	for _, v := range vars {
		if len(n.uses) < ManyUses && v.Scope != Global && !slices.Contains(bound, v) && !slices.Contains(n.uses, v) {
			n.uses = append(n.uses, v)
		}
	}
}

// Walk visits the node and all within it, but not the bodies of functions.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}
