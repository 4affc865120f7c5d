package free

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A table's log is a row of pages, each a snapshot and then up to PageSteps
// entries. So any step is reached by reading one page, however long the log.

// PageSteps is the number of actions from one snapshot to the next.
const PageSteps = 100

// An entry is an action, or a change of who sits in a seat.
type entry struct {
	Seat   game.Seat       `json:"seat"`
	ID     string          `json:"id,omitempty"`
	Action wire.FreeAction `json:"action,omitzero"`
	// Order is what chance decided: the shuffle itself, and no seed.
	Order []int   `json:"order,omitempty"`
	Name  *string `json:"name,omitempty"`
}

func encode(v any) []byte {
	data, _ := json.Marshal(v) // Tables and entries always encode.
	return data
}

// Act returns the table after a seat's action, and what to add to the log.
func (t *Table) Act(n game.Seat, act wire.Act, dealer game.Shuffler) (*Table, [][]byte, error) {
	switch {
	case t.Logged >= maxLogBytes:
		return nil, nil, errFull
	case act.Step > t.Step || t.Step-act.Step >= keptIDs:
		return nil, nil, refuse(wire.CodeStale, say.New("free.stale", "Too much had happened before that arrived."))
	case act.Do == "undo" && t.Changed > act.Step:
		return nil, nil, refuse(wire.CodeStale, say.New("free.undo-stale", "Something else has just been done, so nothing was taken back."))
	}
	e := entry{Seat: n, ID: act.ID, Action: act.FreeAction}
	next, err := t.apply(e, func(size int) []int {
		e.Order = orderBy(dealer)(size)
		return e.Order
	})
	if err != nil {
		return nil, nil, err
	}
	return next, next.logged(t.entries(e)), nil
}

// Reseat returns the table after someone has taken a seat or been renamed or, with no name, has left.
func (t *Table) Reseat(n game.Seat, name string) (*Table, [][]byte, error) {
	if t.Logged >= maxLogBytes && name != "" {
		return nil, nil, errFull
	}
	e := entry{Seat: n, Name: &name}
	next, err := t.apply(e, nil)
	return next, next.logged(t.entries(e)), err
}

func (t *Table) entries(e entry) [][]byte {
	if t.Step > 0 && t.Step%PageSteps == 0 {
		return [][]byte{encode(t), encode(e)}
	}
	return [][]byte{encode(e)}
}

// logged counts entries into a table that has just been made.
func (t *Table) logged(entries [][]byte) [][]byte {
	for _, data := range entries {
		t.Logged += len(data)
	}
	return entries
}

// orderBy relies on a table having fewer than 256 cards.
func orderBy(dealer game.Shuffler) func(int) []int {
	return func(size int) []int {
		cards, order := make([]game.Card, size), make([]int, size)
		for i := range cards {
			cards[i] = game.Card(i)
		}
		dealer.Shuffle(cards)
		for i, c := range cards {
			order[i] = int(c)
		}
		return order
	}
}

// Steps returns the number of actions in a log of some length.
func Steps(length int) int { return length - (length+PageSteps)/(PageSteps+1) }

// Page returns the entries of a log that lead to a step, or to the last if the log is shorter.
func Page(step, length int) (from, to int) {
	from = max(min(step, Steps(length))-1, 0) / PageSteps * (PageSteps + 1)
	return from, min(from+PageSteps+1, length)
}

// Read returns the table after each entry of a page, beginning with its snapshot.
func Read(page [][]byte) ([]*Table, error) {
	if len(page) == 0 {
		return nil, errors.New("its log is empty")
	}
	tables := []*Table{new(Table)}
	if err := json.Unmarshal(page[0], tables[0]); err != nil || boxes[tables[0].Deck.Name] == nil {
		return nil, errors.New("a snapshot cannot be read")
	}
	tables[0].logged(page[:1])
	for i, data := range page[1:] {
		var e entry
		if err := json.Unmarshal(data, &e); err != nil || e.Seat < 1 || e.Seat > game.MaxPlayers {
			return nil, errors.New("an action cannot be read")
		}
		fits := true
		next, err := tables[i].apply(e, func(size int) []int {
			if fits = slices.Equal(slices.Sorted(slices.Values(e.Order)), upTo(size)); !fits {
				return upTo(size)
			}
			return e.Order
		})
		if err != nil || !fits {
			return nil, fmt.Errorf("action %d cannot be done again", tables[i].Step+1)
		}
		next.Logged += len(data)
		tables = append(tables, next)
	}
	return tables, nil
}
