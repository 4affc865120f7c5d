package bot

import (
	"math"

	"github.com/baize-cards/baize/game"
)

const (
	// exploration weighs what a seldom tried move might yet be worth.
	exploration = 0.5
	// maxNodes bounds a tree's memory, whatever the budget.
	maxNodes = 1 << 18
)

// A tree learns how best to finish a turn of several moves. It stops where the
// turn does: past that, the same line of play seldom comes up in two guesses.
type tree struct {
	// nodes[0] is no node.
	nodes []node
	// path is the nodes of the simulation in progress.
	path []int32
}

type node struct {
	move           game.Move
	child, sibling int32
	// offers counts the visits to its parent at which the move was legal.
	visits, offers float64
	worth          float64
}

func (t *tree) clear() { t.nodes = append(t.nodes[:0], node{}) }

// add returns a new node without a parent.
func (t *tree) add(m game.Move) int32 {
	t.nodes = append(t.nodes, node{move: m, offers: 1})
	return int32(len(t.nodes) - 1)
}

// begin starts a simulation at a node, and returns its move.
func (t *tree) begin(at int32) game.Move {
	t.path = append(t.path[:0], at)
	return t.nodes[at].move
}

// descend picks the next of the turn's moves, and reports whether it had been
// tried before. A node's first child is the move of the rule of thumb, and it
// gains others slowly, so that a small budget plays no worse than that rule.
func (t *tree) descend(moves []game.Move, ruleOfThumb func() game.Move) (m game.Move, known bool) {
	parent := t.path[len(t.path)-1]
	best, most, tried, untried := int32(0), math.Inf(-1), 0.0, game.Move(0)
	for _, m := range moves {
		child := t.find(parent, m)
		if child == 0 {
			untried = m
			continue
		}
		n := &t.nodes[child]
		n.offers++
		tried++
		if len(moves) == 1 {
			best = child
		} else if bound := n.worth/n.visits + exploration*math.Sqrt(math.Log(n.offers)/n.visits); bound > most {
			best, most = child, bound
		}
	}
	switch {
	case best == 0:
		return t.grow(parent, ruleOfThumb()), false
	case untried != 0 && t.nodes[parent].visits > 4*tried*tried:
		return t.grow(parent, untried), false
	}
	t.path = append(t.path, best)
	return t.nodes[best].move, true
}

func (t *tree) find(parent int32, m game.Move) int32 {
	child := t.nodes[parent].child
	for child != 0 && t.nodes[child].move != m {
		child = t.nodes[child].sibling
	}
	return child
}

func (t *tree) grow(parent int32, m game.Move) game.Move {
	if len(t.nodes) < maxNodes {
		child := t.add(m)
		t.nodes[child].sibling, t.nodes[parent].child = t.nodes[parent].child, child
		t.path = append(t.path, child)
	}
	return m
}

// credit ends the simulation in progress.
func (t *tree) credit(worth float64) {
	for _, at := range t.path {
		t.nodes[at].visits++
		t.nodes[at].worth += worth
	}
}
