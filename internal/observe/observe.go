// Package observe is how a game shows itself to a learning agent: as a fixed
// array of small numbers, and moves that are taken in numbered steps.
//
// Each game implements it, so it lies below package game, and has seats and moves as plain numbers.
package observe

import (
	"encoding/binary"
	"math/bits"
	"strconv"

	"github.com/baize-cards/baize/deck"
)

// A Position is a game.Position that can be observed.
type Position interface {
	// NewObserver declares the game's parts and verbs, and returns an Observer of this position.
	NewObserver(*Layout) Observer
	// CopyObserver returns an Observer of this position that remembers what
	// another, of the same setup, does.
	CopyObserver(Observer) Observer
}

// An Observer follows one position, and remembers what its players would. It allocates nothing.
type Observer interface {
	// Reset comes before each deal, and Watch before each move.
	Reset()
	Watch(move uint64)
	// Observe writes what a seat sees and remembers into an Array of zeros.
	Observe(seat int, a Array)
	// Forget drops all that the seat does not know, for a guess.
	Forget(seat int)
}

// Most is the largest entry of an Array.
const Most = 127

// An Array holds signed bytes.
type Array []byte

// Set writes a number, or the nearest that an entry holds.
func (a Array) Set(at, n int) { a[at] = byte(min(max(n, -Most), Most)) }

// Flag writes 1 for true.
func (a Array) Flag(at int, on bool) {
	if on {
		a[at] = 1
	}
}

// Count adds 1.
func (a Array) Count(at int) { a[at] = min(a[at]+1, Most) }

// Cards adds 1 for each card of a set, to a row of cards.
func (a Array) Cards(row int, set uint64) {
	// Eight cards at a time, since a loop over each has an end that cannot be predicted.
	for ; set != 0 && row+8 <= len(a); row, set = row+8, set>>8 {
		binary.LittleEndian.PutUint64(a[row:], binary.LittleEndian.Uint64(a[row:])+spread[uint8(set)])
	}
	for ; set != 0; set &= set - 1 {
		a[row+bits.TrailingZeros64(set)]++
	}
}

// spread has a byte for each bit of a byte.
var spread = func() (table [256]uint64) {
	for set := range table {
		for bit := range 8 {
			table[set] |= uint64(set>>bit&1) << (8 * bit)
		}
	}
	return table
}()

// Bag adds the copies of each card to a row of cards.
func Bag[C ~uint8](a Array, row int, bag *deck.Bag[C]) {
	for _, set := range bag {
		a.Cards(row, uint64(set))
	}
}

// A Part is a named stretch of the Array.
type Part struct {
	Name  string `json:"name"`
	About string `json:"about"`
	Start int    `json:"start"`
	Shape []int  `json:"shape"`
	Low   int    `json:"low"`
	High  int    `json:"high"`
	// Labels names the entries of the last axis.
	Labels []string `json:"labels"`
}

// A Layout is the shape of one setup's observations and moves.
type Layout struct {
	Parts []Part
	Size  int
	// Players labels the seats from the observer's on, to the left.
	Players []string
	// Verbs has the Steps of each verb that an agent may use, by its name.
	Verbs map[string][]Step
}

// NewLayout returns an empty Layout.
func NewLayout(players int) *Layout {
	return &Layout{Players: Numbered("player+", 0, players), Verbs: map[string][]Step{}}
}

// Add declares a part whose entries are from 0 to high, and returns its start.
// Its last axis has the labels, and outer gives the lengths of any before that.
func (l *Layout) Add(name, about string, high int, labels []string, outer ...int) int {
	return l.AddPart(Part{Name: name, About: about, High: min(max(high, 1), Most), Labels: labels, Shape: outer})
}

// AddPart is Add for a Part whose Shape lacks the last axis.
func (l *Layout) AddPart(p Part) int {
	size := len(p.Labels)
	for _, n := range p.Shape {
		size *= n
	}
	if p.Start, p.Shape = l.Size, append(p.Shape, len(p.Labels)); size > 0 {
		l.Parts, l.Size = append(l.Parts, p), l.Size+size
	}
	return p.Start
}

// From returns how far to the left of one seat or team another lies, among n.
func From(own, other, n int) int {
	if other < own {
		return other - own + n
	}
	return other - own
}

// Numbered returns n labels that count from first.
func Numbered(prefix string, first, n int) []string {
	labels := make([]string, n)
	for i := range labels {
		labels[i] = prefix + strconv.Itoa(first+i)
	}
	return labels
}

// A Sort is the values that an argument of a move may have.
type Sort struct {
	Name   string
	Labels []string
	// Index returns the label of a value in a seat's move.
	Index func(seat, value int) int
}

// Listed returns a Sort whose values are the places of its labels.
func Listed(name string, labels []string) *Sort {
	return &Sort{name, labels, func(_, value int) int { return value }}
}

// CardsOf returns the Sort of a deck's first n cards.
func CardsOf[C ~uint8](n int, format func(C) string) *Sort {
	names := make([]string, n)
	for c := range names {
		names[c] = format(C(c))
	}
	return Listed("card", names)
}

// A Step chooses argument Arg of a move. Together, a verb's Steps tell all its moves apart.
type Step struct {
	Arg  int
	Sort *Sort
	// Group is set if it chooses a group of cards, one at a time. It is then the last.
	Group bool
}

// Steps returns a Step for each argument in turn.
func Steps(sorts ...*Sort) []Step {
	steps := make([]Step, len(sorts))
	for i, sort := range sorts {
		steps[i] = Step{Arg: i, Sort: sort}
	}
	return steps
}
