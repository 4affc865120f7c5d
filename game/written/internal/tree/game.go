package tree

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
)

// A Game is a whole checked text. It does not change once the checker is done.
type Game struct {
	machine.Facts
	// Pos is that of the line game(…).
	syntax.Pos
	Title, By, Doc string
	Players        []int
	// Teams gives the number of teams by number of players, where there are teams.
	Teams     map[int]int
	TurnLimit int
	Measures  []Measure

	// Given holds the variables that the setup fills in: deck, players, dealer and teams.
	Given map[string]*Var
	// Top is the top level, in order.
	Top []Step
	// Play is a call of play(), and Standing, if not nil, the author's hint for bots.
	Play     *Node
	Standing *Func

	// Spellings are words that are compared with an option, whose values are not known before the top level runs.
	Spellings []Spelling
	Warnings  []*syntax.Error
}

// The attributes of players and teams. Those of cards follow, in the deck's order.
const (
	SeatOf = iota
	LeftOf
	RightOf
	TeamOf
	AroundOf
	NumberOf
	PlayersOf
	CardAttributes
)

// A Measure is counted in a hidden marker.
type Measure struct {
	game.Measure
	Var *Var
}

// A Spelling must be one of an option's values.
type Spelling struct {
	syntax.Pos
	Option *Option
	Word   string
}

// A Step is a *Node, *Option, *Place or *MarkerOf.
type Step interface{ At() syntax.Pos }

// An Option declares one, and gives Var its value.
type Option struct {
	syntax.Pos
	Var        *Var
	Name, Help string
	// Values is nil for True or False. IsRange is set if it was written as range(…).
	Default, Values *Node
	IsRange         bool
}

// A Place declares a place or a family of them, and gives it to Var.
type Place struct {
	syntax.Pos
	Var           *Var
	Label, Beside string
	Fan           bool
	// Each is "player", "team" or empty.
	Each string
	// These may be nil. Count is the columns of a grid, if there are Rows.
	SeenBy, Holds, Spread, Count, Rows *Node
	// The family's codes in moves go from Code to just before End. Each owner has Room of them.
	Code, End, Room int
}

// A MarkerOf declares a marker.
type MarkerOf struct {
	syntax.Pos
	Var   *Var
	Label string
	// Value is the whole first value: a family, if each player or team has one.
	Value *Node
}

// MaxSide is the most columns or rows of a grid, which letters must name.
const MaxSide = 26

// Viewers lists the values of seen_by.
var Viewers = []string{"everyone", "owner", "team", "others", "nobody"}

// NameOf returns the name in a record of the family's place with that code: hand.3, row.1, table.c4.
func (p *Place) NameOf(code int) string {
	name, owner, i := p.Var.Name, (code-p.Code)/p.Room+1, (code-p.Code)%p.Room
	if p.Each != "" {
		name = fmt.Sprintf("%s.%d", name, owner)
	}
	switch {
	case p.Rows != nil:
		return fmt.Sprintf("%s.%c%d", name, 'a'+i%MaxSide, i/MaxSide+1)
	case p.Count != nil:
		return fmt.Sprintf("%s.%d", name, i+1)
	}
	return name
}

// CodeOf is the opposite of NameOf, in any letter case.
func (p *Place) CodeOf(name string) (int, bool) {
	parts, code := strings.Split(strings.ToLower(name), "."), p.Code
	if p.Each != "" && len(parts) > 1 {
		owner, _ := strconv.ParseUint(parts[1], 10, 8)
		code += (int(owner) - 1) * p.Room
	}
	if last := parts[len(parts)-1]; p.Rows != nil && last != "" {
		row, _ := strconv.ParseUint(last[1:], 10, 8)
		code += (int(row)-1)*MaxSide + int(last[0]) - 'a'
	} else if p.Count != nil {
		index, _ := strconv.ParseUint(last, 10, 16)
		code += int(index) - 1
	}
	return code, code >= p.Code && code < p.End && strings.EqualFold(p.NameOf(code), name)
}
