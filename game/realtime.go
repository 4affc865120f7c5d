package game

// RealTime describes a game in which speed decides who moves. The due seat
// shows cards at its own pace, and any seat may answer each with a call, which
// is an Interruption. The rules know only the order of those moves: a table or
// the arena decides it. The game's Position must be a Cuer.
type RealTime struct {
	// Flip is the move that shows a card, and so opens it to calls.
	Flip Kind
}

// A Cue is what the card on show means to one seat. It holds nothing that is
// hidden, and is the zero Cue when the seat may not call.
type Cue struct {
	// Right is the call that gains something, if there is one.
	Right Move
	// Lure is the wrong call that is easiest to make.
	Lure Move
	// Blind is the best call that could be chosen before the card was shown, if any.
	Blind Move
	// Safe reports that the seat has nothing to lose by a wrong call.
	Safe bool
	// Tricky reports that the rule in force is harder to apply than the plain one.
	Tricky bool
}

// A Cuer is the Position of a real-time game.
type Cuer interface {
	// Cue reads the card on show for a seat. It allocates nothing.
	Cue(Seat) Cue
}

// Cue reads the card on show. In a turn-based game it is the zero Cue.
func (s Sight) Cue() Cue {
	if cuer, ok := s.position.(Cuer); ok {
		return cuer.Cue(s.seat)
	}
	return Cue{}
}
