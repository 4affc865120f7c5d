package wire

// What passes at a free table, where cards are moved by hand and no rules run.
// Lengths are those of the deck guide's layouts: a card is 100 by 140.

// FreeGame is the Setup.Game of a free table.
const FreeGame = "free"

// Act does something at a free table. It is answered by a FreeUpdate whose Ack
// is its ID, or by a Refused. Sending it again is harmless, as with a Move.
type Act struct {
	ID string `json:"id"`
	// Step is that of the FreeUpdate that the player was looking at.
	Step int `json:"step"`
	FreeAction
}

// FreeAction is one deed. docs/free-table.md says which fields each verb reads.
type FreeAction struct {
	Do    FreeVerb   `json:"do"`
	Picks []FreePick `json:"picks,omitempty"`
	// Hand names cards of the sender's hand.
	Hand  []string `json:"hand,omitempty"`
	Pile  int      `json:"pile,omitempty"`
	Seat  int      `json:"seat,omitempty"`
	X     int      `json:"x,omitempty"`
	Y     int      `json:"y,omitempty"`
	Count int      `json:"count,omitempty"`
	// Face is "up" or "down". Without it cards stay as they lie, and those of a hand go face down.
	Face  string `json:"face,omitempty"`
	Under bool   `json:"under,omitempty"`
	// What a gather takes: "all", "table" or "covered".
	What string    `json:"what,omitempty"`
	Area *FreeArea `json:"area,omitempty"`
	Rule *FreeRule `json:"rule,omitempty"`
}

// FreeVerb is what an action does.
type FreeVerb string

// Values lists the verbs.
func (FreeVerb) Values() []FreeVerb {
	return []FreeVerb{
		"move", "shift", "draw", "flip", "turn", "shuffle", "cut", "deal", "spread", "stack", "sort", "search", "peek",
		"gather", "show", "score", "pass", "area", "note", "undo",
	}
}

// FreePick names cards on the table by where they lie. Cards have no IDs.
type FreePick struct {
	Pile int `json:"pile"`
	// Version, if given, must still be the pile's.
	Version int `json:"version,omitempty"`
	// Cards counts from 0 at the bottom. Without it, the whole pile is meant.
	Cards []int `json:"cards,omitempty"`
}

// Drag shows others that cards are being carried, and keeps their hands off the
// piles. It is never stored. One with no Picks and no Count puts them back.
type Drag struct {
	Picks []FreePick `json:"picks,omitempty"`
	// Count is the number of cards carried from the hand.
	Count int `json:"count,omitempty"`
	X     int `json:"x,omitempty"`
	Y     int `json:"y,omitempty"`
}

// Dragged passes a Drag on. A seat's drag also ends with its next action.
type Dragged struct {
	Seat int `json:"seat"`
	Drag
}

// FreeUpdate follows each Welcome, and each action once it is stored.
type FreeUpdate struct {
	// Step counts the table's actions.
	Step int      `json:"step"`
	View FreeView `json:"view"`
	// Lines tells what has just happened or, if Whole, the latest that happened.
	Lines []FreeLine `json:"lines"`
	Whole bool       `json:"whole,omitempty"`
	// Note is the rules so far. It is sent only if Whole, or if it has changed.
	Note []FreeRule `json:"note,omitzero"`
	Ack  string     `json:"ack,omitempty"`
}

// FreeView is a free table as one seat may see it.
type FreeView struct {
	Seat int `json:"seat"`
	// Piles are listed from the lowest to the uppermost. A loose card is a pile of one.
	Piles []FreePile `json:"piles"`
	Areas []FreeArea `json:"areas"`
	// Hand is the seat's own, in deck order.
	Hand []string `json:"hand"`
	// Players has the seats that are taken, or that hold cards.
	Players []FreePlayer `json:"players"`
	// Turn is the seat that has the turn marker, if any.
	Turn int `json:"turn"`
	// Undo is the Step of the action that an undo would take back, if any.
	Undo int `json:"undo"`
}

// FreePile is some cards on the table. X and Y are the middle of its bottom card.
type FreePile struct {
	ID int `json:"id,omitempty"`
	// Version changes whenever its cards or its place do.
	Version int  `json:"version,omitempty"`
	X       int  `json:"x"`
	Y       int  `json:"y"`
	Angle   int  `json:"angle,omitempty"`
	Spread  bool `json:"spread,omitempty"`
	// Cards are listed from the bottom. One that lies face down is "".
	Cards []string `json:"cards"`
}

// FreeArea is a named part of the table. X and Y are its middle.
type FreeArea struct {
	ID     int    `json:"id,omitempty"`
	Name   string `json:"name"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// FreeRule is one paragraph of the note. Its ID changes with its text.
type FreeRule struct {
	ID   int    `json:"id,omitempty"`
	Text string `json:"text"`
}

// FreePlayer is what all know of a seat.
type FreePlayer struct {
	Seat  int    `json:"seat"`
	Name  string `json:"name"` // empty if the seat is free
	Cards int    `json:"cards"`
	Score int    `json:"score"`
}

// FreeLine is a line of the log, for the client to put into words.
type FreeLine struct {
	Step int      `json:"step"`
	Kind FreeKind `json:"kind"`
	// Seat and Name are who acted, and Other and OtherName whom it was done to.
	Seat      int    `json:"seat"`
	Name      string `json:"name"`
	Other     int    `json:"other,omitempty"`
	OtherName string `json:"otherName,omitempty"`
	Count     int    `json:"count,omitempty"`
	// Cards names those of the cards that the reader saw.
	Cards []string `json:"cards,omitempty"`
	// From and Pile are where cards came from, and where they went or what was handled.
	From int `json:"from,omitempty"`
	Pile int `json:"pile,omitempty"`
	// Text is the name of an area, or a rule.
	Text string `json:"text,omitempty"`
	// Saw, for an undo, names those who had seen a card by the action, and AllSaw says that everyone had.
	Saw    []string `json:"saw,omitempty"`
	AllSaw bool     `json:"allSaw,omitempty"`
}

// FreeKind is what a line tells of. An undo's Count is the Step that it took back.
type FreeKind string

// Values lists the kinds.
func (FreeKind) Values() []FreeKind {
	return []FreeKind{
		"move", "play", "take", "give", "shift", "flip", "turn", "shuffle", "cut", "deal", "spread", "stack", "sort", "search", "peek",
		"gather-all", "gather-table", "gather-covered", "show", "show-hand", "score", "pass", "area", "area-gone", "note", "note-gone",
		"undo", "sit", "rename", "leave",
	}
}

// FreeLayout is an arrangement for a free table to start from. Its face-down
// cards are drawn at random from those that it does not name.
type FreeLayout struct {
	Piles []FreePile `json:"piles"`
	Areas []FreeArea `json:"areas,omitempty"`
	Note  []FreeRule `json:"note,omitempty"`
}

// FreeReplay answers GET /api/v1/tables/{id}/replay with some steps in a row.
type FreeReplay struct {
	Deck string `json:"deck"`
	// Steps counts the table's actions.
	Steps  int          `json:"steps"`
	Frames []FreeUpdate `json:"frames"`
}

// FreeText answers GET /api/v1/tables/{id}/game-text.
type FreeText struct {
	Text string `json:"text"`
}

func (*Act) request()  {}
func (*Drag) request() {}
