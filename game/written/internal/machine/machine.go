package machine

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// state is all that a copy of a position takes.
type state struct {
	registers []int64
	heap      []int64
	places    []place
	cards     []card
	progress
}

type progress struct {
	// pc is the instruction in hand. Between moves it is the choice that is open.
	pc     int
	choice *Choice
	turn   game.Seat
	due    game.Seats
	turns  int
	// spent and acted count the steps and actions of the moves before the last.
	spent, acted int
	// steps and actions are what is left of the last move's.
	steps, actions int
	collectAt      int
	// picks holds the choices already made in a choose_all.
	picks [game.MaxPlayers + 1]game.Move
	// end is nil until the game is over.
	end     *game.End
	winners game.Seats
	fault   *syntax.Error
}

// A Machine is one position of a Program. It is not safe for concurrent use.
type Machine struct {
	*Program
	state
	// Watcher, if not nil, is told what happens.
	Watcher Watcher
	// TurnLimit is the number of moves after which a choice ends the game.
	TurnLimit int

	// twins is set if some card is in play twice.
	twins    bool
	shuffler game.Shuffler
	// rescue is where Try sends a fault, or 0.
	rescue int
	// Scratch space.
	spare  []int64
	listed []game.Card
}

// A Watcher is told of each action as it happens, hidden cards and all. The
// slices are good only during the call.
type Watcher interface {
	// Moved tells of one card that had depth others above it; in a fan that is 0.
	// chosen is set if the text plainly moves what was just chosen.
	Moved(c game.Card, from, to, depth int, chosen bool)
	// Buried follows Moved if the card went on to the bottom of the pile.
	Buried(place int)
	Turned(place int, turned bool)
	Shuffled(place int)
	Shown(cards []game.Card, place int, to game.Seats)
	// Said takes a value for Machine.Phrase.
	Said(text int64, to game.Seats)
	// Visited is called for each statement, if the program was compiled to be traced.
	Visited(at syntax.Pos)
}

// New returns a position that must be dealt before any other use.
func (p *Program) New(turnLimit int) *Machine {
	s := &p.start
	m := &Machine{Program: p, TurnLimit: turnLimit}
	m.registers, m.places, m.cards = slices.Clone(s.registers), slices.Clone(s.places), slices.Clone(s.cards)
	m.heap = append(make([]int64, 0, len(s.heap)+2*slack), s.heap...)
	m.twins = hasTwins(s)
	return m
}

// CopyTo makes another machine of the same Program equal to this one.
func (m *Machine) CopyTo(to *Machine) {
	to.load(&m.state)
	to.TurnLimit = m.TurnLimit
}

func (m *Machine) load(from *state) {
	registers, theirs := m.registers, from.registers
	for _, r := range m.Kept {
		registers[r] = theirs[r]
	}
	constants := len(m.start.heap)
	m.heap = append(m.heap[:constants], from.heap[constants:]...)
	copy(m.places, from.places)
	copy(m.cards, from.cards)
	m.progress = from.progress
}

// Deal starts the game afresh, and plays up to the first choice.
func (m *Machine) Deal(shuffler game.Shuffler) {
	m.load(&m.start)
	m.shuffler, m.steps, m.actions = shuffler, MaxSteps, MaxActions
	m.survive(m.attempt(int(m.Entry)))
}

// survive ends the game with a fault, unless a Try takes it.
func (m *Machine) survive(fault *syntax.Error) {
	if fault = m.rescued(fault); fault != nil {
		m.stop(&game.Faulted, 0)
		m.fault = fault
	}
}

func (m *Machine) stop(end *game.End, winners game.Seats) {
	m.end, m.winners, m.choice, m.turn, m.due = end, winners, nil, game.Nobody, 0
}

// Turn returns a seat that is due, or Nobody once the game is over.
func (m *Machine) Turn() game.Seat { return m.turn }

// DueSeats returns the seats that have yet to choose.
func (m *Machine) DueSeats() game.Seats { return m.due }

// Turns counts the moves made.
func (m *Machine) Turns() int { return m.turns }

// Open returns the choice that is being made, or nil once the game is over.
func (m *Machine) Open() *Choice { return m.choice }

// Pick returns what a seat has already chosen in an open choose_all, or no move.
func (m *Machine) Pick(seat game.Seat) game.Move { return m.picks[seat] }

// Fault returns what stopped the game, or nil.
func (m *Machine) Fault() *syntax.Error { return m.fault }

// Steps returns the work that the last move, or the deal, took.
func (m *Machine) Steps() int { return MaxSteps - m.steps + MaxActions - m.actions }

// Spent returns the work of the whole game so far.
func (m *Machine) Spent() int { return m.spent + m.Steps() }

// Register returns a register's value.
func (m *Machine) Register(r uint16) int64 { return m.registers[r] }

// Result returns the zero Result until the game is over.
func (m *Machine) Result() game.Result {
	if m.end == nil {
		return game.Result{}
	}
	return game.Result{End: m.end.Name, Winners: m.winners, Scores: m.Scores()}
}

// Scores reads the marker named score, if it holds numbers.
func (m *Machine) Scores() game.Scores {
	for i := range m.Markers {
		marker := &m.Markers[i]
		if t := marker.Type; marker.Name != "score" || !t.IsNumber() && (t.Kind != types.Family || !t.Item.IsNumber()) {
			continue
		}
		var scores [game.MaxPlayers]int
		for seat := range m.Players {
			score := m.registers[marker.Number]
			if marker.Type.Kind == types.Family {
				members := m.Items(score)
				score = members[seat%len(members)]
			}
			if score != None {
				scores[seat] = int(score)
			}
		}
		return game.ScoresOf(scores[:m.Players]...)
	}
	return game.Scores{}
}

// Standing asks the author's hint how well a seat stands. The position does not change.
func (m *Machine) Standing(seat game.Seat) (standing int64, ok bool) {
	hint, pc, heap, steps := m.Program.Standing, m.pc, len(m.heap), m.steps
	m.registers[hint.In], m.steps = int64(seat), MaxSteps
	fault := m.rescued(m.attempt(int(hint.Entry)))
	m.pc, m.heap, m.steps = pc, m.heap[:heap], steps
	return m.registers[hint.Out], fault == nil && m.registers[hint.Out] != None
}
