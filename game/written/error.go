package written

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/internal/text"
)

// An Error is a mistake in a game's text, or a fault in its play, in words for
// someone who does not program.
type Error struct {
	File string `json:"file,omitempty"`
	// Line and Column count from 1. Columns count characters.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	// Mend is what to try, if there is a likely cure.
	Mend string `json:"mend,omitempty"`
	// Source is the line itself.
	Source string `json:"source"`
}

// Error returns "FILE:LINE:COLUMN: message".
func (e *Error) Error() string {
	return text.Plain(strings.TrimPrefix(fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message), ":"))
}

// Explain returns several lines: the Error, the line itself with a mark under the place, and the mend.
func (e *Error) Explain() string {
	const longest = 160
	line := []rune(strings.ReplaceAll(text.Plain(e.Source), "\t", " "))
	column := min(e.Column-1, len(line))
	if skip := column - longest/2; skip > 0 && len(line) > longest {
		line, column = line[skip:], column-skip
	}
	lines := e.Error() + "\n"
	if len(line) > 0 {
		lines += fmt.Sprintf("\n%5d | %s\n      | %s^\n", e.Line, string(line[:min(len(line), longest)]), strings.Repeat(" ", column))
	}
	if e.Mend != "" {
		lines += text.Plain(e.Mend) + "\n"
	}
	return lines
}

func locate(file, source string, err *syntax.Error) *Error {
	e := &Error{File: file, Line: max(int(err.Line), 1), Column: max(int(err.Column), 1), Message: err.Message, Mend: err.Mend}
	n := 0
	for line := range strings.Lines(source) {
		if n++; n == e.Line {
			e.Source = strings.TrimSuffix(line, "\n")
			break
		}
	}
	return e
}
