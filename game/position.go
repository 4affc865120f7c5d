package game

import "fmt"

// A Position is a game in progress, hidden cards and all. Its methods are the
// rules. Deal, Turn, Moves, Play, Result, Turns and Copy allocate nothing.
//
// Whether a move is legal is stated by Moves, for speed, and explained by
// Check, for people; package gametest holds the two to the same answer.
type Position interface {
	// Deal starts the game afresh, with one shuffle.
	Deal(Shuffler)
	// Turn returns the seat that is due to move, or Nobody once the game is over.
	Turn() Seat
	// Moves appends every legal move to buf, each once: the due seat's, of which
	// there is at least one until the game is over, and then any seat's interruptions.
	Moves(buf []Move) []Move
	// Play makes a move that Moves listed, shuffling at most once. It checks nothing.
	Play(Move, Shuffler)
	// Result returns the zero Result until the game is over.
	Result() Result
	// Turns counts the turns played, the winning one included.
	Turns() int
	// Copy returns an independent copy, reusing into if that came from the same Setup.
	// into may be nil.
	Copy(into Position) Position

	// Check returns nil for a legal move, and otherwise a Phrase that names the
	// rule it breaks and tells nothing that the mover cannot see. The game is not
	// over and the move's seat is at the table; the rest may be anything that parses.
	Check(Move) error
	// TellDeal logs the events of the deal just made.
	TellDeal(*Log)
	// Tell is Play that also logs the move's events, except the game's end.
	Tell(Move, Shuffler, *Log)
	// View lists what a seat may see; Nobody gets the spectators' view. It shares
	// no memory with the position.
	View(Seat) View
	// Hand returns a seat's cards in deck order.
	Hand(Seat) []Card
	// Zones accounts for every card in the game.
	Zones() []Zone
}

// A View is a game's own struct of what one seat may see. It is sent as JSON
// to browsers and bots; its slices are never nil, and seat n is at index n-1.
type View interface {
	// Sketch puts the view into lines of words, for a terminal.
	Sketch() []Phrase
}

// A Zone is a place where cards lie, and who may see them there.
type Zone struct {
	Name   string
	Cards  []Card
	SeenBy Seats
}

// HandZones returns a Zone for each hand: seen by its seat, and by everyone
// once the game is over.
func HandZones(players int, p Position) []Zone {
	var zones []Zone
	for seat := range Table(players).All() {
		zone := Zone{Name: fmt.Sprintf("hand %d", seat), Cards: p.Hand(seat), SeenBy: SeatsOf(seat)}
		if p.Result().Over() {
			zone.SeenBy = Everyone
		}
		zones = append(zones, zone)
	}
	return zones
}

// A Result says how a game ended.
type Result struct {
	// End is the Name of one of the game's Ends.
	End     string `json:"end"`
	Winners Seats  `json:"winners"`
	// Points is the winner's score, in a game that has one.
	Points int `json:"points"`
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.End != "" }

// Share returns a seat's part of the win, from 0 to 1.
func (r Result) Share(s Seat) float64 {
	if !r.Winners.Has(s) {
		return 0
	}
	return 1 / float64(r.Winners.Len())
}

// An End is one way for a game to finish.
type End struct {
	Name string `json:"name"`
	// Text explains it after the winners are named: "no cards left".
	Text string `json:"text"`
	// Stall marks a game that was stopped because it could not go on.
	Stall bool `json:"stall,omitempty"`
}

// OutOfTurns is the End that the TurnLimit option brings about.
var OutOfTurns = End{Name: "turn-limit", Text: "the turn limit was reached", Stall: true}
