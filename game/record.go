package game

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// The versions of the format. The second adds the text of a written game, and
// only records of those use it.
const (
	plainVersion   = 1
	writtenVersion = 2
)

// textMark begins each line of a written game's text.
const textMark = "|"

// A Record is one game, whole or in part: the shuffles and the moves.
type Record struct {
	Setup Setup
	About About
	// Deal holds the opening shuffles, and no move.
	Deal  Entry
	Moves []Entry
}

// About is the part of a record that does not affect play.
type About struct {
	Title, Date, Note string
	// Names has who sat at seat n for the deal, at index n-1. It may be short or empty.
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

// An Entry is a move, and the shuffles that it caused.
type Entry struct {
	// Handovers are the changes of player since the entry before.
	Handovers []Handover
	Move      Move
	// Shuffle is the first shuffle, if there was one, and MoreShuffles the rest.
	Shuffle      []Card
	MoreShuffles [][]Card
	// Where they stood in the file, if they were read from one.
	moveLine     int
	shuffleLines []int
}

// Shuffles returns every shuffle of the entry, in order.
func (e Entry) Shuffles() [][]Card {
	if e.Shuffle == nil {
		return nil
	}
	return append([][]Card{e.Shuffle}, e.MoreShuffles...)
}

func (e *Entry) addShuffle(order []Card) {
	if e.Shuffle == nil {
		e.Shuffle = order
	} else {
		e.MoreShuffles = append(e.MoreShuffles, order)
	}
}

// FormatEntry writes an entry's lines, each ending in a newline. A record's
// text followed by a further entry's is the longer record's text.
func (g *Game) FormatEntry(e Entry) string {
	var lines strings.Builder
	for _, h := range e.Handovers {
		lines.WriteString(h.line())
	}
	if e.Move != 0 {
		lines.WriteString(g.FormatLine(e.Move) + "\n")
	}
	for _, order := range e.Shuffles() {
		lines.WriteString("shuffle " + strings.Join(g.Deck.Names(order), " ") + "\n")
	}
	return lines.String()
}

// String writes the record in the .baize format.
func (r Record) String() string {
	var b strings.Builder
	g, version := r.Setup.Game, plainVersion
	if g.Text != "" {
		version = writtenVersion
	}
	fmt.Fprintf(&b, "version: %d\ngame: %s\nplayers: %d\ndealer: %d\nrules: %s\n",
		version, g.Name, r.Setup.Players, r.Setup.Dealer, r.Setup.Rules())
	r.About.write(&b)
	for line := range strings.Lines(g.Text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			line = " " + line
		}
		b.WriteString(textMark + line + "\n")
	}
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
			names[i] = quoteIfNeeded(name, `#",;`+curlyQuotes)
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
