package machine

// An Op is what an instruction does. Unless its comment says otherwise it reads
// registers B, C and D, in that order, and writes register A.
type Op uint8

// An Instruction names registers by A to D. X is where a jump leads, or else an
// index into one of the Program's lists.
type Instruction struct {
	Op            Op
	A, B, C, D, X uint16
}

// Control.
const (
	Halt Op = iota
	Copy
	Jump
	// Loop is a Jump backwards, which counts as the steps that it repeats.
	Loop
	// Call leaves the way back in A, and counts as B steps.
	Call
	// Return goes back to B.
	Return
	// Fail stops with Messages[X].
	Fail
	// NeedSet fails with Messages[X] if B was never given a value.
	NeedSet
	// NeedSome fails with Messages[X] if B is None.
	NeedSome
	// Try sends the next fault to X, or with 0 lets faults stop the game again.
	Try
	// Visit notes that its line was reached.
	Visit

	// The jumps to X come in pairs, each the opposite of the other.

	JumpTrue
	JumpFalse
	JumpEqual
	JumpUnequal
	JumpLess
	JumpNotLess
	// JumpCards jumps if place B has any.
	JumpCards
	JumpNoCards
	// JumpHas jumps if set B has card C.
	JumpHas
	JumpLacks
	// JumpAlike jumps if cards B and C are the same in Attributes[D].
	JumpAlike
	JumpUnlike
	// JumpBelow jumps if card B has less of it than card C, and JumpIs if card B's is C itself.
	JumpBelow
	JumpNotBelow
	JumpIs
	JumpIsNot

	// Next takes the first item off list B into A and jumps back to X, unless B is empty.
	Next
	// NextCard is Next for a set.
	NextCard
	// NextNumber is Next for C numbers that start at B and go up by D.
	NextNumber

	// Numbers.

	Add
	Subtract
	Multiply
	Divide
	Remainder
	Abs
	// IsZero and IsEqual are JumpFalse and JumpEqual as values.
	IsZero
	IsEqual
	// Span counts the numbers of range(B, C, D).
	Span

	// Values of Types[X].

	Equal
	// Order is -1, 0 or 1.
	Order
	// Convert widens B to Types[X+1].
	Convert

	// Lists, of items of Types[X] where that matters.

	// Make lists the registers Operands[X].
	Make
	Append
	Length
	Item
	// Member is the item of family B for player or team C.
	Member
	// Put is list B with item C replaced by D.
	Put
	PutMember
	// Slice takes the bounds from tuple C.
	Slice
	Concat
	Repeat
	Range
	Contains
	Find
	Tally
	Remove
	Reverse
	// Sort orders list B by the keys in list C, downwards if D.
	Sort
	// Zip takes its lists from tuple B.
	Zip
	// NeedLength is list B, which must have X items.
	NeedLength

	// Dicts, with keys of Types[X].

	Lookup
	Store
	HasKey
	// Column lists the keys for X = 0, the values for 1, and the pairs for 2.
	Column

	// Sets of cards, one bit each, by which the compiler works out a condition for a whole hand at once.

	// SetOf jumps to X instead if list B holds None.
	SetOf
	PlaceSet
	Intersect
	Union
	Without
	// Include adds card B to set A.
	Include
	// Keep is the cards of list B that are in set C, and KeepFrom those of a place.
	Keep
	KeepFrom
	// Sieve gives the cards of set B that pass by Tables[D] under key C, and jumps
	// to X. If the table does not know, it does nothing.
	Sieve
	// Recall is Sieve for a table of values, under key B.
	Recall
	// Mix joins key B and key C, which is below X, into one.
	Mix

	// Cards and players.

	// Attribute is Attributes[X][B].
	Attribute
	// Related asks Relations[X] of two cards.
	Related
	// IsGroup asks Groups[X] of a list.
	IsGroup
	// Selections is groups(B, C, D). Unless X is 0 it leaves out those with a card
	// that Tables[X-1] does not list under their first.
	Selections
	// Sets and Runs take the tuple B: the cards, least, most, what each card must
	// share, of Types[X], and for runs each card's number and the size of the ring.
	Sets
	Runs
	// Seats is the set of a player, a team or a list of those, of Types[X].
	Seats
	// Best lists who has the highest in family B, or for C = -1 the lowest.
	Best

	// Places.

	Cards
	Count
	Top
	// Tops lists the top C cards of pile B.
	Tops
	CardAt
	IsTurned
	// Cell tells about a cell of a grid whatever CellFacts[X] names.
	Cell

	// Actions. A move's X is its Manner.

	MoveCard
	MoveCards
	MoveCount
	MoveAll
	// Turn turns the top card of B half round, or for a false C upright.
	Turn
	// Deal gives each place of list D, in order, B cards from C.
	Deal
	Shuffle
	// Show shows list B, of place C, to the seats D.
	Show
	Say
	// Finish names the seats B for Ends[X].
	Finish

	// Choices.

	// Offered is Cards, for a place that player C must be able to see.
	Offered
	// Options turns a list of options into the moves of Verbs[X].
	Options
	// GroupOptions is the Options of groups(B, C, D), which it may leave unlisted until they are asked for.
	GroupOptions
	// Choose waits for player B at Choices[X].
	Choose
	// ChooseAll waits for the players B, whose options are in list C.
	ChooseAll
	// Picked is what offer B chose for Verbs[X].
	Picked
	VerbOf
)

// A Manner says more of a move of cards.
type Manner = uint16

// The manners, which may be added together.
const (
	// Chosen marks a move that is plainly of the cards that were just chosen.
	Chosen Manner = 1 << iota
	// Under sends each card to the bottom of its pile.
	Under
)

// Opposite returns the conditional jump that is taken when this one is not.
func (op Op) Opposite() Op { return JumpTrue + ((op - JumpTrue) ^ 1) }

// CellFacts names the attributes of a grid's cell.
var CellFacts = []string{"column", "row", "left", "right", "above", "below", "neighbours"}
