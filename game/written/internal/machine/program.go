// Package machine runs a compiled game. A position is flat: a counter, some
// registers, the places and a small heap. Copying one is quick, and once the
// heap has grown a move allocates nothing.
//
// Every value is one int64, read by a type that is known before play. Lists are
// never changed once made, so to copy one is to copy its int64.
package machine

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// The limits of play. A game that passes one stops with a fault.
const (
	// MaxSteps is the work between two choices: about one for each part of each
	// line that is run, and for each item of a list that is made or searched.
	MaxSteps = 10_000_000
	// MaxGameSteps is the work of a whole game, and so of replaying its record.
	MaxGameSteps = 300_000_000
	// MaxItems is the longest list.
	MaxItems = 100_000
	// MaxOptions is the most options of one verb at one choice.
	MaxOptions = 20_000
	// MaxActions is the cards moved, shuffled or shown between two choices. A line said counts as lineWeight.
	MaxActions = 10_000
	lineWeight = 20
	// MaxGameActions is the same for a whole game, and so bounds its log and its record.
	MaxGameActions = 200_000
	// MaxCards counts the cards in play, twins included, and MaxPlaces the places.
	MaxCards  = 1024
	MaxPlaces = 1024
	// maxHeap is the items made between two choices, and maxKept those kept past one.
	maxHeap = 1 << 20
	maxKept = 1 << 18
	// maxText is the length in bytes at which a text for people is cut short.
	maxText = 1000
)

// Facts is what a game's text settles for every number of players and all options.
type Facts struct {
	Deck  *decks.Deck
	Words Words
	// Verbs has the verb of kind n at index n-1.
	Verbs     []Verb
	Ends      []game.End
	Templates []Template
	Relations []*[decks.MaxCards]uint64
	Groups    []func([]game.Card) bool
}

// A Program is a game compiled for one number of players, dealer and set of
// options. It does not change in play, so positions share it.
type Program struct {
	*Facts
	Players, Teams int
	Dealer         game.Seat

	Code []Instruction
	// Where has each instruction's place in the text.
	Where      []syntax.Pos
	Types      []*types.Type
	Operands   [][]uint16
	Messages   []*syntax.Error
	Attributes []Trait
	Tables     []Table
	Choices    []Choice

	Places []Place
	// PlaceOfCode is the opposite of Place.Code.
	PlaceOfCode map[int]int64
	Markers     []Marker
	// Measures has the register that counts each of the game's measures.
	Measures []uint16
	// Entry is where play begins.
	Entry uint16
	// Standing is the author's hint for bots, if there is one.
	Standing *Routine

	// Kept lists the registers whose values outlast a choice, and Roots those of
	// them that may refer to the heap. The others are constants or scratch.
	Kept  []uint16
	Roots []Register
	// start is the position before play. Its heap holds the constants.
	start state
}

// Bytes is roughly the memory of those parts that a text can make large.
func (p *Program) Bytes() int {
	words := 4*len(p.Code) + cap(p.start.heap) + len(p.start.registers) + 20*len(p.Places)
	for _, table := range p.Tables {
		words += 2 * len(table)
	}
	return 8 * words
}

// A Register is one of the machine's, with the type that it always has.
type Register struct {
	Number uint16
	Type   *types.Type
}

// A Routine is code that works out one register from another, and halts.
type Routine struct{ Entry, In, Out uint16 }

// A Trait is an attribute of every card, player or team.
type Trait struct {
	Name   string
	Values []int64
}

// A Table holds what some code gives for each value of a key, worked out before
// play. Its last entry is for None.
type Table []Entry

// An Entry of a Sieve is the cards that pass, of the Known cards: those for which
// the code does not fail. An Entry of a Recall is a value, if Known is not 0.
type Entry struct{ Value, Known int64 }

// A Template is an f-string: a value of each of its Types stands between two Parts.
type Template struct {
	Parts []string
	Types []*types.Type
}

// A Place is one pile or fan.
type Place struct {
	// Name is as a record has it, "hand.3", and Family as the text has it, "hand".
	Name, Family, Label string
	// Code stands for it in a move, and is the same under all options.
	Code        int
	Fan, Spread bool
	// Seat or Team is whose it is, if anyone's, and Owners has that player or team's seats.
	Seat, Team int
	Owners     game.Seats
	// Index counts from 1 in a family with a count. Column and Row do so in a grid.
	Index, Column, Row, Columns, Rows int
	// Beside is the author's hint that it belongs next to that family.
	Beside string
	SeenBy game.Seats
}

// A Marker is a value on the board. With Each, its register holds a family.
type Marker struct {
	Name, Label string
	Register
}

// A Verb is one kind of move.
type Verb struct {
	Name string
	// Word is the Name as a value.
	Word int64
	// Option is the type of its options, or nil for a bare verb.
	Option *types.Type
}

// Parts returns the type of each of the verb's arguments.
func (v *Verb) Parts() []*types.Type {
	switch {
	case v.Option == nil:
		return nil
	case v.Option.Kind == types.Tuple:
		return v.Option.Parts
	}
	return []*types.Type{v.Option}
}

// A Choice is one call of choose, offer or choose_all in the text.
type Choice struct {
	Pos    syntax.Pos
	Offers []Offer
	// Direct is set if the choice gives what was chosen, and not an offer's answer.
	Direct, All    bool
	Secret, Openly bool
	// Prompt is the register of a text, which may be None.
	Prompt uint16
}

// An Offer is one verb of a Choice. Its register holds True for a bare verb, a
// list of cards if the verb is OfCards, and otherwise what Options gave.
type Offer struct {
	Kind          game.Kind
	Bare, OfCards bool
	Register      uint16
}

// TeamOf returns a seat's team. Without teams, each player is a team of one.
func (p *Program) TeamOf(seat game.Seat) int { return int(seat-1)%p.Teams + 1 }

// SeatsOfTeam returns the seats of a team.
func (p *Program) SeatsOfTeam(team int) (seats game.Seats) {
	for seat := team; seat <= p.Players; seat += p.Teams {
		seats |= 1 << seat
	}
	return seats
}

// Around returns the nth seat to the left of a seat.
func (p *Program) Around(seat game.Seat, n int) game.Seat {
	return game.Seat((int(seat)-1+n)%p.Players + 1)
}
