// Package free is a table with cards and no rules: what lies on it, what can be
// done there, and what each seat may see. It knows nothing of sockets or clocks.
//
// A card has no ID. It is named only by where it lies, so there is nothing by
// which to follow it through a hand or a shuffle. [Table.Update] is the one way
// out for a card's face.
package free

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const (
	// maxLogBytes bounds a table's log.
	maxLogBytes = 32 << 20
	// undoDepth is how many actions in a row can be taken back.
	undoDepth = 10
	// keptLines is how much of the log a newcomer is given. The replay has it all.
	keptLines = 100
	// keptIDs is how many actions back a repeat is known. An older one is refused as stale.
	keptIDs = 128
)

// A Table is never changed: an action gives a new one, which shares what it can.
// Its JSON is a snapshot.
type Table struct {
	Deck Deck `json:"deck"`
	position
	// Step counts the actions, and Changed is the last of them that changed the position.
	Step    int `json:"step"`
	Changed int `json:"changed"`
	// Logged is the size of the log so far, in bytes.
	Logged int `json:"logged"`
	// LastID numbers piles, areas and rules. An undo does not turn it back.
	LastID int                     `json:"lastId"`
	Names  [game.MaxPlayers]string `json:"names"`
	// Since is the step at which each seat was taken. What it saw before then is not its new person's to see.
	Since [game.MaxPlayers]int `json:"since"`
	Note  []wire.FreeRule      `json:"note"`
	Past  []past               `json:"past"`
	Lines []line               `json:"lines"`
	IDs   []actionID           `json:"ids"`
}

// position is what an undo restores.
type position struct {
	Piles  []pile                    `json:"piles"`
	Areas  []wire.FreeArea           `json:"areas"`
	Hands  [game.MaxPlayers][]string `json:"hands"`
	Scores [game.MaxPlayers]int      `json:"scores"`
	Turn   game.Seat                 `json:"turn"`
}

// past is the position before an action.
type past struct {
	position
	Step int `json:"step"`
	// Saw holds those who were shown a hidden card by the action. Seat 0 stands for everyone.
	Saw seats `json:"saw,omitempty"`
}

// seats has bit n set for seat n.
type seats uint16

const everyone seats = 1

func only(n game.Seat) seats { return 1 << n }

func (s seats) has(n game.Seat) bool { return s&(everyone|only(n)) != 0 }

// line is a line of the log. Its Cards are known to all, and its Secret to its Seers.
type line struct {
	wire.FreeLine
	Secret []string `json:"secret,omitempty"`
	Seers  seats    `json:"seers,omitempty"`
}

type actionID struct {
	Seat game.Seat `json:"seat"`
	ID   string    `json:"id"`
}

// A Refusal says why an action changed nothing.
type Refusal struct {
	Code    wire.Code
	Message say.Message
}

func (r *Refusal) Error() string { return r.Message.Text }

func refuse(code wire.Code, m say.Message) error { return &Refusal{code, m} }

// Has reports whether a seat's action has been done already.
func (t *Table) Has(n game.Seat, id string) bool { return slices.Contains(t.IDs, actionID{n, id}) }

// Holds returns the number of cards in a seat's hand.
func (t *Table) Holds(n game.Seat) int { return len(t.Hands[n-1]) }

// lastOf appends an item, and keeps the latest so many.
func lastOf[T any](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(len(list)+1-most, 0):]), item)
}
