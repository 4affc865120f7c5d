package game

import "fmt"

// A Position is a game in progress, hidden cards and all. Its methods are the
// rules. Deal, Turn, Moves, Play, Result, Turns and Copy allocate nothing.
//
// Whether a move is legal is stated by Moves, for speed, and explained by
// Check, for people; package gametest holds the two to the same answer.
type Position interface {
	// Deal starts the game afresh, shuffling as often as it needs.
	Deal(Shuffler)
	// Turn returns the seat that is due to move, or Nobody once the game is over.
	// If several are due (see Simultaneous), it is one of them.
	Turn() Seat
	// Moves appends every legal move to buf, each once: the due seat's, of which
	// there is at least one until the game is over; then those of any other seats
	// that are due, seat by seat; and then any seat's interruptions.
	Moves(buf []Move) []Move
	// Play makes a move that Moves listed, shuffling as often as it needs. It checks nothing.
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

// A Simultaneous is a Position in which several seats may be due at once. They
// choose in any order, with the same outcome. Each choice stays secret, and the
// others keep their moves, until the last is made.
type Simultaneous interface {
	// DueSeats returns the seats that have yet to choose, Turn among them.
	DueSeats() Seats
}

// DueSeats returns every seat that is due to move: none once the game is over.
func DueSeats(p Position) Seats {
	if simultaneous, ok := p.(Simultaneous); ok {
		return simultaneous.DueSeats()
	}
	return SeatsOf(p.Turn()) &^ SeatsOf(Nobody)
}

// An Explainer is a Position whose refusals can be translated.
type Explainer interface {
	// Explain is Check, with a Message in place of the Phrase.
	Explain(Move) error
}

// A Faulter is a Position whose rules may go wrong in play, as a written game's
// can. The game then ends as Faulted, with no winners.
type Faulter interface {
	// Fault returns what went wrong, or nil. It may name hidden cards.
	Fault() error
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
