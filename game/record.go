package game

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// recordVersion is the version of the format that is written.
const recordVersion = 1

// A Record is one game, whole or in part: the shuffles and the moves.
type Record struct {
	Setup Setup
	About About
	// Deal holds the opening shuffle, and no move.
	Deal  Entry
	Moves []Entry
}

// About is the part of a record that does not affect play.
type About struct {
	Title, Date, Note string
	// Names has seat n at index n-1. It may be short or empty.
	Names []string
	// Goal is the goal of the Match that the game is part of, or 0.
	Goal int
}

// Name returns what to call a seat.
func (a About) Name(s Seat) string {
	if s != Nobody && int(s) <= len(a.Names) && a.Names[s-1] != "" {
		return a.Names[s-1]
	}
	return fmt.Sprintf("Seat %d", s)
}

// An Entry is a move, and the shuffle that it caused if it caused one.
type Entry struct {
	Move    Move
	Shuffle []Card
	// Where the two stood in the file, if they were read from one.
	moveLine, shuffleLine int
}

// FormatEntry writes an entry's one or two lines, each ending in a newline. A
// record's text followed by a further entry's is the longer record's text.
func (g *Game) FormatEntry(e Entry) string {
	var lines string
	if e.Move != 0 {
		lines = g.FormatLine(e.Move) + "\n"
	}
	if e.Shuffle != nil {
		lines += "shuffle " + strings.Join(g.Deck.Names(e.Shuffle), " ") + "\n"
	}
	return lines
}

// String writes the record in the .baize format.
func (r Record) String() string {
	var b strings.Builder
	g := r.Setup.Game
	fmt.Fprintf(&b, "version: %d\ngame: %s\nplayers: %d\ndealer: %d\nrules: %s\n",
		recordVersion, g.Name, r.Setup.Players, r.Setup.Dealer, r.Setup.Rules())
	r.About.write(&b)
	b.WriteString("\n" + g.FormatEntry(r.Deal))
	for _, e := range r.Moves {
		b.WriteString(g.FormatEntry(e))
	}
	return b.String()
}

// FormatRecords writes the games of a match as one file.
func FormatRecords(records []Record) string {
	games := make([]string, len(records))
	for i, r := range records {
		games[i] = r.String()
	}
	return strings.Join(games, "---\n")
}

func (a About) write(b *strings.Builder) {
	if a.Goal > 0 {
		fmt.Fprintf(b, "goal: %d\n", a.Goal)
	}
	if len(a.Names) > 0 {
		names := make([]string, len(a.Names))
		for i, name := range a.Names {
			names[i] = quoteIfNeeded(name, `#",;`)
		}
		fmt.Fprintf(b, "names: %s\n", strings.Join(names, ", "))
	}
	for _, field := range [][2]string{{"title", a.Title}, {"date", a.Date}, {"note", a.Note}} {
		if field[1] != "" {
			fmt.Fprintf(b, "%s: %s\n", field[0], quoteIfNeeded(field[1], `#"`))
		}
	}
}

// quoteIfNeeded keeps people's text from being read as part of the format.
func quoteIfNeeded(s, special string) string {
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	if s == "" || s != strings.TrimSpace(s) || strings.ContainsAny(s, special) || strings.ContainsFunc(s, unprintable) ||
		strings.HasSuffix(s, ",") || strings.HasSuffix(s, ";") || s[0] == ',' || s[0] == ';' {
		return strconv.Quote(s)
	}
	return s
}
