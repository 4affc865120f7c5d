package tournament

import (
	"iter"
	"slices"

	"github.com/baize-cards/baize/internal/say"
)

// A Table is one game, or match, of a round.
type Table struct {
	// Entrants are in the order of their seats. The one at index i is on side i mod Sides.
	Entrants []int    `json:"entrants"`
	Outcome  *Outcome `json:"outcome,omitempty"`
	Room
}

// A Room is what is known of the live table at which a game is played.
type Room struct {
	// Code is drawn when the round opens, unless the game is forfeited by then.
	Code string `json:"code,omitempty"`
	// Made is when the live table was known to exist, in Unix milliseconds, and
	// Check when it is next looked at.
	Made  int64 `json:"made,omitempty"`
	Check int64 `json:"check,omitempty"`
	// StoodIn says that a bot made some of a player's moves.
	StoodIn bool `json:"stoodIn,omitempty"`
	// Closed says that it takes no more moves.
	Closed bool `json:"closed,omitempty"`
}

// How says what settled a table.
type How string

// The ways.
const (
	Played    How = "played"
	Forfeited How = "forfeited"
	Ruled     How = "ruled" // by an organiser
	GivenUp   How = "given-up"
)

// Values lists the ways.
func (How) Values() []How { return []How{Played, Forfeited, Ruled, GivenUp} }

// An Outcome settles a table.
type Outcome struct {
	How How `json:"how"`
	// Winners are entrants. In a forfeit they are all who were not missing.
	Winners []int `json:"winners,omitempty"`
}

// Tables gives the tables of the rounds that have begun, each with its round's index.
func (t *Tournament) Tables() iter.Seq2[int, *Table] {
	return func(yield func(int, *Table) bool) {
		for r, round := range t.Rounds[:t.Opened] {
			for i := range round.Tables {
				if !yield(r, &round.Tables[i]) {
					return
				}
			}
		}
	}
}

// Table returns the table with a code, or nil.
func (t *Tournament) Table(code string) *Table {
	for _, table := range t.Tables() {
		if table.Code == code {
			return table
		}
	}
	return nil
}

// Seats returns who sits where. Fixed partners change places from round to round.
func (t *Tournament) Seats(round int, table *Table) (players []string) {
	for partner := range t.EntrantSize() {
		for _, e := range table.Entrants {
			players = append(players, t.Entrants[e].Players[(partner+round)%t.EntrantSize()])
		}
	}
	return players
}

// Finish records which sides, counted from 0, have won at a live table. It
// reports false, and changes nothing, if that table is settled already.
func (t *Tournament) Finish(code string, sides []int) bool {
	table := t.Table(code)
	if table == nil || table.Outcome != nil {
		return false
	}
	table.Closed = true
	t.settle(table, Played, sides)
	return true
}

// Rule sets or corrects the result of a table, which is named as people count
// it. Rounds that are paired already stand. With no sides, nobody scores.
func (t *Tournament) Rule(round, number int, sides []int) (*Table, error) {
	switch {
	case t.Stage == Cancelled:
		return nil, errOver
	case round < 1 || round > t.Opened || number < 1 || number > len(t.Rounds[round-1].Tables):
		return nil, say.New("tournament.no-table", "This tournament has no such table, or its round has not begun.")
	case slices.ContainsFunc(sides, func(side int) bool { return side < 0 || side >= t.Sides }):
		return nil, say.New("tournament.no-side", "The sides at this table are numbered from 1 to {n}.", t.Sides)
	}
	table := &t.Rounds[round-1].Tables[number-1]
	t.settle(table, Ruled, sides)
	return table, nil
}

// GiveUp settles a table that will never finish. Nobody scores.
func (t *Tournament) GiveUp(table *Table) {
	if table.Outcome == nil {
		t.settle(table, GivenUp, nil)
	}
}

// NoShow forfeits a table for players who never came to it. They are withdrawn,
// so that no more opponents wait for them, and may come back.
func (t *Tournament) NoShow(table *Table, players []string) {
	if table.Outcome == nil {
		t.withdraw(slices.DeleteFunc(slices.Clone(table.Entrants), func(e int) bool {
			return !slices.ContainsFunc(t.Entrants[e].Players, func(p string) bool { return slices.Contains(players, p) })
		})...)
	}
}

func (t *Tournament) settle(table *Table, how How, sides []int) {
	table.Outcome = &Outcome{How: how}
	for i, e := range table.Entrants {
		if slices.Contains(sides, i%t.Sides) {
			table.Outcome.Winners = append(table.Outcome.Winners, e)
		}
	}
	t.advance()
}

func (t *Tournament) forfeitWithdrawn() {
	withdrawn := func(e int) bool { return t.Entrants[e].Withdrawn }
	for _, table := range t.Tables() {
		if table.Outcome == nil && slices.ContainsFunc(table.Entrants, withdrawn) {
			table.Outcome = &Outcome{How: Forfeited, Winners: slices.DeleteFunc(slices.Clone(table.Entrants), withdrawn)}
		}
	}
}
